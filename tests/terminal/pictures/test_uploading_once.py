"""A second upload of a drawing would leave the first in the terminal for good."""

import asyncio
from types import SimpleNamespace

from bugparty_tui.draw.drawing import Inset, Placed, sketch
from bugparty_tui.draw.palette import PANEL
from bugparty_tui.terminal.pictures.kitty import KittySender
from bugparty_tui.terminal.pictures.sender import PictureFrame
from tests.support.wired import until


async def test_a_drawing_that_is_needed_while_it_is_being_got_ready_is_uploaded_once():
    sent = []
    link = SimpleNamespace(write=sent.append, ask_for_acknowledgement=lambda: None, in_flight=0)
    projection = KittySender(link, (10, 20), on_failure=sent.append)
    item = Placed(sketch("square", 1, 1, '<rect width="1" height="1"/>'), 0, 0, 10, 20, 0)
    projection.preload([item.raster])
    await asyncio.sleep(0)
    projection.show(
        PictureFrame((Inset(0, 0, 1, 1, PANEL, (item,)),), frozenset({(0, 0)})), "", set()
    )
    await until(lambda: "a=p," in "".join(sent))
    assert "".join(sent).count("a=t,") == 1
