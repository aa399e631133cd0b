"""The globe, the voice, and every language on a small phone."""

import os
import re
from pathlib import Path

import pytest

from bugparty_tui import new_game
from bugparty_tui.engine.languages import all_languages, find_language
from bugparty_tui.engine.seating import Player
from bugparty_tui.table import actions
from bugparty_tui.table.commands import UNDO
from bugparty_tui.web.router import PUT_AWAY
from bugparty_tui.web.showing.common import LABELS
from tests.support import albums
from tests.support.games import midway
from tests.support.homes import linked_home
from tests.web.chromium.devices import PHONE, SCREENS
from tests.web.hosts import hosting, is_choosing, play_until, table_being_set_up

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

GERMAN, SPANISH, FRENCH = map(find_language, ("de", "es", "fr"))
NAMES = ["Мария", "Шура", "Александра", "Тётя Юля"]
"""With no Latin letter, like the pseudo-language."""
TRIED = {PHONE: ("de", "fr", "xx"), PHONE.turned: ("es", "xx")}
"""test_screens.py has English. The pseudo-language, xx, is the longest."""
SEATED = {"Ann", "Bo"}
VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [
        {name: "English", lang: "en-US", localService: true, default: true},
        {name: "far away", lang: "de-DE", localService: false},
        {name: "German", lang: "de_DE", localService: true},
        {name: "Frisian", lang: "frr", localService: true},
    ];
    speechSynthesis.speak = line => { said.push([line.voice.name, line.text]); line.onend(); };
"""
CHOOSE = """tag => {
    document.querySelector(".screen:not([hidden]) .globe").click();
    document.querySelector(`#languages [lang="${tag}"]`).click();
}"""
ALL_TEXT = """() => {
    const page = document.documentElement.cloneNode(true);
    const others = "script, noscript, #languages, dialog:not([open]) ol, .screen[hidden]";
    for (const element of page.querySelectorAll(others)) element.remove();
    const spoken = [...page.querySelectorAll("*")].flatMap(element =>
        ["aria-label", "alt", "title", "placeholder"].map(name => element.getAttribute(name)));
    return [page.textContent, ...spoken].join(" ");
}"""


async def choose(device, language):
    await device.touch(device.page.locator(".globe:visible"))
    await device.tap(language.name)


async def press(device, selector):
    """As a tap, but much quicker."""
    await device.page.evaluate("selector => document.querySelector(selector).click()", selector)
    await device.catch_up()


async def check(device, name, *selectors, screens=TRIED):
    """In each language, after pressing these, all the text shows and is from the catalogue."""
    page, folder, faults = device.page, os.environ.get("BUGPARTY_SCREENSHOTS"), []
    for screen in SCREENS if folder else screens:
        await device.turn_into(screen)
        for code in [one.code for one in all_languages()] if folder else TRIED[screen]:
            await page.evaluate(CHOOSE, code)
            await device.catch_up()
            for selector in selectors:
                await press(device, selector)
            if folder:
                await device.photograph(Path(folder) / f"{name}-{code}-{screen.name}.png")
            found = await device.layout_faults(screen)
            if code == "xx":
                found += set(re.findall("[A-Za-z]+", await page.evaluate(ALL_TEXT))) - SEATED
            faults += [f"{name}, {code}, {screen.name}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


async def test_the_globe_changes_everything_and_is_remembered(devices, path):
    session = new_game("ladybug", ["Mia", "Gran"], seed=7, path=path)
    async with hosting(play_until(session, is_choosing), language=SPANISH) as host:
        stranger = await devices.open(host.link, PHONE, locale="tlh")
        await stranger.expect("#seats-title").to_have_text(SPANISH.render(session.game_type.title))
        phone = await devices.open(host.link, PHONE, locale="de-AT")
        await phone.expect("#seats-title").to_have_text(GERMAN.render(session.game_type.title))
        await phone.touch(phone.page.locator("button.tile").first)
        await phone.is_seated()
        await phone.page.keyboard.press("l")
        for language in all_languages():
            await phone.expect(f'#languages [lang="{language.code}"]').to_have_text(language.name)
        await phone.check("languages")
        await phone.tap(FRENCH.name)
        newest = next(host.viewer.view.story.newest_first()).words
        for _before_and_after_a_reload in range(2):
            await phone.expect("#latest li:first-child").to_have_text(FRENCH.render(newest))
            await phone.expect("#do-undo").to_have_text(FRENCH.render(UNDO.label))
            await phone.expect("html").to_have_attribute("lang", "fr")
            assert await phone.page.title() == FRENCH.render(session.game_type.title)
            assert await phone.page.evaluate("sockets.length") == 1
            await phone.page.reload()
        await phone.is_seated()
        revision = session.revision
        await phone.page.locator("#targets button").first.press("Enter")
        await phone.reaches(revision + 1)
    await phone.expect("#offline").to_have_text(FRENCH.render(PUT_AWAY))
    await choose(phone, GERMAN)
    await phone.expect("#offline").to_have_text(GERMAN.render(PUT_AWAY))


async def test_only_a_voice_of_the_language_reads(devices, path):
    async with hosting(new_game("ladybug", ["Mia", "Gran"], seed=7, path=path)) as host:
        phone = await devices.open(host.link, PHONE, script=VOICES)
        await phone.sit("Mia")
        await choose(phone, GERMAN)
        await phone.catch_up()
        await press(phone, "#voice")
        assert await phone.page.evaluate("said") == [["German", GERMAN.render(LABELS["voiceOn"])]]
        await choose(phone, FRENCH)
        await phone.expect("#table-notice").to_have_text(FRENCH.render(LABELS["noVoice"]))
        await press(phone, "#prompt button")
        await phone.reaches(1)
        assert await phone.page.evaluate("said.length") == 1


@pytest.mark.parametrize("game", ["ladybug", "caterpillar"])
async def test_a_table_fits_in_every_language(devices, path, pseudo, game):
    players = [Player(NAMES[0], age=4 if game == "ladybug" else None), *map(Player, NAMES[1:])]
    session = new_game(game, players, seed=7, path=path)
    async with hosting(play_until(session, lambda s: is_choosing(s, after=9))) as host:
        unlocked = 'localStorage.setItem("bugparty.childLock", "false");'
        phone = await devices.open(host.link, PHONE, script=unlocked)
        await phone.expect("#seats").to_be_visible()
        await check(phone, f"{game}-seats")
        await press(phone, "button.tile")
        await phone.is_seated()
        await check(phone, f"{game}-hint", "#do-hint")
        await host.viewer.act(actions.Undo())
        await check(phone, f"{game}-question")
        if game == "ladybug":
            for sheet in "more", "do-react", "read-story", "do-help":
                await check(phone, sheet, f"#{sheet}", screens=[PHONE])


async def test_the_home_fits_in_every_language(devices, saves, pseudo):
    midway("ladybug", saves / "begun.jsonl", NAMES).close()
    albums.butterflies(saves / "over.jsonl", NAMES[2:])
    async with linked_home(saves, *map(Player, NAMES)) as home:
        phone = await devices.open(home.family_link.url, PHONE)
        await phone.expect("#menu-tiles button").to_have_count(1)
        await check(phone, "home")
        await press(phone, "#menu-others button")
        await check(phone, "home-players", screens=[PHONE])
        await press(phone, "#menu .house")
        await press(phone, "#menu-others button:last-child")
        await phone.expect("#menu .is-colouring").to_be_visible()
        await check(phone, "home-album")


async def test_joining_and_leaving_fit_in_every_language(devices, saves, pseudo):
    async with table_being_set_up(saves) as (_, link):
        phone = await devices.open(link, PHONE)
        await phone.tap("owl")
        await check(phone, "joining")
        tab = await phone.page.context.new_page()
        await tab.goto(phone.link)
        await phone.expect("#retry").to_be_visible()
        await check(phone, "other-tab")
