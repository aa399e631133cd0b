"""The block characters that art can be fitted with, in three sets."""

from bugparty_tui.draw.look import Glyphs

HALF_BLOCK = "▄"
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""In the order of their patterns, read as binary numbers from the top left."""
LOWER_QUARTERS = {0b11000000: "▂", 0b11111100: "▆"}
_FIRST_SEXTANT = 0x1FB00
_HALVES_AMONG_SEXTANTS = (0b010101, 0b101010)
"""Unicode had the left and the right half already, so the sextants skip them."""
SEXTANTS = {
    pattern: chr(code)
    for code, pattern in enumerate(
        (pattern for pattern in range(1, 0b111111) if pattern not in _HALVES_AMONG_SEXTANTS),
        _FIRST_SEXTANT,
    )
}
CHARACTERS: dict[Glyphs, frozenset[str]] = {
    "halves": frozenset(HALF_BLOCK),
    "blocks": frozenset({*QUADRANTS, *LOWER_QUARTERS.values()}),
    "sextants": frozenset({*QUADRANTS, *SEXTANTS.values()}),
}
ALL_BLOCKS = frozenset[str]().union(*CHARACTERS.values())
