"""The voice and the bell in the app: what is said, and when."""

import asyncio

import pytest

from bugparty_tui import Player, new_game
from bugparty_tui.engine.languages import find_language
from bugparty_tui.games.caterpillar.model import Moved
from bugparty_tui.games.ladybug.art.stage import TURNS_AWAY_AT
from bugparty_tui.games.ladybug.model import Refused
from bugparty_tui.table.table import Table
from bugparty_tui.tui.screens.settings import offer_voice
from bugparty_tui.tui.speech import speaker as speaker_module
from bugparty_tui.tui.speech.speaker import NO_VOICE, Speaker
from tests.support.games import GAMES, play_on
from tests.support.platforms import posix_only
from tests.support.wired import until, wired
from tests.tui.fake_speech import FakeSpeech

pytestmark = [pytest.mark.slow, posix_only("the fake programs are scripts")]

MIA, DAD, ROBOT = Player("Mia", age=4), Player("Dad", age=38), Player("Robot", computer="casual")
NOT_A_FIRST_GAME = dict.fromkeys(GAMES, ("mia",))


@pytest.fixture
def speech(tmp_path, monkeypatch):
    monkeypatch.setattr(speaker_module, "BREATH", 0)
    speech = FakeSpeech(tmp_path, monkeypatch)
    speech.install()
    return speech


def at_table(session, **settings):
    settings = {"voice": True, "taught": NOT_A_FIRST_GAME, **settings}
    return wired(session.path.parent, session, **settings)


async def all_said(terminal):
    await until(lambda: not terminal.app.screen.narrator.is_speaking)


def about_to(game, path, is_wanted, players=(MIA, DAD)):
    """A game in which the highlighted choice, which Space takes, leads to a wanted event."""

    def would(session):
        choice = next(iter(session.game.numbered(session.position).values()), None)
        trial = new_game(game, players, seed=7)
        for made in choices:
            trial.play(made)
        choices.append(choice)
        return any(map(is_wanted, trial.play(choice)))

    session, choices = new_game(game, players, seed=7, path=path), []
    while not would(session):
        session.play(choices[-1])
    return session


def watch_the_picture(terminal, monkeypatch):
    """Each line from now on, with the frame that was on the board when it began."""
    lines, say = [], Speaker.say

    def noting(speaker, text, language):
        lines.append((text, terminal.app.screen._frame_timer.frame()))
        return say(speaker, text, language)

    monkeypatch.setattr(Speaker, "say", noting)
    return lines


async def test_a_turn_is_told_and_only_a_reader_hears_of_keys(speech, path):
    session = new_game("caterpillar", [MIA, DAD], seed=7, path=path)
    async with at_table(session) as terminal:
        await all_said(terminal)
        story = []
        while session.position.seat == 0:
            await terminal.press("space")
            await all_said(terminal)
            story += map(str, session.tell(session.history.current))
    assert b"\a" not in terminal.received
    assert speech.said[0] == "Your turn, Mia. Draw a card!"
    assert [line for line in speech.said if line in story] == story
    assert speech.said[2].endswith("Where to?")
    assert speech.said[-1] == "Dad: press Space to draw."


async def test_each_number_falls_on_its_step(speech, path, monkeypatch):
    session = about_to("caterpillar", path, lambda e: isinstance(e, Moved) and len(e.path) == 3)
    async with at_table(session, animation=True) as terminal:
        await all_said(terminal)
        lines = watch_the_picture(terminal, monkeypatch)
        await terminal.press("space")
        await all_said(terminal)
    steps = [(text, int(frame.share * 3)) for text, frame in lines[:3]]
    assert steps == [("one", 0), ("two", 1), ("three", 2)]
    assert lines[-1][1] is None, "the next prompt waits for the picture"


async def test_a_refusal_is_not_said_before_it_is_seen(speech, path, monkeypatch):
    session = about_to("ladybug", path, lambda event: isinstance(event, Refused))
    async with at_table(session, animation=True) as terminal:
        await all_said(terminal)
        lines = watch_the_picture(terminal, monkeypatch)
        await terminal.press("space")
        await until(lambda: lines)
    text, frame = lines[0]
    assert "turns away" in text and frame.share >= TURNS_AWAY_AT


async def test_a_hint_an_undo_and_another_page_each_cut_the_voice_off(speech, path):
    session = about_to("ladybug", path, lambda event: isinstance(event, Refused))
    speech.hold()
    async with at_table(session) as terminal:
        await until(lambda: speech.said)
        await terminal.press("h")
        await until(lambda: len(speech.said) == 2)
        assert speech.said[1] == str(terminal.app.screen.notice.words)
        await terminal.press("u")
        await until(lambda: len(speech.said) == 3)
        assert speech.said[2].startswith("Took back:") and len(speech.running) == 1
        await terminal.press("?")
        await until(lambda: not speech.running)
        await terminal.press("x")
        await until(lambda: len(speech.said) == 4)
        assert speech.said[3].startswith(("Your turn", "Dad: press", "Mia: ", "Dad: "))
    assert not speech.running


async def test_another_language_drops_what_was_queued_and_keeps_its_letters(speech, path):
    session = about_to("ladybug", path, lambda event: isinstance(event, Refused))
    speech.hold()
    async with at_table(session, pictures="ascii") as terminal:
        await terminal.press("space")
        await until(lambda: any("turns away" in line for line in speech.said))
        before = len(speech.said)
        terminal.app.call_later(terminal.app.use_language, "de")
        await until(lambda: len(speech.said) > before)
        assert len(speech.running) == 1
        speech.release()
        await terminal.press("h")
        await all_said(terminal)
        hint = find_language("de").render(terminal.app.screen.notice.words)
    assert hint in speech.said and not hint.isascii()
    assert all(speech.options_saying(line).endswith("-v de") for line in speech.said[before:])


async def test_the_list_speaks_each_row_and_a_missing_voice_is_told(speech, path):
    async with at_table(new_game("ladybug", ["Mum", "Dad"], seed=7, path=path)) as terminal:
        await terminal.press("l", "up")
        await until(lambda: any("Français" in line for line in speech.said))
        assert speech.options_saying(speech.said[-1]).endswith("-v fr")
        await terminal.press("up", "enter")
        await until(lambda: terminal.app.screen.notice.words == NO_VOICE)
        said = speech.said
        await terminal.press("space")
        assert speech.said == said


async def test_the_next_game_is_not_cut_off_by_the_last(speech, path):
    session = play_on(new_game("ladybug", ["Mum", "Dad"], seed=7, path=path))
    async with at_table(session) as terminal:
        await terminal.press("a")
        await until(lambda: "Mum: press Space to spin." in speech.said)


async def test_a_computer_waits_for_the_voice(speech, path, monkeypatch):
    monkeypatch.setattr(Table, "pace", 0.2)
    session = new_game("caterpillar", [MIA, ROBOT], seed=7, path=path)
    speech.hold()
    async with at_table(session) as terminal:
        while session.position.seat == 0:
            await terminal.press("space")
        revision = session.revision
        await asyncio.sleep(0.8)
        assert session.revision == revision
        speech.release()
        await until(lambda: any(line.startswith("Robot drew") for line in speech.said))


async def test_play_goes_on_past_a_hung_program(speech, path, monkeypatch):
    monkeypatch.setattr(Table, "pace", 0.05)
    monkeypatch.setattr(speaker_module, "SECONDS_TO_START", 0.2)
    monkeypatch.setattr(speaker_module, "SECONDS_A_LETTER", 0)
    speech.hold()
    session = new_game("caterpillar", [ROBOT, "Mum"], seed=7, path=path)
    async with at_table(session) as terminal:
        await until(lambda: session.position.seat == 1)
        await terminal.sees("play goes on without the voice")


async def test_the_setting_says_what_to_install_and_then_hello(tmp_path, saves, monkeypatch):
    speech = FakeSpeech(tmp_path, monkeypatch)
    async with wired(saves) as terminal:
        await terminal.press("s")
        await terminal.click("Voice")
        assert terminal.shows("install espeak-ng") and terminal.shows("[ ] Voice")
        assert not terminal.app.settings.current.voice
        speech.install()
        await terminal.press("enter")
        await until(lambda: speech.said == ["Hello! I will read the game aloud."])
        await until(lambda: terminal.app.settings.current.voice)


async def test_under_sshd_the_setting_explains_and_nothing_is_offered(speech, saves, monkeypatch):
    monkeypatch.setenv("SSH_TTY", "/dev/pts/1")
    async with wired(saves) as terminal:
        offer_voice(terminal.app)
        await terminal.press("s")
        await terminal.click("Voice")
        assert terminal.shows("wrong room") and not terminal.app.settings.current.voice


async def test_the_offer(speech, saves):
    async with wired(saves) as terminal:
        home = terminal.app.screen
        for answer, is_on in ("No, thank", False), ("Read aloud ◄", True):
            terminal.app.call_later(offer_voice, terminal.app)
            await terminal.sees("Shall a voice")
            await terminal.click(answer)
            assert (terminal.app.screen, terminal.app.settings.current.voice) == (home, is_on)


async def test_the_bell_marks_each_of_your_turns_once(path, quick_computers):
    session = new_game("caterpillar", ["Mum", ROBOT], seed=7, path=path)
    async with at_table(session, voice=False, bell=True) as terminal:
        assert terminal.received.count(b"\a") == 1
        while session.position.turn == 1:
            await terminal.press("space")
        await terminal.sees("Mum: press Space")
        await terminal.press("space", "h", "?", "m")
        assert terminal.received.count(b"\a") == 2
