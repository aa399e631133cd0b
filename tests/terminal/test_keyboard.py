"""From bytes to the keys that were meant: the parser and the policy, without the app."""

import random

import pytest

from bugparty_tui.terminal.parser import CursorReport, Mouse, MouseButton, Parser, Pasted, Press
from bugparty_tui.terminal.policy import PLAY_WAIT, InputPolicy, MeantKey


def inputs(*reads):
    """What the policy makes of some (seconds, bytes), with its timer going off on time."""
    parser, policy, found = Parser(), InputPolicy(), []
    for at, data in reads:
        if policy.due is not None and policy.due <= at:
            found += policy.release()
        gestures = [token for token in parser.feed(data) if not isinstance(token, CursorReport)]
        found += policy.take(gestures, at)
    return found + policy.release()


def typed(*reads):
    return [piece.press.key for piece in inputs(*reads) if isinstance(piece, MeantKey)]


def apart(keys, seconds):
    return [(n * seconds, key.encode()) for n, key in enumerate(keys)]


@pytest.mark.parametrize("interval", [0.01, 0.03, 0.09])
def test_a_held_key_counts_for_its_press_and_its_first_repeat_only(interval):
    repeats = [(0.5 + n * interval, b" ") for n in range(200)]
    assert typed((0, b" "), *repeats) == [" "] * 2


def test_a_held_key_on_a_link_that_delivers_in_bunches():
    assert typed(*((n * 0.3, b"\r" * 6) for n in range(20))) == ["enter"]


def test_a_quick_finger_is_not_a_held_key():
    assert typed(*apart(" " * 9, 0.15)) == [" "] * 9
    assert typed(*apart("u 3h", 0.05)) == list("u 3h")


def test_undo_and_the_arrows_may_be_held():
    assert typed(*apart("u" * 20, 0.03)) == ["u"] * 20
    assert typed((0, b"\x1b[A" * 9)) == ["up"] * 9


@pytest.mark.parametrize(
    "text", [b"\x1b[200~ 1\r2 q\x1b[201~", b"quite a run of 1 2 3\r", b" " * 50, b"1 2 3 4 5 6"]
)
def test_a_paste_is_text_and_never_keys(text):
    assert (type(inputs((0, text))[0]), typed((0, text))) == (Pasted, [])


@pytest.mark.parametrize("rush", [b" 1 2", b"x 2", b"\xff 2", b"x1"])
def test_a_mixed_rush_plays_nothing(rush):
    assert typed((0, rush)) == []


@pytest.mark.parametrize("gap", [0, 0.003, 0.008, 0.02])
@pytest.mark.parametrize("palm", ["qwe", "yui", "uio", "u7", "rt", "mn ", "asdf", "гш", "\x7f\r"])
def test_a_palm_does_nothing(palm, gap):
    assert typed(*apart(palm, gap)) == []


@pytest.mark.parametrize("palm", [" bn", "12q", "78u", "\r'"])
def test_a_palm_that_starts_on_a_move_does_nothing_or_when_slow_that_move_alone(palm):
    assert typed(*apart(palm, 0)) == typed(*apart(palm, 0.003)) == []
    assert typed(*apart(palm, 2 * PLAY_WAIT)) == typed((0, palm[0].encode()))


def test_ctrl_c_works_even_under_a_palm():
    assert typed((0, b"qwe\x03rt")) == ["ctrl+c"]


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
    assert inputs((0, sequence)) == []
    assert inputs(*((n, sequence[n : n + 1]) for n in range(len(sequence)))) == []


@pytest.mark.parametrize("key", ["f", "q", "u", "1", " ", "\r", "\x7f", "ж", "\x1b[D"])
def test_a_key_with_alt_is_nothing(key):
    assert inputs((0, f"\x1b{key}".encode())) == []


@pytest.mark.parametrize("sequence", [b"\x1b[Z", b"\x1b\t"], ids=["xterm", "Linux console"])
def test_shift_tab(sequence):
    assert typed((0, sequence)) == ["shift+tab"]


def test_an_arrow_in_pieces_is_an_arrow_and_a_lone_escape_is_escape():
    assert typed((0, b"\x1b"), (0.3, b"[A")) == ["up"]
    parser = Parser()
    assert (parser.feed(b"\x1b"), parser.give_up()) == ([], [Press("escape")])


def test_a_paste_that_never_ends_does_not_swallow_the_keyboard():
    parser = Parser()
    parser.feed(b"\x1b[200~abc")
    assert parser.is_waiting
    parser.give_up()
    assert parser.feed(b"q") == [Press("q", is_text=True)]


@pytest.mark.parametrize("report", [b"\x1b[<0;11;6M", b"\x1b[M +&"])
def test_old_and_new_mouse_reports_are_clicks(report):
    assert inputs((0, report)) == [Mouse(MouseButton.ANY, 10, 5)]


@pytest.mark.parametrize("button", [1, 2, 128, 129, 4, 8, 18])
def test_any_button_clicks_whatever_keys_are_held(button):
    assert inputs((0, b"\x1b[<%d;11;6M" % button)) == [Mouse(MouseButton.ANY, 10, 5)]


@pytest.mark.parametrize(
    "report", [b"\x1b[<2;11;6m", b"\x1b[M#+&", b"\x1b[<34;11;6M", b"\x1b[<66;11;6M"]
)
def test_releases_drags_and_sideways_scrolling_are_not_clicks(report):
    assert inputs((0, report)) == []


def test_random_bytes_play_nothing():
    pick = random.Random(1)
    keys = typed(*((n, pick.randbytes(64)) for n in range(500)))
    assert not set(keys) & {" ", "enter", "u", "r", *"123456789"}
