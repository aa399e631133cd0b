"""The project's dependencies, as another system would install them.

`pip download --platform` reads markers such as `sys_platform == "win32"` for the system that it
runs on. So pip is given one level of dependencies at a time, and the markers are read here.
"""

import subprocess
import sys
import tomllib
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from email.parser import BytesHeaderParser
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name, parse_wheel_filename
from packaging.version import Version

ROOT = Path(__file__).parents[2]


class NoWheel(Exception):
    """Holds what pip said."""


@dataclass(frozen=True)
class Wheel:
    path: Path
    name: str
    version: Version
    allowed: SpecifierSet
    """The releases that would suit everything that needs it."""


@dataclass(frozen=True)
class System:
    name: str
    sys_platform: str
    platform_system: str
    machine: str
    wheel_tags: tuple[str, ...]

    def markers(self, python):
        return {
            "os_name": "nt" if self.sys_platform == "win32" else "posix",
            "sys_platform": self.sys_platform,
            "platform_system": self.platform_system,
            "platform_machine": self.machine,
            "python_version": python,
            "python_full_version": f"{python}.0",
            "implementation_version": f"{python}.0",
            "implementation_name": "cpython",
            "platform_python_implementation": "CPython",
        }

    def pip_options(self, python):
        platforms = [f"--platform={tag}" for tag in self.wheel_tags]
        return ["--only-binary=:all:", f"--python-version={python}", *platforms]


def _linux(name, machine):
    """With glibc 2.28, as in Debian 10. pip does not work out the older tags by itself."""
    tags = [f"manylinux_2_{minor}_{machine}" for minor in range(28, 16, -1)]
    return System(name, "linux", "Linux", machine, (*tags, f"manylinux2014_{machine}"))


LINUX = _linux("Linux, x86-64", "x86_64")
LINUX_ARM = _linux("Linux, arm64", "aarch64")
INTEL_MAC = System("macOS 11, Intel", "darwin", "Darwin", "x86_64", ("macosx_11_0_x86_64",))
APPLE_MAC = System("macOS 11, Apple silicon", "darwin", "Darwin", "arm64", ("macosx_11_0_arm64",))
WINDOWS = System("Windows, x86-64", "win32", "Windows", "AMD64", ("win_amd64",))
SYSTEMS = (LINUX, LINUX_ARM, INTEL_MAC, APPLE_MAC, WINDOWS)


def requirements(*extras):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = list(project["dependencies"])
    for extra in extras:
        lines += project["optional-dependencies"][extra]
    return [Requirement(line) for line in lines]


def needed_on(system, python, wanted, extras=()):
    """Those of `wanted` whose markers hold there."""
    settings = [{**system.markers(python), "extra": extra} for extra in ("", *extras)]
    return [r for r in wanted if r.marker is None or any(map(r.marker.evaluate, settings))]


def requirements_of(wheel):
    with zipfile.ZipFile(wheel) as archive:
        name = next(n for n in archive.namelist() if n.endswith(".dist-info/METADATA"))
        metadata = BytesHeaderParser().parsebytes(archive.read(name))
    return [Requirement(line) for line in metadata.get_all("Requires-Dist", [])]


def pip(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "pip", *map(str, arguments)], capture_output=True, text=True
    )


def download_wheels(wanted, system, python, folder):
    """Download a wheel for each of `wanted`, and for all that those need."""
    versions, extras, wheels = defaultdict(SpecifierSet), defaultdict(set), {}
    pending = needed_on(system, python, wanted)
    while pending:
        changed = set()
        for requirement in pending:
            name = canonicalize_name(requirement.name)
            versions[name] &= requirement.specifier
            fits = name in wheels and version_of(wheels[name]) in versions[name]
            if not fits or not requirement.extras <= extras[name]:
                changed.add(name)
            extras[name] |= requirement.extras
        if not changed:
            break
        for name in changed & wheels.keys():
            wheels.pop(name).unlink()
        asked = [f"{name}{versions[name]}" for name in sorted(changed)]
        done = pip("download", "-q", "--no-deps", "-d", folder, *system.pip_options(python), *asked)
        if done.returncode != 0:
            raise NoWheel(done.stderr.strip())
        wheels = {parse_wheel_filename(path.name)[0]: path for path in folder.glob("*.whl")}
        pending = []
        for name in changed:
            pending += needed_on(system, python, requirements_of(wheels[name]), extras[name])
    return [Wheel(path, name, version_of(path), versions[name]) for name, path in wheels.items()]


def version_of(wheel):
    return parse_wheel_filename(wheel.name)[1]
