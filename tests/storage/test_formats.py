"""What formats 2 and 3 add, and what each format refuses."""

import json
import time

import pytest
from msgspec.structs import replace

from bugparty_tui import BadInput, Player, SaveDamaged, SaveError, new_game, open_game, read_game
from bugparty_tui.engine.game import Event
from bugparty_tui.session import Plan
from bugparty_tui.session.listing import entry_for
from bugparty_tui.storage import times
from bugparty_tui.storage.journal import Journal
from bugparty_tui.storage.reader import scan_file
from bugparty_tui.storage.records import Jumped, Played, Standing
from tests.support.games import as_format_1, midway, play_on, records_in, resealed, state


def test_every_line_has_the_time_at_which_it_was_played(path):
    before = time.time()
    with midway("ladybug", path) as session:
        session.undo()
        session.redo()
        session.jump(1)
    records = records_in(path)
    stamps = [record["at"] for record in records]
    assert records[0]["format"] == 3
    assert stamps == sorted(set(stamps))
    assert before - 1 < stamps[0] / 1e6 < stamps[-1] / 1e6 < time.time() + 1


def test_the_clock_parts_equal_readings_and_follows_a_correction(monkeypatch):
    readings = iter([5000, 5000, 5000, 9000, 2000, -1, 2**70])
    clock = times.Clock()
    with monkeypatch.context() as patch:
        patch.setattr(time, "time_ns", lambda: next(readings))
        given = [clock.now() for _ in range(7)]
    assert given == [5, 6, 7, 9, 2, 0, 2**53 - 1]


def test_a_portrait_is_kept_through_play_export_and_a_rematch(path):
    midway("ladybug", path).close()
    resealed(path, lambda records: records[0]["players"][0].update(portrait="snow-leopard"))
    with open_game(path) as session:
        play_on(session)
    Plan(session.game_type, session.game).start(path=path.with_stem("rematch")).close()
    for save in (path, path.with_stem("rematch")):
        mia, dad = read_game(save).players
        assert (mia.name, mia.portrait, dad) == ("Mia", "snow-leopard", Player("Dad"))
        for exported in (read_game(save).export(), entry_for(save).export()):
            assert [p.get("portrait") for p in exported["players"]] == ["snow-leopard", None]


MISFITS = {
    "no time in the header": (2, 1, lambda records: records[0].pop("at")),
    "no time on a line": (2, 3, lambda records: records[2].pop("at")),
    "a time before 1970": (2, 3, lambda records: records[2].update(at=-1)),
    "a time too large": (2, 3, lambda records: records[2].update(at=2**53)),
    "a path as a portrait": (
        2,
        1,
        lambda records: records[0]["players"][0].update(portrait="../x"),
    ),
    "a namesake below zero": (3, 1, lambda records: records[0]["players"][0].update(namesake=-1)),
    "an old namesake": (2, 1, lambda records: records[0]["players"][0].update(namesake=1)),
    "an old header with a time": (1, 1, lambda records: records[0].update(at=1)),
    "an old line with a time": (1, 3, lambda records: records[2].update(at=1)),
    "an old little player": (1, 1, lambda records: records[0]["players"][0].update(little=True)),
    "an old portrait": (1, 1, lambda records: records[0]["players"][0].update(portrait="fox")),
}


@pytest.mark.parametrize("misfit", MISFITS)
def test_a_field_that_does_not_fit_the_format_is_damage(misfit, path):
    version, line, change = MISFITS[misfit]
    midway("ladybug", path).close()
    if version == 1:
        as_format_1(path)
    resealed(path, lambda records: records[0].update(format=version))
    resealed(path, change)
    with pytest.raises(SaveDamaged, match=f"at line {line}:"):
        read_game(path)


def test_a_switch_is_true_or_false_belongs_to_its_game_and_is_damage_in_format_1(path):
    with pytest.raises(BadInput, match="everyone_finishes is True or False, not str"):
        new_game("caterpillar", everyone_finishes="no")
    with pytest.raises(BadInput, match="no everyone finishes option"):
        new_game("ladybug", everyone_finishes=True)
    new_game("caterpillar", path=path, everyone_finishes=True).close()
    as_format_1(path)
    with pytest.raises(SaveDamaged, match="a rule that format 1 lacks"):
        read_game(path)


class Noted(Event, frozen=True, tag="noted"):
    count: int = 0
    notes: list = []  # noqa: RUF012


DEEP = json.loads("[" * 20 + "]" * 20)
UNREADABLE = {
    "a truth value for a number": Jumped(True, 0, now=Standing()),
    "a fraction for a choice": Played(0, 1.0, (Noted(),), now=Standing()),
    "a wrong type in an event": Played(0, None, (Noted(count="3"),), now=Standing()),
    "an object": Played(0, object(), (Noted(),), now=Standing()),
    "a lone surrogate": Played(0, "\ud800", (Noted(),), now=Standing()),
    "too long": Played(0, "x" * 70_000, (Noted(),), now=Standing()),
    "too long once escaped": Played(0, "é" * 20_000, (Noted(),), now=Standing()),
    "too deep": Played(0, None, (Noted(notes=DEEP),), now=Standing()),
}


@pytest.mark.parametrize("record", UNREADABLE)
def test_a_line_that_could_not_be_read_back_is_not_written(record, path):
    with midway("ladybug", path) as session:
        saved = path.read_bytes()
        with pytest.raises(SaveError, match="a save cannot hold it"):
            session.journal.append(UNREADABLE[record])
        assert path.read_bytes() == saved
        session.undo()
    assert state(read_game(path)) == state(session)


@pytest.mark.parametrize(
    "change",
    [
        {"setup": {"name": "x" * 70_000}},
        {"setup": {"deep": DEEP}},
        {"first": True},
        {"players": (Player("Mia", age=4.5),)},
        {"players": (Player("\ud800"),)},
        {"game": object()},
    ],
    ids=range(6),
)
def test_a_header_that_could_not_be_read_back_makes_no_file(change, path):
    new_game("ladybug", path=path).close()
    with pytest.raises(SaveError, match="Cannot create the save other"):
        Journal.create(path.with_stem("other"), replace(scan_file(path).header, **change))
    assert list(path.parent.iterdir()) == [path]


def test_a_save_stops_growing_at_the_size_that_can_be_read(path, monkeypatch):
    with midway("ladybug", path) as session:
        monkeypatch.setattr("bugparty_tui.storage.journal.FILE_LIMIT", path.stat().st_size + 10)
        with pytest.raises(SaveError, match="size limit"):
            session.undo()
    assert state(read_game(path)) == state(session)
