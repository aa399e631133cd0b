"""A key's first visible effect, through OpenSSH on a slow link, with animation on."""

import asyncio
import os
import select
import shlex
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from bugparty_tui import read_game
from tests.support.openssh import sshd
from tests.support.picture_terminal import Graphics
from tests.support.processes import Terminal
from tools.benchmarks.playing import ANIMATED_QUIET, FIRST_SEEDS, WAYS_TO_PLAY, next_key
from tools.benchmarks.program import BUGPARTY, PATIENCE
from tools.benchmarks.relay import LOOPBACK, ROUND_TRIP, relay_to
from tools.benchmarks.report import percentile

KEYS, ALLOWED_MS = 15, 50
PROTOCOLS = {"cells": [], "kitty": ["kitty"]}
FOLDERS = ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")


class Watched(Terminal):
    def __init__(self, command, protocols):
        super().__init__(command=command)
        name = "kitty" if protocols else "Test"
        self.graphics = Graphics(self, self.send, protocols, name=name)

    def next_change(self, seconds):
        """When the bytes came that next changed a cell or a placement, if any did in time."""
        fd, deadline = self.child.child_fd, time.perf_counter() + seconds
        before = self.picture(), dict(self.graphics.placements)
        while select.select([fd], [], [], max(0, deadline - time.perf_counter()))[0]:
            came = time.perf_counter()
            self.feed(os.read(fd, 65536))
            if (self.picture(), self.graphics.placements) != before:
                return came
        return None

    def wait_until_still(self):
        while self.next_change(ANIMATED_QUIET):
            pass


def _play(ssh, folder, look, game, style):
    """Milliseconds for each key of a game's beginning."""
    name, delays = f"{look}-{game}-{FIRST_SEEDS[style]}", []
    env = ["env", "LANG=C.UTF-8", *(f"{variable}={os.environ[variable]}" for variable in FOLDERS)]
    play = [*env, BUGPARTY, "play", game, f"--name={name}", f"--seed={FIRST_SEEDS[style]}"]
    with Watched([*ssh, "-t", LOOPBACK, shlex.join(play)], PROTOCOLS[look]) as terminal:
        terminal.sees("Quit")
        terminal.until(lambda: look == "cells" or terminal.graphics.placements)
        while len(delays) < KEYS:
            terminal.wait_until_still()
            if (session := read_game(folder / "saves" / f"{name}.jsonl")).over:
                break
            key, sent = next_key(session, style), time.perf_counter()
            terminal.send(key)
            delay = terminal.next_change(PATIENCE) - sent
            if delay >= ROUND_TRIP:  # Anything sooner was left over from the key before.
                delays.append(1000 * delay)
    return delays


async def _measure(report, folder, ssh):
    """Each terminal is emulated in a process of its own, so that none holds up the relay."""
    at, loop = ssh.index("-p") + 1, asyncio.get_running_loop()
    async with await relay_to(int(ssh[at])) as relay:
        ssh[at] = relay.sockets[0].getsockname()[1]
        with ProcessPoolExecutor(len(WAYS_TO_PLAY), get_context("spawn")) as pool:
            for look in PROTOCOLS:
                games = (
                    loop.run_in_executor(pool, _play, ssh, folder, look, *way)
                    for way in WAYS_TO_PLAY
                )
                delays = [delay for game in await asyncio.gather(*games) for delay in game]
                name, limit = f"First visible effect, {look}", 1000 * ROUND_TRIP + ALLOWED_MS
                report.row(name, delays, "ms")
                report.row(
                    f"{name}, 95th percentile", [percentile(delays, 0.95)], "ms", under=limit
                )
        await asyncio.sleep(2 * ROUND_TRIP)  # For the last connections to close.


def measure(report, folder):
    try:
        with sshd(folder) as ssh:
            asyncio.run(_measure(report, folder, ssh))
    except pytest.skip.Exception as lacking:
        print(f"| Not measured: {lacking} | | | | | |")
        report.missed.append("First visible effect")
