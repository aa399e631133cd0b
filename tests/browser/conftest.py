import pytest

from tests.browser.devices import Devices, chromium
from tests.hosting.conftest import lobby as lobby


@pytest.fixture
async def devices():
    async with chromium() as browser:
        devices = Devices(browser)
        yield devices
        for device in devices.all:
            device.check_conduct()
