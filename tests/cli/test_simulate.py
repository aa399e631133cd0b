"""A simulation that is stopped, killed, starved or enormous."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from textwrap import dedent

import pytest

from tests.support.platforms import posix_only
from tests.support.processes import (
    BUGPARTY,
    Terminal,
    environment,
    is_running,
    wait_for,
)

pytestmark = pytest.mark.slow

SIMULATE = ["simulate", "ladybug", "--computer=random"]
ENDLESS = [*SIMULATE, "--games=1000000000"]


def others_in_group(leader):
    found = subprocess.run(["pgrep", "-g", str(leader)], capture_output=True).stdout
    return {int(pid) for pid in found.split()} - {leader}


@contextmanager
def running(*arguments):
    with subprocess.Popen(
        [*BUGPARTY, *map(str, arguments)],
        env=environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def both_workers_have_played(folder):
    return all((folder / f"ladybug-{number:010}.jsonl").exists() for number in (1, 101))


def test_it_shows_progress_and_stops_cleanly_on_ctrl_c():
    with Terminal(*SIMULATE, "--games=99999999", "--jobs=2") as terminal:
        terminal.until(lambda: re.search(r"Playing.*\d:\d\d", terminal.text))
        workers = others_in_group(terminal.child.pid)
        assert len(workers) >= 2
        terminal.press("ctrl+c")
        assert terminal.ends() == 1
        assert terminal.shows("Stopped after")
        assert b"Traceback" not in terminal.received
        wait_for(lambda: not any(map(is_running, workers)))


@posix_only("there is no pgrep")
def test_a_killed_worker_gets_one_line(tmp_path):
    with running(*ENDLESS, "--jobs=2", "--keep", tmp_path) as process:
        wait_for(lambda: both_workers_have_played(tmp_path))
        workers = others_in_group(process.pid)
        os.kill(max(workers), signal.SIGKILL)
        output, messages = process.communicate(timeout=30)
    assert (process.returncode, output, messages.count("\n")) == (1, "", 1)
    assert "A worker process was killed" in messages
    wait_for(lambda: not any(map(is_running, workers)))


def test_a_billion_kept_games_start_at_once_and_the_workers_end_with_their_parent(tmp_path):
    with running(*ENDLESS, "--jobs=2", "--keep", tmp_path) as process:
        wait_for(lambda: both_workers_have_played(tmp_path))
        process.kill()
        assert process.communicate(timeout=30) == ("", "")  # A living worker holds these open.


@posix_only("there is no limit on open files to set")
@pytest.mark.parametrize("start_method", ["fork", "spawn", "forkserver"])
def test_too_few_open_files_for_the_workers_gets_one_line(start_method):
    program = dedent(f"""
        import multiprocessing, resource
        from bugparty_tui.cli import main
        multiprocessing.set_start_method("{start_method}")
        resource.setrlimit(resource.RLIMIT_NOFILE, (24, 24))
        main()
    """)
    command = [sys.executable, "-c", program, *SIMULATE, "--jobs=32"]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "Cannot start 32 processes: too many open files" in done.stderr
