"""Each browser has its own language."""

import json
import re
from html import escape

import pytest

from bugparty_tui import new_game
from bugparty_tui.engine.languages import all_languages, find_language
from bugparty_tui.engine.words import ENGLISH, say, sentences
from bugparty_tui.home.ports import NOT_OPEN
from bugparty_tui.web import router
from bugparty_tui.web.languages import tags_in
from bugparty_tui.web.showing.common import LABELS
from tests.web.clients import Tablet, fetch, goodbye, open_socket
from tests.web.hosts import hosting

GERMAN, SPANISH, FRENCH = map(find_language, ("de", "es", "fr"))
NONSENSE = ["", "zz", "../de", "<b>", "{0}", "\u0130;q=x", "de;q=nan", "d" * 1500, "zz," * 500]


def game(path):
    return new_game("ladybug", ["Mia", "Gran"], seed=7, path=path)


async def page_in(url, languages):
    reply = await fetch(url, headers={"Accept-Language": languages})
    return reply, re.search('<html lang="(.*?)">', reply.body.decode())[1]


def story_of(tablet):
    return [text for text, _in_effect in tablet.latest["table"]["overview"]["story"]]


def story_in(language, view):
    return [language.render(passage.words) for passage in view.story.newest_first()]


@pytest.mark.parametrize(
    ("header", "tags"),
    [
        ("de-AT,fr,en", ["de-AT", "fr", "en"]),
        ("en;q=0.5, fr ; Q=0.9,es", ["es", "fr", "en"]),
        ("de;q=0, *;q=0.5, fr;q=0.001", ["fr"]),
        ("de;q=7,;,es;q=,fr", ["fr"]),
    ],
)
def test_a_browsers_languages_are_weighed(header, tags):
    assert tags_in(header) == tags


async def test_two_guests_read_one_table_in_two_languages(host):
    mia = await Tablet.at(host.link, languages="tlh,de-AT,fr")
    gran = await Tablet.at(host.link, languages="fr-CA")
    await mia.take_seat(0)
    await gran.take_seat(1)
    await mia.move()
    await gran.catch_up()
    view = host.viewer.view
    assert story_of(mia) == story_in(GERMAN, view) != story_in(ENGLISH, view)
    assert story_of(gran) == story_in(FRENCH, view) != story_of(mia)

    await mia.say("settings", language="es")
    await mia.catch_up()
    assert mia.latest["welcome"]["language"] == "es"
    assert mia.latest["seats"]["title"] == SPANISH.render(view.game_type.title)
    assert story_of(mia) == story_in(SPANISH, view)
    assert (mia.my_seats, mia.latest["table"]["revision"]) == (["Mia"], 1)
    await gran.say("settings", aspect=0.5)
    await gran.catch_up()
    assert story_of(gran) == story_in(FRENCH, view)

    await mia.say("nonsense")
    why = say("That is not a message from this game's page.")
    assert await goodbye(mia.socket) == (1008, SPANISH.render(why))


async def test_a_bad_or_huge_tag_leaves_the_hosts_language(path):
    async with hosting(game(path), language=SPANISH.in_ascii) as host:
        for tag in NONSENSE:
            assert (await page_in(host.link, tag))[1] == "es"
            tablet = await Tablet.at(host.link, languages=tag)
            await tablet.say("settings", language=tag)
            await tablet.catch_up()
            assert tablet.latest["seats"]["heading"] == SPANISH.render(
                say("Who are you? Tap your picture.")
            )
            await tablet.socket.close()
        assert (await page_in(host.link, "zz," * 2500))[1] == "es"


@pytest.mark.usefixtures("broken_german")
async def test_a_broken_catalogue_is_passed_over(path):
    async with hosting(game(path), language=SPANISH, connections=2) as host:
        for languages, spoken in ("de", "es"), ("de,fr", "fr"):
            reply, tag = await page_in(host.link, languages)
            assert (reply.status, tag) == (200, spoken)
        tablet = await Tablet.at(host.link, languages="de,fr")
        await tablet.say("settings", language="de")
        await tablet.take_seat(0)
        assert (tablet.latest["welcome"]["language"], tablet.my_seats) == ("fr", ["Mia"])
        async with open_socket(host.link):
            reply, tag = await page_in(host.link, "de,fr")
        assert (reply.status, tag) == (503, "fr")


async def test_no_cache_can_serve_one_language_for_another(host, pseudo):
    first, tag = await page_in(host.link, "en;q=0.2,xx")
    assert tag == "xx" and "Accept-Language" in first.headers["vary"]
    assert f">{pseudo.render(LABELS['connecting'])}<" in first.body.decode()
    for languages, status in (("xx", 304), ("fr", 200)):
        headers = {"Accept-Language": languages, "If-None-Match": first.headers["etag"]}
        again = await fetch(host.link, headers=headers)
        assert again.status == status and "Accept-Language" in again.headers["vary"]


async def test_error_pages_are_in_the_browsers_language(path, pseudo):
    async with hosting(game(path), connections=2) as host:
        wrong = host.link[:-1] + "x/"
        urls = host.link + "lost", wrong, host.link[:-1]
        replies = [(await page_in(url, "xx"))[0] for url in urls]
        foreign = {"Accept-Language": "xx", "Upgrade": "websocket", "Connection": "Upgrade"}
        replies.append(await fetch(host.link + "socket", headers=foreign))
        french, tag = await page_in(host.link + "lost", "fr")
        assert tag == "fr" and escape(FRENCH.render(router.NO_TABLE)) in french.body.decode()
        async with open_socket(host.link), open_socket(host.link):
            replies.append((await page_in(host.link, "xx"))[0])
    assert [reply.status for reply in replies] == [404, 404, 302, 403, 503]
    for reply in replies:
        text = re.sub("<style>.*</style>|<.*?>|&.*?;", "", reply.body.decode())
        assert text.strip() and not re.search("[A-Za-z]", text), text
        assert reply.headers["vary"] == "Accept-Language"


async def test_a_long_goodbye_comes_whole_and_in_every_language(host, pseudo):
    why = sentences(NOT_OPEN, router.COMES_BACK)
    async with open_socket(host.link[:-1] + "x/", languages="xx") as websocket:
        reasons = json.loads(await websocket.recv())["reasons"]
        code, reason = await goodbye(websocket)
    assert reasons == {language.code: language.render(why) for language in all_languages()}
    assert code == 4004 and reasons["xx"].startswith(reason)
    assert 120 < len(reason.encode()) <= 123 < len(reasons["xx"].encode())
