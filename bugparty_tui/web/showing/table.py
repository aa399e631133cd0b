"""From a Moment to what one browser shows of its table."""

from typing import NamedTuple

from bugparty_tui.art import choreography_of
from bugparty_tui.art.extras import extras_of
from bugparty_tui.art.frames import lengths_of
from bugparty_tui.art.narration import spoken_prompt, tellings_of
from bugparty_tui.art.shared.pictures import portrait
from bugparty_tui.core.portraits import portraits_of
from bugparty_tui.core.words import Language, Words, say
from bugparty_tui.table.guidance import TEACHERS
from bugparty_tui.table.moment import Moment
from bugparty_tui.table.view import Offer, View
from bugparty_tui.web.showing.filming import Filming
from bugparty_tui.web.showing.messages import Action, Button, Cue, Guidance, Prompt, Table
from bugparty_tui.web.showing.props import Props
from bugparty_tui.web.showing.requests import Command, Do, Play
from bugparty_tui.web.showing.studio import Shot

WORD_SECONDS = 0.45
"""About how long a browser's voice takes over a single word."""
THINKING = say("Thinking…")

_BUTTONS: dict[Offer | None, tuple[tuple[Words, Command], ...]] = {
    Offer.ANSWER: ((say("Yes"), "yes"), (say("No"), "no")),
    Offer.WITHDRAW: ((say("Never mind"), "no"),),
    Offer.STAND_IN: ((say("Let the computer play"), "stand_in"),),
    Offer.PLAY_ON: ((say("Play on"), "play_on"),),
    Offer.PLAY_AGAIN: ((say("Play again"), "again"),),
}
_TOOLS: dict[Offer, Command] = {
    Offer.UNDO: "undo",
    Offer.REDO: "redo",
    Offer.HINT: "hint",
    Offer.PAUSE: "pause",
}
_MY_TURN = (Offer.BEGIN, Offer.CHOOSE, Offer.PLAY_AGAIN)


class Audience(NamedTuple):
    language: Language
    is_seated: bool
    has_voice: bool


def table_of(
    moment: Moment, shot: Shot, filming: Filming | None, audience: Audience, props: Props
) -> Table:
    view, language = moment.after, audience.language
    props.include(shot.props)
    notice = moment.advice.reason if moment.advice else moment.notice
    notice = notice or (THINKING if view.is_thinking else None)
    return Table(
        game=view.box.name,
        revision=view.revision,
        still=shot.still,
        targets=shot.targets if view.prompt.answer in (Offer.BEGIN, Offer.CHOOSE) else [],
        prompt=_prompt(view, language, props),
        tools=[command for offer, command in _TOOLS.items() if offer in view.offers],
        guidance=_guidance(view, language),
        is_seated=audience.is_seated,
        action=_action(moment, filming, audience, props) if moment.events else None,
        notice=language.render(notice) if notice else None,
    )


def _prompt(view: View, language: Language, props: Props) -> Prompt:
    asked = view.question or view.prompt
    buttons = [
        Button(language.render(label), Do(command), icon=command)
        for label, command in _BUTTONS.get(asked.answer, ())
    ]
    tone = "mine" if asked.answer in _MY_TURN else "waiting"
    face = sign = None
    if not (view.question or view.position.over):
        name = portraits_of(view.game.players)[view.position.seat]
        face = props.add(portrait(name, "pleased" if tone == "mine" else "calm"))
        thing = TEACHERS[view.box.name].ask_at(view.position).thing
        if asked.answer is Offer.BEGIN:
            label, drawing = view.wording.begin_label, props.add_shared("asked", thing)
            buttons = [Button(language.render(label), Play(None, view.revision), drawing=drawing)]
        elif asked.answer is Offer.CHOOSE:
            sign = props.add_shared("asked", thing)
        else:
            sign = props.add_shared("thinking")
    spoken = spoken_prompt(view, view.wording.begin_label)
    if asked.answer is Offer.BEGIN and not view.is_little_turn:
        spoken = asked.words  # A terminal's would name a key.
    return Prompt(
        text=language.render(asked.words),
        spoken=language.render(spoken) if spoken else None,
        tone="question" if view.question else tone,
        portrait=face,
        sign=sign,
        buttons=buttons,
    )


def _guidance(view: View, language: Language) -> Guidance:
    lesson = view.guidance.lesson
    return Guidance(
        point_at=view.to_point_at,
        is_urgent=view.guidance.is_new or view.hint is not None,
        lesson=language.render(lesson) if lesson else None,
        taught=view.guidance.learners if view.position.over else (),
    )


def _action(moment: Moment, filming: Filming | None, audience: Audience, props: Props) -> Action:
    game, render = moment.after.box.name, audience.language.render
    beats, tellings, sounds = moment.beats(), tellings_of(moment), extras_of(game).sounds
    seconds = lengths_of(beats, choreography_of(game).seconds)
    cues = []
    for number, (event, telling) in enumerate(zip(moment.events, tellings, strict=True)):
        tune, share = sounds[type(event)]
        shares = [cue.share for cue in telling.cues] if share is None else [share]
        cues += [Cue(number + share, tune=tune) for share in shares]
        if audience.has_voice:
            cues += [Cue(number + cue.share, text=render(cue.words)) for cue in telling.cues]
            seconds[number] = max(seconds[number], telling.words_long * WORD_SECONDS)
    if filming:
        props.include(filming.opening_props)
    return Action(
        told=[render(telling.sentence) for telling in tellings],
        seconds=seconds,
        cues=sorted(cues, key=lambda cue: cue.at),
        prompt=_prompt(beats[0].view, audience.language, props),
        opening=filming.opening if filming else None,
    )
