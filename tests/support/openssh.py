"""Real SSH clients and OpenSSH's server, on loopback, with throwaway keys and configuration."""

import getpass
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.processes import wait_for


def need(program):
    """The path of a program. CI must have it; elsewhere, the test is skipped without it."""
    found = shutil.which(program, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not found:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{program} is not installed")
    return found


def new_key(path, kind="ed25519"):
    size = ["-b", "2048"] if kind == "rsa" else []
    subprocess.run([need("ssh-keygen"), "-q", "-t", kind, *size, "-N", "", "-f", path], check=True)
    return path


def ssh_command(port, folder, key=None):
    options = {
        "UserKnownHostsFile": folder / "known_hosts",
        "StrictHostKeyChecking": "accept-new",
        "IdentityAgent": "none",
        "IdentitiesOnly": "yes",
        "IdentityFile": key or "none",
        "LogLevel": "INFO",
        "User": getpass.getuser(),
    }
    return [need("ssh"), "-F", "none", "-p", str(port), *(f"-o{k}={v}" for k, v in options.items())]


def dropbear_command(port, folder, key=None):
    """Run it with HOME set to the folder. `key` is an OpenSSH private key, as for the others."""
    command = [need("dbclient"), "-p", str(port), "-l", "guest"]
    if key:
        converted = folder / f"{key.name}.dropbear"
        convert = [need("dropbearconvert"), "openssh", "dropbear", key, converted]
        subprocess.run(convert, check=True, capture_output=True)
        command += ["-i", converted]
    return command


def putty_command(port, folder, key=None):
    """Run it with HOME set to the folder."""
    command = [need("plink"), "-ssh", "-P", str(port), "-l", "guest"]
    command += ["-noagent", "-noshare", "-no-antispoof"]
    if key:
        converted = folder / f"{key.name}.ppk"
        subprocess.run([need("puttygen"), key, "-o", converted], check=True)
        command += ["-i", converted]
    return command


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _accepts(program, setting, host_key):
    check = [program, "-t", "-f", os.devnull, "-h", host_key, "-o", setting]
    return subprocess.run(check, capture_output=True).returncode == 0


@contextmanager
def sshd(folder, *lines):
    """Yields the start of an ssh command that logs in to it."""
    program = need("sshd")
    if os.geteuid() == 0 and not os.path.isdir("/run/sshd") and not os.environ.get("CI"):
        pytest.skip("sshd needs the folder /run/sshd when it runs as root")
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        port = spare.getsockname()[1]
    key, config = new_key(folder / "user_key"), folder / "sshd_config"
    settings = [
        f"ListenAddress 127.0.0.1:{port}",
        f"HostKey {new_key(folder / 'host_key')}",
        f"AuthorizedKeysFile {key}.pub",
        "PidFile none",
        "StrictModes no",
        "PasswordAuthentication no",
        "KbdInteractiveAuthentication no",
        "PermitUserRC no",
        f"SetEnv HOME={folder}",  # Or the user's own shell start-up files would run at each login.
    ]
    if _accepts(program, "PerSourcePenalties=no", folder / "host_key"):
        settings.append("PerSourcePenalties no")  # From OpenSSH 9.8, refused keys bar an address.
    config.write_text("\n".join([*settings, *lines, ""]))
    server = subprocess.Popen([program, "-D", "-f", config, "-E", folder / "sshd.log"])
    try:
        wait_for(lambda: _listening(port), lambda: (folder / "sshd.log").read_text())
        yield ssh_command(port, folder, key)
    finally:
        server.terminate()
        server.wait()
