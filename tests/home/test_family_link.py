"""The family link: when it listens, what it leads to, and its file."""

import codecs
import stat
import sys
from urllib.parse import urlsplit

import pytest

from bugparty_tui.engine.errors import SaveError
from bugparty_tui.home import link_file
from bugparty_tui.home.ports import Address, _also_serves
from bugparty_tui.hosting.links import WITHDRAWN, DeadLink
from bugparty_tui.storage.folder import Folder
from tests.support.games import midway
from tests.support.homes import at_keyboard, far_away, home_in
from tests.support.wired import until
from tests.web.clients import LOOPBACK, fetch

HERE = Address(LOOPBACK, 0)


@pytest.fixture
async def start(saves):
    """Starts another process's home, on the same folder."""
    homes = []

    async def start():
        homes.append(home := home_in(Folder(saves)))
        home.open()
        await home.family_link.follow_the_file()
        return home

    yield start
    for home in homes:
        await home.close()


async def with_link(start):
    home = await start()
    await home.family_link.make(HERE)
    return home, home.family_link


async def come(home, key="family:1", kind="iPad"):
    tablet, link = far_away(home, key), home.family_link
    link.admit(tablet.guest, kind)
    await until(lambda: any(device.key == key for device in link.record.devices))
    return tablet


def token_in(url):
    return url.split("/")[-2]


async def test_nothing_listens_or_is_written_until_it_is_made_and_then_it_lasts(start, saves):
    home = await start()
    assert (home.family_link.url, home.family_link.problem, saves.exists()) == (None, None, False)
    await home.family_link.make(HERE)
    url = home.family_link.url
    await come(home)
    await home.close()
    with pytest.raises(OSError):
        await fetch(url)
    later = (await start()).family_link
    assert (later.url, (await fetch(url)).status) == (url, 200)
    assert "iPad at 127.0.0.1 came on 2" in str(*later.devices)
    if sys.platform != "win32":
        assert stat.S_IMODE((saves / link_file.NAME).stat().st_mode) == 0o600


async def test_a_second_window_says_why_it_is_not_serving_and_takes_over_later(start):
    first, link = await with_link(start)
    url, second = link.url, (await start()).family_link
    assert second.url is None and "another window" in str(second.problem)
    await first.close()
    await second.follow_the_file()
    assert (second.url, second.problem) == (url, None)


async def test_withdrawing_it_in_any_window_sends_its_devices_away_for_good(start):
    home, link = await with_link(start)
    url, tablet = link.url, await come(home)
    assert str(*link.devices) == "iPad at 127.0.0.1 is here."
    await (await start()).family_link.withdraw()
    await link.follow_the_file()
    assert (tablet.dismissals, link.url, link.devices) == ([str(WITHDRAWN)], None, [])
    await link.make(HERE)
    with pytest.raises(DeadLink, match="withdrawn"):
        link.home_behind(token_in(url))


async def test_a_tables_link_shares_its_port_and_leads_to_that_table_alone(start, path):
    home, link = await with_link(start)
    host = at_keyboard(home)
    game = home.game_of(viewer := host.sit_at(midway("ladybug", path)))
    await game.link.invite(Address(LOOPBACK, urlsplit(link.url).port))
    ((_, server),) = home.ports._servers.values()
    table_url = game.shared.link
    assert server.place_behind(token_in(table_url)) is game.shared
    assert server.place_behind(token_in(link.url)) is home
    await host.leave(viewer)
    assert [(await fetch(url)).status for url in (table_url, link.url)] == [404, 200]


def test_a_server_at_every_address_takes_a_networks_link_but_not_one_for_this_computer():
    everywhere = Address("0.0.0.0", 2280)
    wanted = ("192.168.1.20", 2280), ("192.168.1.20", 2281), (LOOPBACK, 2280)
    assert [_also_serves(everywhere, Address(*one)) for one in wanted] == [True, False, False]


async def test_a_link_that_cannot_be_stored_is_never_served(start, saves):
    (saves / link_file.NAME).mkdir(parents=True)
    home = await start()
    with pytest.raises(SaveError, match="cannot be changed"):
        await home.family_link.make(HERE)
    assert not home.ports._servers and "cannot be read" in str(home.family_link.problem)


async def test_a_damaged_line_loses_only_itself_and_a_resaved_file_nothing(start, saves):
    home, link = await with_link(start)
    for key in "family:1", "family:2":
        await come(home, key)
    await home.close()
    file, whole = saves / link_file.NAME, link.record
    lines = file.read_bytes().splitlines()
    for encoding in "utf-8-sig", "utf-16":
        file.write_bytes(codecs.encode(b"\r\n\r\n".join(lines).decode(), encoding))
        assert link_file.read_record(file) == whole
    file.write_bytes(b"\n".join([lines[0], b"\xff" + lines[1][9:], lines[2]]))
    record = link_file.read_record(file)
    assert (record.link, record.devices) == (whole.link, whole.devices[1:])
    assert "The link still works" in str(record.problem)
    for damaged in b"", b"[" * 60_000, b"x" * 70_000, b"\n".join([lines[0][:-9], *lines[1:]]):
        file.write_bytes(damaged)
        record = link_file.read_record(file)
        assert record.link is None and "Make a new one" in str(record.problem)
