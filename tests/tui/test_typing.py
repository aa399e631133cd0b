"""Keys and names, through the whole app."""

from contextlib import asynccontextmanager
from itertools import product

import pytest

from bugparty_tui import Player, new_game, read_game
from bugparty_tui.engine.words import say
from bugparty_tui.tui.screens.dialog import Dialog
from tests.support.games import midway
from tests.support.wired import wired

PERSIAN = "علی\u200cرض\u0627"
FLAG, HEART, FAMILY = "🇮🇳", "❤️", "👩\u200d👧"
MARKUP = "[b]{name}[/]$a\\["


@asynccontextmanager
async def at_a_field(saves):
    async with wired(saves) as terminal:
        dialog = Dialog(say("Name"), say("Start"), None, text="")
        terminal.app.call_later(lambda: terminal.app.push_screen(dialog))
        await terminal.settle()
        yield terminal, dialog.focused


@pytest.mark.slow
async def test_a_name_is_saved_as_a_phone_corrected_it(saves):
    async with wired(saves) as terminal:
        await terminal.press("1", "down", "e", *"Isa")
        await terminal.send(f"\x7f\b\x7f{PERSIAN}".encode())
        await terminal.press("enter")
        await terminal.click("Start")
    assert read_game(saves / "ladybug-1.jsonl").players[0].name == PERSIAN


async def test_a_field_keeps_what_is_typed_or_pasted_but_for_controls(saves):
    names = " ".join([PERSIAN, "İpek", "Zoé-Anaïs", "Гоша", "सीता", FAMILY])
    async with at_a_field(saves) as (terminal, field):
        await terminal.press(*"\u202e\x07", *PERSIAN, *FAMILY)
        assert field.value == PERSIAN + FAMILY
        field.clear()
        await terminal.type(f"\u202e\x07{names}")
        assert field.value == names


@pytest.mark.parametrize("keys", [["backspace"], ["left", "\x1b[3~"]], ids=["Backspace", "Del"])
async def test_a_whole_character_is_rubbed_out(keys, saves):
    async with at_a_field(saves) as (terminal, field):
        await terminal.type(f"Mia{FLAG}")
        for character in FLAG, HEART, FAMILY, "e\u0301", "👍🏽":
            await terminal.type(character)
            await terminal.press(*keys)
            assert field.value == f"Mia{FLAG}"


@pytest.mark.parametrize("name", [f"Mia{HEART}", PERSIAN])
async def test_a_name_of_doubtful_width_is_sent_whole_and_leaves_no_debris(name, path):
    async with wired(path.parent, new_game("ladybug", [name, "Dad"], seed=7, path=path)) as shown:
        assert f"{name[-2:]}: press Space".encode() in shown.received
        for _ in range(3):
            await shown.press("space")
            pieced_together = shown.picture()
            shown.repaint_from_nothing()
            assert shown.picture() == pieced_together


async def test_other_layouts_play_and_undo(path):
    session = midway("caterpillar", path)
    first = session.game.by_number(session.position, 1)
    async with wired(path.parent, session) as terminal:
        for one, undo in ("&г", "۱U", "+θ"):  # noqa: RUF001
            actions = session.history.cursor
            await terminal.press(one)
            assert session.history.current.choice == first
            await terminal.press(undo)
            assert session.history.cursor == actions


async def test_a_palm_or_alt_leaves_the_table_as_it_is(path):
    async with wired(path.parent, midway("ladybug", path)) as terminal:
        before = terminal.text, path.read_bytes()
        for keys, gap in product(
            ["qwe", "yui", " bn", "345", "\x1bf", "\x1bq", "\x1bu"], [0, 0.003]
        ):
            terminal.clock += 1
            for key in keys:
                terminal.send_now(key.encode(), after=gap)
            await terminal.settle()
            assert (terminal.text, path.read_bytes(), terminal.is_over) == (*before, False)


@pytest.mark.slow
async def test_a_name_is_text_in_every_widget(saves):
    name, save = MARKUP, MARKUP.replace("/", "").replace("\\", "")
    midway("caterpillar", saves / f"{save}.jsonl", [name, "Dad"]).close()
    family = (Player(name), Player("Dad"))
    async with wired(saves, size=(120, 24), family=family) as terminal:
        await terminal.sees(f"{save}: {name} and Dad")
        await terminal.press("2")
        assert terminal.shows(name)
        await terminal.press("down", "right", "e")
        await terminal.type(name.upper() + " ")
        await terminal.press("enter")
        assert terminal.shows("Two players are called")
        assert terminal.shows(f'"{name.upper()}"')
        await terminal.press("escape", "left", "e")
        await terminal.click("Remove")
        assert terminal.shows(f"Remove {name} from")
        await terminal.press("escape", "escape", "m")
        assert terminal.shows(f"{name} and Dad")
        await terminal.press("e")
        assert terminal.shows(f"A new name for {save}: {save}")
        await terminal.press("escape", "d")
        assert terminal.shows(f"{save} is now among")
        await terminal.press("u", "enter", "u", "u", "u")
        assert terminal.shows(f"{name} drew")
