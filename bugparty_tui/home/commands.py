"""What an adult can do at home. Each row is a `Command`, as a table's are."""

from bugparty_tui.engine.words import say, say_as
from bugparty_tui.table.commands import Command, Guard

REPLAY = Command(name="replay", label=say("Replay"), keys=("t",), guard=Guard.ADULT)
RENAME = Command(
    name="rename", label=say_as("in a footer", "Rename"), keys=("e",), guard=Guard.ADULT
)
DELETE = Command(name="delete", label=say("Delete"), keys=("d", "delete"), guard=Guard.ADULT)
UNDELETE = Command(name="undelete", label=say_as("deleting a game", "Undo"), keys=("u", "ctrl+z"))
NEXT_LIST = Command(name="next_list", label=say("Other games"), keys=("v",), guard=Guard.ADULT)
FAMILY_LINK = Command(name="family_link", label=say("Tablets"), keys=("i",), guard=Guard.ADULT)
EDIT_FAMILY = Command(name="edit_family", label=say("Edit"), guard=Guard.ADULT)
LOBBY = Command(name="lobby", label=say("Lobby"), keys=("b",), guard=Guard.ADULT)
# A download leaves the page for the device's own dialogs and files.
DOWNLOAD = Command(name="download", label=say("Save picture"), guard=Guard.ADULT)
# It guards repairing a save, and taking one over.
REMEDY = Command(name="remedy", label=say("Repair"), guard=Guard.ADULT)
