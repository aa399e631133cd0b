"""`serve --family`: guests come to the host's own home."""

import subprocess

import pytest

from bugparty_tui import Player, open_game, read_game
from bugparty_tui.engine.words import ENGLISH
from bugparty_tui.home.ports import Address
from bugparty_tui.ssh.running import family_home
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import Settings, SettingsFile, default_settings_path
from tests.support import openssh
from tests.support.games import good_key, midway
from tests.support.guests import ServerProcess, party
from tests.support.homes import far_away, home_in
from tests.support.wired import until
from tests.web.clients import LOOPBACK, fetch

pytestmark = pytest.mark.slow


async def test_grandma_continues_the_game_from_the_sofa(saves, path):
    midway("ladybug", path, ["Mia", "Oma"]).close()
    home = family_home(Folder(saves), ENGLISH)
    async with party(saves / "hosted") as host:
        host.server.home = home
        SettingsFile(default_settings_path()).store(Settings(family=(Player("Newborn"),)))
        talk = await host.talk(first="Bug Party home.")
        assert "rename" not in talk.text and "family link" not in talk.text
        await talk.picks("New game")
        await talk.hears("with Newborn")
        talk.says("m")
        with open_game(path):
            await talk.picks("game: Mia and Oma")
            await talk.hears("game is open elsewhere")
        sofa = await far_away(home).open(path)
        screen = await host.visit(lobby=False)
        await screen.sees("Mia and Oma")
        await screen.press("enter")
        await screen.sees("visit")
        before = read_game(path)
        await screen.press(good_key(before))
        await until(lambda: sofa.view.revision > before.revision)
        await talk.picks("Lobby")
        await talk.hears("Bug Party lobby.")
    assert list(home.game_of(sofa).family) == [sofa]
    await home.close()


async def test_a_guest_changes_neither_the_hosts_settings_nor_the_saves(saves, path):
    midway("ladybug", path, ["Mia", "Oma"]).close()
    SettingsFile(default_settings_path()).store(Settings(family=(Player("Mia"),)))
    before = path.read_bytes(), default_settings_path().read_bytes()
    home = family_home(Folder(saves), ENGLISH)
    async with party(saves / "hosted") as host:
        host.server.home = home
        screen = await host.visit(lobby=False)
        await screen.sees("Mia and Oma")
        await screen.press("e", "d", "v", "i", "s")
        await screen.sees("[x] Animation")
        await screen.press("enter")
        await screen.sees("[ ] Animation")
        talk = await host.talk(first="Bug Party home.")
        await talk.picks("Settings")
        await talk.picks("Memory helper is off.")
        await talk.hears("Memory helper is on.")
    await home.close()
    assert (path.read_bytes(), default_settings_path().read_bytes()) == before


async def test_only_the_flag_opens_the_saves_and_the_family_link(saves, path, tmp_path):
    midway("ladybug", path, ["Mia", "Oma"]).close()
    key, before = openssh.new_key(tmp_path / "key"), read_game(path)

    def said_by(server, typed):
        command = [*openssh.ssh_command(server.port, tmp_path, key), "-T", "127.0.0.1"]
        return subprocess.run(command, input=typed, capture_output=True, text=True).stdout

    home = home_in(Folder(saves))
    home.open()
    await home.family_link.make(Address(LOOPBACK, 0))
    url = home.family_link.url
    await home.close()
    with ServerProcess(saves, "--authorized-keys", f"{key}.pub") as server:
        assert server.password is None
        said = said_by(server, "7\n")
        assert "Bug Party lobby." in said and "Mia" not in said and "family" not in server.said
        with pytest.raises(OSError):
            await fetch(url)
    with ServerProcess(saves, "--authorized-keys", f"{key}.pub", "--family") as server:
        assert "see your family" in server.said and url not in server.said
        assert (await fetch(url)).status == 200
        assert "with Mia and Oma" in said_by(server, f"7\n{good_key(before)}\n")
    assert read_game(path).revision == before.revision + 1
