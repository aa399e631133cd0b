"""Check that every dependency has a wheel for every system, so that none needs a compiler.

Run: python -m tools.wheels_check [--pythons 3.11 ...] [--extras test ...]

A dependency passes only if the release that pip would choose has a wheel. An older release with
one is no help: pip would take the newer source, and try to build it.
"""

import argparse
import re
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from packaging.version import InvalidVersion, Version

from tests.support.requirements import (
    SYSTEMS,
    NoWheel,
    download_wheels,
    pip,
    requirements,
)


@cache
def releases(name, python):
    """Every release for this Python, with a wheel or not."""
    done = pip("index", "versions", name, f"--python-version={python}")
    listing = re.search(r"^Available versions: (.*)", done.stdout, re.MULTILINE)
    if not listing:
        raise NoWheel(done.stderr.strip())
    found = []
    for number in listing[1].split(", "):
        with suppress(InvalidVersion):  # A few ancient files are misnamed.
            found.append(Version(number))
    return found


def faults_on(system, python, extras):
    with tempfile.TemporaryDirectory() as folder:
        wheels = download_wheels(requirements(*extras), system, python, Path(folder))
    faults = []
    for wheel in wheels:
        newest = max(wheel.allowed.filter(releases(wheel.name, python)), default=wheel.version)
        if newest > wheel.version:
            faults.append(
                f"{wheel.name} {newest} has no wheel; the last with one is {wheel.version}"
            )
    return len(wheels), faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pythons", nargs="+", default=["3.11"], metavar="VERSION")
    parser.add_argument("--extras", nargs="+", default=[], metavar="NAME")
    options = parser.parse_args()
    passed = True
    for python in options.pythons:
        for system in SYSTEMS:
            try:
                count, faults = faults_on(system, python, options.extras)
            except NoWheel as error:
                count, faults = 0, [str(error)]
            verdict = "\n  ".join(["FAILED", *faults]) if faults else f"all {count} have wheels"
            print(f"{system.name}, Python {python}: {verdict}", flush=True)
            passed = passed and not faults
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
