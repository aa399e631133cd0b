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

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]

GERMAN, SPANISH, FRENCH = map(find_language, ("de", "es", "fr"))
NAMES = ["Мария", "Шура", "Александра", "Тётя Юля"]
"""With no Latin letter, like the pseudo-language."""
TRIED = {PHONE: ("de", "fr", "xx"), PHONE.turned: ("es", "xx")}
"""test_screens.py has English. The pseudo-language, xx, is the longest."""
LONGEST = {PHONE: ("de", "xx")}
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
ALL_TEXT = """() => {
    const page = document.documentElement.cloneNode(true);
    const others = "script, noscript, #languages, dialog:not([open]) ol, .screen[hidden]";
    for (const element of page.querySelectorAll(others)) element.remove();
    const spoken = [...page.querySelectorAll("*")].flatMap(element =>
        ["aria-label", "alt", "title", "placeholder"].map(name => element.getAttribute(name)));
    return [page.textContent, ...spoken].join(" ");
}"""


async def check(device, name, *selectors, tried=TRIED, viewers=()):
    """In each language, after pressing these, all the text shows and is from the catalogue."""
    page, folder, faults = device.page, os.environ.get("BUGPARTY_SCREENSHOTS"), []
    for screen in SCREENS if folder else tried:
        await device.turn_into(screen)
        for code in [one.code for one in all_languages()] if folder else tried[screen]:
            await device.press(".screen:not([hidden]) .globe", f'#languages [lang="{code}"]')
            for selector in selectors:
                await device.press(selector)
            for viewer in viewers:  # A hint comes when it has been worked out.
                await viewer.settled()
                await device.catch_up()
            if folder:
                await device.photograph(Path(folder) / f"{name}-{code}-{screen.name}.png")
            found = await device.layout_faults(screen)
            if code == "xx":
                found += set(re.findall("[A-Za-z]+", await page.evaluate(ALL_TEXT))) - SEATED
            faults += [f"{name}, {code}, {screen.name}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


async def test_the_globe_changes_the_words_and_the_voice_and_is_remembered(devices, path):
    session = new_game("ladybug", ["Mia", "Gran"], seed=7, path=path)
    async with hosting(play_until(session, is_choosing), language=SPANISH) as host:
        phone = await devices.open(host.link, PHONE, locale="de-AT", script=VOICES)
        await phone.expect("#seats-title").to_have_text(GERMAN.render(session.game_type.title))
        await phone.touch(phone.page.locator("button.tile").first)
        await phone.is_seated()
        await phone.press("#voice")
        said = await phone.page.evaluate("said.splice(0)")
        assert said == [["German", GERMAN.render(LABELS["voiceOn"])]]
        await phone.page.keyboard.press("l")
        for language in all_languages():
            await phone.expect(f'#languages [lang="{language.code}"]').to_have_text(language.name)
        await phone.check("languages")
        await phone.tap(FRENCH.name)
        newest = next(host.viewer.view.story.newest_first()).words
        await phone.expect("#table-notice").to_have_text(FRENCH.render(LABELS["noVoice"]))
        for reloads in False, True:
            if reloads:
                await phone.page.reload()
            await phone.expect("#latest li:first-child").to_have_text(FRENCH.render(newest))
            await phone.expect("#do-undo").to_have_text(FRENCH.render(UNDO.label))
            await phone.expect("html").to_have_attribute("lang", "fr")
            assert await phone.page.title() == FRENCH.render(session.game_type.title)
            assert await phone.page.evaluate("sockets.length") == 1
        await phone.is_seated()
        revision = session.revision
        await phone.page.locator("#targets button").first.press("Enter")
        await phone.reaches(revision + 1)
        assert await phone.page.evaluate("said") == []
    await phone.expect("#offline").to_have_text(FRENCH.render(PUT_AWAY))
    await phone.touch(phone.page.locator(".globe:visible"))
    await phone.tap(GERMAN.name)
    await phone.expect("#offline").to_have_text(GERMAN.render(PUT_AWAY))


@pytest.mark.parametrize("game", ["ladybug", "caterpillar"])
async def test_a_table_fits_in_every_language(devices, path, pseudo, game):
    players = [Player(NAMES[0], age=4 if game == "ladybug" else None), *map(Player, NAMES[1:])]
    session = new_game(game, players, seed=7, path=path)
    async with hosting(play_until(session, lambda s: is_choosing(s, after=9))) as host:
        unlocked = 'localStorage.setItem("bugparty.childLock", "false");'
        phone = await devices.open(host.link, PHONE, script=unlocked)
        await phone.expect("#seats").to_be_visible()
        await check(phone, f"{game}-seats", tried=TRIED if game == "ladybug" else LONGEST)
        await phone.press("button.tile")
        await phone.is_seated()
        await check(phone, f"{game}-hint", "#do-hint", viewers=host.shared.viewers.values())
        await host.viewer.act(actions.Undo())
        await check(phone, f"{game}-question")
        if game == "ladybug":
            for sheet in "more", "do-react", "read-story", "do-help":
                await check(phone, sheet, f"#{sheet}", tried=LONGEST)


async def test_the_home_fits_in_every_language(devices, saves, pseudo):
    midway("ladybug", saves / "begun.jsonl", NAMES).close()
    albums.butterflies(saves / "over.jsonl", NAMES[2:])
    async with linked_home(saves, *map(Player, NAMES)) as home:
        phone = await devices.open(home.family_link.url, PHONE)
        await phone.expect("#menu-tiles button").to_have_count(1)
        await check(phone, "home")
        await phone.press("#menu-others button")
        await check(phone, "home-players", tried=LONGEST)
        await phone.press("#menu .house")
        await phone.press("#menu-others button:last-child")
        await phone.expect("#menu .is-colouring").to_be_visible()
        await check(phone, "home-album")


async def test_joining_and_giving_way_to_a_second_tab_fit_in_every_language(devices, saves, pseudo):
    async with table_being_set_up(saves) as (_, link):
        phone = await devices.open(link, PHONE)
        await phone.tap("owl")
        await check(phone, "joining")
        tab = await phone.page.context.new_page()
        await tab.goto(phone.link)
        await phone.expect("#retry").to_be_visible()
        await tab.close()
        await check(phone, "other-tab", tried=LONGEST)
        await phone.touch(phone.page.locator("#retry"))
        await phone.expect(".tile.mine").to_be_visible()
