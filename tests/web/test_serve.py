"""The real `bugparty serve`, with browsers."""

import asyncio
import re
import socket

import pytest
from click.testing import CliRunner

from bugparty_tui import cli
from bugparty_tui.storage.disk import create_file
from tests.support.guests import LinesGuest, ServerProcess, _rsa_host_key, connect, sit
from tests.support.processes import ROOT, bugparty
from tests.web.clients import LOOPBACK, Tablet, fetch, free_port, goodbye

pytestmark = pytest.mark.slow


def run_here(*arguments):
    return CliRunner().invoke(cli.bugparty, list(map(str, arguments)))


async def test_a_table_has_a_link_and_the_hosts_own_boards(saves, tmp_path, capfd):
    manual = (ROOT / "docs" / "caterpillar.md").read_text(encoding="utf-8")
    board = re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
    flags = ["--web-port", 0]
    for title in ("Gran's garden", "The allotment"):
        (tmp_path / title).write_text(re.sub(r"(?m)^name = .*", f'name = "{title}"', board))
        flags += ["--board", tmp_path / title]
    with ServerProcess(saves, *flags) as server:
        async with connect(server.port, server.password) as connection:
            _, ann = await connection.create_session(lambda: LinesGuest(connection), encoding=None)
            ann.has_terminal = False
            await ann.hears("Bug Party lobby.")
            ann.says("2")
            await sit(ann, "Ann")
            link = re.search(r"http://127.0.0.1:\d+/t/\S+/", ann.text)[0]
            assert (await fetch(link)).status == 200
            tablet = await Tablet.at(link)
            face = tablet.latest["seats"]["faces"][0]["request"]
            await tablet.say("join", portrait=face["portrait"], name="<b>Bo")
            await ann.hears("<b>Bo")
            ann.says("5")
            await ann.hears("Gran's garden")
            await ann.hears("The allotment")
            assert tmp_path.name not in ann.text
        server.terminate()
        assert (await goodbye(tablet.socket))[0] == 4004
        assert server.wait(10) == 0
        printed = server.said + server.stdout.read() + capfd.readouterr().err
    assert "Bo" in printed and link.split("/")[-2] not in printed


async def test_join_takes_piped_lines_and_comes_back_to_its_seat(host):
    for typed, heard in ("j\n1\n\n", "Mia spun"), ("u\n", "Asking the others."):
        done = await asyncio.to_thread(bugparty, "join", host.link, typed=typed)
        assert (done.returncode, heard in done.stdout, done.stdout[-9:]) == (0, True, "Goodbye!\n")


def test_join_refuses_what_is_no_link_and_says_why_it_cannot_reach_one():
    for link, status, why in (
        ("games.example.org", 2, "the whole link"),
        ("http://[::1/t/a/", 2, "the whole link"),
        (f"http://{LOOPBACK}:{free_port()}/t/a/", 1, "Cannot reach that link"),
    ):
        done = run_here("join", link)
        assert done.exit_code == status and why in done.stderr


def test_options_that_cannot_work_are_refused(tmp_path, saves):
    create_file(saves / "hosted" / "host_key_rsa", _rsa_host_key())
    with socket.create_server((LOOPBACK, 0)) as busy:
        for flags, status, why in (
            (["--web-port", busy.getsockname()[1]], 1, "choose another --web-port"),
            (["--public-url", "https://example.org"], 2, "needs --web-port"),
            (["--board", tmp_path / "missing.toml"], 2, "missing.toml"),
        ):
            done = run_here("serve", "--port", 0, *flags)
            assert (done.exit_code, done.stdout) == (status, "") and why in done.stderr
