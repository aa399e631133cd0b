"""Everything that the page can ask for."""

from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Struct, json

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.words import say
from bugparty_tui.table.actions import GiveUpSeat, Play, React, StandIn, TakeSeat
from bugparty_tui.table.commands import BY_NAME

Share = Annotated[float, Meta(ge=0, le=1)]
CommandName = Annotated[str, Meta(pattern=rf"\A({'|'.join(BY_NAME)})\Z")]


def type_name(class_name: str) -> str:
    """What the page calls a message. "Web" only tells a class from another in the package."""
    return class_name.removeprefix("Web").lower()


class _Request(Struct, frozen=True, tag=type_name, rename="camel", forbid_unknown_fields=True):
    pass


class WebSettings(_Request, frozen=True):
    """How this device wants the game shown."""

    aspect: Annotated[float, Meta(gt=0)] = 4 / 3
    """The width of the room for the board, divided by its height."""
    language: str | None = None
    """The tag of the one chosen on this device. A tag that the host lacks changes nothing."""
    animation: bool = True
    voice: bool = False
    colour_blind: bool = False
    has_keys: bool = False
    memory_helper: bool = False
    child_lock: bool = True
    is_hidden: bool = False
    taught: dict[str, tuple[str, ...]] = {}


class Miss(_Request, frozen=True):
    """A tap on the board that was near no choice."""

    x: Share
    y: Share
    revision: int


class WebStray(_Request, frozen=True):
    """A touch or a click that meant nothing, which the child lock counts."""


class Do(_Request, frozen=True):
    command: CommandName
    question: str = ""
    """The id of the one that is being answered."""
    language: str | None = None
    """The tag of the one that a gate should ask in."""


class Code(_Request, frozen=True):
    """A try at the child lock's gate."""

    digits: tuple[int, ...]


class Start(_Request, frozen=True):
    pass


class Join(_Request, frozen=True):
    portrait: str
    name: str = ""
    is_little: bool = False


class WebPick(_Request, frozen=True):
    """A tap on something that a `Menu` has offered."""

    step: str


class Speaking(_Request, frozen=True):
    is_speaking: bool


class Read(_Request, frozen=True):
    """Ask for something that is too long to send with every change."""

    what: Literal["story", "rules"]


class Ping(_Request, frozen=True):
    """A browser cannot see a websocket's own pings, so it tests its connection with this."""


_TableAction = Play | TakeSeat | GiveUpSeat | StandIn | React
_AtTable = _TableAction | Miss | Start | Join | Speaking | Read
Request = _AtTable | WebPick | Do | WebSettings | WebStray | Code | Ping
_DECODER: json.Decoder[Request] = json.Decoder(Request)


def request_in(message: str) -> Request:
    try:
        return _DECODER.decode(message)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise BadInput(say("That is not a message from this game's page.")) from error
