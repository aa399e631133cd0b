"""The real `bugparty serve`, with browsers."""

import re
import socket
import subprocess

import pytest

from tests.support.guests import ServerProcess, Talk, connect
from tests.support.processes import ROOT, bugparty
from tests.web.clients import LOOPBACK, Tablet, fetch

pytestmark = pytest.mark.slow


async def test_a_table_has_a_link_and_the_hosts_own_boards(saves, tmp_path, capfd):
    manual = (ROOT / "docs" / "boards.md").read_text(encoding="utf-8")
    board = re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
    flags = ["--web-port", 0]
    for title in ("Gran's garden", "The allotment"):
        (tmp_path / title).write_text(re.sub(r"(?m)^name = .*", f'name = "{title}"', board))
        flags += ["--board", tmp_path / title]
    with ServerProcess(saves, *flags) as server:
        async with connect(server.port, server.password) as connection:
            _, ann = await connection.create_session(lambda: Talk(connection), encoding=None)
            ann.has_terminal = False
            await ann.hears("Bug Party lobby.")
            STEPS
