import json
import os
import random

import pytest

from bugparty_tui import (
    SaveDamaged,
    SaveError,
    SaveTooNew,
    check_save,
    open_game,
    read_game,
    repair_save,
)
from bugparty_tui.session.listing import entry_for
from bugparty_tui.storage.reader import FILE_LIMIT
from tests.support.disks import write_anew
from tests.support.games import GAMES, finished, midway, play_on, resealed, state

EDITS = {
    "changed": lambda lines, n: [*lines[:n], lines[n].replace(b'n":', b'n":1'), *lines[n + 1 :]],
    "missing": lambda lines, n: lines[:n] + lines[n + 1 :],
    "repeated": lambda lines, n: lines[:n] + lines[n - 1 :],
    "reordered": lambda lines, n: [*lines[:n], lines[n + 1], lines[n], *lines[n + 2 :]],
    "cut": lambda lines, n: [*lines[:n], lines[n][:30] + b"\n", *lines[n + 1 :]],
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("game", GAMES)
def test_damage_is_named_by_line_and_the_sound_part_is_recovered(game, edit, path):
    midway(game, path, turn=6).close()
    lines = path.read_bytes().splitlines(keepends=True)
    for n in range(1, len(lines) - 1):
        damaged = b"".join(EDITS[edit](lines, n))
        write_anew(path, damaged)
        with pytest.raises(SaveDamaged, match=f"game is damaged at line {n + 1}:"):
            open_game(path, take_over=True)
        assert entry_for(path).status == "damaged"
        copy = repair_save(path)
        assert (copy.read_bytes(), path.read_bytes()) == (b"".join(lines[:n]), damaged)
    with open_game(copy) as session:
        assert play_on(session).over


@pytest.mark.parametrize("ending", [b"\n", b""])
def test_a_changed_last_line_is_damage_and_not_a_torn_write(path, ending):
    midway("ladybug", path).close()
    *lines, last = path.read_bytes().splitlines(keepends=True)
    for changed in (last.replace(b'"seat":', b'"seat";'), last.replace(b'"turn":', b'"turn":9')):
        path.write_bytes(b"".join(lines) + changed.rstrip() + ending)
        assert check_save(path).damage.line == len(lines) + 1


def first_event(records, kind):
    """The line number and the first event of a kind."""
    events = ((n, e) for n, record in enumerate(records, 1) for e in record.get("events", ()))
    return next((n, event) for n, event in events if event["type"] == kind)


@pytest.mark.parametrize(
    ("game", "kind", "changes", "reason"),
    [
        ("ladybug", "spun", {"seat": 1}, "out of turn"),
        ("ladybug", "spun", {"petal": 9}, "no such petal"),
        ("ladybug", "ant_stepped", {"steps": 5}, "ant steps out of turn"),
        ("ladybug", "took_off", {"bug": 0}, "wrong ladybug"),
        ("ladybug", "traded", {"type": "refused"}, "against the magnets"),
        ("ladybug", "refused", {"type": "traded"}, "against the magnets"),
        ("ladybug", "traded", {"host": 12}, "cannot be the host"),
        ("ladybug", "joined_party", {"bug": -1}, "leaves unready"),
        ("ladybug", "game_ended", {"winner": "ants"}, "ending does not fit"),
        ("ladybug", "spun", {"colour": "red"}, "unknown field"),
        ("caterpillar", "card_drawn", {"card": "7"}, "not in the deck"),
        ("caterpillar", "card_drawn", {"seat": 1}, "out of turn"),
        ("caterpillar", "moved", {"path": []}, "out of turn"),
        ("caterpillar", "piece_collected", {"pattern": 5}, "not on the table"),
        ("caterpillar", "piece_collected", {"fruit": "kiwi"}, "not earned"),
        ("caterpillar", "game_ended", {"winner": 3}, "ending does not fit"),
    ],
)
def test_an_impossible_position_is_named_by_line(game, kind, changes, reason, path):
    finished(game, path).close()
    line, _ = first_event(list(map(json.loads, path.read_bytes().splitlines())), kind)
    resealed(path, lambda records: first_event(records, kind)[1].update(changes))
    with pytest.raises(SaveDamaged, match=f"line {line}: .*{reason}"):
        read_game(path)
    assert read_game(repair_save(path)).revision == line - 2


@pytest.mark.parametrize(
    ("line", "changes", "reason"),
    [
        (0, {"first": 2}, "no such first seat"),
        (0, {"first": -1}, "no such first seat"),
        (-1, {"to": 99}, "no such point"),
        (-1, {"to": -1}, "no such point"),
        (-1, {"line": 99}, "no such line of play"),
    ],
)
def test_a_header_or_a_jump_that_names_no_such_thing_is_damage(line, changes, reason, path):
    with midway("ladybug", path, turn=3) as session:
        session.jump(1)
    resealed(path, lambda records: records[line].update(changes))
    with pytest.raises(SaveDamaged, match=reason):
        read_game(path)


def test_a_name_with_an_escape_is_refused_on_load_and_never_printed(path):
    midway("ladybug", path).close()
    resealed(path, lambda records: records[0]["players"][0].update(name="\x1b[2J"))
    problem = str(entry_for(path).problem)
    assert "line 1" in problem
    assert "\x1b" not in problem


@pytest.mark.parametrize("change", [{"format": 4}, {"rules": 2}, {"game": "snakes"}])
def test_a_newer_save_is_refused_untouched_with_advice_to_upgrade(change, path):
    midway("ladybug", path).close()
    resealed(path, lambda records: records[0].update(change))
    saved = path.read_bytes()
    for attempt in (open_game, check_save, repair_save):
        with pytest.raises(SaveTooNew, match="Upgrade Bug Party"):
            attempt(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (saved, [path])


@pytest.mark.parametrize(
    ("line", "reason"),
    [(b"[" * 60_000, "nested deeper"), (b'{"a":"%b"}' % (b"x" * 70_000), "longer than the limit")],
    ids=["deep", "long"],
)
def test_lines_past_the_limits_are_refused(path, line, reason):
    midway("ladybug", path).close()
    for data in (path.read_bytes() + line + b"\n", line):
        path.write_bytes(data)
        with pytest.raises(SaveDamaged, match=reason):
            read_game(path)


def test_brackets_and_quotes_in_names_are_not_taken_for_nesting(path):
    names = ["A\\", "[" * 16, '"' + "{" * 15, "{" * 16, '\\"' + "[" * 14]
    midway("ladybug", path, names).close()
    assert [player.name for player in read_game(path).players] == names


def test_a_huge_file_is_refused_without_being_read(path):
    path.parent.mkdir()
    path.touch()
    os.truncate(path, FILE_LIMIT + 1)
    with pytest.raises(SaveError, match="larger than the limit"):
        open_game(path)


@pytest.mark.skipif(os.name != "posix", reason="Not on Windows: a folder cannot hold a pipe")
def test_a_pipe_is_refused_without_being_read(path):
    path.parent.mkdir()
    os.mkfifo(path)
    with pytest.raises(SaveError, match="not an ordinary file"):
        read_game(path)


def busy_save(game, path):
    with midway(game, path, ["Zoë", "Bo"], turn=6) as session:
        session.undo()
        session.redo()
        session.jump(1)
        return play_on(session, seed=5)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_fuzzed_bytes_give_no_traceback_and_no_silent_misread(game, path):
    expected, whole, pick = state(busy_save(game, path)), path.read_bytes(), random.Random(4)
    last_line = whole.rindex(b"\n", 0, -1)
    refused = 0
    for _ in range(300):
        at, size = pick.randrange(len(whole)), pick.choice([0, 1, 1, 1, 5, 300])
        other = pick.randrange(len(whole))
        patch = pick.choice(
            [b"", pick.randbytes(size or 1), b"\0" * size, whole[other : other + size]]
        )
        write_anew(path, whole[:at] + patch + whole[at + size :])
        try:
            session = read_game(path)
        except SaveError:
            refused += 1
            continue
        if state(session) != expected:  # Only losing the end may go unrefused, and never unsaid.
            assert at + size >= last_line
            assert session.notice or path.read_bytes().strip() in whole
            assert state(session)[0] == expected[0][: len(session.history.steps)]
    assert refused > 200


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_fuzzed_values_with_right_checksums_give_no_traceback(game, path):
    busy_save(game, path)
    whole, pick, refused = path.read_bytes(), random.Random(5), 0
    values = [None, True, -1, 0, 1, 3, 9, 2**70, 1.5, "", "apple", "butterfly", "r1", "5", [], {}]

    def mutate(records):
        node = pick.choice([records[0], pick.choice(records)])
        while True:
            key = pick.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (isinstance(node[key], dict | list) and node[key] and pick.random() < 0.85):
                break
            node = node[key]
        if pick.random() < 0.2:
            del node[key]
        else:
            node[key] = pick.choice(values)

    for _ in range(300):
        write_anew(path, whole)
        resealed(path, mutate)
        assert entry_for(path).progress
        try:
            session = read_game(path)
        except SaveError:
            refused += 1
            continue
        session.jump(0)
        assert play_on(session).export()["status"] == "over"
    assert refused > 200
