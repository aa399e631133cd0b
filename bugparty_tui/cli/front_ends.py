"""Handing a game to the screen or to the plain front end, and saying goodbye."""

import gc
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bugparty_tui.cli.common import Context, print_line
from bugparty_tui.cli.localising import Localiser
from bugparty_tui.engine.errors import BugPartyError, SaveLost, describe_failure, english_detail
from bugparty_tui.engine.words import Words, say, sentences
from bugparty_tui.session import Session
from bugparty_tui.storage.journal import TAKE_OVER_CHECK

if TYPE_CHECKING:
    from bugparty_tui.home.ports import Site

INPUT, OUTPUT = 0, 2
START_UP_SECONDS = 2


def need_screen() -> None:
    """Refuse, before anything is created, to draw where no screen can be drawn."""
    from bugparty_tui.terminal.detection import can_draw

    advice = say("Use --plain, as in: {command}", command="bugparty --plain")
    if not (os.isatty(INPUT) and os.isatty(OUTPUT)):
        raise BugPartyError(
            say("There is no terminal to draw on. {advice} (or ssh -t)", advice=advice)
        )
    if sys.platform != "win32" and not can_draw(os.environ.get("TERM", "")):
        raise BugPartyError(
            sentences(say("This terminal cannot draw pictures (see TERM)."), advice)
        )
    _postpone_collecting()


def _postpone_collecting() -> None:
    """Starting the app makes many objects and no garbage. Collecting would only slow it."""
    gc.disable()
    timer = threading.Timer(START_UP_SECONDS, _start_collecting)
    timer.daemon = True
    timer.start()


def _start_collecting() -> None:
    """What start-up made is frozen, or the first collection would hold up a key press."""
    gc.freeze()
    gc.enable()


def run_screen(context: Context, localiser: Localiser, session: Session | None) -> None:
    from bugparty_tui.tui.choosing_look import Flags
    from bugparty_tui.tui.local import run_here

    listening = context.host, context.web_port, context.public_url
    flags = Flags(context.ascii, context.pictures, context.glyphs, context.language, *listening)
    outcome = run_here(context.folder, session, flags)
    localiser.language = outcome.language
    opened_with = session.path if session and session.journal else None
    _goodbye(context, localiser, outcome.last_save or opened_with, outcome.error)


def run_plain(context: Context, localiser: Localiser, session: Session | None) -> None:
    from bugparty_tui.plain.local import PlainApp, StandardLines

    def serve(*where: Any) -> "AbstractAsyncContextManager[Site]":
        from bugparty_tui.web.server import serving  # Not needed until there is a link.

        return serving(*where, language=lambda: lines.language)

    lines = StandardLines(print_line, has_terminal=localiser.has_terminal)
    lines.language, lines.is_ascii = localiser.language, localiser.needs_ascii(sys.stdout)
    plain = PlainApp(context.folder, localiser.settings, lines, serve)
    plain.at_home.if_lost = lambda _error: None  # The thread below exits instead.
    lines.serves_tablets = lambda: plain.home.family_link.record.link is not None

    def warn_in_play(words: Words) -> None:
        localiser.language = lines.language
        localiser.warn(words)

    watching = [lambda: plain.at_home.session, warn_in_play]
    threading.Thread(target=_stop_if_taken_over, args=watching, daemon=True).start()
    localiser.warn(session.notice_words if session else None)
    failure = None
    try:
        plain.run(session)
    except BrokenPipeError:
        raise
    except Exception as error:
        failure = error
    localiser.language = lines.language
    _goodbye(context, localiser, plain.at_home.last_save, failure, " --plain")


def _stop_if_taken_over(
    open_session: Callable[[], Session | None], warn: Callable[[Words], None]
) -> None:
    """The main thread may be stuck reading from, or writing to, a frozen connection."""
    while True:
        time.sleep(TAKE_OVER_CHECK)
        session = open_session()
        try:
            if session and session.journal:
                session.journal.check_held()
        except SaveLost as error:
            if session is open_session():  # Otherwise the player has just left it.
                threading.Timer(TAKE_OVER_CHECK, os._exit, [1]).start()
                warn(_from_bugparty(error.words))
                os._exit(1)


def _goodbye(
    context: Context,
    localiser: Localiser,
    save: Path | None,
    error: Exception | None,
    flags: str = "",
) -> None:
    if isinstance(error, BugPartyError):
        raise error
    if error:
        localiser.warn(_from_bugparty(english_detail(describe_failure(error))))
    if save and save.exists():
        command = context.command("resume", save) + flags
        localiser.warn(say("Your game is saved. To carry on, run: {command}", command=command))
    elif error:
        command = "bugparty resume"
        localiser.warn(say("Your games are saved. To carry on, run: {command}", command=command))
    sys.exit(1 if error else 0)


def _from_bugparty(message: Words) -> Words:
    return Words("bugparty: {message}", {"message": message})
