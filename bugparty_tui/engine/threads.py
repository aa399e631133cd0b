"""Keeping slow work, such as a disk's sync or a solver, off the event loop."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextvars import Context
from typing import TypeVar

T = TypeVar("T")

_running: set[asyncio.Task[object]] = set()
"""The event loop does not keep its tasks alive."""


async def in_thread(work: Callable[[], T]) -> T:
    """Do some work in a thread of its own.

    `asyncio.to_thread` shares a few threads, so that slow tables could hold up the others. It
    also waits for them at exit, so that a long solve could hold up quitting.
    """
    outcome: Future[T] = Future()

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(work())
            except BaseException as error:
                outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)


def in_background(work: Coroutine[object, object, T]) -> asyncio.Task[T]:
    """Start a task that belongs to no guest. Its empty context keeps nobody's app alive."""
    task = asyncio.get_running_loop().create_task(work, context=Context())
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task


async def to_the_end(work: Coroutine[object, object, T]) -> T:
    """Finish some work even if its caller is cancelled, so that what is saved is also shown."""
    return await asyncio.shield(in_background(work))
