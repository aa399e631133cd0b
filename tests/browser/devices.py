"""Tablets and phones, played by Chromium.

With BUGPARTY_SCREENSHOTS set to a folder, each screen that is checked is also photographed.
"""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from bugparty_tui.web.showing.pictures import size_for
from tests.support.openssh import need

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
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
SCREENS = (PHONE, PHONE.turned, TABLET, TABLET.turned)

KEEP_SOCKETS = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); sockets.push(this); }
    };
"""
_LAYOUT_FAULTS = """async smallest => {
    await new Promise(requestAnimationFrame);
    const faults = [], top = document.querySelector("dialog[open]") ?? document;
    for (const control of top.querySelectorAll("button, label")) {
        const box = control.getBoundingClientRect();
        const name = control.ariaLabel ?? control.textContent;
        if (!box.width) continue;
        if (Math.min(box.width, box.height) < smallest - 0.01) faults.push(`${name} is too small`);
        if (control.closest("#targets")) continue;
        if (box.left < 0 || box.right > innerWidth) faults.push(`${name} is off the side`);
        if (control.closest("#table") && box.bottom > innerHeight) faults.push(`${name} is low`);
    }
    const prompt = document.getElementById("prompt");
    if (prompt.scrollHeight > prompt.clientHeight) faults.push("the prompt overflows");
    return faults;
}"""
_SHAPES = """async () => {
    await new Promise(requestAnimationFrame);
    const [room, board] = ["room", "board"].map(id => document.getElementById(id));
    const shape = element => element.clientWidth / element.clientHeight;
    return room.clientWidth ? {room: shape(room), board: shape(board)} : null;
}"""
_DRAWN = "Promise.allSettled([...document.images].map(image => image.decode()))"


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


@asynccontextmanager
async def chromium():
    # The first is Debian's Chromium without its window, which takes half the time.
    program = shutil.which("chromium-headless-shell") or need("chromium")
    if not AXE.exists():
        lacking("axe-core is not installed: run npm ci")
    try:
        from playwright.async_api import async_playwright, expect
    except ImportError:
        lacking("playwright is not installed")
    expect.set_options(timeout=PATIENCE)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=QUIET)
        try:
            yield browser
        finally:
            await browser.close()


class Devices:
    def __init__(self, browser):
        self._browser, self.all = browser, []

    async def open(self, link, screen, *, animated=False, touch=True, script=None, **options):
        context = await self._browser.new_context(
            viewport=screen.size,
            has_touch=touch,
            is_mobile=touch,
            reduced_motion="no-preference" if animated else "reduce",
            **options,
        )
        context.set_default_timeout(PATIENCE)
        if script:
            await context.add_init_script(script)
        device = Device(await context.new_page(), link, screen)
        self.all.append(device)
        await device.page.goto(link)
        return device


class Device:
    def __init__(self, page, link, screen):
        self.page, self.link, self.screen = page, link, screen
        self.fetched, self.complaints = [], []
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("websocket", lambda socket: self.fetched.append("http" + socket.url[2:]))
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("console", self._note_complaint)

    def _note_complaint(self, message):
        if message.type == "error" and not message.text.startswith("WebSocket connection to"):
            self.complaints.append(message.text)

    def check_conduct(self):
        """Nothing came from elsewhere, broke the content policy or threw an error."""
        assert self.fetched
        foreign = [url for url in self.fetched if not url.startswith((self.link, "data:"))]
        assert not foreign, foreign
        assert not self.complaints, self.complaints

    def expect(self, selector):
        from playwright.async_api import expect

        return expect(self.page.locator(selector))

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name, exact=True)

    async def tap(self, name, within="body"):
        await self.button(name, within).tap()

    async def sit(self, name):
        await self.tap(f"{name} Tap to play")
        await self.is_seated()

    async def is_seated(self):
        await self.page.wait_for_selector("#table[data-revision] #undo")
        await self.fits()

    async def reaches(self, revision):
        await self.page.wait_for_selector(f'#table[data-revision="{revision}"]')

    async def middle_of(self, label):
        box = await self.button(label, "#targets").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def play(self, session, choice):
        """Put a finger on the board, where a choice is."""
        wording = session.box.wording(session.game)
        label = wording.begin_label if choice is None else wording.label(session.position, choice)
        await self.page.touchscreen.tap(*await self.middle_of(str(label)))

    async def turn_into(self, screen):
        await self.page.set_viewport_size(screen.size)
        await self.fits()

    async def fits(self):
        """Wait until the host has sent a board of the right shape, if one is on show."""
        async with asyncio.timeout(PATIENCE / 1000):
            while shapes := await self.page.evaluate(_SHAPES):
                width, height = size_for(round(20 * shapes["room"]) / 20)
                if shapes["board"] == pytest.approx(width / height, abs=0.02):
                    return

    async def photograph(self, path):
        await self.page.evaluate(_DRAWN)
        await self.page.screenshot(path=path)

    async def layout_faults(self, screen):
        return await self.page.evaluate(_LAYOUT_FAULTS, screen.smallest_target)

    async def check(self, name):
        """What is on show suits every screen, and axe finds no serious fault in it."""
        folder = os.environ.get("BUGPARTY_SCREENSHOTS")
        for screen in (*(other for other in SCREENS if other != self.screen), self.screen):
            await self.turn_into(screen)
            if folder:
                await self.photograph(Path(folder) / f"{name}-{screen.name}.png")
            faults = await self.layout_faults(screen)
            assert not faults, f"{name}, on the {screen.name}: {faults}"
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = await self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
        serious = [
            (fault["id"], [node["html"] for node in fault["nodes"]])
            for fault in found["violations"]
            if fault["impact"] in ("serious", "critical")
        ]
        assert not serious, f"{name}: {serious}"
