"""Everything that the page is sent. Each `str` is text to show, unless it says otherwise."""

from typing import Literal, NamedTuple

from msgspec import Struct

from bugparty_tui.draw.game_art import Tune
from bugparty_tui.draw.palette import Colour
from bugparty_tui.engine.game import Choice
from bugparty_tui.web.showing.requests import Request, type_name

DrawingId = str


class _Part(Struct, frozen=True, rename="camel"):
    pass


class Message(_Part, frozen=True, tag=type_name):
    pass


class Variant(_Part, frozen=True):
    """One way to show some shapes. `draw/drawing.py` explains parts and colours."""

    shapes: str
    """Their id."""
    view_box: tuple[float, float, float, float]
    parts: tuple[str, ...]
    colours: dict[str, Colour]
    is_mirrored: bool


class Drawings(Message, frozen=True):
    """It comes just before the first message that needs them."""

    shapes: dict[str, str]
    variants: dict[DrawingId, Variant]


class Piece(NamedTuple):
    drawing: DrawingId
    x: int
    y: int
    width: int
    height: int
    layer: int
    turn: int


class WebPicture(_Part, frozen=True):
    width: int
    height: int
    ground: Colour
    pieces: dict[str, Piece]
    """A piece that keeps its key from one picture to the next glides between its two places."""


class Keyframe(_Part, frozen=True):
    """How a picture differs from the one before it."""

    at: float
    """In events: 1.5 is half way through an action's second event."""
    ground: Colour
    put: dict[str, Piece]
    drop: list[str]


class WebButton(_Part, frozen=True):
    label: str
    request: Request
    icon: str | None = None
    """The id of a symbol in index.html."""
    drawing: DrawingId | None = None


class Tool(_Part, frozen=True):
    """A command that is not one of the prompt's."""

    name: str
    label: str
    is_in_bar: bool
    is_offered: bool


class Target(_Part, frozen=True):
    """A choice on the board. Its middle and its width count the picture's pixels."""

    choice: Choice
    number: int | None
    label: str
    x: float
    y: float
    width: float


class WebCard(_Part, frozen=True):
    name: str
    portrait: DrawingId
    ground: Colour
    colour: Colour | None
    sign: DrawingId | None
    status: str
    note: str
    in_turn: bool
    is_winner: bool
    holding: DrawingId | None
    holding_label: str
    mark: DrawingId | None
    """That of the player's colour, while colours are marked."""


class Mark(_Part, frozen=True):
    """What stands for a colour, and that colour's name."""

    drawing: DrawingId
    label: str


class WebPassage(NamedTuple):
    text: str
    in_effect: bool


class Overview(_Part, frozen=True):
    """How the game stands between moves."""

    board: WebPicture
    cards: list[WebCard]
    description: list[str]
    story: list[WebPassage]
    """Its latest passages that are in effect, newest first."""
    marks: list[Mark]
    """Empty unless colours are marked."""


class QuestionPicture(_Part, frozen=True):
    """A question in pictures."""

    askers: list[DrawingId]
    icon: str
    """As in a `WebButton`."""
    about: list[DrawingId]
    """A move, as its player and what they tapped; or the players whose seats are wanted."""


class WebPrompt(_Part, frozen=True):
    text: str
    spoken: str | None
    tone: str
    """"mine", "waiting" or "question"."""
    portrait: DrawingId | None
    sign: DrawingId | None
    buttons: list[WebButton]


class WebGuidance(_Part, frozen=True):
    point_at: tuple[Choice, ...]
    is_urgent: bool
    """Whether the hand comes at once, and stays."""
    lesson: str | None
    taught: tuple[str, ...]
    """Those who have just played their first game to its end."""


class Cue(_Part, frozen=True):
    at: float
    """As in a `Keyframe`."""
    text: str | None = None
    tune: Tune | None = None


class WebAction(_Part, frozen=True):
    """What was played to reach a table's state."""

    told: list[str]
    seconds: list[float]
    cues: list[Cue]
    prompt: WebPrompt
    """For while it is being shown."""
    opening: WebPicture | None
    """Its first keyframe, if `Keyframes` are going to bring the others."""


class WebTable(Message, frozen=True):
    game: str
    revision: int
    overview: Overview
    targets: list[Target]
    prompt: WebPrompt
    question: QuestionPicture | None
    tools: list[Tool]
    guidance: WebGuidance
    action: WebAction | None
    notice: str | None


class Keyframes(Message, frozen=True):
    revision: int
    keyframes: list[Keyframe]


class WebSeat(_Part, frozen=True):
    name: str
    portrait: DrawingId
    colour: Colour | None
    claim: str
    is_mine: bool
    status: str
    request: Request | None
    """What a tap on the portrait does."""
    give_up: WebButton | None
    stand_in: WebButton | None


class Seats(Message, frozen=True):
    title: str
    heading: str
    cover: WebPicture
    seats: list[WebSeat]
    is_being_set_up: bool
    faces: list[WebButton]
    start: WebButton | None
    has_home: bool
    """Whether this device came by the family link, and so can leave the table for its home."""


class WebTile(_Part, frozen=True):
    """Something to pick in a `Menu`."""

    caption: str
    spoken: str
    request: Request
    picture: WebPicture | None = None
    faces: list[DrawingId] = []
    is_picked: bool | None = None
    """None if it is not the kind that stays picked."""


class Menu(Message, frozen=True):
    """A screen of the family's home."""

    kind: Literal["home", "players", "album"]
    heading: str
    picture: WebPicture | None = None
    tiles: list[WebTile] = []
    """The games in progress, or the people who may play."""
    others: list[WebTile] = []
    """The boxes and the album, or the album's tabs."""
    earlier: WebButton | None = None
    later: WebButton | None = None
    buttons: list[WebButton] = []


class Download(Message, frozen=True):
    name: str
    data: bytes


class Welcome(Message, frozen=True):
    """It comes first, and again when the language changes."""

    language: str
    """The tag of the one that the messages after it are in."""
    reactions: list[WebButton]
    hand: DrawingId
    not_that: DrawingId


class Farewell(Message, frozen=True):
    """Why the connection is about to close. A close frame is too short for some languages."""

    reasons: dict[str, str]
    """By each language's tag, since the guest may choose another when the host has gone."""


class Lock(Message, frozen=True):
    """Whether the child lock is on for this device. It comes first, and at each change."""

    is_on: bool


class WebGate(Message, frozen=True):
    """The last request needs an adult, who gives these numbers in a `Code`."""

    heading: str
    words: list[str]


class Allowed(Message, frozen=True):
    """The page may open what a command with no action names."""

    command: str


class WebNotice(Message, frozen=True):
    text: str


class Skipped(Message, frozen=True):
    """For a screen reader: the moves that a slow connection was not sent, oldest first."""

    told: list[str]


class WebReacted(Message, frozen=True):
    text: str
    drawing: DrawingId
    portrait: DrawingId | None


class WebStory(Message, frozen=True):
    passages: list[WebPassage]


class Lesson(_Part, frozen=True):
    text: str
    picture: WebPicture


class WebRules(Message, frozen=True):
    lessons: list[Lesson]


class Pong(Message, frozen=True):
    pass
