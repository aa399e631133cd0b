"""Saved games at home: opening, renaming, deleting, repairing and taking over."""

import os
import re

import pytest

from bugparty_tui import SaveLost, open_game
from tests.support.games import midway, played_at
from tests.support.platforms import posix_only, windows_only
from tests.support.wired import FULL, wired


@pytest.mark.slow
async def test_saved_games_are_newest_first_and_can_be_renamed_deleted_and_brought_back(saves):
    for age, name in enumerate(["newer", "[b]older"]):
        midway("ladybug", saves / f"{name}.jsonl").close()
        played_at(saves / f"{name}.jsonl", 1e9 - age)
    async with wired(saves, look=FULL) as terminal:
        assert re.search(r"newer◄ +\[b\]older(.|\n)*Mia and Dad.*2001-09-0", terminal.text)
        await terminal.press("e", *"[b]older", "enter")
        assert terminal.shows("already a saved game called [b]older")
        await terminal.press("backspace", "/", "enter")
        assert terminal.shows("cannot be a file name")
        await terminal.press("backspace", "enter", "d")
        assert os.listdir(saves / "deleted") == ["[b]olde.jsonl"]
        await terminal.press("u")
        assert terminal.shows("►[b]olde◄")
        await terminal.press("d", "d", "v", "v")
        assert terminal.shows("Deleted games 1 of 2")
        await terminal.press("enter", "enter")
        await terminal.is_at_turn(12)


async def test_enter_continues_leaving_frees_the_save_and_one_write_renames_it(path):
    midway("ladybug", path).close()
    async with wired(path.parent) as terminal:
        await terminal.press("enter")
        await terminal.is_at_turn(12)
        await terminal.press("m")
        await terminal.sees("game: Mia and Dad")
        open_game(path).close()
        await terminal.press("e")
        await terminal.send(b"Christmas Day\r")
    assert path.with_stem("Christmas Day").exists() and not path.exists()


async def test_deleted_games_can_be_found_on_the_smallest_screen(path):
    midway("ladybug", path).close()
    async with wired(path.parent, size=(40, 16)) as terminal:
        await terminal.click("Finished")
        await terminal.click("Deleted")
        assert terminal.shows("Deleted games")


async def test_a_damaged_save_is_recovered_into_a_copy(path):
    midway("ladybug", path).close()
    path.write_bytes(damaged := path.read_bytes().replace(b'"turn":5', b'"turn":6'))
    async with wired(path.parent) as terminal:
        await terminal.sees("Enter repairs it.")
        await terminal.press("enter", "enter")
        await terminal.is_at_turn(4)
    assert path.read_bytes() == damaged
    assert path.with_stem("game-repaired").exists()


@windows_only("elsewhere a game can be taken over")
async def test_a_game_open_elsewhere_must_be_closed_there(path):
    with midway("ladybug", path):
        async with wired(path.parent) as terminal:
            await terminal.press("enter")
            assert terminal.shows("Close it there, and then try again.")


@posix_only("a game cannot be taken over")
async def test_a_game_open_elsewhere_is_offered_for_taking_over(path):
    holder = midway("ladybug", path)
    async with wired(path.parent) as terminal:
        await terminal.sees("game: Mia")
        await terminal.press("enter", "m")
        holder.undo()
        await terminal.press("enter")
        await terminal.sees("game is open elsewhere. Take it over?")
        await terminal.press("enter")
        await terminal.is_at_turn(holder.position.turn)
        assert terminal.app.screen.view.take_backs == 1
    with pytest.raises(SaveLost):
        holder.undo()


async def test_a_save_that_was_cut_short_says_so(path):
    midway("ladybug", path).close()
    path.write_bytes(path.read_bytes()[:-9])
    async with wired(path.parent, open_game(path)) as terminal:
        assert terminal.shows("It opens at the last whole action.")
