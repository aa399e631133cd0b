"""What a viewer may know and do, and when."""

import asyncio
import gc
from types import FunctionType, ModuleType

import pytest

from bugparty_tui import IllegalAction, StaleAction, new_game
from bugparty_tui.engine.chance import Chance
from bugparty_tui.engine.languages import find_language
from bugparty_tui.session import Session
from bugparty_tui.storage.folder import Folder
from bugparty_tui.table import actions
from bugparty_tui.table.make_view import Aids
from tests.support.games import GAMES, finish, midway
from tests.support.homes import sit_at_home
from tests.support.tables import Person, answer, move, table_for

SEED = 987654321987654321


def reachable(root):
    """Every object that can be reached from one, other than through code."""
    found, waiting = {}, [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType | FunctionType):
            found[id(thing)] = thing
            # The collector does not look inside the structs that it is told to leave alone.
            fields = getattr(thing, "__struct_fields__", ())
            waiting += [*gc.get_referents(thing), *(getattr(thing, name) for name in fields)]
    return list(found.values())


async def test_no_view_holds_the_magnets_or_the_seed_before_the_end():
    session = new_game("ladybug", ["Ann"], seed=SEED)
    table = table_for(session)
    ann, watcher = Person(table, "Ann"), Person(table)
    ann.use(Aids(memory_helper=True))
    secret = tuple(map(type, session._secret))

    def secrets_in(root):
        things = reachable(root)
        kinds = [thing for thing in things if isinstance(thing, (*secret, Chance, Session))]
        return kinds + [thing for thing in things if thing in (SEED, str(SEED))]

    while not session.over:
        assert secrets_in([ann.view, watcher.updates[-1], ann.timeline().view]) == []
        await ann.move()
    assert secrets_in(watcher.view) == list(session._secret)
    *earlier, last = watcher.updates[-1].shown_events()
    assert (secrets_in([shown.view for shown in earlier]), last.view) == (
        [],
        watcher.view,
    )
    await ann.act(actions.Undo())
    assert secrets_in(watcher.view) == []


def story(view):
    return " ".join(str(passage.words) for passage in reversed([*view.story.newest_first()]))


@pytest.mark.parametrize("game", GAMES)
async def test_words_appear_only_when_their_event_has_been_shown(game):
    table = table_for(new_game(game, ["Ann", "Bo"], seed=7))
    ann = Person(table, "Ann")
    await finish(table)
    played = [update for update in ann.updates if update.events]
    assert max(len(update.events) for update in played) > 1
    for update in played:
        told = [story(update.before), *map(str, update.told())]
        for number, shown in enumerate(update.shown_events()):
            if shown.view is not update.after:
                assert story(shown.view) == " ".join(told[: number + 1])
                assert str(shown.view.prompt.words).endswith(" is playing.")
                assert not shown.view.choices
        assert story(update.after) == " ".join(told)
    assert played[-1].shown_events()[-1].view.position.over


async def test_each_viewer_is_offered_only_what_is_theirs_to_do():
    table = table_for(new_game("ladybug", ["Ann", "Bo"], seed=7, ant_chance=0.01))
    ann, bo, watcher = Person(table, "Ann"), Person(table, "Bo"), Person(table)

    def offers(person):
        return {command.name for command in person.view.offers if command.action}

    assert [offers(person) for person in (ann, bo, watcher)] == [{"begin"}, set(), set()]
    for other in (bo, watcher):
        assert str(other.view.prompt.words) == "Waiting for Ann."
        with pytest.raises(IllegalAction, match="It is Ann's turn"):
            await other.act(actions.Play(None, 0))
    await ann.move()
    assert offers(ann) == {"choose", "hint", "undo"}
    assert (offers(bo), bo.view.suggested) == ({"undo"}, None)
    for action in (actions.Undo(), actions.Pause(True), actions.StandIn(), actions.PlayAgain()):
        with pytest.raises(IllegalAction, match="You are watching"):
            await watcher.act(action)
    with pytest.raises(StaleAction):
        await ann.act(actions.Play(ann.view.suggested, 0))
    with pytest.raises(IllegalAction):
        await ann.act(actions.PlayNumber(99, 1))
    assert table.session.revision == 1


async def test_the_memory_helper_is_one_viewers_own_and_suggests_an_untried_host():
    table = table_for(new_game("ladybug", ["Ann"], seed=7, ant_chance=0.01))
    ann, watcher = Person(table, "Ann"), Person(table)
    ann.use(Aids(memory_helper=True))
    while next(iter(ann.view.choices.values()), None) not in ann.view.refused:
        await ann.act(actions.Play(next(iter(ann.view.choices.values()), None), ann.view.revision))
    assert ann.view.suggested in set(ann.view.choices.values()) - ann.view.refused
    assert not watcher.view.refused


async def test_a_hint_goes_to_its_asker_and_never_outlives_its_position():
    table = table_for(midway("caterpillar"))
    mia, dad = Person(table, "Mia"), Person(table, "Dad")
    await mia.act(actions.AskForHint())
    assert (mia.view.is_thinking, dad.view.is_thinking) == (True, False)
    await mia.settled()
    assert mia.view.hint == mia.updates[-1].advice.choice == table.adviser.best(mia.view.position)
    assert (mia.view.is_thinking, dad.view.hint) == (False, None)
    await move(mia, dad)
    assert mia.view.hint is None


async def test_a_hint_that_is_ready_only_after_a_move_is_not_given(monkeypatch):
    table, solved = table_for(midway("caterpillar")), asyncio.Event()
    monkeypatch.setattr(table, "solve", solved.wait)
    mia, dad = Person(table, "Mia"), Person(table, "Dad")
    await mia.act(actions.AskForHint())
    await move(mia, dad)
    solved.set()
    await mia.settled()
    assert not mia.view.is_thinking
    assert not any(update.advice for update in mia.updates)


async def test_the_meter_shows_for_those_who_switch_it_on():
    table = table_for(midway("caterpillar"))
    mia, dad = Person(table, "Mia"), Person(table, "Dad")
    mia.use(Aids(meter=True))
    await mia.meter_ready()
    assert (len(mia.view.meter), dad.view.meter) == (2, ())


async def test_two_viewers_read_one_table_in_two_languages():
    table = table_for(new_game("caterpillar", ["{name}", "Bo"], seed=7))
    first, second = Person(table, "{name}"), Person(table, "Bo")
    await first.move()
    await first.act(actions.Undo())
    await answer(second, False)
    latest = next(first.view.story.newest_first()).words
    assert str(latest) == "{name} drew a 5."
    assert find_language("de").render(latest) == "{name} zieht eine 5."
    assert find_language("es").render(second.updates[-1].notice).startswith("Bo ha dicho que no")


async def test_playing_again_at_home_starts_a_new_save_with_the_same_players(saves, path):
    viewer = sit_at_home(new_game("ladybug", ["Ann", "Bo"], seed=7, path=path), Folder(saves))
    with pytest.raises(IllegalAction, match="not over yet"):
        await viewer.act(actions.PlayAgain())
    await finish(viewer.table)
    players = viewer.table.session.players
    await viewer.act(actions.PlayAgain())
    session = viewer.table.session
    assert (session.name, session.players, viewer.view.is_my_turn) == ("ladybug-1", players, True)
    await viewer.table.close()
