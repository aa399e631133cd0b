"""The album command."""

import pytest

from bugparty_tui.album import prints
from tests.support.albums import DAY, NOON, butterflies, party
from tests.support.in_process import bugparty_here


@pytest.mark.slow
def test_it_lists_the_pages_and_saves_a_games_butterflies(saves, tmp_path, monkeypatch):
    monkeypatch.setattr(prints, "PAGE_SIZE", (350, 248))
    monkeypatch.setattr(prints, "OUTLINE_WIDTH", 290)
    assert "will be kept here" in bugparty_here("album").stderr
    butterflies(saves / "race.jsonl")
    party(saves / "picnic.jsonl", when=NOON - DAY)
    assert bugparty_here("album").stdout.splitlines() == [
        "Mia's butterfly, 15 June 2026, in race",
        "Dad's butterfly, 15 June 2026, in race",
        "A party with Mia and Dad, 14 June 2026, in picnic",
    ]
    said = bugparty_here("album", "race", "--outline", "--to", tmp_path / "prints").stdout
    for name in "Mia", "Dad":
        file = tmp_path / "prints" / f"butterfly-{name}-2026-06-15.pdf"
        assert file.read_bytes().startswith(b"%PDF")
        assert str(file) in said


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--outline"], 2, "Name the game"),
        (["nowhere"], 1, "no save called"),
        (["picnic"], 1, "No person has become a butterfly in picnic"),
    ],
)
def test_a_wrong_call_is_told_why(saves, arguments, status, message):
    party(saves / "picnic.jsonl")
    done = bugparty_here("album", *arguments)
    assert (done.returncode, message in done.stderr) == (status, True)
