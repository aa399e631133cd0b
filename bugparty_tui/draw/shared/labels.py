"""The words on a person's card, which are the terminal's own text in every look."""

from rich.cells import set_cell_size

from bugparty_tui.draw.canvas import BOLD, Canvas
from bugparty_tui.draw.lettering import shorten, width_of
from bugparty_tui.draw.palette import BLACK, BLUE, GOLD, NAMED, NIGHT, RED, WHITE, Colour
from bugparty_tui.draw.shared.cards import ground_of, room_for_sign, sign_of
from bugparty_tui.draw.shared.seating import CardLayout
from bugparty_tui.draw.stage import Person
from bugparty_tui.engine.words import Words, say_as, verbatim

_MARKS = {"hand": "◄", "thinking": "·", "crown": "*"}
"""What stands for each sign on a card that has no room for one."""
INITIALS = {
    # Translators: one capital letter from A to Z for each colour. All four must differ.
    "red": say_as("letter for red", "R"),
    "yellow": say_as("letter for yellow", "Y"),
    "green": say_as("letter for green", "G"),
    "blue": say_as("letter for blue", "B"),
}
_DARK_COLOURS = (RED, BLUE, NIGHT)
_LEAST_NAME = 2


def name_of(canvas: Canvas, person: Person) -> str:
    """After the letter that their piece wears, where its colour may not be seen."""
    name = canvas.say(verbatim(person.name))
    if person.colour and canvas.look.digits:
        return f"{canvas.say(INITIALS[person.colour])} {name}"
    return name


def write_labels(
    canvas: Canvas, person: Person, card: CardLayout, reading: Words | None, plate: Colour
) -> None:
    """Notes go under the sign or, where they do not fit, after the name."""
    notes = [canvas.say(words) for words in (reading, person.note) if words]
    sign = sign_of(person)
    mark = _MARKS[sign] if sign and not room_for_sign(card, len(notes)) else ""
    after: list[str] = []
    row = card.sign.bottom
    for note in notes:
        if row > card.sign.row and not card.sign.is_empty:
            row -= 1
            _write_note(canvas, person, card, row, note)
        elif width_of(" ".join([mark, *after, note])) + _LEAST_NAME <= card.name.columns:
            after.append(note)
    if mark and row > card.sign.row and not card.sign.is_empty:
        _write_note(canvas, person, card, card.sign.row, mark)
        mark = ""
    if not card.name.is_empty:
        _write_name(canvas, person, card, mark, "".join(f" {note}" for note in after), plate)


def _write_name(
    canvas: Canvas, person: Person, card: CardLayout, mark: str, after: str, ground: Colour
) -> None:
    line, name = card.name, mark + name_of(canvas, person)
    ink = _ink_on(ground)
    if not canvas.look.pixels:  # Any ground is a light there, so only the one in turn has it.
        colour = NAMED.get(person.colour or "")
        ink, ground = (BLACK, colour or GOLD) if sign_of(person) else (colour or BLACK, "")
        canvas.text(line.x, line.row, " " * line.columns, ink, ground)
    room = line.columns - width_of(after)
    has_ellipsis = room > _LEAST_NAME and not mark  # Both would leave too little of the name.
    name = shorten(name, room) if has_ellipsis else set_cell_size(name, max(0, room)).rstrip()
    margin = int(width_of(name) + 1 < room)
    canvas.text(line.x + margin, line.row, name, ink, ground, BOLD)
    canvas.text(line.x + room, line.row, after, ink, ground)


def _write_note(canvas: Canvas, person: Person, card: CardLayout, row: int, note: str) -> None:
    """A long one runs back over the portrait."""
    note = shorten(note, card.sign.end - card.whole.x)
    spare = card.sign.columns - width_of(note)
    x = card.sign.x + (1 if spare > 1 else min(0, spare))
    ground = ground_of(person, is_coarse=canvas.look.grain > 1) if canvas.look.pixels else ""
    canvas.text(x, row, note, _ink_on(ground), ground)


def _ink_on(colour: Colour) -> Colour:
    return WHITE if colour in _DARK_COLOURS else BLACK
