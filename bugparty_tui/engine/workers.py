"""Pools of worker processes that never outlive this one."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr, suppress


def worker_pool(workers: int, start_method: str) -> ProcessPoolExecutor:
    # multiprocessing passes on the descriptor of `sys.stderr`, and Textual's stand-in has none.
    with redirect_stderr(sys.__stderr__):
        return ProcessPoolExecutor(
            workers, multiprocessing.get_context(start_method), _start_worker
        )


def kill_workers() -> None:
    """A pool would wait for them to finish what they have begun, even at exit."""
    for worker in multiprocessing.active_children():
        worker.kill()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+c is for the parent to act on.
    with suppress(RuntimeError):  # The system may have no thread to spare.
        threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
