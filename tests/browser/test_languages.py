"""The globe, the voice, and every language on a small phone."""

import os
import re
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

from bugparty_tui import new_game
from bugparty_tui.core.languages import all_languages, find_language
from bugparty_tui.core.seating import Player
from bugparty_tui.table import actions
from bugparty_tui.table.commands import UNDO
from bugparty_tui.web.door import PUT_AWAY
from bugparty_tui.web.server import serving
from bugparty_tui.web.showing.furniture import LABELS
from tests.browser.devices import KEEP_SOCKETS, PHONE, SCREENS
from tests.browser.test_screens import is_choosing, play_until
from tests.hosting.club import gather, open_lobby
from tests.web.clients import LOOPBACK
from tests.web.hosts import hosting

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

GERMAN, SPANISH, FRENCH = map(find_language, ("de", "es", "fr"))
NAMES = ["Мария", "Шура", "Лёша", "Юля"]
"""With no Latin letter, like the pseudo-language."""
GATHERED = {"Ann", "Bo"}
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
CATCH_UP = """async () => {
    const socket = sockets.at(-1);
    if (socket.readyState === WebSocket.OPEN) await new Promise(done => {
        socket.addEventListener("message", ({data}) => data.includes('"pong"') && done());
        socket.send('{"type": "ping"}');
    });
    await new Promise(requestAnimationFrame);
}"""
ALL_TEXT = """() => {
    const page = document.documentElement.cloneNode(true);
    const others = "script, noscript, #languages, dialog:not([open]) ol, .screen[hidden]";
    for (const element of page.querySelectorAll(others)) element.remove();
    const spoken = [...page.querySelectorAll("*")].flatMap(element =>
        ["aria-label", "alt", "title", "placeholder"].map(name => element.getAttribute(name)));
    return [page.textContent, ...spoken].join(" ");
}"""
CUT_OFF = """() => {
    const faults = [], screen = document.querySelector(".screen:not([hidden])");
    const top = document.querySelector("dialog[open]") ?? screen;
    const globe = screen.querySelector(".globe").getBoundingClientRect();
    const skipped = ".unseen, .card .name, .gathering .name, #table-title, #latest li + li";
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    if (!globe.width || globe.top < 0 || globe.right > innerWidth) faults.push("no globe");
    while (walker.nextNode()) {
        const text = walker.currentNode, parent = text.parentElement, range = new Range();
        range.selectNode(text);
        const isSeen = parent.checkVisibility({checkOpacity: true}) && parent.offsetWidth > 1;
        if (!text.data.trim() || !isSeen || parent.closest(skipped)) continue;
        if (parent.closest("header")?.offsetWidth <= 1) continue;
        const box = parent.closest("button, .tile, .card, #prompt, #latest, dialog > *") ?? top;
        const room = box.getBoundingClientRect(), leeway = 3;
        const scrolls = getComputedStyle(box).overflowY === "auto";
        for (const line of range.getClientRects()) {
            const outBy = Math.max(
                Math.max(room.left, 0) - line.left, line.right - Math.min(room.right, innerWidth),
                scrolls ? 0 : room.top - line.top, scrolls ? 0 : line.bottom - room.bottom);
            if (outBy > leeway) faults.push(`cut: ${text.data}`);
            const meets = line.right > globe.left && line.left < globe.right
                && line.top < globe.bottom && line.bottom > globe.top;
            if (meets && top === screen) faults.push(`under the globe: ${text.data}`);
        }
    }
    return [...new Set(faults)];
}"""


async def choose(device, language):
    await device.page.locator(".globe:visible").tap()
    await device.tap(language.name)


async def press(device, selector):
    """As a tap, but much quicker."""
    await device.page.evaluate("selector => document.querySelector(selector).click()", selector)
    await device.page.evaluate(CATCH_UP)


async def check(device, name, *selectors, screens=(PHONE, PHONE.turned)):
    """In each language, after pressing these, all the text shows and is from the catalogue."""
    page, folder, faults = device.page, os.environ.get("BUGPARTY_SCREENSHOTS"), []
    for screen in SCREENS if folder else screens:
        await device.turn_into(screen)
        for language in all_languages():
            await page.evaluate(CHOOSE, language.code)
            await page.evaluate(CATCH_UP)
            for selector in selectors:
                await press(device, selector)
            if folder:
                await device.photograph(Path(folder) / f"{name}-{language.code}-{screen.name}.png")
            found = await device.layout_faults(screen) + await page.evaluate(CUT_OFF)
            if language.code == "xx":
                found += set(re.findall("[A-Za-z]+", await page.evaluate(ALL_TEXT))) - GATHERED
            faults += [f"{name}, {language.code}, {screen.name}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


async def test_the_globe_changes_everything_and_is_remembered(devices, path):
    session = new_game("ladybug", ["Mia", "Gran"], seed=7, path=path)
    async with hosting(play_until(session, is_choosing), language=SPANISH) as host:
        stranger = await devices.open(host.link, PHONE, locale="tlh")
        await stranger.expect("#seats-title").to_have_text(SPANISH.render(session.box.title))
        phone = await devices.open(host.link, PHONE, locale="de-AT", script=KEEP_SOCKETS)
        await phone.expect("#seats-title").to_have_text(GERMAN.render(session.box.title))
        await phone.page.locator("button.tile").first.tap()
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
            assert await phone.page.title() == FRENCH.render(session.box.title)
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
        phone = await devices.open(host.link, PHONE, script=VOICES + KEEP_SOCKETS)
        await phone.sit("Mia")
        await choose(phone, GERMAN)
        await phone.page.evaluate(CATCH_UP)
        await press(phone, "#voice")
        assert await phone.page.evaluate("said") == [["German", GERMAN.render(LABELS["voiceOn"])]]
        await choose(phone, FRENCH)
        await phone.expect("#table-notice").to_have_text(FRENCH.render(LABELS["noVoice"]))
        await press(phone, "#prompt button")
        await phone.reaches(1)
        assert await phone.page.evaluate("said.length") == 1


@pytest.mark.sampled(cases=1)
@pytest.mark.parametrize("game", ["ladybug", "caterpillar"])
async def test_a_table_fits_in_every_language(devices, path, pseudo, game):
    players = [Player(NAMES[0], age=4 if game == "ladybug" else None), *map(Player, NAMES[1:])]
    session = new_game(game, players, seed=7, path=path)
    async with hosting(play_until(session, lambda s: is_choosing(s, after=9))) as host:
        unlocked = 'localStorage.setItem("bugparty.childLock", "false");'
        phone = await devices.open(host.link, PHONE, script=KEEP_SOCKETS + unlocked)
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


async def test_gathering_and_leaving_fit_in_every_language(devices, saves, pseudo):
    lobby = open_lobby(saves)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(lobby.close)
        site = await stack.enter_async_context(serving(lobby.table_behind, LOOPBACK, 0))
        table, _, _ = await gather(lobby, "ladybug")
        await table.invite()
        phone = await devices.open(site.link(table.record.token), PHONE, script=KEEP_SOCKETS)
        await phone.tap("owl")
        await check(phone, "gathering")
        tab = await phone.page.context.new_page()
        await tab.goto(phone.link)
        await phone.expect("#retry").to_be_visible()
        await check(phone, "other-tab")
