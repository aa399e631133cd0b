"""What other browsers do and no test can make them do, acted out by Chromium."""

import json

import pytest

from bugparty_tui import new_game
from bugparty_tui.engine.languages import find_language
from bugparty_tui.web.files import TOO_OLD
from bugparty_tui.web.router import NO_WEBSOCKETS
from bugparty_tui.web.showing.common import LABELS
from tests.web.chromium.devices import PHONE
from tests.web.clients import LOOPBACK, free_port
from tests.web.hosts import hosting
from tests.web.test_proxy import nginx, throwaway_certificate

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]

GERMAN = find_language("de")
SAFARI = """
    localStorage.setItem("bugparty.voice", "true");
    Object.assign(window, {said: [], reports: [], tunes: [], line: null});
    navigator.audioSession = {type: "auto"};
    const voice = (voiceURI, lang) => ({voiceURI, lang, localService: true, default: true});
    let isAllowed = false;
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", {value: {
        getVoices: () => [
            voice("com.apple.speech.synthesis.voice.Albert", "en-US"),
            voice("com.apple.eloquence.en-US.Eddy", "en-US"),
            voice("com.apple.voice.compact.en-AU.Karen", "en-AU"),
            voice("com.apple.voice.compact.en-US.Samantha", "en-US"),
        ],
        speak(given) {
            isAllowed ||= window.event?.type === "touchend";
            if (!isAllowed || line) return;
            line = given;
            said.push(line.text);
            line.onstart?.();
        },
        cancel() { line = null; },
        get speaking() { return line !== null; },
    }});
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type === "speaking") reports.push(JSON.parse(text).isSpeaking);
        send.call(this, text);
    };
    window.AudioContext = class extends AudioContext {
        constructor() { super(); tunes.push("on"); }
        close() { tunes.push("off"); return super.close(); }
    };
"""
"""It speaks only once it has been asked to within a tap. This one never finishes a line."""
SPEAK = "text => import('./voice.js').then(voice => voice.speak(text))"
HIDE = """
    Object.defineProperty(document, "hidden", {value: true, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
"""


def game(path):
    return new_game("ladybug", ["Mia", "Gran"], seed=7, path=path)


async def test_on_the_home_screen_safari_has_the_seat_by_its_cookie_and_speaks_again(devices, path):
    async with hosting(game(path)) as host:
        phone = await devices.open(host.link, PHONE, script=SAFARI, in_full=True, locale="en-US")
        page = phone.page
        await phone.sit("Mia")
        (cookie,) = await page.context.cookies()
        assert (cookie["path"], cookie["httpOnly"]) == (f"/t/{host.token}", True)
        assert not any(cookie["value"] in url for url in phone.fetched)
        found = await phone.cdp.send("Page.getAppManifest")
        assert not found["errors"] and json.loads(found["data"])["display"] == "standalone"
        assert found["manifest"]["startUrl"] == host.link

        await page.evaluate("localStorage.clear()")  # The home screen is given only the cookies.
        await page.clock.install()
        await page.reload()
        await phone.is_seated()
        await page.clock.pause_at(await page.evaluate("Date.now() / 1000") + 60)
        assert await page.evaluate("[said, reports]") == [[], []]

        await page.touchscreen.tap(1, 1)
        (prompt,) = await page.evaluate("said")
        assert "Mia" in prompt and (await page.evaluate("line.voice.voiceURI")).endswith("Samantha")
        assert await page.evaluate("[reports, navigator.audioSession.type]") == [[True], "playback"]

        # A line that never ends gives way to the next, which nobody is asked to wait for.
        await page.evaluate(SPEAK, "Next")
        await page.clock.fast_forward(30_000)
        assert await page.evaluate("[line.text, reports]") == ["Next", [True, False]]

        await page.evaluate(HIDE)
        assert await page.evaluate("line") is None
        await page.evaluate(SPEAK, "Again")
        await page.get_by_role("button", name="Sound").click()
        assert await page.evaluate("line") is None
        await page.evaluate(SPEAK, "Unwanted")
        assert await page.evaluate("[said.slice(1), tunes]") == [["Next", "Again"], ["on", "off"]]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"script": "delete HTMLDialogElement.prototype.showModal"}, TOO_OLD),
        ({"java_script_enabled": False}, LABELS["noScript"]),
    ],
    ids=["iOS 15.0", "no JavaScript"],
)
async def test_a_browser_that_cannot_play_is_told_so_in_its_language(devices, path, options, words):
    async with hosting(game(path)) as host:
        phone = await devices.open(host.link, PHONE, locale="de", **options)
        shown = await phone.page.locator("body").inner_text()
        assert shown.split() == f"Bug Party {GERMAN.render(words)}".split()
        await phone.expect("button:visible").to_have_count(0)
        assert phone.sockets == 0
        if words is TOO_OLD:
            await phone.check_with_axe("too-old")
        phone.complaints.clear()  # The modules stop with an error.


async def test_a_proxy_that_passes_no_websockets_is_named(devices, path, tmp_path):
    throwaway_certificate(tmp_path)
    port = free_port()
    async with hosting(game(path), public_url=f"https://{LOOPBACK}:{port}/bugs") as host:
        with nginx(tmp_path, port, host.port, leaving_out="proxy_set_header Upgrade"):
            phone = await devices.open(host.link, PHONE, locale="de", ignore_https_errors=True)
            await phone.expect("body").to_contain_text(GERMAN.render(NO_WEBSOCKETS))
            await phone.page.close()
    assert all("426" in complaint for complaint in phone.complaints)
    phone.complaints.clear()
