"""A container that costs almost nothing to draw."""

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from bugparty_tui.terminal.cells import blank_lines


class Panel(Widget):
    """Textual draws a container even under what covers it. This one has no border or colour."""

    # As in Textual's `Container`, whose module is slow to import.
    DEFAULT_CSS = "Panel { width: 1fr; height: 1fr; layout: vertical; overflow: hidden hidden; }"

    def render_lines(self, crop: Region) -> list[Strip]:
        return blank_lines(crop)
