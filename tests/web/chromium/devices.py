"""Tablets and phones, played by Chromium.

With BUGPARTY_SCREENSHOTS set to a folder, each screen that is checked is also photographed.
"""

import asyncio
import json
import os
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from bugparty_tui.web.showing.pictures import size_for
from tests.support.openssh import need
from tests.support.tables import digits_in
from tests.web.chromium.hands import FOLLOW_THE_HAND, Hand

AXE = Path(__file__).parents[3] / "tools" / "node_modules" / "axe-core" / "axe.min.js"
TWO_CENTIMETRES = 2 * 96 / 2.54
QUIET = ["--disable-gpu", "--disable-quic", "--disable-component-update", "--disable-sync"]
PATIENCE = 20_000


class Screen(NamedTuple):
    name: str
    width: int
    height: int
    smallest_target: float

    @property
    def size(self):
        return {"width": self.width, "height": self.height}

    @property
    def turned(self):
        return self._replace(name=f"{self.name}-turned", width=self.height, height=self.width)


PHONE = Screen("phone", 360, 640, 44)
TABLET = Screen("tablet", 1080, 810, TWO_CENTIMETRES)
PHONES, TABLETS = (PHONE, PHONE.turned), (TABLET, TABLET.turned)
SCREENS = PHONES + TABLETS

EARS = """
    window.said = []; window.notes = 0; window.turns = new Set();
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{lang: "en-GB", localService: true}];
    speechSynthesis.speak = line => { said.push(line.text); setTimeout(() => line.onend(), 5); };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
    new MutationObserver(changes => {
        for (const {target} of changes) turns.add(target.style.transform.match(/rotate.*/)?.[0]);
    }).observe(document, {subtree: true, attributeFilter: ["style"]});
"""
"""It notes what is said, the notes that are played, and the angles that pieces are shown at."""
SCREEN_READER = """
    window.heard = [];
    new MutationObserver(changes => {
        const open = document.querySelector("dialog[open]") ?? document;
        for (const {target, addedNodes} of changes) {
            if (target.role === "log" && open.contains(target))
                heard.push(...[...addedNodes].map(line => line.textContent));
        }
    }).observe(document, {subtree: true, childList: true});
"""
UNDISTURBED = """() => visualViewport.scale === 1 && !scrollY && !getSelection().toString()"""
MIDDLE_OF_BUTTON = """((pattern, within = "*") => {
    const top = document.querySelector("dialog[open]") ?? document;
    for (const button of top.querySelectorAll(`${within} button:enabled`)) {
        if (!button.getClientRects().length || button.closest("[aria-hidden=true]")) continue;
        const name = (button.ariaLabel ?? button.innerText).trim().split(/\\s+/).join(" ");
        if (!name.match(`^${pattern}$`)) continue;
        button.scrollIntoView({block: "nearest"});
        const {x, y, width, height} = button.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    }
    return null;
})"""

_NO_TUNES_OR_ART = """
    delete window.AudioContext;
    const {serializeToString} = XMLSerializer.prototype;
    XMLSerializer.prototype.serializeToString = function (svg) {
        return serializeToString.call(this, svg.documentElement.cloneNode(false));
    };
"""
"""They take much of the time, and few tests can tell. Each drawing keeps its size."""
_KEEP_SOCKETS = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); sockets.push(this); }
    };
"""
_CATCH_UP = """async () => {
    const socket = sockets.at(-1);
    if (socket.readyState === WebSocket.OPEN) await new Promise(done => {
        socket.addEventListener("message", ({data}) => data.includes('"pong"') && done());
        socket.send('{"type": "ping"}');
    });
    await new Promise(requestAnimationFrame);
}"""
_LAYOUT_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")
_MIDDLE = """element => {
    element.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = element.getBoundingClientRect();
    return width && !element.disabled ? [x + width / 2, y + height / 2] : null;
}"""
_PRESS = "selectors => selectors.forEach(one => document.querySelector(one).click())"
_SHAPES = """(async () => {
    await new Promise(requestAnimationFrame);
    const [room, board] = ["room", "board"].map(id => document.getElementById(id));
    const shape = element => element.clientWidth / element.clientHeight;
    return room.clientWidth ? {room: shape(room), board: shape(board)} : null;
})()"""
_AXE_FAULTS = """async () => {
    const top = document.querySelector("dialog[open]") ?? document;
    const options = {preload: false, selectors: false, resultTypes: ["violations"]};
    const {violations} = await axe.run(top, options);
    return violations.map(({id, nodes}) => [id, ...nodes.map(node => node.html)]);
}"""
_DRAWN = "Promise.allSettled([...document.images].map(image => image.decode()))"


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


@asynccontextmanager
async def chromium(*flags):
    # The first is Debian's Chromium without its window, which takes half the time.
    program = shutil.which("chromium-headless-shell") or need("chromium")
    if not AXE.exists():
        lacking("axe-core is not installed: run npm ci --prefix tools")
    try:
        from playwright.async_api import async_playwright, expect
    except ImportError:
        lacking("playwright is not installed")
    expect.set_options(timeout=PATIENCE)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=[*QUIET, *flags])
        try:
            yield browser
        finally:
            await browser.close()


async def board_fits(evaluate):
    """Wait until the host has sent a board of the right shape, if one is on show."""
    async with asyncio.timeout(PATIENCE / 1000):
        while shapes := await evaluate(_SHAPES):
            width, height = size_for(round(20 * shapes["room"]) / 20)
            if shapes["board"] == pytest.approx(width / height, abs=0.02):
                return


class Devices:
    def __init__(self, browser):
        self._browser, self.all = browser, []

    async def open(
        self, link, screen, *, animated=False, in_full=False, script="", clock=None, **options
    ):
        """The host's `clock`, if it is given, follows the device's hand."""
        context = await self._browser.new_context(
            viewport=screen.size,
            reduced_motion="no-preference" if animated else "reduce",
            **{"has_touch": True, "is_mobile": True, **options},
        )
        context.set_default_timeout(PATIENCE)
        if not (in_full or animated or os.environ.get("BUGPARTY_SCREENSHOTS")):
            script = _NO_TUNES_OR_ART + script
        await context.add_init_script(f"{_KEEP_SOCKETS}{script};{FOLLOW_THE_HAND}")
        page = await context.new_page()
        device = Device(page, link, screen, await context.new_cdp_session(page), clock)
        self.all.append(device)
        await device.page.goto(link)
        return device


class Device:
    def __init__(self, page, link, screen, cdp, hosts_clock):
        self.page, self.link, self.screen = page, link, screen
        self.cdp, self.hand = cdp, Hand(cdp, hosts_clock)
        self.fetched, self.complaints, self.sent, self.sockets = [], [], [], 0
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("websocket", self._note_socket)
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("console", self._note_complaint)

    def _note_socket(self, socket):
        self.sockets += 1
        self.fetched.append("http" + socket.url[2:])
        socket.on("framesent", lambda text: self.sent.append({"type": "", **json.loads(text)}))

    def _note_complaint(self, message):
        if message.type == "error" and not message.text.startswith("WebSocket connection to"):
            self.complaints.append(message.text)

    @property
    def settings(self):
        return [request for request in self.sent if request["type"] == "settings"][-1]

    def check_conduct(self):
        """Nothing came from elsewhere, broke the content policy or threw an error."""
        assert self.fetched
        foreign = [url for url in self.fetched if not url.startswith((self.link, "data:"))]
        assert not foreign, foreign
        assert not self.complaints, self.complaints

    def expect(self, selector):
        from playwright.async_api import expect

        return expect(self.page.locator(selector))

    async def _until(self, find):
        async with asyncio.timeout(PATIENCE / 1000):
            while not (found := await find()):
                await asyncio.sleep(0.03)
        return found

    async def middle_of(self, name, within="*"):
        """Of the button with this name, once it is on show and enabled."""
        pattern = re.escape(name) if isinstance(name, str) else name.pattern
        finding = f"{MIDDLE_OF_BUTTON}(...{json.dumps([pattern, within])})"
        return await self._until(lambda: self.page.evaluate(finding))

    async def tap(self, name, within="*", how=Hand.tap):
        await how(self.hand, *await self.middle_of(name, within))

    async def touch(self, locator):
        await self.hand.tap(*await self._until(lambda: locator.evaluate(_MIDDLE)))

    async def press(self, *selectors):
        """As taps, but much quicker."""
        await self.page.evaluate(_PRESS, selectors)
        await self.catch_up()

    async def pass_the_gate(self, *taps):
        for label in taps:
            await self.tap(label)
        await self.expect("#gate-code").to_be_visible()
        words = await self.page.locator("#gate-code li").all_inner_texts()
        for digit in digits_in(" ".join(words)):
            await self.tap(str(digit), "#gate-pad")

    async def catch_up(self):
        """Wait for the host's answers to all that the page has sent."""
        await self.page.evaluate(_CATCH_UP)

    async def fake_the_clock(self):
        """The page's timers can then be driven. Its clock no longer follows the hand by itself."""
        clock = self.page.clock
        age = await self.page.evaluate("performance.now()")
        await clock.install()
        await clock.fast_forward(round(age))  # It starts from 0, and time must not run backwards.
        await self.page.evaluate("window.hasFakeClock = true")
        # The page knows a finger's own click by its time, which this clock falsifies.
        await self.page.evaluate("addEventListener('touchend', end => end.preventDefault())")
        self.hand.pause = lambda seconds: clock.fast_forward(round(1000 * seconds))
        return clock

    async def sit(self, name):
        await self.tap(f"{name} Tap to play")
        await self.is_seated()

    async def is_seated(self):
        await self.page.locator("#table[data-revision] #do-undo").wait_for()
        await self.fits()

    async def reaches(self, revision):
        await self.page.locator(f'#table[data-revision="{revision}"]').wait_for()

    async def play(self, session, choice, how=Hand.tap):
        """Put a finger on the board, where a choice is."""
        wording = session.game_type.wording(session.game)
        label = wording.begin_label if choice is None else wording.label(session.position, choice)
        name = re.compile(f"{re.escape(str(label))}(, who has said no)?")
        await self.tap(name, "#targets", how)

    async def turn_into(self, screen):
        if self.page.viewport_size != screen.size:
            await self.page.set_viewport_size(screen.size)
        await self.fits()

    async def fits(self):
        await board_fits(self.page.evaluate)

    async def photograph(self, path):
        await self.page.evaluate(_DRAWN)
        await self.page.screenshot(path=path)

    async def layout_faults(self, screen):
        return await self.page.evaluate(_LAYOUT_FAULTS, screen.smallest_target)

    async def check(self, name, screens=SCREENS):
        await self.check_layout(name, screens)
        await self.check_with_axe(name)

    async def check_layout(self, name, screens=SCREENS):
        """What is on show suits these screens. The device ends up as it was."""
        folder = os.environ.get("BUGPARTY_SCREENSHOTS")
        others = [other for other in (SCREENS if folder else screens) if other != self.screen]
        for screen in *others, self.screen:
            await self.turn_into(screen)
            if folder:
                await self.photograph(Path(folder) / f"{name}-{screen.name}.png")
            faults = await self.layout_faults(screen)
            assert not faults, f"{name}, on the {screen.name}: {faults}"

    async def check_with_axe(self, name):
        if not await self.page.evaluate("'axe' in window"):
            await self.cdp.send("Runtime.evaluate", {"expression": AXE.read_text(encoding="utf-8")})
        faults = await self.page.evaluate(_AXE_FAULTS)
        assert not faults, f"{name}: {faults}"
