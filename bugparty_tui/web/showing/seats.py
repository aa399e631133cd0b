"""The page on which a guest taps their portrait."""

from functools import cache

from bugparty_tui.draw import palette
from bugparty_tui.draw.shared.pictures import portrait
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.portraits import PORTRAIT_NAMES, portraits_of
from bugparty_tui.engine.words import Language, Words, say
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.hosting.shared_table import SharedTable
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.table import commands
from bugparty_tui.table.actions import GiveUpSeat, StandIn, TakeSeat
from bugparty_tui.table.guest import Guest
from bugparty_tui.table.seats import (
    SeatStatus,
    give_up_label,
    hand_over_label,
    may_hand_over,
    seat_status,
)
from bugparty_tui.web.showing.drawings import UsedDrawings
from bugparty_tui.web.showing.messages import Seats, WebButton, WebPicture, WebSeat
from bugparty_tui.web.showing.pictures import Style, picture_on
from bugparty_tui.web.showing.requests import Do, Join, Request, Start

COVER_SIZE = 1200, 480

_LIT = SeatStatus.MINE, SeatStatus.FREE
_STATUS = {
    SeatStatus.MINE: say("Playing here"),
    SeatStatus.FREE: say("Tap to play"),
    SeatStatus.ASK: say("Ask for this seat"),
    SeatStatus.ASKED: say("Asking the others…"),
}


def seats_of(
    shared: SharedTable, guest: Guest, language: Language, used: UsedDrawings, *, has_home: bool
) -> Seats:
    cover, in_cover = _cover(shared.game_type.name)
    used.include(in_cover)
    count, is_being_set_up = len(shared.record.seats), shared.table is None
    faces = [
        WebButton(
            language.render(PORTRAIT_NAMES[face]), Join(face), drawing=used.add(portrait(face))
        )
        for face in (TableSetup(shared, guest).free_portraits if shared.has_free_seat else ())
    ]
    can_start = is_being_set_up and guest.code is not None and count in shared.game_type.seats
    start = WebButton(language.render(say("Start the game")), Start(), icon="play_on")
    return Seats(
        title=language.render(shared.game_type.title),
        heading=language.render(_heading(shared, guest, can_start=can_start)),
        cover=cover,
        seats=[_seat(shared, guest, number, language, used) for number in range(count)],
        is_being_set_up=is_being_set_up,
        faces=faces,
        start=start if can_start else None,
        has_home=has_home,
    )


def _heading(shared: SharedTable, guest: Guest, *, can_start: bool) -> Words:
    if shared.table:
        return say("Who is playing here?") if guest.code else say("Who are you? Tap your picture.")
    if can_start:
        return say("Start when everybody is here.")
    if guest.code or not shared.has_free_seat:
        return say("Waiting for the game to start.")
    return say("Tap a picture to join.")


def _seat(
    shared: SharedTable, guest: Guest, number: int, language: Language, used: UsedDrawings
) -> WebSeat:
    def button(label: Words, request: Request) -> WebButton:
        return WebButton(language.render(label), request)

    state = shared.table.state if shared.table else None
    seat = (state or shared.record).seats[number]
    request, give_up, stand_in = None, button(give_up_label(seat), GiveUpSeat(number)), None
    if state:
        claim = seat_status(state, guest, number)
        status = _STATUS[claim]
        if claim is SeatStatus.MINE and seat.stand_in:
            claim, status = SeatStatus.FREE, say("The computer plays. Tap to play")
        request = TakeSeat(number) if claim in (SeatStatus.FREE, SeatStatus.ASK) else None
        if claim is SeatStatus.ASKED and state.question:
            give_up = button(say("Never mind"), Do(commands.NO.name, state.question.id))
        has_cross = claim in (SeatStatus.MINE, SeatStatus.ASKED)
        if may_hand_over(state, guest.code, seat):
            stand_in = button(hand_over_label(seat), StandIn(number))
    else:
        setup = TableSetup(shared, guest)
        claim = SeatStatus.MINE if guest.code and seat.code == guest.code else SeatStatus.ASK
        others = say("away") if setup.is_away(seat) else say("Ready to play")
        status = _STATUS[claim] if claim is SeatStatus.MINE else others
        has_cross = seat.code is not None and setup.may_free(seat)
    face = portraits_of(shared.record.players)[number]
    return WebSeat(
        name=language.render(called(seat.player)),
        portrait=used.add(portrait(face, "pleased" if claim in _LIT else "calm")),
        colour=palette.NAMED.get(seat.player.colour or ""),
        claim=claim.name.lower(),
        is_mine=guest.code is not None and seat.code == guest.code,
        status=language.render(status),
        request=request,
        give_up=give_up if has_cross else None,
        stand_in=stand_in,
    )


@cache
def _cover(game: str) -> tuple[WebPicture, UsedDrawings]:
    canvas, used = Style(COVER_SIZE).canvas_without_targets(), UsedDrawings()
    GAME_TYPES[game].art.cover(canvas)
    return picture_on(canvas, used), used
