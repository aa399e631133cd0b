"""Handing a game to the screen or to the plain front end, and saying goodbye."""

import gc
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from bugparty_tui.cli.common import Context, say, warn
from bugparty_tui.core.errors import BugPartyError, SaveLost, describe_failure
from bugparty_tui.plain import PlainGame
from bugparty_tui.session import Session
from bugparty_tui.storage.journal import TAKE_OVER_CHECK, Journal


def need_screen(game: str | None = None) -> None:
    """Refuse, before anything is created, to draw where no screen can be drawn."""
    from bugparty_tui.art.look import can_draw

    advice = "Use --plain, as in: bugparty play ladybug --plain"
    if not (os.isatty(0) and os.isatty(2)):
        raise BugPartyError(f"There is no terminal to draw on. {advice} (or ssh -t)")
    if sys.platform != "win32" and not can_draw(os.environ.get("TERM", "")):
        raise BugPartyError(f"This terminal cannot draw pictures (see TERM). {advice}")
    _postpone_collecting()
    if game:
        from bugparty_tui.art import art_for

        art_for(game)


def _postpone_collecting() -> None:
    """Starting Textual makes many objects and no garbage. Looking for some only slows it."""
    gc.disable()
    timer = threading.Timer(2, gc.enable)
    timer.daemon = True
    timer.start()


def run_screen(context: Context, session: Session | None) -> None:
    from bugparty_tui.ui.local import run_here

    outcome = run_here(context.folder, session, ascii_only=context.ascii)
    _goodbye(
        context,
        outcome.last_save or (session.path if session and session.journal else None),
        outcome.error,
    )


def run_plain(context: Context, session: Session) -> None:
    assert session.journal
    threading.Thread(target=_stop_if_taken_over, args=(session.journal,), daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if session.notice:
        warn(session.notice)
    failure = None
    try:
        with suppress(KeyboardInterrupt):
            PlainGame(session, say, watched=os.isatty(0)).run(sys.stdin or ())
    except BrokenPipeError:
        raise
    except Exception as error:
        failure = error
    _goodbye(context, session.path, failure, " --plain")


def _stop_if_taken_over(journal: Journal) -> None:
    """The main thread may be stuck reading from, or writing to, a frozen connection."""
    try:
        while True:
            time.sleep(TAKE_OVER_CHECK)
            journal.check_held()
    except SaveLost as error:
        threading.Timer(TAKE_OVER_CHECK, os._exit, [1]).start()
        warn(f"bugparty: {error}")
        os._exit(1)


def _goodbye(context: Context, save: Path | None, error: Exception | None, flags: str = "") -> None:
    if isinstance(error, BugPartyError):
        raise error
    if error:
        warn(f"bugparty: {describe_failure(error)}")
    if save and save.exists():
        warn(f"Your game is saved. To carry on, run: {context.command('resume', save)}{flags}")
    elif error:
        warn("Your games are saved. To carry on, run: bugparty resume")
    sys.exit(1 if error else 0)
