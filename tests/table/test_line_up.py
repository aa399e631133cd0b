"""The family: who is picked, and who is remembered."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from bugparty_tui import BugPartyError, IllegalAction, Player
from bugparty_tui.engine.portraits import ANIMALS, ROBOTS, portraits_of
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.storage.settings import Settings
from bugparty_tui.table.family import family_of, recognised, usual_rules
from bugparty_tui.table.line_up import FAMILY_LIMIT, LineUp

LADYBUG, CATERPILLAR = GAME_TYPES["ladybug"], GAME_TYPES["caterpillar"]


def names(people):
    return [person.name for person in people]


def test_a_first_game_starts_with_extras_who_never_join_the_family():
    line_up = LineUp(CATERPILLAR, Settings())
    assert names(line_up.plan({}).game.players) == ["Player 1", "Player 2"]
    assert line_up.started(Settings(), {}).family == ()
    settings = line_up.add(Settings(), Player("Mia", portrait="bear"))
    assert [(p.name, p.portrait) for p in line_up.picked] == [("Mia", "bear"), ("Player 2", "fox")]
    assert names(settings.family) == ["Mia"]


def test_a_robot_does_not_take_the_only_persons_seat():
    line_up = LineUp(LADYBUG, Settings())
    settings = line_up.started(line_up.add(Settings(), line_up.newcomer("best")), {})
    assert names(LineUp(LADYBUG, settings).picked) == ["Player 1", "Robot"]


def test_a_clash_is_settled_for_the_little_player_and_changes_nobody():
    family = (Player("Dad", 38, "red", portrait="owl"), Player("Mia", 4, "red", portrait="owl"))
    line_up = LineUp(CATERPILLAR, Settings(family=family))
    assert [(p.colour, p.portrait) for p in line_up.players] == [("yellow", "fox"), ("red", "owl")]
    assert line_up.started(Settings(family=family), {}).family == family


def test_people_are_animals_and_computers_are_robots_whatever_a_file_says():
    players = [Player("A", portrait="robot-tall"), Player("B", computer="best", portrait="fox")]
    assert portraits_of(players) == (ANIMALS[0], ROBOTS[0])


def test_lessons_and_the_last_table_follow_a_new_name_and_leave_with_their_person():
    settings = Settings(
        family=(Player("Mia"), Player("Leo"), Player("Dad")),
        last_table=("Leo", "Mia"),
        taught={"ladybug": ("mia", "leo"), "caterpillar": ("leo",)},
    )
    line_up = LineUp(LADYBUG, settings)
    mia, leo, _ = line_up.everyone
    settings = line_up.remove(line_up.change(settings, mia, replace(mia, name="Amelia")), leo)
    assert settings.taught == {"ladybug": ("amelia",), "caterpillar": ()}
    assert names(LineUp(LADYBUG, settings).picked) == ["Amelia"]


@pytest.mark.parametrize("seed", range(5))
def test_nobody_drops_out_unless_removed(seed):
    luck, settings, expected = random.Random(seed), Settings(), set()
    line_up = LineUp(LADYBUG, settings)
    for step in range(200):
        someone, way = luck.choice(line_up.everyone), luck.randrange(7)
        new = Player(f"P{step}", colour="red", portrait=luck.choice(ANIMALS))
        if way < 2:
            new = line_up.newcomer("best") if way else new
            settings, expected = line_up.add(settings, new), expected | {new.name}
        elif way == 2:
            settings = line_up.change(settings, someone, new)
            expected = expected - {someone.name} | {new.name}
        elif way == 3 and someone in line_up.family:
            settings, expected = line_up.remove(settings, someone), expected - {someone.name}
        elif way == 4:
            settings = line_up.started(settings, {})
            line_up = LineUp(luck.choice([LADYBUG, CATERPILLAR]), settings)
            line_up.plan({})
        else:
            with suppress(IllegalAction):
                line_up.toggle(someone)
        assert sorted(names(settings.family)) == sorted(expected)
        assert set(line_up.picked) <= set(line_up.everyone)


def test_a_full_family_says_so():
    family = tuple(Player(f"P{number}") for number in range(FAMILY_LIMIT))
    with pytest.raises(BugPartyError, match="room for 60"):
        LineUp(LADYBUG, Settings(family=family)).newcomer()


def test_a_name_in_a_command_brings_a_face_and_the_aids_but_no_age_or_colour():
    settings = Settings(family=(Player("Mia", 4, "blue", portrait="owl"), Player("Dad")))
    given = [Player("mia"), Player("Gran"), Player("Dad", computer="best")]
    assert recognised(given, settings) == [Player("mia", portrait="owl", little=True), *given[1:]]
    assert not recognised([Player("Mia", 9)], settings)[0].is_little
    assert family_of(settings)[1].portrait == "fox"


def test_remembered_rules_are_used_only_if_a_form_offers_them():
    rules = {"caterpillar": {"board": "../secret.toml", "everyone_finishes": "yes", "x": True}}
    usual = {"board": "standard", "everyone_finishes": False}
    assert usual_rules(CATERPILLAR, Settings(rules=rules)) == usual
