"""Finding text that is clipped, or that skips the catalogue.

All that a widget puts into words must be there to read in its part of the screen, on one row or
wrapped over several. So a cut, a "…", a dropped line and text under other text all show up.
"""

import copy
import re

from textual.content import Content
from textual.widgets import Input, OptionList

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.lettering import cells_of
from bugparty_tui.draw.look import Look
from bugparty_tui.engine.languages import all_languages, language_codes
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games.caterpillar.art.figures import FRUIT_LABELS
from bugparty_tui.terminal.cells import cells_in
from bugparty_tui.tui.choosing_look import in_language
from bugparty_tui.tui.gate import GateScreen
from bugparty_tui.tui.widgets.bars import KeyBar, PromptBar, TitleBar
from bugparty_tui.tui.widgets.drawn import Drawn
from bugparty_tui.tui.widgets.story import ROWS_FOR_A_HEADING, StoryPane
from tests.support.pseudo import pseudo_language

CELLS, PICTURES = Look(), Look(protocol="kitty")
OUTLINES, ASCII = Look(16), Look(0, unicode=False)
PSEUDO = pseudo_language()
LANGUAGES = [PSEUDO, *all_languages()]
NEVER_LEFT_OUT = {"undo", "back", "agree", "decline"}
EITHER_OF = [(say("Chance to win"), say("Chance"))]
"""Ways to say one thing, of which the art shows the first that fits."""
LINK = r"https?://\S*|(?<!\S)\S*/\S*\.png"
UNTRANSLATED = rf"{LINK}|Bug Party|\b(FB|BF)\b|\b(XX|{'|'.join(language_codes())})\b"


def in_every_language(*looks, languages=LANGUAGES):
    """The pseudo-language has no ASCII spelling, so it gets outlines with its own letters."""
    return [
        in_language(OUTLINES if (look, language) == (ASCII, PSEUDO) else look, language)
        for look in looks
        for language in languages
    ]


def name_of(look):
    drawing = "pictures" if look.protocol else "cells" if look.pixels else "outlines"
    return f"{look.language.code} in {drawing}"


def listening(look):
    """The same look, and a list that gets all the words that are said in it."""
    heard, language = [], copy.copy(look.language)
    language.render = lambda words: heard.append(words) or look.language.render(words)
    return look._replace(language=language), heard


def plain(text, look):
    """As it would be in cells, with single spaces."""
    return " ".join("".join(cells_of(text, look.unicode)).split())


def text_rows(canvas):
    return ["".join(cell[0] for cell in canvas.cells(row)) for row in range(canvas.height)]


def is_whole(text, rows):
    """Whether it is on one row, or broken between words over rows that follow each other."""
    words = text.split()
    ends = {0}
    for row in rows:
        ends = {0} | {
            end
            for start in ends
            for end in range(start + 1, len(words) + 1)
            if " ".join(words[start:end]) in row
        }
        if len(words) in ends:
            return True
    return not words


def missing(texts, rows, look):
    rows = [plain(row, look) for row in rows]
    return [text for text in dict.fromkeys(texts) if not is_whole(plain(text, look), rows)]


def lost_of(heard, rows, look):
    """A user's own text may be shortened, and art may cover a letter or a fruit's name."""
    lost = [
        words
        for words in heard
        if not (_is_users_own(words) or words in FRUIT_LABELS.values())
        and len(text := look.language.render(words)) > 1
        and missing([text], rows, look)
    ]
    for ways in EITHER_OF:
        if any(way in heard and way not in lost for way in ways):
            lost = [words for words in lost if words not in ways]
    return [*dict.fromkeys(map(look.language.render, lost))]


def _is_users_own(words):
    return words.message == "{text}" and not isinstance(words.values["text"], Words)


def untranslated(rows, look, allowed=()):
    """The Latin words among the pseudo-language's. Outlines have letters, but no three apart."""
    if look.language is not PSEUDO:
        return []
    text = re.sub("|".join([*map(re.escape, allowed), UNTRANSLATED]), " ", "\n".join(rows))
    words = re.findall("[A-Za-z]{2,}", text)
    return [word for word in words if look.pixels or len(set(word.lower())) > 2]


def faults_of_drawing(draw, look, may_be_shortened=()):
    """`draw` is given a look, and returns a canvas."""
    listener, heard = listening(look)
    rows = text_rows(draw(listener))
    heard = [words for words in heard if words not in may_be_shortened]
    return _faults(lost_of(heard, rows, look), rows, look)


def faults_of_screen(screen, *, only=object, allowed=()):
    """In its widgets of the kind `only`. What is `allowed` is the same in every language."""
    look, strips = screen.app.look, screen._compositor.render_strips()
    cells = [[cell[0] for cell in cells_in(strip)] for strip in strips]
    lost, shown = [], []
    for widget in _on_show(screen):
        if isinstance(widget, only):
            x, y, width, height = widget.region
            rows = ["".join(row[max(0, x) : x + width]) for row in cells[max(0, y) : y + height]]
            lost += _lost_by(widget, rows, look)
            shown += rows
    all_rows = ["".join(row) for row in cells]
    return _faults(lost, all_rows if only is object else shown, look, allowed)


def _faults(lost, rows, look, allowed=()):
    faults = [f"clipped: {text}" for text in lost]
    faults += [f"not from the catalogue: {word}" for word in untranslated(rows, look, allowed)]
    return ["\n".join([f"{name_of(look)}: {'; '.join(faults)}", *rows])] if faults else []


def _on_show(screen):
    """An open list is meant to cover the rest of its form."""
    if isinstance(screen, GateScreen):
        return [screen]
    widgets = [
        widget
        for widget in screen.walk_children()
        if widget.visible and all(node.display for node in widget.ancestors_with_self)
    ]
    if screen.query("Picker.-expanded"):
        return [one for one in widgets if isinstance(one, OptionList) or one.parent is screen]
    return widgets


def _lost_by(widget, rows, look):
    render = look.language.render
    match widget:
        case TitleBar():
            return _first_unless_any([filter(None, title) for title in widget.titles], rows, look)
        case PromptBar():
            return _first_unless_any([[prompt] for prompt in widget.prompts], rows, look)
        case KeyBar():
            return missing([render(key.label) for key in keys_owed(widget)], rows, look)
        case StoryPane():
            return _lost_by_log(widget, rows, look)
        case Drawn() | GateScreen():
            return lost_of(_said_by(widget, look), rows, look)
        case OptionList():
            lines = (line for option in widget.options for line in option.prompt.plain.split("\n"))
            return missing(lines, rows, look)
        case Input():
            return []
    content = None if widget.children else widget.render()
    return missing([content.plain], rows, look) if isinstance(content, Content) else []


def _first_unless_any(ways_to_say_it, rows, look):
    lost = [missing(map(look.language.render, way), rows, look) for way in ways_to_say_it]
    return lost[-1] if all(lost) else []


def keys_owed(bar):
    """Those that it has found room for, and those that it may never leave out."""
    return [key for key in bar.keys if key.key in bar.columns or key.action in NEVER_LEFT_OUT]


def _lost_by_log(log, rows, look):
    """It scrolls, so its oldest passage may lose its beginning, and one taken back its end."""
    texts = [look.language.render(words) for words in _said_by(log, look)]
    passages, heading = (texts[:-1], texts[-1:]) if len(rows) >= ROWS_FOR_A_HEADING else (texts, [])
    first = 0 if next(log._story.newest_first()).in_effect else 1
    return missing([*heading, *passages[first:-1]], rows, look)


def _said_by(widget, look):
    listener, heard = listening(look)
    widget.paint(Canvas(*widget.size, listener))
    return heard
