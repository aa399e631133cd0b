"""An action as a few keyframes, which the page moves smoothly between."""

import asyncio
import math
import time
from collections.abc import Iterator
from typing import NamedTuple

from bugparty_tui.draw import choreography_of, medium_for
from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.threads import in_background
from bugparty_tui.table.frames import Frame
from bugparty_tui.table.narration import tellings_of
from bugparty_tui.table.scenes import scene_of
from bugparty_tui.table.view_update import Moment
from bugparty_tui.web.showing.messages import Film, Picture
from bugparty_tui.web.showing.pictures import Style, keyframe_between, picture_on
from bugparty_tui.web.showing.props import Props
from bugparty_tui.web.showing.studio import shared

KEYFRAMES_A_SECOND = 16
KEYFRAMES_A_CUE = 4
"""A caterpillar has a cue for each hop."""
MOST_KEYFRAMES_A_BEAT = 36
HEAD_START = 0.03
"""The seconds that filming waits, for terminals to paint and messages to leave."""
SHARE_OF_TIME = 0.15
"""Of the process's time, however many tables it films."""
MOST_SAVED_UP = 0.3
"""In seconds of work."""


ALLOWANCE = RateLimit(SHARE_OF_TIME, MOST_SAVED_UP)
"""The seconds that filming may still take. Without any, actions are shown unanimated."""


class Filming(NamedTuple):
    opening: Picture
    opening_props: Props
    rest: asyncio.Task[tuple[Film, Props]]


def filming_of(moment: Moment, style: Style) -> Filming | None:
    """The first keyframe is made at once, and the others when every viewer has been told."""
    key = Filming, style, moment.before.refused
    return shared(moment.after, key, lambda: _start(moment, style))


def _start(moment: Moment, style: Style) -> Filming | None:
    if ALLOWANCE.left() <= 0:
        return None
    frames, props = _frames(moment), Props()
    opening = _picture(moment, next(frames), style, props)
    return Filming(opening, props, in_background(_film(moment, frames, style, opening)))


async def _film(
    moment: Moment, frames: Iterator[Frame], style: Style, before: Picture
) -> tuple[Film, Props]:
    keyframes, props = [], Props()
    await asyncio.sleep(HEAD_START)
    for frame in frames:
        await asyncio.sleep(0)  # Other tables' taps come first.
        picture = _picture(moment, frame, style, props)
        keyframes.append(keyframe_between(before, picture, len(frame.earlier_events) + frame.share))
        before = picture
    return Film(moment.after.revision, keyframes), props


def _frames(moment: Moment) -> Iterator[Frame]:
    seconds = choreography_of(moment.after.box.name).seconds
    for number, (beat, telling) in enumerate(zip(moment.beats(), tellings_of(moment), strict=True)):
        by_time = math.ceil(KEYFRAMES_A_SECOND * seconds[type(beat.event)])
        count = min(MOST_KEYFRAMES_A_BEAT, max(by_time, KEYFRAMES_A_CUE * len(telling.cues)))
        for step in range(count):
            yield Frame(beat, step / count, moment.events[:number])


def _picture(moment: Moment, frame: Frame, style: Style, props: Props) -> Picture:
    started = time.thread_time()
    medium, canvas = medium_for(moment.after.box.name), style.canvas_without_targets()
    medium.board(canvas, medium.stage_of(scene_of(moment.after, frame)))
    picture = picture_on(canvas, props)
    ALLOWANCE.spend(time.thread_time() - started)
    return picture
