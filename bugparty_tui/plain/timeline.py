"""The timeline in lines: every move by its number, and carrying on from one."""

from functools import partial

from bugparty_tui.engine.words import say, sentences
from bugparty_tui.plain.lines import Lines, number_in
from bugparty_tui.plain.typed_words import LANGUAGE_KEY
from bugparty_tui.table.timeline import Timeline
from bugparty_tui.table.viewer import Viewer

OTHER_LINE_KEY = "o"


def tell_line(timeline: Timeline, lines: Lines) -> None:
    timeline.seek(0)
    for move in range(1, timeline.last_move + 1):
        lines.say_numbered([(move, sentences(*timeline.step_on().told()))])


async def look_back(viewer: Viewer, lines: Lines) -> None:
    timeline = viewer.timeline()
    if timeline.last_move == 0 and timeline.line_count == 1:
        lines.say(say("Nothing has been played yet."))
        return
    lines.say(say("The game stands after move {move}.", move=timeline.move))
    while True:
        tell_line(timeline, lines)
        if timeline.line_count > 1:
            lines.say(
                say(
                    "That is line of play {line} of {lines}. Type o for another.",
                    line=timeline.line_number,
                    lines=timeline.line_count,
                )
            )
        lines.say(say("Type a number to carry on from after that move, or press Enter to go back."))
        command = await lines.read_command() or ""
        if command == OTHER_LINE_KEY:
            timeline.switch_line(1)
        elif command != LANGUAGE_KEY:
            break
    move = number_in(command)
    if move is not None and move > timeline.last_move:
        lines.say(say("The last move is {move}.", move=timeline.last_move))
    elif move is not None:
        timeline.seek(move)
        if jump := timeline.jump():
            await lines.past_the_gate(partial(viewer.act, jump))
