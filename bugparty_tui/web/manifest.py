"""What the page needs to live on a home screen: a manifest, and its icon as pixels."""

import json
from functools import cache

from bugparty_tui.draw.palette import BAR, MEADOW
from bugparty_tui.engine.words import Language
from bugparty_tui.web.files import File, file_of, page_files
from bugparty_tui.web.showing.common import LABELS, tag_of

MANIFEST, MANIFEST_TYPE = "manifest.json", "application/manifest+json"
ICONS = {f"icon-{side}.png": side for side in (180, 192, 512)}
"""Apple's devices want the first size, and Android the others."""

# A device may cut an icon to a circle of four fifths of its width, and shows black for clear.
_TILE = """<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">
<rect width="100%" height="100%" fill="{ground}"/>
<svg x="12%" y="12%" width="76%" height="76%">{drawing}</svg>
</svg>"""


@cache
def manifest(language: Language) -> File:
    """Its addresses are relative to the link, and hold nothing of the device's own."""
    icons = [
        {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
        for name, side in ICONS.items()
    ]
    fields = {
        "name": language.render(LABELS["title"]),
        "lang": tag_of(language),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": MEADOW,
        "theme_color": BAR,
        "icons": icons,
    }
    return file_of(MANIFEST_TYPE, json.dumps(fields).encode())


@cache
def icon(side: int) -> File:
    from bugparty_tui.draw.raster.resvg import rasterise  # Most servers never need it.

    drawing = page_files()["icon.svg"].plain.decode()
    return file_of("image/png", rasterise(_TILE.format(side=side, ground=MEADOW, drawing=drawing)))
