"""The promise: a game saved by a release opens whole in every later one."""

import json
import shutil

import pytest

from bugparty_tui import open_game, read_game
from tests.support.games import play_on
from tests.support.processes import ROOT

SAVES = ROOT / "saves"
FROZEN = sorted(SAVES.glob("format-*/**/*.jsonl"))


def assert_holds(actual, expected):
    """Exports may gain fields, and may never lose or change one."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(actual[key], value)
    elif isinstance(expected, list):
        for pair in zip(actual, expected, strict=True):
            assert_holds(*pair)
    else:
        assert actual == expected


@pytest.mark.parametrize("save", FROZEN, ids=lambda save: save.stem)
def test_a_frozen_save_has_its_expected_export(save):
    expected = json.loads(save.with_suffix(".export.json").read_text(encoding="utf-8"))
    assert_holds(read_game(save).export(), expected)


@pytest.mark.slow
@pytest.mark.parametrize("save", sorted(SAVES.rglob("*.jsonl")), ids=lambda save: save.stem)
def test_every_line_of_a_copy_can_be_finished_and_rolls_as_it_did(save, tmp_path):
    copy = shutil.copy(save, tmp_path)
    with open_game(copy) as session:
        for line in session.lines():
            session.jump(0, line)
            for step in session.history.line[1:]:
                assert session.play(step.choice, computer=step.computer) == step.events
            play_on(session)
    assert read_game(copy).over


@pytest.mark.parametrize("game", ["ladybug", "caterpillar"])
@pytest.mark.parametrize("folder", sorted(SAVES.glob("format-*")), ids=lambda folder: folder.name)
def test_a_format_is_frozen_in_every_state(game, folder):
    sessions = [read_game(save) for save in folder.glob(f"{game}-*.jsonl")]
    assert any(session.over for session in sessions)
    assert any(not session.over and not session.can_redo for session in sessions)
    assert any(session.can_redo for session in sessions)
    assert any(len(session.lines()) > 1 for session in sessions)
    assert any(player.computer for session in sessions for player in session.players)
