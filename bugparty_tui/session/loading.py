"""Bringing a game back from its save, by folding the recorded events. Nothing is rolled again."""

from functools import reduce
from operator import or_
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from bugparty_tui.engine.chance import Chance
from bugparty_tui.engine.errors import BadInput, Impossible, SaveDamaged, require
from bugparty_tui.engine.game import Audit, Event, GameType
from bugparty_tui.engine.paths import checked_path
from bugparty_tui.engine.text import in_quotes, shown
from bugparty_tui.engine.words import say
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.session.playing import Session
from bugparty_tui.session.starting import check_table, checked_seed
from bugparty_tui.storage.journal import Journal
from bugparty_tui.storage.lease import Lease
from bugparty_tui.storage.reader import Scan, name_of, scan, scan_file, too_new
from bugparty_tui.storage.records import (
    SECOND_FORMAT,
    UNTIMED_FORMAT,
    Jumped,
    Played,
    Redone,
    Undone,
    line_decoder,
)

_UNREADABLE = (Impossible, BadInput, ValueError, RecursionError)
_GOES_ON = "the game goes on after its end"


def open_game(path: str | PathLike[str], *, take_over: bool = False) -> Session:
    """Open a save to play on. Only one session at a time can have it open."""
    path = checked_path(path)
    if not isinstance(take_over, int | None):
        raise BadInput(f"take_over is True or False, not {type(take_over).__name__}.")
    if take_over:
        read_game(path)  # Nobody is thrown out for a file that then turns out to be unusable.
    lease = Lease(path, take_over=take_over)
    try:
        data, contents = lease.read()
        scanned = scan(data, lease.name)
        session = _whole(scanned, path)
    except BaseException:
        lease.release()
        raise
    session.journal = Journal(lease, scanned, contents)
    return session


def read_game(path: str | PathLike[str]) -> Session:
    """A copy in memory of a saved game, which may be open elsewhere. It never writes."""
    path = checked_path(path)
    return _whole(scan_file(path), path)


def game_type_of(scanned: Scan, name: str) -> GameType:
    """The game that a header names, once its players have been checked."""
    header = scanned.header
    game_type = GAME_TYPES.get(header.game)
    if game_type is None:
        # Translators: the {why} in "{save} was saved by a newer Bug Party ({why})."
        raise too_new(name, say("it is a game of {game}", game=in_quotes(header.game)))
    if header.rules > game_type.rules_version:
        # Translators: the {why} in "{save} was saved by a newer Bug Party ({why})."
        raise too_new(name, say("version {version} of the rules", version=header.rules))
    try:
        if header.format == UNTIMED_FORMAT:
            switches = {option.name for option in game_type.options if option.is_switch}
            require(switches.isdisjoint(header.setup), "it has a rule that format 1 lacks")
        check_table(game_type, header.players)
        require(
            not game_type.colours or all(p.colour for p in header.players), "a colour is missing"
        )
        require(0 <= header.first < len(header.players), "there is no such first seat")
    except _UNREADABLE as error:
        raise _damage(scanned, name, error) from None
    return game_type


def _damage(scanned: Scan, name: str, error: Exception, line: int | None = None) -> SaveDamaged:
    """Damage at a line, or else in the header."""
    reason = shown(str(error)).rstrip(".")
    return SaveDamaged(name, line or scanned.lines[0][0], reason, in_header=line is None)


def _whole(scanned: Scan, path: Path) -> Session:
    session, damage = fold(scanned, name_of(path))
    if damage:
        raise damage
    session.path, session.notice_words = path, scanned.notice
    return session


def fold(scanned: Scan, name: str) -> tuple[Session, SaveDamaged | None]:
    """The game as far as it is sound, and the damage that comes next."""
    game_type, header = game_type_of(scanned, name), scanned.header
    event: Any = reduce(or_, game_type.event_types)
    decoder = line_decoder(frozenset(game_type.event_types))
    untimed = header.format == UNTIMED_FORMAT
    try:
        game = game_type.game(
            msgspec.convert(header.setup, game_type.setup_type), header.players, header.first
        )
        secret = msgspec.convert(header.secret, tuple[event, ...])
        audit = game_type.audit(game, secret)
        session = Session(game_type, game, Chance(checked_seed(int(header.seed))), secret)
    except _UNREADABLE as error:
        raise _damage(scanned, name, error) from None
    for number, line in scanned.lines[1:]:
        try:
            record = decoder.decode(line)
            if (record.at is None) != untimed:
                raise Impossible("format 1 has no times" if untimed else "the time is missing")
            if isinstance(record, Played):
                may_go_on = session.can_finish and header.format > SECOND_FORMAT
                require(may_go_on or not session.over, _GOES_ON)
                _fold_action(session, audit, record)
            else:
                _fold_move(session, record)
        except _UNREADABLE as error:
            return session, _damage(scanned, name, error, number)
        session.revision += 1
    return session, scanned.damage


def _fold_action(session: Session, audit: Audit[Any], record: Played[Event]) -> None:
    position = session.position
    require(record.events and record.seat == position.seat, "an action is empty or out of turn")
    for place, event in enumerate(record.events):
        require(place == 0 or not position.over, _GOES_ON)
        audit.event(position, record.choice, event)
        position = session.game.apply(position, event)
    audit.settled(position)
    require(record.now == session.standing(position), "the line's summary does not fit the game")
    session.history.add(position, record.choice, record.events, record.computer)


def _fold_move(session: Session, record: Undone | Redone | Jumped) -> None:
    history = session.history
    line = history.line
    if isinstance(record, Jumped):
        require(0 <= record.line < len(history.steps), "there is no such line of play")
        line = history.line_to(record.line)
    else:
        right_way = (
            record.to < history.cursor if isinstance(record, Undone) else record.to > history.cursor
        )
        require(right_way, "an undo or redo goes the wrong way")
    require(0 <= record.to < len(line), "there is no such point in the game")
    now = session.standing(line[record.to].position, taking_back=history.drops(line, record.to))
    require(record.now == now, "the line's summary does not fit the game")
    history.line, history.cursor, session.take_backs = line, record.to, now.take_backs
