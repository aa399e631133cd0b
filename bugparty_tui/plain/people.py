"""Asking about one player, in lines. An answer that will not do is asked for again."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.portraits import PORTRAIT_NAMES, portraits_for
from bugparty_tui.engine.seating import LEVEL_NAMES, Player, check_players, parse_age
from bugparty_tui.engine.words import Value, Words, one_of, say, say_as
from bugparty_tui.plain.lines import Lines
from bugparty_tui.plain.typed_words import name_in
from bugparty_tui.table.family import COLOUR_NAMES

Check = Callable[[Player], None]
"""Raises `BadInput` for a player who will not do beside the others."""
Change = tuple[Words, Callable[[], Awaitable[Player | None]]]
"""A line of a menu, and the question that gives the player as they then are."""


async def ask_for_person(
    lines: Lines, question: Words, colours: Mapping[str, Words], check: Check
) -> Player | None:
    """None if no name is given. A colour is asked for if there are several."""
    named = await _ask_until_valid(lines, question, Player, check)
    if named is None:
        return None
    aged = await _ask_age(lines, named, check)
    return await _ask_colour(lines, aged, colours) if len(colours) > 1 else aged


async def ask_for_level(lines: Lines) -> str | None:
    levels = [(name, level) for level, name in LEVEL_NAMES.items()]
    return await lines.choose(say("How well does the computer play?"), levels)


def changes_to(lines: Lines, person: Player, check: Check) -> list[Change]:
    """Everything about one of the family that can be changed."""

    async def rename() -> Player:
        question = say("Type a new name, or press Enter to keep this one.")
        renamed = await _ask_until_valid(lines, question, lambda n: replace(person, name=n), check)
        return renamed or person

    async def change_level() -> Player:
        return replace(person, computer=await ask_for_level(lines) or person.computer)

    changes: list[Change] = [
        (_now(say("Name"), called(person)), rename),
        *face_and_aids(lines, person, portraits_for(person)),
    ]
    if person.computer:
        return [
            *changes,
            (
                _now(say_as("of a computer player", "Level"), LEVEL_NAMES[person.computer]),
                change_level,
            ),
        ]
    age = say("not given") if person.age is None else person.age
    colour = COLOUR_NAMES.get(person.colour or "", say("any"))
    return [
        *changes,
        (_now(say("Age"), age), partial(_ask_age, lines, person, check)),
        (_now(say("Colour"), colour), partial(_ask_colour, lines, person, COLOUR_NAMES)),
    ]


def face_and_aids(lines: Lines, person: Player, portraits: Sequence[str]) -> list[Change]:
    async def change_face() -> Player:
        faces = [(PORTRAIT_NAMES[portrait], portrait) for portrait in portraits]
        chosen = await lines.choose(say("Which face?"), faces)
        return replace(person, portrait=chosen or person.portrait)

    async def switch_little() -> Player:
        return person.made_little(not person.is_little)

    face = PORTRAIT_NAMES.get(person.portrait or "", say("any"))
    changes: list[Change] = [(_now(say("Face"), face), change_face)]
    if not person.computer:
        on_or_off = say("on") if person.is_little else say("off")
        changes.append((_now(say("Little player"), on_or_off), switch_little))
    return changes


def _now(title: Words, now: Value) -> Words:
    return say("{title} (now {now})", title=title, now=now)


async def _ask_age(lines: Lines, person: Player, check: Check) -> Player:
    question = say("Type an age, or press Enter for none. The youngest starts.")
    aged = await _ask_until_valid(
        lines, question, lambda a: replace(person, age=parse_age(a)), check
    )
    return aged or replace(person, age=None)


async def _ask_colour(lines: Lines, person: Player, colours: Mapping[str, Words]) -> Player:
    def with_colour(typed: str) -> Player:
        return replace(person, colour=name_in(typed, colours.items(), lines.language) or typed)

    coloured = await _ask_until_valid(
        lines,
        say("Type {colours}, or press Enter for any colour.", colours=one_of(colours.values())),
        with_colour,
        lambda player: check_players([player], list(colours)),
    )
    return coloured or replace(person, colour=None)


async def _ask_until_valid(
    lines: Lines, question: Words, make: Callable[[str], Player], check: Check
) -> Player | None:
    """None for an empty line."""
    while typed := await lines.ask(question):
        try:
            check(make(typed))
            return make(typed)
        except BadInput as error:
            lines.say(error.words)
    return None
