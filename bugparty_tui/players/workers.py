"""Sharing work among processes, any of which may fail to start or be killed.

`multiprocessing.Pool` waits for ever for a worker that was killed, and `ProcessPoolExecutor`
cannot stop workers that are busy.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING, Generic, TypeVar

from bugparty_tui.core.errors import BugPartyError, cause

if TYPE_CHECKING:
    if sys.platform == "win32":
        from multiprocessing.connection import PipeConnection as Connection
    else:
        from multiprocessing.connection import Connection

MOST_ON_WINDOWS = 60
"""Windows can wait for little more than this many pipes at once."""

Task = TypeVar("Task")
Result = TypeVar("Result")


def spread(
    work: Callable[[Task], Result], tasks: Iterator[Task], jobs: int
) -> Generator[Result, None, None]:
    """Yield each task's result, in any order. The workers end at once on the way out."""
    if sys.platform == "win32":
        jobs = min(jobs, MOST_ON_WINDOWS)
    with ExitStack() as stack:
        workers = []
        try:
            for _ in range(jobs):
                workers.append(_Worker(work))
                stack.callback(workers[-1].stop)
        except OSError as error:
            advice = "Ask for fewer with --jobs."
            raise BugPartyError(
                f"Cannot start {jobs} processes: {cause(error)}. {advice}"
            ) from None
        busy = [worker for worker in workers if worker.take_one_of(tasks)]
        while busy:
            ready = wait([worker.pipe for worker in busy])
            for worker in [worker for worker in busy if worker.pipe in ready]:
                result = worker.result()
                if not worker.take_one_of(tasks):
                    busy.remove(worker)
                yield result


class _Worker(Generic[Task, Result]):
    def __init__(self, work: Callable[[Task], Result]) -> None:
        self.pipe, far_end = multiprocessing.Pipe()
        with far_end:  # Once only the worker holds it, its death shows as the end of the pipe.
            self._process = _process_type()(target=_serve, args=(work, far_end), daemon=True)
            self._process.start()

    def take_one_of(self, tasks: Iterator[Task]) -> bool:
        """Returns whether there was one left."""
        task = next(tasks, None)
        if task is None:
            return False
        with suppress(OSError):  # If it has died, `result` says so.
            self.pipe.send(task)
        return True

    def result(self) -> Result:
        try:
            answer: Result | Exception = self.pipe.recv()
        except (EOFError, OSError):
            raise BugPartyError(
                "A worker process was killed, perhaps for lack of memory. Try fewer --jobs."
            ) from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self.pipe.close()


def _process_type() -> type[BaseProcess]:
    """A fork server, the default from Python 3.14, prints a traceback if files run short."""
    if multiprocessing.get_start_method() == "forkserver":
        return multiprocessing.get_context("spawn").Process
    return multiprocessing.Process


def _serve(work: Callable[[Task], Result], pipe: "Connection[Result | Exception, Task]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+c is for the parent to act on.
    with suppress(RuntimeError):  # The system may have no thread to spare.
        threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            task = pipe.recv()
            answer: Result | Exception
            try:
                answer = work(task)
            except Exception as error:  # The parent raises it again.
                answer = error
            pipe.send(answer)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
