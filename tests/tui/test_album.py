"""The album, from the home."""

import threading

import pytest

from bugparty_tui import Player
from bugparty_tui.album import store
from bugparty_tui.tui.screens import album as album_page
from tests.support.albums import DAY, NOON, butterflies, party, spoil_the_rules
from tests.support.tables import digits_in
from tests.support.wired import FULL, wired

pytestmark = pytest.mark.slow

ON, BACK, PICTURE, HOUSE = (77, 11), (14, 11), (45, 11), (76, 2)


@pytest.fixture(autouse=True)
def prints(tmp_path, monkeypatch):
    monkeypatch.setattr("bugparty_tui.album.prints.PICTURE_SIZE", (160, 120))
    monkeypatch.setattr("bugparty_tui.album.prints.OUTLINE_WIDTH", 200)
    monkeypatch.setenv("BUGPARTY_ALBUM", str(tmp_path / "prints"))
    return tmp_path / "prints"


@pytest.fixture
def family_saves(saves):
    butterflies(saves / "new.jsonl", ["Mia", "[/]"], when=NOON)
    butterflies(saves / "old.jsonl", ["Mia", "[/]"], when=NOON - DAY, seed=8)
    party(saves / "party.jsonl", when=NOON - 2 * DAY)
    return saves


def is_at(terminal, caption, day):
    return caption in terminal.lines[0] and f"{day} June 2026" in terminal.lines[0]


async def test_the_arrows_leaf_through_every_page(family_saves):
    async with wired(family_saves, size=(40, 16), look=FULL) as terminal:
        await terminal.click("Album")
        pictures = []
        for caption, day in (
            ("Mia's", 15),
            ("Mia's", 14),
            ("[/]'s", 15),
            ("[/]'s", 14),
            ("party", 13),
        ):
            assert is_at(terminal, caption, day), terminal.text
            pictures.append(str(terminal.cells()[3:-2]))
            await terminal.press("right")
        assert len(set(pictures)) == len(pictures)
        await terminal.press("down")
        assert is_at(terminal, "Mia's", 15)
        await terminal.press("m")
        assert terminal.shows("Tablets")


async def test_clicks_turn_pages_choose_people_and_replay_the_game(family_saves):
    before = {path: path.read_bytes() for path in family_saves.glob("*.jsonl")}
    async with wired(family_saves) as terminal:
        await terminal.click("Album")
        await terminal.click(ON)
        assert is_at(terminal, "Mia's", 14)
        assert terminal.shows("colour in")
        await terminal.click("Parties")
        assert is_at(terminal, "A party with Mia and Dad", 13)
        assert not terminal.shows("colour in")
        await terminal.click(BACK)
        await terminal.click(PICTURE)
        await terminal.press("end")
        assert terminal.shows("Replay")
        assert terminal.shows("butterfly")
        await terminal.click("Close")
        assert is_at(terminal, "[/]'s", 14)
        await terminal.click(HOUSE)
        assert terminal.page == "HomePage"
    assert {path: path.read_bytes() for path in family_saves.glob("*.jsonl")} == before


async def test_damage_is_told_of_for_a_page_but_not_for_a_save(family_saves):
    spoil_the_rules(family_saves / "new.jsonl")
    (family_saves / "album").mkdir()
    (family_saves / "album" / f"{0:016}-{0:024}-0.jsonl").write_text("{")
    async with wired(family_saves) as terminal:
        await terminal.press("a")
        assert is_at(terminal, "Mia's", 14) and terminal.shows("1 page of the album is damaged")
        await terminal.press("right")
        assert is_at(terminal, "[/]'s", 14)


async def test_an_empty_album_is_kind_and_every_key_is_harmless(saves, prints):
    async with wired(saves) as terminal:
        await terminal.click("Album")
        await terminal.press("right", "left", "down", "pagedown", "enter", "p", "c")
        await terminal.click(PICTURE)
        assert terminal.shows("Your butterflies and ladybug parties will be kept here.")
        await terminal.click(HOUSE)
        assert terminal.page == "HomePage"
    assert not prints.exists()


async def test_it_can_be_read_while_older_saves_are_being_read(family_saves, monkeypatch):
    read, replay, go_on, replayed = (
        store.keepsakes_in,
        album_page.game_of,
        threading.Event(),
        [],
    )

    def slowly(path):
        if path.stem != "new":
            go_on.wait(20)
        return read(path)

    monkeypatch.setattr(store, "FILES_AT_ONCE", 1)
    monkeypatch.setattr(store, "keepsakes_in", slowly)
    monkeypatch.setattr(album_page, "game_of", lambda page: replayed.append(page) or replay(page))
    async with wired(family_saves) as terminal:
        terminal.waits_for_workers = False
        await terminal.click("Album")
        await terminal.sees("Mia's butterfly")
        await terminal.press("right")
        await terminal.sees("[/]'s butterfly")
        go_on.set()
        await terminal.sees("Parties")
        assert is_at(terminal, "[/]'s", 15)
    assert [page.owner for page in replayed] == ["Mia", "[/]"]


async def test_a_failure_to_save_is_told_and_two_prints_at_once_are_saved(family_saves, prints):
    prints.touch()
    async with wired(family_saves) as terminal:
        await terminal.click("Album")
        await terminal.press("p")
        assert terminal.shows("Cannot save the picture in")
        prints.unlink()
        await terminal.press("p")
        file = prints / "butterfly-Mia-2026-06-15.png"
        assert file.read_bytes().startswith(b"\x89PNG")
        assert str(file) in "".join(terminal.text.split())
        file.unlink()
        for action in "picture", "picture", "outline":
            getattr(terminal.app.screen, f"action_save_{action}")()
        await terminal.app.workers.wait_for_complete()
    assert sorted(file.suffix for file in prints.iterdir()) == [".pdf", ".png"]


async def test_only_an_adult_removes_a_page(family_saves):
    async with wired(family_saves, family=(Player("Mia", 4),)) as terminal:
        await terminal.click("Album")
        await terminal.press("d", "y", "enter", "m")
        assert is_at(terminal, "Mia's", 15)
        await terminal.press("d")
        await terminal.press(*map(str, digits_in(terminal.text)), "y")
        assert is_at(terminal, "Mia's", 14)
    assert len(list(family_saves.glob("album/*.removed"))) == 1


async def test_a_guest_can_neither_write_a_file_nor_remove_a_page(family_saves, prints):
    async with wired(family_saves) as terminal:
        terminal.app.is_guest = True
        await terminal.click("Album")
        await terminal.press("p", "c", "d", "y")
        assert is_at(terminal, "Mia's", 15)
        assert not (terminal.shows("colour in") or terminal.shows("Remove"))
    assert not prints.exists()
