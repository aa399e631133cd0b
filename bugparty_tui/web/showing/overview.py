"""The board, cards and story between moves. They are made once for all the browsers at a table."""

from collections.abc import Callable, Hashable
from itertools import islice
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Area, Pick
from bugparty_tui.draw.drawing import Drawing
from bugparty_tui.draw.game_art import Holding
from bugparty_tui.draw.shared.cards import ground_of
from bugparty_tui.draw.shared.pictures import portrait
from bugparty_tui.draw.shared.pointing import area_of
from bugparty_tui.draw.stage import Mood, Person, people_in
from bugparty_tui.engine.game import START_TURN, Choice, Game
from bugparty_tui.engine.words import Language, say
from bugparty_tui.table.scenes import scene_of
from bugparty_tui.table.story import Story
from bugparty_tui.table.view import View
from bugparty_tui.web.showing.drawings import UsedDrawings
from bugparty_tui.web.showing.messages import Mark, Overview, Target, WebCard, WebPassage
from bugparty_tui.web.showing.pictures import TARGET_CELL, Style, picture_on

T = TypeVar("T")

PASSAGES_SHOWN = 8
KEPT_FOR_A_TABLE = 16

_kept: WeakKeyDictionary[Game[Any, Any], dict[Hashable, Any]] = WeakKeyDictionary()


def made_once(view: View, key: Hashable, make: Callable[[], T]) -> T:
    """What another viewer has made at this revision under the same key, or else a new one."""
    kept = _kept.setdefault(view.game, {})
    key = view.revision, view.position, key
    if key not in kept:
        if len(kept) >= KEPT_FOR_A_TABLE:
            del kept[next(iter(kept))]
        kept[key] = make()
    made: T = kept[key]
    return made


class DrawnBoard(NamedTuple):
    overview: Overview
    used: UsedDrawings
    targets: list[Target]
    """Those of the player in turn."""
    areas: list[Area]
    """All that can be clicked, right or wrong."""

    def pick_at(self, across: float, down: float) -> Pick | None:
        """What is at a point, given in shares of the board's width and height."""
        x = across * self.overview.board.width / TARGET_CELL[0]
        row = down * self.overview.board.height / TARGET_CELL[1]
        for area in reversed(self.areas):
            if 0 <= x - area.x < area.width and 0 <= row - area.row < area.rows:
                return area.target
        return None


def board_of(view: View, style: Style, language: Language) -> DrawnBoard:
    notes = tuple((seat, note.message) for seat, note in view.notes.items())
    key = style, language, view.hint, view.refused, view.is_my_turn, view.is_little_turn, notes
    return made_once(view, key, lambda: _draw_board(view, style, language))


def passages_of(story: Story, most: int, language: Language) -> list[WebPassage]:
    newest = islice(story.newest_first(), most)
    return [WebPassage(language.render(passage.words), passage.in_effect) for passage in newest]


def _draw_board(view: View, style: Style, language: Language) -> DrawnBoard:
    art = view.game_type.art
    scene = scene_of(view, highlight=view.hint, is_live=view.is_my_turn)
    scene = replace(scene, has_numerals=scene.has_numerals and style.has_keys)
    stage, canvas, used = art.stage_of(scene), style.canvas(), UsedDrawings()
    art.board(canvas, stage)
    marks = art.marks if style.colour_blind else ()
    by_colour = {mark.colour: mark.drawing for mark in marks}
    cards = []
    for seat, person in enumerate(people_in(scene)):
        holding = art.holding(stage, seat) if art.holding else None
        cards.append(_card(person, holding, by_colour.get(person.colour or ""), used, language))
    overview = Overview(
        picture_on(canvas, used),
        cards,
        description=[language.render(line) for line in view.wording.describe(view.position)],
        story=passages_of(replace(view.story, with_taken_back=False), PASSAGES_SHOWN, language),
        marks=[Mark(used.add(mark.drawing), language.render(mark.name)) for mark in marks],
    )
    numbers = {choice: number for number, choice in view.choices.items()}
    targets = [
        _target(view, choice, numbers.get(choice), area, language)
        for choice in numbers or START_TURN
        if (area := area_of(canvas, choice))
    ]
    return DrawnBoard(overview, used, targets, canvas.targets)


def _target(
    view: View, choice: Choice, number: int | None, area: Area, language: Language
) -> Target:
    wording, (across, down) = view.wording, TARGET_CELL
    label = wording.begin_label if choice is None else wording.label(view.position, choice)
    if choice in view.refused:
        label = say("{choice}, who has said no", choice=label)
    return Target(
        choice,
        None if view.is_little_turn else number,
        language.render(label),
        x=(area.x + area.width / 2) * across,
        y=(area.row + area.rows / 2) * down,
        width=area.width * across,
    )


def _card(
    person: Person,
    holding: Holding | None,
    mark: Drawing | None,
    used: UsedDrawings,
    language: Language,
) -> WebCard:
    mood: Mood = "calm"
    status = None
    if person.is_winner:
        mood, status = "proud", say("the winner")
    elif person.in_turn:
        mood, status = "pleased", say("in turn")
    return WebCard(
        name=language.render(person.name),
        portrait=used.add(portrait(person.portrait, mood)),
        ground=ground_of(person),
        colour=palette.NAMED.get(person.colour or ""),
        sign=used.add_shared("crown") if person.is_winner else None,
        status=language.render(status or ""),
        note=language.render(person.note or ""),
        in_turn=person.in_turn,
        is_winner=person.is_winner,
        holding=used.add(holding.drawing) if holding else None,
        holding_label=language.render(holding.words) if holding else "",
        mark=used.add(mark) if mark else None,
    )
