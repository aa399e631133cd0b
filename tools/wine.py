"""Run this checkout's tests on a Windows Python, under Wine.

Run: python -m tools.wine [pytest arguments]

It needs micromamba, and Debian's wine, wine64 and binutils-mingw-w64-x86-64. The first run sets
Windows up in the user's cache folder, where every checkout finds it.
"""

import hashlib
import os
import select
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from tests.support.requirements import ROOT, WINDOWS, download_wheels, requirements

PYTHON_VERSION = "3.11"
CACHE = platformdirs.user_cache_path("bugparty-wine")
PYTHON = CACHE / f"python-{PYTHON_VERSION}"
PREFIX = CACHE / "prefix"
LINKER = "x86_64-w64-mingw32-ld"
POLL_SECONDS = 0.2
TOOLS = {
    "wine": "Debian's wine and wine64",
    LINKER: "Debian's binutils-mingw-w64-x86-64",
    "micromamba": "conda-forge",
}
# Wine's own C library does not report a refused lock as PermissionError, so Python's is used.
# Without mscoree and mshtml, Wine does not offer to download .NET and a browser.
NO_DOWNLOADS = "mscoree=;mshtml="
PYTHONS_C_LIBRARY = "ucrtbase=n,b"


def run(*command, **env):
    done = subprocess.run(
        command, env={**os.environ, **env}, stdin=subprocess.DEVNULL, stdout=sys.stderr
    )
    if done.returncode != 0:
        sys.exit(f"Setting up Wine failed at: {' '.join(map(str, command))}")


def on_drive_z(path):
    """Wine shows the whole file system as Z:."""
    return "Z:" + str(path).replace("/", "\\")


def wine_environment():
    return {"WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": NO_DOWNLOADS}


def make_python(folder):
    conda_forge = ["--override-channels", "-c", "conda-forge", "--platform", "win-64"]
    create = ["micromamba", "create", "-q", "-y", "-p", folder, *conda_forge]
    run(*create, f"python={PYTHON_VERSION}", CONDA_OVERRIDE_WIN="10")
    shutil.rmtree(folder / "lib", ignore_errors=True)  # It would hide "Lib" from Wine.
    # cryptography takes random bytes from a library that Wine 8 lacks. Forward to an older one.
    exports = folder / "bcryptprimitives.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    run(LINKER, "--shared", "-e", "0", "-o", exports.with_suffix(".dll"), exports)


def make_prefix(folder):
    run("wine", "wineboot", "-i", **wine_environment())
    run("wine", "winecfg", "-v", "win10", **wine_environment())


def make_packages(folder):
    with tempfile.TemporaryDirectory() as wheels:
        found = download_wheels(requirements("test"), WINDOWS, PYTHON_VERSION, Path(wheels))
        paths = [wheel.path for wheel in found]
        install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-compile"]
        run(*install, "--target", folder, *WINDOWS.pip_options(PYTHON_VERSION), *paths)


def make_once(folder, make):
    """A folder left half made is made again."""
    finished = folder / ".finished"
    if not finished.exists():
        print(f"Setting up {folder}", file=sys.stderr, flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        make(folder)
        finished.touch()


@contextmanager
def cache_to_ourselves():
    import fcntl  # Here, so that this module imports on Windows.

    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def set_up():
    """Returns the folder of packages. Checkouts with the same dependencies share one."""
    missing = [
        f"{tool} (from {source})" for tool, source in TOOLS.items() if not shutil.which(tool)
    ]
    if missing:
        sys.exit(f"Install these first: {', '.join(missing)}")
    wanted = "\n".join([PYTHON_VERSION, *sorted(map(str, requirements("test")))])
    packages = CACHE / f"packages-{hashlib.sha256(wanted.encode()).hexdigest()[:12]}"
    with cache_to_ourselves():
        make_once(PYTHON, make_python)
        make_once(PREFIX, make_prefix)
        make_once(packages, make_packages)
    return packages


def windows_python(*arguments):
    """Run the Windows Python in this checkout, and return its exit status."""
    packages = set_up()
    env = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "VIRTUAL_ENV"))}
    env |= wine_environment() | {
        "WINEDLLOVERRIDES": f"{NO_DOWNLOADS};{PYTHONS_C_LIBRARY}",
        "WINEPATH": on_drive_z(PYTHON / "Library" / "bin"),
        "PYTHONPATH": f"{on_drive_z(ROOT)};{on_drive_z(packages)}",
    }
    # Python under Wine cannot start with a Unix terminal or file as a standard stream.
    with subprocess.Popen(
        ["wine", PYTHON / "python.exe", "-u", *arguments],
        cwd=ROOT,
        env=env,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as wine:
        wine.stdin.close()
        relay_output(wine)
    return wine.returncode


def relay_output(process):
    """Until the process ends. Wine's services outlive it, and keep its pipe open."""
    while True:
        ended = process.poll() is not None
        if select.select([process.stdout], [], [], POLL_SECONDS)[0]:
            output = process.stdout.read1()
            if not output:
                return
            sys.stdout.buffer.write(output)
            sys.stdout.buffer.flush()
        elif ended:
            return


def main():
    # pytest's workers and its timer do not work under Wine.
    sys.exit(windows_python("-m", "pytest", "-n0", "--timeout=0", *sys.argv[1:]))


if __name__ == "__main__":
    main()
