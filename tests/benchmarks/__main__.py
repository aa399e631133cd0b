"""Run: python -m tests.benchmarks [terminal] [engine] [saves] [solvers] [server]"""

import argparse
import os
import platform
import tempfile
from importlib import import_module
from pathlib import Path

from tests.benchmarks.report import Report

SECTIONS = ("terminal", "engine", "saves", "solvers", "server")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; default: all")
chosen = parser.parse_args().sections or SECTIONS
if unknown := set(chosen) - set(SECTIONS):
    parser.error(f"there is no section called {unknown.pop()}")

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
report = Report()
for section in chosen:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BUGPARTY_SAVES"] = f"{folder}/saves"
        os.environ["BUGPARTY_SETTINGS"] = f"{folder}/settings.json"
        report.section(section)
        import_module(f"tests.benchmarks.{section}").measure(report, Path(folder))
print(f"\nMissed: {'; '.join(report.missed)}" if report.missed else "\nEvery target was met.")
