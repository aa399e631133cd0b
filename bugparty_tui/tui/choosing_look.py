"""Which look to draw in: what the terminal can do, unless a flag or a setting says otherwise."""

from msgspec import Struct

from bugparty_tui.draw.look import TRUECOLOUR, USUAL_CELL, Look, Protocol
from bugparty_tui.engine.languages import find_language
from bugparty_tui.engine.words import Language
from bugparty_tui.storage.settings import GlyphChoice, Pictures, Settings
from bugparty_tui.terminal.inquiry import Abilities


class Flags(Struct, frozen=True):
    """From the command line. They come before the settings."""

    ascii: bool = False
    pictures: Pictures | None = None
    glyphs: GlyphChoice | None = None
    language: str | None = None
    host: str | None = None
    """With the next two, where to listen if somebody is invited."""
    web_port: int | None = None
    public_url: str | None = None


class Terminal(Struct, frozen=True):
    """All that is known of a terminal so far."""

    look: Look
    """Its colours and characters by its environment, and the language of its locale."""
    abilities: Abilities = Abilities()
    cell: tuple[int, int] | None = None
    pictures_failed: bool = False
    cells_failed: bool = False


def language_for(terminal: Terminal, settings: Settings, flags: Flags) -> Language:
    """With its own letters, whatever the terminal can show."""
    return find_language(flags.language, settings.language) or terminal.look.language


def in_language(look: Look, language: Language) -> Look:
    return look._replace(language=language if look.unicode else language.in_ascii)


def look_for(terminal: Terminal, settings: Settings, flags: Flags) -> Look:
    """How to draw. `in_language` then gives it the chosen language."""
    wanted = flags.pictures or settings.pictures
    look = terminal.abilities.improved(terminal.look)
    look = look._replace(colour_blind=settings.colour_blind, term="")  # So that guests share art.
    if (glyphs := flags.glyphs or settings.glyphs) != "auto":
        look = look._replace(glyphs=glyphs)
    if flags.ascii or wanted == "ascii":
        return look._replace(unicode=False)
    if wanted == "outlines":
        return look._replace(outlines=True)
    if wanted != "auto":
        look = look._replace(colours=max(look.colours, 256), unicode=True, wide_symbols=False)
    protocol: Protocol | None = None
    if wanted == "kitty" or wanted == "sixel":
        protocol = wanted
    elif wanted == "auto" and look.pixels and terminal.cell:
        protocol = terminal.abilities.protocol(terminal.look)
    if protocol is None or terminal.pictures_failed:
        return look._replace(outlines=terminal.cells_failed)
    # Text beside a picture must match its colours, and every such terminal takes them exactly.
    return look._replace(protocol=protocol, cell=terminal.cell or USUAL_CELL, colours=TRUECOLOUR)
