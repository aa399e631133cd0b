import pytest

from bugparty_tui import BadInput, Player, new_game, read_game
from bugparty_tui.engine.numbers import percent


@pytest.mark.parametrize(
    "name", ["[/]", "Zoë", "小明", "../x", "=1+1", "[@click=app.quit]", "x" * 16]
)
def test_names_are_kept_as_typed(name, path):
    name = name[:16]
    new_game("ladybug", [name], path=path).close()
    assert read_game(path).players[0].name == name


@pytest.mark.parametrize("name", ["علی\u200cرض\u0627", "ශ්\u200dරී", "👩\u200d👧", "Mia❤️", "❤️" * 16])
def test_joiners_are_kept(name, path):
    new_game("ladybug", [name], path=path).close()
    assert read_game(path).players[0].name == name


@pytest.mark.parametrize(
    ("players", "message"),
    [
        ([""], "cannot be empty"),
        (["  "], "cannot be empty"),
        (["\u0301"], "cannot be empty"),
        (["a\x1b[2J"], r"control characters: \"a\\x1b\[2J\""),
        (["a\u2028b"], "control characters"),
        (["\u202eevil"], "control characters"),
        (["\udcff"], "control characters"),
        (["Mi\u200ba"], r"invisible or control characters: \"Mi\\u200ba\""),
        (["\u2067evil"], "control characters"),
        (["\u200c\u200d"], "cannot be empty"),
        (["Mia", "Mi\u200da"], "Two players are called"),
        (["x" * 17], "at most 16"),
        (["小" * 9], "at most 16"),
        (["Zoë", "zoe\u0308 "], "Two players are called"),
        ([Player("A", age=121)], "from 0 to 120"),
        ([Player("A", age="four")], "Each player is a name or a Player"),
        ([Player("A", colour="red")], "no colours in this game"),
        ([Player("A", computer="clever")], "random, casual or best"),
        ([7], "Each player is a name or a Player"),
    ],
)
def test_bad_players_are_refused_and_nothing_is_saved(players, message, path):
    with pytest.raises(BadInput, match=message):
        new_game("ladybug", players, path=path)
    assert not path.exists()


def test_a_chance_is_never_rounded_to_a_certainty():
    shown = [str(percent(chance)) for chance in (0, 1e-9, 0.5, 0.99999, 1)]
    assert shown == ["0.0%", "<0.1%", "50.0%", ">99.9%", "100.0%"]
