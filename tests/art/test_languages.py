"""Every word in a picture is in the viewer's language."""

import re
from gettext import NullTranslations

import pytest
from msgspec.structs import replace

from bugparty_tui.art import art_for
from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.fruit import FRUIT_FIGURES
from bugparty_tui.art.look import Look
from bugparty_tui.art.scene import Scene
from bugparty_tui.core.words import Language, say
from tests.support.games import finished

PLAYERS = ("Ммм", "Ддд")
BOARDS = [(40, 11), (56, 21), (100, 40)]
HANDS = [(60, 2), (30, 4), (34, 20)]

# Letters that are lines in a drawing, such as an ant's body or a row of flags, and not words.
DRAWN_WITH_LETTERS = re.compile(r"[oO]+|V+|w+|i+|vWv")

SOME_WORDS = {
    "ladybug": "Ready Ants In hand No no Magnets N S swap swaps Chance flying party stump away",
    "caterpillar": "left Winner To the sun wins Ouch Click apple berry leaf junk Ap St R Y away",
}


class Pseudo(NullTranslations):
    """A language with no Latin letters: each is a ж, outside of the {placeholders}."""

    def gettext(self, message):
        return re.sub(r"(\{.*?\})|[A-Za-z]", lambda found: found[1] or "ж", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def scenes(session):
    """Scenes from a whole game: its start, its end, and the first and last of each kind."""
    game, first, last = session.game, {}, {}
    for step in session.history.line[1:]:
        position, secret = session.history.before(step), session.revealed(step.position)
        found = {}
        for event in step.events:
            kind = type(event), getattr(event, "card", None)
            found[kind] = Scene(game, position, event=event, share=0.6, secret=secret)
            position = game.apply(position, event)
        numbered = game.numbered(position)
        flyer = getattr(position, "flyer", None)
        remembers = bool(flyer and position.refused_by(flyer) & set(numbered))
        kind = bool(numbered), remembers, position.over, getattr(position, "card", None)
        found[kind] = Scene(game, position, numbered, secret=secret, memory=True)
        first, last = found | first, last | found
    return [*first.values(), *last.values()]


def pictures(name, look):
    session, art = finished(name, players=PLAYERS, seed=5), art_for(name)
    meter = (say("far"),) * (1 if name == "ladybug" else len(PLAYERS))
    drawings = [(art.cover, (38, 9))]
    drawings += [(art.lesson, (24, 5), n) for n in range(len(session.box.how_to_play))]
    for scene in scenes(session):
        annotated = replace(scene, meter=meter, notes={0: say("away")})
        drawings += [(art.board, size, scene) for size in BOARDS]
        drawings += [(art.hands, size, shown) for size in HANDS for shown in (scene, annotated)]
    for draw, size, *arguments in drawings:
        canvas = Canvas(*size, look)
        draw(canvas, *arguments)
        yield canvas


def words_on(canvases):
    rows = (canvas.cells(row) for canvas in canvases for row in range(canvas.height))
    text = "\n".join("".join([cell[0] for cell in row]) for row in rows)
    return set(re.findall(r"[^\W\d_]+", text))


@pytest.mark.slow
@pytest.mark.parametrize("name", SOME_WORDS)
def test_another_language_changes_every_word_but_the_players_names(name):
    def words_in(**language):
        looks = [Look(**language), Look(colour_blind=True, **language), Look(16, **language)]
        return words_on(canvas for look in looks for canvas in pictures(name, look))

    assert set(SOME_WORDS[name].split()) <= words_in(), "the scenes miss some of the art"
    translated = words_in(language=Language(Pseudo()))
    assert set(PLAYERS) <= translated
    latin = {run for word in translated for run in re.findall("[A-Za-z]+", word)}
    assert {run for run in latin if not DRAWN_WITH_LETTERS.fullmatch(run)} == set()


@pytest.mark.parametrize(
    ("fruit", "name", "expected"),
    [("pear", "Butterbirne", {"Butterbirne"}), ("strawberry", "Erdbeere", {"Erdb", "eere"})],
)
def test_an_outlined_fruit_shows_a_name_of_another_length_whole(fruit, name, expected):
    class OneName(NullTranslations):
        def gettext(self, message):
            return name

    canvas = Canvas(20, 5, Look(16, language=Language(OneName())))
    FRUIT_FIGURES[fruit].outlines[-1].draw(canvas, 4, 0)
    assert words_on([canvas]) == expected
