"""Keys and names, through the whole app."""

import pytest

from bugparty_tui import Player, new_game, read_game
from tests.support.games import midway
from tests.support.wired import wired

PERSIAN = "علی\u200cرض\u0627"
FLAG, HEART, FAMILY = "🇮🇳", "❤️", "👩\u200d👧"
MARKUP = ["[/]", "[b]x[/b]", "[@click=quit]X", "{name}", "$gold\\["]


async def named(saves, typing):
    """The first player's name, after some typing over it."""
    async with wired(saves) as terminal:
        await terminal.press("1", "down", "e")
        await typing(terminal)
        await terminal.press("enter")
        await terminal.click("Start")
    return read_game(saves / "ladybug-1.jsonl").players[0].name


@pytest.mark.slow
@pytest.mark.parametrize("rubbing_out", ["\x7f", "\b"])
async def test_a_phone_corrects_a_word(rubbing_out, saves):
    async def typing(terminal):
        await terminal.press(*"Isabela")
        await terminal.send(f"{rubbing_out * 7}Isabella".encode())

    assert await named(saves, typing) == "Isabella"


@pytest.mark.sampled
@pytest.mark.slow
@pytest.mark.parametrize("name", [PERSIAN, "İpek", "Zoé-Anaïs", "Гоша", "सीता", FAMILY])
@pytest.mark.parametrize("how", ["key by key", "pasted"])
async def test_a_name_is_kept_as_typed(name, how, saves):
    def typing(terminal):
        return terminal.type(name) if how == "pasted" else terminal.press(*name)

    assert await named(saves, typing) == name


@pytest.mark.sampled
@pytest.mark.slow
@pytest.mark.parametrize("character", [FLAG, HEART, FAMILY, "e\u0301", "👍🏽"])
@pytest.mark.parametrize("keys", [["backspace"], ["left", "\x1b[3~"]], ids=["Backspace", "Del"])
async def test_a_whole_character_is_rubbed_out(character, keys, saves):
    async def typing(terminal):
        await terminal.type(f"Mia{FLAG}{character}")
        await terminal.press(*keys)

    assert await named(saves, typing) == f"Mia{FLAG}"


async def test_controls_and_direction_overrides_never_reach_a_name(saves):
    assert await named(saves, lambda terminal: terminal.press(*"a\u202e\x07b")) == "ab"


@pytest.mark.parametrize("name", [f"Mia{HEART}", f"Mia{FLAG}", "सीता", PERSIAN])
async def test_a_name_of_doubtful_width_is_sent_whole_and_leaves_no_debris(name, path):
    async with wired(path.parent, new_game("ladybug", [name, "Dad"], seed=7, path=path)) as shown:
        assert f"{name[-2:]}: press Space".encode() in shown.received
        for _ in range(6):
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


@pytest.mark.sampled
@pytest.mark.slow
@pytest.mark.parametrize("keys", ["qwe", "yui", " bn", "345", "\x1bf", "\x1bq", "\x1bu"])
@pytest.mark.parametrize("gap", [0, 0.003])
async def test_a_palm_or_alt_leaves_the_table_as_it_is(keys, gap, path):
    async with wired(path.parent, midway("ladybug", path)) as terminal:
        before = terminal.text, path.read_bytes()
        for key in keys:
            terminal.send_now(key.encode(), after=gap)
        await terminal.settle()
        assert (terminal.text, path.read_bytes(), terminal.is_over) == (*before, False)


async def test_shift_tab_on_the_linux_console_goes_to_the_previous_control(saves):
    async with wired(saves) as terminal:
        await terminal.press("1", "tab")
        assert terminal.shows("► Back ◄")
        await terminal.send(b"\x1b\t")
        assert terminal.shows("► Start ◄")


@pytest.mark.sampled(cases=2)
@pytest.mark.slow
@pytest.mark.parametrize("name", MARKUP)
async def test_a_name_is_text_in_every_widget(name, saves):
    save = name.replace("/", "").replace("\\", "")
    midway("caterpillar", saves / f"{save}.jsonl", [name, "Dad"]).close()
    family = (Player(name), Player("Dad"))
    async with wired(saves, size=(120, 36), family=family) as terminal:
        await terminal.sees(f"Continue {save}: {name} and Dad")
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
        await terminal.click("Saved games")
        assert terminal.shows(f"{name} and Dad")
        await terminal.press("e")
        assert terminal.shows(f"A new name for {save}: {save}")
        await terminal.press("escape", "d")
        assert terminal.shows(f"Deleted {save}.")
        await terminal.press("u", "enter", "u", "u", "u")
        assert terminal.shows(f"{name} drew")
