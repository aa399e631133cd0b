"""What the settings are."""

from typing import Literal

from msgspec import Struct

from bugparty_tui.engine.seating import Player

Pictures = Literal["auto", "kitty", "sixel", "cells", "outlines", "ascii"]
GlyphChoice = Literal["auto", "halves", "blocks", "sextants"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    animation: bool = True
    colour_blind: bool = False
    memory_helper: bool = False
    meter: bool = False
    child_lock: bool = True
    """Whether a little player's table is locked."""
    pictures: Pictures = "auto"
    """Overrides what the terminal is thought to be able to show."""
    glyphs: GlyphChoice = "auto"
    """The same, for the characters that art is fitted with in cells."""
    language: str = "auto"
    """A language's code. Anything else leaves the choice to the locale."""
    voice: bool = False
    bell: bool = False
    """Whether the terminal's bell rings when it becomes one's turn."""
    taught: dict[str, tuple[str, ...]] = {}
    """By game, the folded names of the little players whose first game has taught itself."""
    family: tuple[Player, ...] = ()
    renamed: dict[str, str] = {}
    """What people are called now, by a name that they have had: folded, "#", and its `namesake`."""
    last_table: tuple[str, ...] = ()
    """The names of those who played last, in the order of their seats."""
    presets: dict[str, str] = {}
    """The level or board last chosen, by game, as the first release kept it. `rules` wins."""
    rules: dict[str, dict[str, str | bool]] = {}
    """The rule options last chosen, by game."""
