"""Printing measurements as Markdown tables."""

import statistics
import time
from pathlib import Path

median = statistics.median


def percentile(samples, share):
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def timed(work, runs):
    """Milliseconds for each of some runs."""
    samples = []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        samples.append(1000 * (time.perf_counter() - started))
    return samples


def resident_mb(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def _number(value):
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


class Report:
    def __init__(self):
        self.missed = []

    def section(self, title):
        print(f"\n### {title.capitalize()}\n")
        print("| Measure | Median | Quartiles | Ratio | Target | Met |\n|---|---|---|---|---|---|")

    def row(self, name, samples, unit, *, beside=None, paired=False, under=None, over=None):
        """With `beside`, a name and its samples, the target is for the ratio to those.

        Samples that were taken in turns are `paired`, and each is divided by its partner. That
        cancels the changes of speed of a shared machine. Otherwise the medians are divided.
        """
        middle = figure = median(samples)
        spread = " to ".join(_number(percentile(samples, q)) for q in (0.25, 0.75))
        ratio, target, met = "", "", ""
        if beside:
            pairs = (
                zip(samples, beside[1], strict=True) if paired else [(middle, median(beside[1]))]
            )
            figure = median(ours / theirs for ours, theirs in pairs)
            ratio = f"{figure:.2f} x {beside[0]}"
        if under is not None or over is not None:
            limit = f"under {_number(under)}" if over is None else f"over {_number(over)}"
            target = f"{limit} {'x' if beside else unit}"
            met = "yes" if (figure < under if over is None else figure > over) else "NO"
            self.missed += [name] * (met == "NO")
        cells = name, f"{_number(middle)} {unit}", spread * (len(samples) > 1), ratio, target, met
        print(f"| {' | '.join(cells)} |", flush=True)
