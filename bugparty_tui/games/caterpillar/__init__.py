"""Let's Feed the Very Hungry Caterpillar, a game after Eric Carle's book."""

from bugparty_tui.core.game import Box, Option
from bugparty_tui.games.caterpillar import board_file, model
from bugparty_tui.games.caterpillar.adviser import CaterpillarAdviser
from bugparty_tui.games.caterpillar.audit import CaterpillarAudit
from bugparty_tui.games.caterpillar.rules import Caterpillar
from bugparty_tui.games.caterpillar.wording import HOW_TO_PLAY, CaterpillarWording

BOX = Box(
    name="caterpillar",
    title="Let's Feed the Very Hungry Caterpillar",
    seats=range(2, 5),
    goal="{} of 5 fruits",
    how_to_play=HOW_TO_PLAY,
    setup_type=model.Board,
    event_types=model.EVENT_TYPES,
    configure=board_file.configure,
    game=Caterpillar,
    audit=CaterpillarAudit,
    wording=CaterpillarWording,
    adviser=CaterpillarAdviser,
    colours=model.COLOURS,
    options=(Option("board", "FILE", "a board file, or standard, little or orchard."),),
    presets=board_file.SHIPPED,
)
