"""An action as a few keyframes, which the page moves smoothly between."""

import asyncio
import math
import time
from collections.abc import Iterator
from typing import NamedTuple

from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.threads import in_background
from bugparty_tui.table.frames import Frame
from bugparty_tui.table.narration import tellings_of
from bugparty_tui.table.scenes import scene_of
from bugparty_tui.table.view_update import ViewUpdate
from bugparty_tui.web.showing.drawings import UsedDrawings
from bugparty_tui.web.showing.messages import Keyframes, WebPicture
from bugparty_tui.web.showing.overview import made_once
from bugparty_tui.web.showing.pictures import Style, keyframe_between, picture_on

KEYFRAMES_A_SECOND = 16
KEYFRAMES_A_CUE = 4
"""A caterpillar has a cue for each hop."""
MOST_KEYFRAMES_AN_EVENT = 36
HEAD_START = 0.03
"""The seconds that making keyframes waits, for terminals to paint and messages to leave."""
SHARE_OF_TIME = 0.15
"""Of the process's time, however many tables are animated."""
MOST_SAVED_UP = 0.3
"""In seconds of work."""


ALLOWANCE = RateLimit(SHARE_OF_TIME, MOST_SAVED_UP)
"""The seconds that making keyframes may still take. Without any, actions are shown unanimated."""


class Animating(NamedTuple):
    opening: WebPicture
    opening_drawings: UsedDrawings
    rest: asyncio.Task[tuple[Keyframes, UsedDrawings]]


def animate(update: ViewUpdate, style: Style) -> Animating | None:
    """The first keyframe is made at once, and the others when every viewer has been told."""
    key = Animating, style, update.before.refused
    return made_once(update.after, key, lambda: _start(update, style))


def _start(update: ViewUpdate, style: Style) -> Animating | None:
    if ALLOWANCE.left() <= 0:
        return None
    frames, used = _frames(update), UsedDrawings()
    opening = _picture(update, next(frames), style, used)
    return Animating(opening, used, in_background(_keyframes_of(update, frames, style, opening)))


async def _keyframes_of(
    update: ViewUpdate, frames: Iterator[Frame], style: Style, before: WebPicture
) -> tuple[Keyframes, UsedDrawings]:
    keyframes, used = [], UsedDrawings()
    await asyncio.sleep(HEAD_START)
    for frame in frames:
        await asyncio.sleep(0)  # Other tables' taps come first.
        picture = _picture(update, frame, style, used)
        keyframes.append(keyframe_between(before, picture, len(frame.earlier_events) + frame.share))
        before = picture
    return Keyframes(update.after.revision, keyframes), used


def _frames(update: ViewUpdate) -> Iterator[Frame]:
    seconds = update.after.game_type.art.seconds
    events = zip(update.shown_events(), tellings_of(update), strict=True)
    for number, (shown, telling) in enumerate(events):
        by_time = math.ceil(KEYFRAMES_A_SECOND * seconds[type(shown.event)])
        count = min(MOST_KEYFRAMES_AN_EVENT, max(by_time, KEYFRAMES_A_CUE * len(telling.cues)))
        for step in range(count):
            yield Frame(shown, step / count, update.events[:number])


def _picture(update: ViewUpdate, frame: Frame, style: Style, used: UsedDrawings) -> WebPicture:
    started = time.thread_time()
    art, canvas = update.after.game_type.art, style.canvas_without_targets()
    art.board(canvas, art.stage_of(scene_of(update.after, frame)))
    picture = picture_on(canvas, used)
    ALLOWANCE.spend(time.thread_time() - started)
    return picture
