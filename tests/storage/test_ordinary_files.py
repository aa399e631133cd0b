"""Saves and settings that have been through Windows, mail or an editor."""

import codecs
import json

import pytest

from bugparty_tui import Player, SaveError, open_game, read_game
from bugparty_tui.session.listing import entry_for
from bugparty_tui.storage.settings import Settings, SettingsFile
from tests.support.games import GAMES, midway, play_on, state


def reordered(text):
    """Keys backwards, with spaces, and with raw characters in place of escapes."""
    objects = text.splitlines() if text.count('"sum"') else [text]
    flipped = (json.loads(o, object_pairs_hook=lambda pairs: dict(pairs[::-1])) for o in objects)
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in flipped)


FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a bom": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n \n")).encode(),
    "spaces": lambda text: text.replace("\n", " \t\n  ").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "reordered keys": lambda text: reordered(text).encode(),
    "everything": lambda text: reordered(text).replace("\n", " \r\n").rstrip().encode("utf-16"),
}


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game", GAMES)
def test_a_save_opens_as_the_same_game_and_can_be_played_on(game, form, path):
    with midway(game, path, ["Zoë", "小明"]) as original:
        expected = state(original)
    renamed = path.with_name("From Gran (1).JSONL")
    data = FORMS[form](path.read_text())
    renamed.write_bytes(data)
    assert entry_for(renamed).status == "playing"
    with open_game(renamed) as session:
        assert (state(session), session.players, session.notice) == (
            expected,
            original.players,
            None,
        )
        assert json.dumps(session.export()) == json.dumps(original.export())
        play_on(session)
    assert state(read_game(renamed)) == state(session)
    is_plain_utf8 = json.detect_encoding(data) == "utf-8"
    assert renamed.read_bytes().startswith(data[:-30] if is_plain_utf8 else path.read_bytes())


CHOSEN = Settings(animation=False, family=(Player("Zoë", 4, "red"),), presets={"ladybug": "hard"})


@pytest.mark.parametrize("form", FORMS)
def test_settings_read_the_same(form, tmp_path):
    file = tmp_path / "settings.json"
    SettingsFile(file).store(CHOSEN)
    file.write_bytes(FORMS[form](file.read_text(encoding="utf-8")))
    assert SettingsFile(file).current == CHOSEN


def test_a_colour_in_the_settings_may_be_typed_in_any_case(tmp_path):
    (tmp_path / "s.json").write_text('{"family": [{"name": "Mia", "colour": " Blue"}]}')
    assert SettingsFile(tmp_path / "s.json").current.family == (Player("Mia", colour="blue"),)


def test_settings_that_cannot_be_written_still_apply(tmp_path):
    (tmp_path / "file").touch()
    settings = SettingsFile(tmp_path / "file" / "settings.json")
    with pytest.raises(SaveError, match="cannot be remembered"):
        settings.store(CHOSEN)
    assert settings.current == CHOSEN
