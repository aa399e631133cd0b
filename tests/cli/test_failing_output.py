"""Output that cannot be written gets one line, and status 1."""

import os
import subprocess

import pytest

from tests.support.games import finished
from tests.support.platforms import linux_only, posix_only
from tests.support.processes import BUGPARTY, environment

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def game(path):
    finished("ladybug", path).close()


def run(command, **streams):
    streams = {"stderr": subprocess.PIPE, **streams}
    done = subprocess.run(
        [*BUGPARTY, *command.split()], input="", text=True, env=environment(), timeout=60, **streams
    )
    return done.returncode, done.stderr


def failure(reason):
    return 1, f"bugparty: Cannot write the output: {reason}.\n"


@linux_only("it needs /dev/full")
@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "resume game --plain",
        "simulate ladybug --computer random --games 2",
    ],
)
def test_a_full_disk(command):
    with open("/dev/full", "w") as full:
        assert run(command, stdout=full) == failure("no space left on device")


def test_a_pipe_that_nobody_reads():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "w") as pipe:
        assert run("replay game --plain", stdout=pipe) == failure(
            "the program that was reading it has stopped"
        )


@posix_only("a process cannot be started with its output closed")
def test_closed_output():
    assert run("export game", preexec_fn=lambda: os.close(1)) == failure("it is closed")


@linux_only("it needs /dev/full")
@pytest.mark.parametrize(("command", "status"), [("resume game --plain", 0), ("--nonsense", 2)])
def test_messages_that_cannot_be_written_do_not_change_the_status(command, status):
    with open("/dev/full", "w") as full:
        assert run(command, stdout=subprocess.DEVNULL, stderr=full) == (status, None)
