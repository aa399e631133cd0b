"""Refusing a board that cannot be played, with all of its mistakes at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.text import Flaw, flaw_in, listed, quoted
from bugparty_tui.games.caterpillar.model import (
    BUTTERFLY,
    CARDS,
    COLOURS,
    FRUITS,
    JUNK,
    Board,
    Coordinates,
    Links,
)

SPACE_LIMIT = 60
LINK_LIMIT = 6
CARD_LIMIT = 200
PLACE_LIMIT = 1000
TITLE_LIMIT = 30
SPACE_NAME_LIMIT = 16
MISTAKES_SHOWN = 20
NEEDED_SPACES = (*FRUITS, BUTTERFLY)


class Draft(NamedTuple):
    """A board, with None for each part of its file that could not be read."""

    name: str | None
    spaces: Mapping[str, Coordinates | None] | None
    links: Links | None
    starts: Mapping[str, str | None] | None
    cards: Mapping[str, int | None] | None


def neighbours_on(spaces: Iterable[str], links: Links) -> dict[str, list[str]]:
    joined: dict[str, set[str]] = {space: set() for space in spaces}
    for chain in links:
        for a, b in pairwise(chain):
            if a != b and a in joined and b in joined:
                joined[a].add(b)
                joined[b].add(a)
    return {space: sorted(others) for space, others in joined.items()}


def distances_from(start: str, neighbours: dict[str, list[str]]) -> dict[str, int]:
    distances, queue = {start: 0}, [start]
    for space in queue:
        for other in neighbours[space]:
            if other not in distances:
                distances[other] = distances[space] + 1
                queue.append(other)
    return distances


def check_board(board: Board) -> None:
    """A board that passes can be won from anywhere.

    All its spaces are joined and some card moves. A leaf goes straight to a goal, and a number
    spent along the shortest way to one either reaches it or gets nearer.
    """
    refuse(mistakes_in(Draft(board.name, board.spaces, board.links, board.starts, board.cards)))


def refuse(mistakes: Iterable[str]) -> None:
    """Raise `BadInput` if there are any mistakes. Several are listed one to a line."""
    found = list(dict.fromkeys(mistakes))
    if len(found) == 1:
        raise BadInput(found[0])
    if found:
        lines = found[:MISTAKES_SHOWN]
        if len(found) > MISTAKES_SHOWN:
            lines.append(f"And {len(found) - MISTAKES_SHOWN:,} more.")
        raise BadInput("\n  ".join([f"It has {len(found):,} mistakes:", *lines]))


def mistakes_in(draft: Draft) -> Iterator[str]:
    if draft.name is not None:
        yield from _text_mistakes(draft.name, "A board's name", TITLE_LIMIT)
    if draft.spaces is not None:
        yield from _space_mistakes(draft.spaces)
    if draft.starts is not None:
        yield from _start_mistakes(draft.starts, draft.spaces)
    if draft.spaces is not None and draft.links is not None:
        yield from _link_mistakes(draft.links, draft.spaces)
        yield from _path_mistakes(neighbours_on(draft.spaces, draft.links))
    if draft.cards is not None:
        yield from _card_mistakes(draft.cards)


def _text_mistakes(text: str, what: str, limit: int) -> Iterator[str]:
    match flaw_in(text, limit):
        case Flaw.EMPTY:
            yield f"{what} cannot be empty."
        case Flaw.UNSAFE:
            yield f"{what} cannot contain invisible or control characters: {quoted(text)}."
        case Flaw.TOO_LONG:
            yield (
                f"{what} can be at most {limit} characters long (wide ones count as two): "
                f"{quoted(text)} is too long."
            )


def _space_mistakes(spaces: Mapping[str, Coordinates | None]) -> Iterator[str]:
    if len(spaces) > SPACE_LIMIT:
        yield f"It has {len(spaces)} spaces, and the limit is {SPACE_LIMIT}."
    at_place = defaultdict(list)
    for space, place in spaces.items():
        yield from _text_mistakes(space, "A space's name", SPACE_NAME_LIMIT)
        if place is None:
            continue
        if all(0 <= number <= PLACE_LIMIT for number in place):
            at_place[place].append(space)
        else:
            yield f"The place of {quoted(space)} must be from 0 to {PLACE_LIMIT}."
    for place, sharing in at_place.items():
        if len(sharing) > 1:
            yield f"The spaces {listed(map(quoted, sharing))} have the same place, {list(place)}."
    for space in NEEDED_SPACES:
        if space not in spaces:
            yield f"It cannot be won: there is no space called {quoted(space)}."


def _start_mistakes(
    starts: Mapping[str, str | None], spaces: Mapping[str, Coordinates | None] | None
) -> Iterator[str]:
    for colour, space in starts.items():
        if colour not in COLOURS:
            yield f"The STARTs are for {listed(COLOURS)}, not {quoted(colour)}."
        elif space in NEEDED_SPACES:
            yield f"The {colour} START must be an ordinary space, not the {space}."
        elif space is not None and spaces is not None and space not in spaces:
            yield f"The {colour} START is on an unknown space, {quoted(space)}."
    for colour in COLOURS:
        if colour not in starts:
            yield f"There is no START for {colour}."


def _link_mistakes(links: Links, spaces: Mapping[str, Coordinates | None]) -> Iterator[str]:
    for chain in links:
        for space in chain:
            if space not in spaces and space not in NEEDED_SPACES:  # Those are reported as missing.
                yield f"A link names an unknown space, {quoted(space)}."
        if len(chain) < 2:
            yield f"A link needs at least two spaces, not {quoted(' '.join(chain))}."
        for a, b in pairwise(chain):
            if a == b:
                yield f"The space {quoted(a)} is linked to itself."


def _path_mistakes(neighbours: dict[str, list[str]]) -> Iterator[str]:
    for space, others in neighbours.items():
        if len(others) > LINK_LIMIT:
            yield f"{quoted(space)} has {len(others)} links; the limit is {LINK_LIMIT}."
    reached = _largest_joined_part(neighbours)
    for space in neighbours:
        if space in reached:
            continue
        if space in NEEDED_SPACES:
            yield f"It cannot be won: the {space} is unreachable, as no links lead to it."
        else:
            yield f"The space {quoted(space)} is unreachable, as no links lead to it."


def _largest_joined_part(neighbours: dict[str, list[str]]) -> set[str]:
    largest: set[str] = set()
    seen: set[str] = set()
    for space in neighbours:
        if space not in seen:
            part = set(distances_from(space, neighbours))
            seen |= part
            largest = max(largest, part, key=len)
    return largest


def _card_mistakes(cards: Mapping[str, int | None]) -> Iterator[str]:
    counts = {}
    for card, count in cards.items():
        if card not in CARDS:
            yield f"The cards are {listed(CARDS)}, not {quoted(card)}."
        elif count is not None and count < 0:
            yield f"The count of card {quoted(card)} cannot be less than 0."
        elif count is not None:
            counts[card] = count
    total = sum(counts.values())
    if total > CARD_LIMIT:
        yield f"The deck has too many cards: the limit is {CARD_LIMIT}."
    if len(counts) == len(cards) and total == counts.get(JUNK, 0):
        yield "The deck cannot move anyone: it needs a number card or a leaf."
