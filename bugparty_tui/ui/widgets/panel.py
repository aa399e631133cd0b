"""A container that costs almost nothing to draw."""

from textual.containers import Container
from textual.geometry import Region
from textual.strip import Strip

from bugparty_tui.ui.terminal.cells import blank_lines


class Panel(Container):
    """Textual draws a container even under what covers it. This one has no border or colour."""

    def render_lines(self, crop: Region) -> list[Strip]:
        return blank_lines(crop)
