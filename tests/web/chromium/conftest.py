"""A module's tests share one Chromium, and so one event loop."""

import pytest_asyncio

from tests.web.chromium.devices import Devices, chromium


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def devices(browser):
    devices = Devices(browser)
    yield devices
    for context in browser.contexts:
        await context.close()
    for device in devices.all:
        device.check_conduct()
