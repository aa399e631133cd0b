"""Each guest has a language of their own."""

import re
from contextlib import ExitStack

import pytest

from bugparty_tui import read_game
from bugparty_tui.engine import languages
from bugparty_tui.engine.answers import YES_KEY
from bugparty_tui.engine.languages import find_language
from bugparty_tui.engine.words import ENGLISH, say
from bugparty_tui.ssh.channel import GOODBYE
from bugparty_tui.table.reactions import REACTION_NAMES
from tests.plain.test_languages import latin_words_in
from tests.support import openssh
from tests.support.guests import ServerProcess, new_key, party, two_in_lines
from tests.support.processes import IN_OUTLINES, Terminal, revision
from tests.support.pseudo import pseudo_language
from tests.support.wired import until

pytestmark = pytest.mark.slow

GERMAN, SPANISH, FRENCH = map(find_language, ("de", "es", "fr"))
LOBBY, SEAT_CODE = say("Bug Party lobby."), say("I have a seat code")
IN_GERMAN = {"LANG": "de_AT.UTF-8"}


async def test_the_command_comes_first_then_the_locale_then_the_host(folder):
    guests = [
        (SPANISH, {"term": "dumb", "env": IN_GERMAN, "command": "plain --language=es"}),
        (GERMAN, {"term": "dumb", "env": IN_GERMAN}),
        (SPANISH, {"term": "dumb", "env": {**IN_GERMAN, "LANGUAGE": "ja:es"}}),
        (ENGLISH, {"term": "dumb", "env": {"LC_ALL": "en_GB.UTF-8"}}),
        (FRENCH, {"term": "dumb", "env": {"LANG": "tlh_QO.UTF-8"}}),
        (GERMAN.in_ascii, {"term": "dumb", "env": {"LANG": "de_DE.ISO-8859-1"}}),
        (ENGLISH, {"env": IN_GERMAN}),
        (GERMAN, {"command": "bugparty --language Deutsch"}),
    ]
    async with party(folder, language=FRENCH) as host:
        for language, how in guests:
            guest = await host.talk(first=language.render(LOBBY), **how)
            guest.says("q")
            await guest.hears(language.render(GOODBYE))
            assert ("Deutsch" in guest.text) == ("term" in how)
            assert guest.text.isascii() or language is not GERMAN.in_ascii


async def test_screens_have_their_own_languages_to_the_last_word(host):
    ann = await host.visit(lobby=False, env=IN_GERMAN)
    bo = await host.visit(lobby=False, env=IN_GERMAN, command="--language fr")
    await ann.sees(GERMAN.render(SEAT_CODE))
    await bo.sees(FRENCH.render(SEAT_CODE))
    await host.server.close()
    await ann.sees(GERMAN.render(say("The server is stopping. Every game is saved.")))


@pytest.mark.parametrize(
    ("command", "answer"),
    [("--language xx", "takes en, de"), ("--language", "takes en, de"), ("plain ls", "only plays")],
)
async def test_a_wrong_command_is_refused_with_a_reason(command, answer, host):
    guest = await host.talk(command=command, first=answer)
    await until(lambda: guest.gone)
    assert guest.channel.get_exit_status() == 1


async def test_a_choice_is_remembered_for_a_key_but_not_for_a_program(folder, monkeypatch):
    key = new_key()
    async with party(folder, [key]) as host:
        person = await host.talk(key, "dumb")
        person.says("es", "q")
        await person.hears(SPANISH.render(GOODBYE))
        program = await host.talk(key)
        program.says("fr", "q")
        await program.hears(FRENCH.render(GOODBYE))
        await host.talk(key, "dumb", first=SPANISH.render(LOBBY), env=IN_GERMAN)
        monkeypatch.setattr(languages, "FOLDER", folder)
        monkeypatch.setattr(languages, "_load", languages._load.__wrapped__)
        await host.talk(key, "xterm", first="Cannot read es.po")
        await host.talk(key, "dumb", "--language en", env=IN_GERMAN)


@pytest.mark.usefixtures("broken_german")
async def test_a_broken_catalogue_is_passed_over_unless_it_is_asked_for(folder):
    async with party(folder, language=FRENCH) as host:
        await host.talk(term="dumb", env=IN_GERMAN, first=FRENCH.render(LOBBY))
        await host.talk(term="dumb", command="--language de", first="Cannot use de.po.")
        guest = await host.visit(lobby=False, env={**IN_GERMAN, "LANGUAGE": "de:es"})
        await guest.sees(SPANISH.render(SEAT_CODE))


async def test_the_key_for_yes_answers_a_question_and_otherwise_asks_for_a_seat(folder):
    assert GERMAN.render(YES_KEY) == "j"
    async with party(folder) as host:
        ann, bo, _ = await two_in_lines(host)
        bo.says("deutsch", GERMAN.render(REACTION_NAMES["heart"]), "j")
        await ann.hears("Bo sends a heart.")
        await bo.hears(GERMAN.render(say("Who plays which seat?")))
        bo.says("m")
        await host.move(ann, bo)
        ann.says("u")
        await bo.hears(GERMAN.render(say("{name} asks to take back a move.", name="Ann")))
        bo.says("j")
        await ann.hears("Took back: Ann spun")


@pytest.mark.usefixtures("quick_computers")
async def test_nothing_in_a_lobby_bypasses_the_catalogue(folder):
    pseudo = pseudo_language()

    async def guest(*typed):
        talk = await host.talk(term="dumb", first=pseudo.render(LOBBY))
        talk.says(*typed)
        return talk

    async with party(folder, language=pseudo, keys_per_second=1000) as host:
        seat_code, add_computer, free, rule, change = "3", "3", "4", "5", "7"
        ann = await guest(seat_code, "1", "2", "Я", "4", "", add_computer, "1", free, "2")
        ann.says(rule, "1", change, "1", "1", "")
        await until(
            lambda: ann.text.count(pseudo.render(say("When everyone is here, choose Start."))) > 5
        )
        bo = await guest("7", "Ю", "", "", "1")
        await ann.hears(pseudo.render(say("The game has started.")))
        await host.move(ann, bo)
        ann.says("u")
        await bo.hears(pseudo.render(say("{name} asks to take back a move.", name="Я")))
        bo.says("n", "wow", "j", "1", "n", "q")
        await ann.hears(pseudo.render(say("{name} has left the table.", name="Ю")))
        watcher = await guest("7", "u", "q")
        await watcher.hears(pseudo.render(GOODBYE))
        echo = re.compile("(wow|[jnqu])+")
        for talk in (ann, bo, watcher):
            assert [word for word in latin_words_in(talk.text) if not echo.fullmatch(word)] == []


def test_two_real_clients_read_one_table_in_two_languages(saves, tmp_path):
    key, path = openssh.new_key(tmp_path / "key"), saves / "hosted" / "table-1.jsonl"
    with ExitStack() as stack:
        flags = "--authorized-keys", f"{key}.pub", "--language", "es"
        server = stack.enter_context(ServerProcess(saves, *flags))
        ssh = openssh.ssh_command(server.port, tmp_path, key)
        ann = stack.enter_context(Terminal("-t", "127.0.0.1", "plain", command=ssh, size=(200, 50)))
        ann.sees(SPANISH.render(LOBBY))
        ann.send(b"1\rAnn\r\r1\r\r")
        ann.until(lambda: revision(path) == 1)
        locale = {"LANG": "de_DE.UTF-8", "TERM": IN_OUTLINES}
        bo = Terminal("-oSendEnv=LANG", "127.0.0.1", command=ssh, env=locale, size=(160, 40))
        stack.enter_context(bo).sees(GERMAN.render(SEAT_CODE))
        bo.press("enter")
        session = read_game(path)
        spun = session.tell(session.history.current)[0]
        ann.sees(SPANISH.render(spun))
        asking = Terminal("-t", "127.0.0.1", "--", "--language", "fr", command=ssh, env=locale)
        stack.enter_context(asking).sees(FRENCH.render(SEAT_CODE))
        bo.sees(GERMAN.render(spun)[:20])
