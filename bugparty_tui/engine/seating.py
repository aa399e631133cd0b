"""Who sits at a table, and who starts."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.keyboards import as_digits
from bugparty_tui.engine.text import JOINERS, Flaw, flaw_in, in_quotes, quoted
from bugparty_tui.engine.words import Words, one_of, say

NAME_LIMIT = 16
AGE_LIMIT = 120
LITTLE_UNDER = 6
LEVEL_NAMES = {"random": say("random"), "casual": say("casual"), "best": say("best")}
COMPUTER_LEVELS = tuple(LEVEL_NAMES)
COLOUR_NAMES: dict[str, Words] = {
    "red": say("red"),
    "yellow": say("yellow"),
    "green": say("green"),
    "blue": say("blue"),
}
"""The colours that a player can have, by the identifiers that saves and boards use."""
PORTRAIT_NAME = r"[a-z][a-z0-9-]{0,31}"
"""A file may name any such portrait, since a later release may have more of them."""


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A seat. `computer` is a level, or None for a person."""

    name: str
    age: int | None = None
    colour: str | None = None
    computer: str | None = None
    portrait: str | None = None
    little: bool | None = None
    """Whether they get a little player's aids. With None, their age decides."""
    namesake: Annotated[int, Meta(ge=0)] = 0
    """Tells them from those of the family who had this name before, and now have another."""

    @property
    def is_little(self) -> bool:
        by_age = self.age is not None and self.age < LITTLE_UNDER
        return not self.computer and (by_age if self.little is None else self.little)

    def made_little(self, is_little: bool) -> "Player":
        """With the aids on or off. The switch is left unset if their age says the same."""
        by_age = replace(self, little=None)
        return by_age if by_age.is_little == is_little else replace(self, little=is_little)


def folded_name(name: str) -> str:
    """What is left of a name when the differences that nobody could see or hear are gone."""
    visible = "".join(character for character in name if character not in JOINERS)
    return unicodedata.normalize("NFC", visible).casefold().strip()


def check_level(level: str) -> None:
    if level not in COMPUTER_LEVELS:
        levels, typed = one_of(LEVEL_NAMES.values()), in_quotes(level)
        raise BadInput(
            say("A computer player is {levels}, not {typed}.", levels=levels, typed=typed)
        )


def parse_age(text: str) -> int | None:
    """A typed age, or None if it was left blank."""
    digits = as_digits(text.strip())
    if digits and not (digits.isdecimal() and len(digits) <= 3):
        raise _bad_age(text)
    return int(digits) if digits else None


def _bad_age(age: str | int) -> BadInput:
    return BadInput(
        say(
            "An age is a whole number from 0 to {most}, not {age}.",
            most=AGE_LIMIT,
            age=in_quotes(age),
        )
    )


def check_players(players: Sequence[Player], colours: Sequence[str]) -> None:
    """Refuse bad or repeated names, ages, levels, portraits and colours."""
    for seat, player in enumerate(players):
        _check_name(player.name)
        earlier = players[:seat]
        if any(folded_name(other.name) == folded_name(player.name) for other in earlier):
            typed = in_quotes(player.name)
            raise BadInput(say("Two players are called {name}. Each needs a name.", name=typed))
        if player.age is not None and not 0 <= player.age <= AGE_LIMIT:
            raise _bad_age(player.age)
        if player.computer is not None:
            check_level(player.computer)
        if player.portrait is not None:
            _check_portrait(player.portrait)
        if player.colour is not None:
            _check_colour(player.colour, colours, earlier)


def _check_name(name: str) -> None:
    match flaw_in(name, NAME_LIMIT):
        case Flaw.EMPTY:
            raise BadInput(say("A player's name cannot be empty."))
        case Flaw.UNSAFE:
            raise BadInput(
                say(
                    "A player's name cannot contain invisible or control characters: {name}.",
                    name=in_quotes(name),
                )
            )
        case Flaw.TOO_LONG:
            raise BadInput(
                say(
                    "A player's name can be at most {most} characters long "
                    "(wide ones count as two): {name} is too long.",
                    most=NAME_LIMIT,
                    name=in_quotes(name),
                )
            )


def _check_portrait(portrait: str) -> None:
    if not re.fullmatch(PORTRAIT_NAME, portrait):
        raise BadInput(f'A portrait is a plain name such as "fox", not {quoted(portrait)}.')


def _check_colour(colour: str, colours: Sequence[str], earlier: Sequence[Player]) -> None:
    if not colours:
        raise BadInput(say("Players have no colours in this game."))
    names = {each: COLOUR_NAMES.get(each, each) for each in colours}
    if colour not in colours:
        offered, typed = one_of(names.values()), in_quotes(colour)
        raise BadInput(say("Choose {colours}, not {typed}.", colours=offered, typed=typed))
    if any(other.colour == colour for other in earlier):
        raise BadInput(
            say("Two players chose {colour}. Each needs their own colour.", colour=names[colour])
        )


def check_family(family: Sequence[Player]) -> None:
    """As `check_players`, but any number of a family may like the same colour."""
    check_players([replace(person, colour=None) for person in family], ())


def little_first(players: Sequence[Player]) -> list[int]:
    """The seats, in the order in which they get the colour and the portrait that they want."""
    return sorted(range(len(players)), key=lambda seat: not players[seat].is_little)


def with_colours(players: Sequence[Player], colours: Sequence[str]) -> tuple[Player, ...]:
    """Give the colours that nobody chose, in order, to the players who have none."""
    chosen = {player.colour for player in players}
    free = (colour for colour in colours if colour not in chosen)
    return tuple(p if p.colour else replace(p, colour=next(free, None)) for p in players)


def youngest(players: Sequence[Player]) -> int:
    """The seat that starts: the first of the youngest, or the first if nobody gave an age."""
    aged = [(player.age, seat) for seat, player in enumerate(players) if player.age is not None]
    return min(aged)[1] if aged else 0


def unused_name(stem: str, players: Sequence[Player]) -> str:
    """The stem, or the stem and the first number that makes it free."""
    taken = {folded_name(player.name) for player in players}
    names = (stem if n == 1 else f"{stem} {n}" for n in range(1, len(players) + 2))
    return next(name for name in names if folded_name(name) not in taken)
