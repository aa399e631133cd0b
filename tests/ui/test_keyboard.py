import random

import pytest
from textual import events

from bugparty_tui.ui.keys import Repeat
from bugparty_tui.ui.terminal.keyboard import Keyboard


def meant(found):
    return [event.key for event in found if type(event) is events.Key]


def typed(*reads):
    """The keys meant by some (seconds, bytes)."""
    keyboard = Keyboard()
    return [key for at, data in reads for key in meant(keyboard.feed(data, at))]


@pytest.mark.parametrize("interval", [0.03, 0.09])
def test_a_held_key_counts_for_its_press_and_its_first_repeat_only(interval):
    repeats = [(0.5 + n * interval, b" ") for n in range(200)]
    assert typed((0, b" "), *repeats) == ["space"] * 2


def test_a_held_key_on_a_link_that_delivers_in_bunches():
    assert typed(*((n * 0.3, b"\r" * 6) for n in range(20))) == ["enter"]


def test_a_quick_finger_is_not_a_held_key():
    assert typed(*((n * 0.15, b" ") for n in range(9))) == ["space"] * 9


@pytest.mark.parametrize(
    "text", [b"\x1b[200~ 1\r2 q\x1b[201~", b"quite a run of 1 2 3\r", b" " * 50, b"1 2 3 4 5 6"]
)
def test_a_paste_is_text_and_never_keys(text):
    found = Keyboard().feed(text, 0)
    assert (type(found[0]), meant(found)) == (events.Paste, [])


def test_a_short_rush_plays_once_at_most_and_not_at_all_among_noise():
    assert typed((0, b" 1 2")) == ["space"]
    assert typed((0, b"x 2")) == ["x"]
    assert typed((0, b"\xff 2")) == []
    assert isinstance(Keyboard().feed(b"x1", 0)[1], Repeat)


@pytest.mark.parametrize(
    "sequence",
    [
        b"\x1b[?1;2c",
        b"\x1b[12;34R",
        b"\x1b[99;5~",
        b"\x1b]11;rgb:1/2/3\x07",
        b"\x1b[<35;1;2M",
        b"\x1b[M#12",
    ],
)
def test_an_unknown_sequence_types_nothing_even_when_split(sequence):
    assert typed((0, sequence)) == []
    assert typed(*((n, sequence[n : n + 1]) for n in range(len(sequence)))) == []


def test_an_arrow_in_pieces_is_an_arrow_and_a_lone_escape_is_escape():
    assert typed((0, b"\x1b"), (0.3, b"[A")) == ["up"]
    keyboard = Keyboard()
    keyboard.feed(b"\x1b", 0)
    assert meant(keyboard.give_up()) == ["escape"]


def test_a_paste_that_never_ends_does_not_swallow_the_keyboard():
    keyboard = Keyboard()
    keyboard.feed(b"\x1b[200~abc", 0)
    assert keyboard.unfinished
    keyboard.give_up()
    assert meant(keyboard.feed(b"q", 1)) == ["q"]


def test_old_and_new_mouse_reports_are_clicks():
    for report in (b"\x1b[<0;11;6M", b"\x1b[M +&"):
        (click,) = Keyboard().feed(report, 0)
        assert (type(click), click.x, click.y) == (events.MouseDown, 10, 5)


def test_random_bytes_play_nothing():
    pick, keyboard = random.Random(1), Keyboard()
    keys = {key for n in range(2000) for key in meant(keyboard.feed(pick.randbytes(64), n))}
    assert not keys & {"space", "enter", "u", "r", *"123456789"}
