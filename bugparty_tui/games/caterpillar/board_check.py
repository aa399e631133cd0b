"""Refusing, by name, a board that cannot be played or drawn."""

from itertools import combinations, pairwise

from bugparty_tui.core.errors import BadInput
from bugparty_tui.core.text import check_text, listed, quoted
from bugparty_tui.games.caterpillar.model import BUTTERFLY, CARDS, COLOURS, FRUITS, JUNK, Board

SPACE_LIMIT = 60
LINK_LIMIT = 6
CARD_LIMIT = 200
PLACE_LIMIT = 1000
TITLE_LIMIT = 30
SPACE_NAME_LIMIT = 16
# The smallest screen has room for 13 spaces across and 11 down.
GAPS_ACROSS, GAPS_DOWN = 12, 10


def neighbours_on(board: Board) -> dict[str, list[str]]:
    joined: dict[str, set[str]] = {space: set() for space in board.spaces}
    for chain in board.links:
        for a, b in pairwise(chain):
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
    check_text(board.name, "A board's name", TITLE_LIMIT)
    _check_spaces(board)
    _check_starts(board)
    _check_links(board)
    _check_cards(board)
    _check_room(board)


def _check_spaces(board: Board) -> None:
    if len(board.spaces) > SPACE_LIMIT:
        raise BadInput(f"It has {len(board.spaces)} spaces, and the limit is {SPACE_LIMIT}.")
    for space, place in board.spaces.items():
        check_text(space, "A space's name", SPACE_NAME_LIMIT)
        if not all(0 <= number <= PLACE_LIMIT for number in place):
            raise BadInput(f"The place of {quoted(space)} must be from 0 to {PLACE_LIMIT}.")
    for space in (*FRUITS, BUTTERFLY):
        if space not in board.spaces:
            raise BadInput(f"It cannot be won: there is no space called {quoted(space)}.")


def _check_starts(board: Board) -> None:
    for colour, space in board.starts.items():
        if colour not in COLOURS:
            raise BadInput(f"The STARTs are for {listed(COLOURS)}, not {quoted(colour)}.")
        if space not in board.spaces:
            raise BadInput(f"The {colour} START is on an unknown space, {quoted(space)}.")
        if space in (*FRUITS, BUTTERFLY):
            raise BadInput(f"The {colour} START must be an ordinary space, not the {space}.")
    for colour in COLOURS:
        if colour not in board.starts:
            raise BadInput(f"There is no START for {colour}.")


def _check_links(board: Board) -> None:
    for chain in board.links:
        for space in chain:
            if space not in board.spaces:
                raise BadInput(f"A link names an unknown space, {quoted(space)}.")
        if len(chain) < 2:
            raise BadInput(f"A link needs at least two spaces, not {quoted(' '.join(chain))}.")
        for a, b in pairwise(chain):
            if a == b:
                raise BadInput(f"The space {quoted(a)} is linked to itself.")
    neighbours = neighbours_on(board)
    for space, others in neighbours.items():
        if len(others) > LINK_LIMIT:
            raise BadInput(f"{quoted(space)} has {len(others)} links; the limit is {LINK_LIMIT}.")
    reached = max((distances_from(board.starts[c], neighbours) for c in COLOURS), key=len)
    for space in (*FRUITS, BUTTERFLY):
        if space not in reached:
            raise BadInput(f"It cannot be won: the {space} is unreachable, as no links lead to it.")
    for space in board.spaces:
        if space not in reached:
            raise BadInput(f"The space {quoted(space)} is unreachable, as no links lead to it.")


def _check_cards(board: Board) -> None:
    for card, count in board.cards.items():
        if card not in CARDS:
            raise BadInput(f"The cards are {listed(CARDS)}, not {quoted(card)}.")
        if count < 0:
            raise BadInput(f"The count of card {quoted(card)} cannot be less than 0.")
    total = sum(board.cards.values())
    if total > CARD_LIMIT:
        raise BadInput(f"The deck has too many cards: the limit is {CARD_LIMIT}.")
    if total == board.cards.get(JUNK, 0):
        raise BadInput("The deck cannot move anyone: it needs a number card or a leaf.")


def _check_room(board: Board) -> None:
    width, height = (max(1, max(n) - min(n)) for n in zip(*board.spaces.values(), strict=True))
    for (a, (ax, ay)), (b, (bx, by)) in combinations(board.spaces.items(), 2):
        if abs(ax - bx) * GAPS_ACROSS < width and abs(ay - by) * GAPS_DOWN < height:
            raise BadInput(
                f"The spaces {quoted(a)} and {quoted(b)} are too close to draw. Put them at least "
                f"{-(-width // GAPS_ACROSS)} apart across, or {-(-height // GAPS_DOWN)} down."
            )
