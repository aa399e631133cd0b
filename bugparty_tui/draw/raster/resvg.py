"""From SVG to PNG."""

from resvg_py import svg_to_bytes


def rasterise(svg: str) -> bytes:
    return svg_to_bytes(svg_string=svg, skip_system_fonts=True)
