"""The server's memory after many more connects than the `server` section has time for."""

from tools.benchmarks.server import measure_churn

WARM_UP, CONNECTS = 200, 1000


def measure(report, folder):
    measure_churn(report, folder, WARM_UP, CONNECTS)
