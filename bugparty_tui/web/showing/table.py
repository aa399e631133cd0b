"""From a `ViewUpdate` to what one browser shows of its table."""

from typing import NamedTuple

from bugparty_tui.draw.shared.pictures import portrait
from bugparty_tui.engine.portraits import portraits_of
from bugparty_tui.engine.words import Language, say
from bugparty_tui.session.history import Step, line_to
from bugparty_tui.table import commands
from bugparty_tui.table.actions import Play, Redo, Undo
from bugparty_tui.table.frames import lengths_of
from bugparty_tui.table.narration import spoken_prompt, tellings_of
from bugparty_tui.table.scenes import sign_of
from bugparty_tui.table.state import SeatRequest, TableState
from bugparty_tui.table.view import View
from bugparty_tui.table.view_update import ViewUpdate
from bugparty_tui.web.showing.animation import Animating
from bugparty_tui.web.showing.drawings import UsedDrawings
from bugparty_tui.web.showing.messages import (
    Cue,
    DrawingId,
    QuestionPicture,
    Tool,
    WebAction,
    WebButton,
    WebGuidance,
    WebPrompt,
    WebTable,
)
from bugparty_tui.web.showing.overview import DrawnBoard
from bugparty_tui.web.showing.requests import Do

WORD_SECONDS = 0.45
"""About how long a browser's voice takes over a single word."""
MOST_FACES = 2
"""In a question, where several play at one screen. A phone has room for no more."""
THINKING = say("Thinking…")

_ROOMIER_LABELS = {
    commands.PLAY_AGAIN: say("Play again"),
    commands.STAND_IN: say("Let the computer play"),
    commands.PAUSE: say("Pause the computer"),
}
"""A button has more room than a terminal's footer."""


class Audience(NamedTuple):
    language: Language
    has_voice: bool


def table_of(
    update: ViewUpdate,
    board: DrawnBoard,
    animating: Animating | None,
    question: QuestionPicture | None,
    audience: Audience,
    used: UsedDrawings,
) -> WebTable:
    view, language = update.after, audience.language
    used.include(board.used)
    notice = update.advice.reason if update.advice else update.notice
    notice = notice or (THINKING if view.is_thinking else None)
    may_play = view.prompt.answer in (commands.BEGIN, commands.CHOOSE)
    return WebTable(
        game=view.game_type.name,
        revision=view.revision,
        overview=board.overview,
        targets=board.targets if may_play else [],
        prompt=_prompt(view, language, used),
        question=question,
        tools=_tools(view, language),
        guidance=_guidance(view, language),
        action=_action(update, animating, audience, used) if update.events else None,
        notice=language.render(notice) if notice else None,
    )


def _label(command: commands.Command, view: View, language: Language) -> str:
    return language.render(_ROOMIER_LABELS.get(command) or view.offers.get(command, command.label))


def _tools(view: View, language: Language) -> list[Tool]:
    """A player's bar keeps its buttons in their places. A watcher's has the way to a seat."""
    tools = []
    for command in commands.COMMANDS:
        is_offered = command in view.offers
        is_in_bar = command.button == "bar" or (command is commands.SEATS and not view.is_seated)
        if command.button in ("bar", "more") and (is_offered or (is_in_bar and view.is_seated)):
            tools.append(Tool(command.name, _label(command, view, language), is_in_bar, is_offered))
    return tools


def _prompt(view: View, language: Language, used: UsedDrawings) -> WebPrompt:
    asked = view.question or view.prompt
    buttons = [
        WebButton(_label(command, view, language), Do(command.name, asked.id), icon=command.name)
        for command in view.answers
        if command.button == "prompt"
    ]
    tone = "mine" if view.is_awaited else "waiting"
    face = sign = None
    if not (view.question or view.position.over):
        name = portraits_of(view.game.players)[view.position.seat]
        face = used.add(portrait(name, "pleased" if tone == "mine" else "calm"))
        thing = sign_of(view.game_type, view.position)
        if asked.answer is commands.BEGIN:
            label, drawing = view.wording.begin_label, used.add(thing) if thing else None
            buttons = [
                WebButton(language.render(label), Play(None, view.revision), drawing=drawing)
            ]
        elif asked.answer is commands.CHOOSE:
            sign = used.add(thing) if thing else None
        else:
            sign = used.add_shared("thinking")
    spoken = spoken_prompt(view, view.wording.begin_label)
    if asked.answer is commands.BEGIN and not view.is_little_turn:
        spoken = asked.words  # A terminal's would name a key.
    return WebPrompt(
        text=language.render(asked.words),
        spoken=language.render(spoken) if spoken else None,
        tone="question" if view.question else tone,
        portrait=face,
        sign=sign,
        buttons=buttons,
    )


def _guidance(view: View, language: Language) -> WebGuidance:
    lesson = view.guidance.lesson
    return WebGuidance(
        point_at=view.to_point_at,
        is_urgent=view.guidance.is_new or view.hint is not None,
        lesson=language.render(lesson) if lesson else None,
        taught=view.guidance.learners if view.position.over else (),
    )


def _action(
    update: ViewUpdate, animating: Animating | None, audience: Audience, used: UsedDrawings
) -> WebAction:
    art, render = update.after.game_type.art, audience.language.render
    shown_events, tellings = update.shown_events(), tellings_of(update)
    seconds = lengths_of(shown_events, art.seconds)
    cues = []
    for number, (event, telling) in enumerate(zip(update.events, tellings, strict=True)):
        if sound := art.sounds.get(type(event)):
            shares = [cue.share for cue in telling.cues] if sound.share is None else [sound.share]
            cues += [Cue(number + share, tune=sound.tune) for share in shares]
        if audience.has_voice:
            cues += [Cue(number + cue.share, text=render(cue.words)) for cue in telling.cues]
            seconds[number] = max(seconds[number], telling.words_long * WORD_SECONDS)
    if animating:
        used.include(animating.opening_drawings)
    return WebAction(
        told=[render(telling.sentence) for telling in tellings],
        seconds=seconds,
        cues=sorted(cues, key=lambda cue: cue.at),
        prompt=_prompt(shown_events[0].view, audience.language, used),
        opening=animating.opening if animating else None,
    )


def question_picture(view: View, state: TableState, used: UsedDrawings) -> QuestionPicture | None:
    """None unless the table's question is put to this viewer, or is their own."""
    question = state.question
    if not (question and view.question and view.question.id == question.id):
        return None
    portraits = portraits_of(view.game.players)

    def faces(seats: tuple[int, ...]) -> list[DrawingId]:
        return [used.add(portrait(portraits[seat])) for seat in seats[:MOST_FACES]]

    def move(step: Step) -> list[DrawingId]:
        before = view.story.steps[step.parent].position
        sign = sign_of(view.game_type, before)
        return [*faces((before.seat,)), *([used.add(sign)] if sign else [])]

    askers = faces(state.seats_of(question.asker.code))
    line = line_to(view.story.steps, state.game.line_end)
    depth = view.story.steps[view.story.current].depth
    match question.about:
        case SeatRequest(seats=seats):
            return QuestionPicture(askers, commands.SEATS.name, faces(seats))
        case Undo():
            by_people = (step for step in line[depth:0:-1] if not step.computer)
            return QuestionPicture(askers, commands.UNDO.name, move(next(by_people, line[depth])))
        case Redo():
            return QuestionPicture(askers, commands.REDO.name, move(line[depth + 1]))
        case _:
            return QuestionPicture(askers, commands.UNDO.name, [])
