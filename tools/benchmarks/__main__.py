"""Run: python -m tools.benchmarks [SECTION ...]"""

import argparse
import compileall
import os
import platform
import tempfile
import time
from importlib import import_module
from pathlib import Path

import bugparty_tui
from tools.benchmarks.report import Report

SECTIONS = ("start", "terminal", "pictures", "link", "engine", "saves", "solvers", "server", "web")
ONLY_BY_NAME = ("churn",)

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument(
    "sections", nargs="*", help=f"default: {' '.join(SECTIONS)}; also: {' '.join(ONLY_BY_NAME)}"
)
chosen = parser.parse_args().sections or SECTIONS
if unknown := set(chosen) - {*SECTIONS, *ONLY_BY_NAME}:
    parser.error(f"there is no section called {unknown.pop()}")

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
compileall.compile_dir(Path(bugparty_tui.__file__).parent, quiet=1)
report = Report()
for section in chosen:
    with tempfile.TemporaryDirectory() as folder:
        # Found as a family's are, through platformdirs, so that its import is measured too.
        os.environ.update(XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder, XDG_CACHE_HOME=folder)
        os.environ.update(BUGPARTY_SAVES="", BUGPARTY_SETTINGS="", BUGPARTY_CACHE="")
        os.mkdir(f"{folder}/bugparty")
        report.section(section)
        began = time.monotonic()
        import_module(f"tools.benchmarks.{section}").measure(report, Path(folder) / "bugparty")
        print(f"\nThat took {time.monotonic() - began:.0f} s.")
print(f"\nMissed: {'; '.join(report.missed)}" if report.missed else "\nEvery target was met.")
