"""Somebody at a browser, who knows the page only by its words and the names of its buttons."""

import asyncio
import json
import re
from contextlib import suppress

from tests.web.chromium.devices import MIDDLE_OF_BUTTON, board_fits
from tests.web.other_browsers.browsers import PATIENCE

TO_NOTICE = 0.45
"""Seconds. The page takes no tap on what has only just appeared, nor a quick second one."""

_NOTE_ERRORS = """(() => {
    window.errors = [];
    console.error = error => errors.push(`${error}`);
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(kind, event => errors.push(`${kind} ${event.message ?? event.reason}`));
    }
})()"""


class User:
    def __init__(self, browser):
        self.browser = browser

    async def open(self, link):
        await self.browser.open(link)
        await self.browser.evaluate(_NOTE_ERRORS)

    async def errors(self):
        return await self.browser.evaluate("errors")

    async def reads(self, text):
        await self._until(f"document.body.innerText.includes({json.dumps(text)})")

    async def tap(self, name):
        place = f"{MIDDLE_OF_BUTTON}({json.dumps(re.escape(name))})"
        await self._until(place)
        await asyncio.sleep(TO_NOTICE)
        await self.browser.tap_at(*await self._until(place))

    async def reaches(self, revision):
        await self._until(f"!!document.querySelector('#table[data-revision=\"{revision}\"]')")
        await board_fits(self.browser.evaluate)

    async def _until(self, expression):
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while not (value := await self.browser.evaluate(expression)):
                    await asyncio.sleep(0.05)
                return value
        raise AssertionError((expression, await self.browser.evaluate("document.body.innerText")))
