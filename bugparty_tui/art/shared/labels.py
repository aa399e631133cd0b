"""The words on a person's card, which are the terminal's own text in every look."""

from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.lettering import shorten, width_of
from bugparty_tui.art.palette import BLACK, BLUE, GOLD, NAMED, RED, TEXT, WHITE, Colour
from bugparty_tui.art.shared.cards import ground_of, sign_of
from bugparty_tui.art.shared.seating import Box, Card
from bugparty_tui.art.stage import Person
from bugparty_tui.core.words import Words, say_as, verbatim

_MARKS = {"hand": "►", "thinking": "·", "crown": "*"}
"""What stands for each sign on a card that has no room for one."""
INITIALS = {
    # Translators: one capital letter from A to Z for each colour. All four must differ.
    "red": say_as("letter for red", "R"),
    "yellow": say_as("letter for yellow", "Y"),
    "green": say_as("letter for green", "G"),
    "blue": say_as("letter for blue", "B"),
}
_DARK_COLOURS = (RED, BLUE)
_LEAST_NAME = 2
_ROOM_FOR_A_GAP = 7


def write_labels(canvas: Canvas, person: Person, card: Card, reading: Words | None) -> None:
    """The name, the note and the meter's reading, as far as there is room."""
    ink, ground = _colours(canvas, person, card)
    is_large = person.in_turn or person.is_winner
    mark = _MARKS[sign_of(person)] if is_large and not card.sign else ""
    if card.name is None:
        if mark:
            canvas.text(card.whole.x, card.whole.row, mark, ink, ground, BOLD)
        return
    tags = [] if reading is None else [canvas.say(reading)]
    if person.note and card.note:
        _write_note(canvas, person, card.note, canvas.say(person.note))
    elif person.note:
        tags.insert(0, canvas.say(person.note))
    line = card.name
    if ground and not canvas.look.protocol:
        canvas.text(line.x, line.row, " " * line.columns, ink, ground)
    if person.colour and card.plate and canvas.look.digits and not canvas.look.protocol:
        _write_initial(canvas, person.colour, card.plate)
        if line.columns >= _ROOM_FOR_A_GAP:
            line = line._replace(x=line.x + 1, columns=line.columns - 1)
    while tags and width_of(f"{mark} {' '.join(tags)}") + _LEAST_NAME > line.columns:
        tags.pop()
    after = "".join(f" {tag}" for tag in tags)
    name = shorten(mark + canvas.say(verbatim(person.name)), line.columns - width_of(after))
    canvas.text(line.x, line.row, name, ink, ground, BOLD)
    canvas.text(line.end - width_of(after), line.row, after, ink, ground)


def _colours(canvas: Canvas, person: Person, card: Card) -> tuple[Colour, Colour]:
    """The name's ink and ground. In outlines, only a large card's name has a ground."""
    colour = NAMED[person.colour] if person.colour else None
    if not (canvas.look.pixels or canvas.look.protocol):
        is_large = person.in_turn or person.is_winner
        return (BLACK, colour or GOLD) if is_large else (colour or TEXT, "")
    if colour and card.plate and card.plate.columns > 1:
        return ink_on(colour), colour
    return WHITE if person.is_winner else TEXT, ground_of(person)


def ink_on(colour: Colour) -> Colour:
    return WHITE if colour in _DARK_COLOURS else BLACK


def _write_initial(canvas: Canvas, colour: str, plate: Box) -> None:
    """The letter that their piece wears, for when its colour cannot be seen."""
    ground = NAMED[colour]
    ink = ink_on(ground) if canvas.look.pixels else BLACK
    canvas.text(plate.x, plate.row, canvas.say(INITIALS[colour]), ink, ground, BOLD)


def _write_note(canvas: Canvas, person: Person, line: Box, note: str) -> None:
    note = shorten(note, line.columns)
    is_coloured = canvas.look.pixels or canvas.look.protocol
    ink = WHITE if person.is_winner else TEXT
    ground = ground_of(person) if is_coloured else ""
    canvas.text(line.end - width_of(note), line.row, note, ink, ground)
