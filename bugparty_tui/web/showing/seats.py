"""The page on which a guest taps their portrait."""

from functools import cache

from bugparty_tui.art import medium_for, palette
from bugparty_tui.art.shared.pictures import portrait
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.portraits import PORTRAIT_NAMES
from bugparty_tui.core.words import Language, Words, say
from bugparty_tui.hosting.visit import Claim, Seating
from bugparty_tui.web.showing.messages import Button, Picture, Seat, Seats
from bugparty_tui.web.showing.pictures import Style, picture_on
from bugparty_tui.web.showing.props import Props
from bugparty_tui.web.showing.requests import Do, Join, Rise, Sit

COVER_SIZE = 1200, 480

_STATUS = {
    Claim.MINE: say("Playing here"),
    Claim.FREE: say("Tap to play"),
    Claim.ASK: say("Ask for this seat"),
    Claim.ASKED: say("Asking the others…"),
}


def seats_of(seating: Seating, language: Language, props: Props) -> Seats:
    cover, cover_props = _cover(seating.box.name)
    props.include(cover_props)
    faces = [
        Button(language.render(PORTRAIT_NAMES[face]), Join(face), drawing=props.add(portrait(face)))
        for face in seating.free_portraits
    ]
    start = Button(language.render(say("Start the game")), Do("start"), icon="play_on")
    return Seats(
        title=language.render(seating.box.title),
        heading=language.render(_heading(seating)),
        cover=cover,
        seats=[_seat(seating, number, language, props) for number in range(len(seating.seats))],
        is_gathering=seating.is_gathering,
        faces=faces,
        start=start if seating.can_start else None,
    )


def _heading(seating: Seating) -> Words:
    is_seated = any(offer.claim is Claim.MINE for offer in seating.seats)
    if not seating.is_gathering:
        return say("Who is playing here?") if is_seated else say("Who are you? Tap your picture.")
    if seating.can_start:
        return say("Start when everybody is here.")
    if is_seated or not seating.free_portraits:
        return say("Waiting for the game to start.")
    return say("Tap a picture to join.")


def _seat(seating: Seating, number: int, language: Language, props: Props) -> Seat:
    offer, render = seating.seats[number], language.render
    name, status = called(offer.player), _STATUS[offer.claim]
    request = give_up = None
    if offer.claim is Claim.MINE:
        give_up = Button(render(say("Give up {name}'s seat", name=name)), Rise(number))
    elif offer.claim is Claim.ASKED:
        give_up = Button(render(say("Never mind")), Rise(number))
    elif seating.is_gathering:
        status = say("Ready to play")
    else:
        request = Sit(number)
    is_lit = offer.claim in (Claim.MINE, Claim.FREE)
    return Seat(
        name=render(name),
        portrait=props.add(portrait(offer.portrait, "pleased" if is_lit else "calm")),
        colour=palette.NAMED.get(offer.player.colour or ""),
        claim=offer.claim.name.lower(),
        status=render(status),
        request=request,
        give_up=give_up,
    )


@cache
def _cover(game: str) -> tuple[Picture, Props]:
    canvas, props = Style(COVER_SIZE).canvas_without_targets(), Props()
    medium_for(game).cover(canvas)
    return picture_on(canvas, props), props
