"""These tests share one Chromium, and so one event loop."""

import pytest_asyncio

from tests.web.chromium.devices import Devices, chromium

THRIFTY = "--in-process-gpu", "--js-flags=--max-optimized-bytecode-size=0"
"""No page lives long enough to gain from optimised scripts."""


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def browser():
    async with chromium(*THRIFTY) as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def devices(browser):
    devices = Devices(browser)
    yield devices
    for context in browser.contexts:
        await context.close()
    for device in devices.all:
        device.check_conduct()
