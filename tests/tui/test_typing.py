"""Keys and names, through the whole app."""

from itertools import product

import pytest

from bugparty_tui import Player, new_game
from bugparty_tui.engine.words import say
from bugparty_tui.tui.screens.dialog import Dialog
from tests.support.games import midway
from tests.support.wired import FULL, wired

PERSIAN = "علی\u200cرض\u0627"
FLAG, HEART, FAMILY = "🇮🇳", "❤️", "👩\u200d👧"
DELETE = "\x1b[3~"
MARKUP = "[b]{name}[/]$a\\["


async def test_a_field_keeps_all_but_controls_and_rubs_out_whole_characters(saves):
    names = " ".join([PERSIAN, "İpek", "Zoé-Anaïs", "Гоша", "सीता", FAMILY, FLAG])
    async with wired(saves) as terminal:
        dialog = Dialog(say("Name"), say("Start"), None, text="")
        terminal.app.call_later(lambda: terminal.app.push_screen(dialog))
        await terminal.settle()
        field = dialog.focused
        await terminal.press(*"Isa")
        await terminal.send(f"\x7f\b\x7f{PERSIAN}".encode())  # As a phone corrects a word.
        await terminal.press(*"\u202e\x07", *PERSIAN, *FAMILY)
        assert field.value == PERSIAN + PERSIAN + FAMILY
        field.clear()
        await terminal.type(f"\u202e\x07{names}")
        assert field.value == names
        for character, keys in product(
            [FLAG, HEART, FAMILY, "e\u0301", "👍🏽"], [["backspace"], ["left", DELETE]]
        ):
            await terminal.type(character)
            await terminal.press(*keys)
            assert field.value == names


@pytest.mark.parametrize("name", [f"Mia{HEART}", PERSIAN])
async def test_a_name_of_doubtful_width_is_sent_whole_and_leaves_no_debris(name, path):
    session = new_game("ladybug", [name, "Dad"], seed=7, path=path)
    async with wired(path.parent, session, look=FULL) as shown:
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
