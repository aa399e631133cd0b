from bugparty_tui.engine.words import sentences
from bugparty_tui.table.actions import Jump
from tests.support.games import finished, midway, play_on
from tests.support.tables import Person, move, table_for


async def test_looking_back_changes_nothing_until_its_jump_is_made():
    session = midway("caterpillar", players=["Mia", "Dad"])
    mia = Person(table_for(session), "Mia")
    timeline, before = mia.timeline(), session.revision
    assert (timeline.move, timeline.jump()) == (before, None)
    assert timeline.seek(-5).after.position == session.game.start()
    assert timeline.step_on().events == session.history.line[1].events
    assert session.revision == before
    await mia.act(timeline.jump())
    assert (mia.view.position, mia.view.take_backs) == (timeline.view.position, 1)
    timeline.seek(10**6)
    assert (timeline.move, timeline.step_on().events) == (before, ())


async def test_a_timeline_that_was_not_moved_is_no_jump_when_the_game_moves_on():
    table = table_for(midway("ladybug"))
    mia, dad = Person(table, "Mia"), Person(table, "Dad")
    timeline = mia.timeline()
    shown = timeline.view.position
    await move(mia, dad)
    assert (timeline.jump(), timeline.view.position) == (None, shown)


async def test_each_line_of_play_has_its_own_review():
    session = finished("caterpillar", board="little")
    first_end = session.history.current
    session.jump(1)
    play_on(session, lambda session: session.history.cursor > 6, seed=5)
    timeline = Person(table_for(session)).timeline()
    assert (timeline.line_number, timeline.line_count, timeline.is_finished_line) == (2, 2, False)
    assert timeline.switch_line(1).after.position == first_end.position
    assert timeline.jump() == Jump(first_end.depth, first_end.number)
    await timeline.look_back()
    assert timeline.review and timeline.view.meter
    timeline.switch_line(1)
    assert (timeline.review, timeline.view.meter) == (None, ())


async def test_the_magnets_show_only_at_the_last_move():
    timeline = Person(table_for(finished("ladybug"))).timeline()
    update = timeline.seek(timeline.last_move - 1)
    assert update.before.secret and not update.after.secret


async def test_after_undoing_far_the_story_opens_at_the_present():
    session = midway("ladybug")
    line = session.history.line[1:]
    session.jump(3)
    *passages, _opening = Person(table_for(session)).view.story.newest_first()
    told = [(sentences(*session.tell(step)), step is not line[3]) for step in line[3::-1]]
    assert [(passage.words, passage.in_effect) for passage in passages] == told
