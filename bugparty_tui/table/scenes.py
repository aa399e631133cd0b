"""From a View to the Scene that the art is drawn from."""

from bugparty_tui.draw.drawing import Drawing
from bugparty_tui.draw.scene import Scene
from bugparty_tui.draw.stage import PicturePrompt
from bugparty_tui.engine.game import FINISH, Choice, GameType, Position
from bugparty_tui.engine.portraits import portraits_of
from bugparty_tui.engine.seating import little_first
from bugparty_tui.table import commands
from bugparty_tui.table.frames import Frame
from bugparty_tui.table.view import View


def scene_of(
    view: View, frame: Frame | None = None, highlight: Choice = None, *, is_live: bool = True
) -> Scene[Position]:
    """With a frame, the scene is of its event, on the way to the View."""
    shown = frame.shown_event.view if frame else view
    step = view.story.steps[view.story.current]
    return Scene(
        shown.game,
        shown.position,
        numbered=shown.choices,
        highlight=None if frame else highlight,
        hint=shown.hint,
        event=frame.shown_event.event if frame else None,
        share=frame.share if frame else 1.0,
        happened=frame.earlier_events if frame else step.events,
        earlier=view.story.steps[step.parent].position,
        secret=shown.secret,
        refused=shown.refused,
        meter=shown.meter,
        notes=shown.notes,
        is_live=is_live,
        is_my_turn=shown.is_my_turn,
        has_numerals=not shown.is_little_turn,
    )


def picture_prompt_of(view: View) -> PicturePrompt | None:
    """A table with a little player has one during play, and any where the others can finish."""
    portraits, sign = portraits_of(view.game.players), view.game_type.art.sign
    if commands.FINISH in view.answers:
        others = (seat for seat in little_first(view.game.players) if seat != view.position.seat)
        seat = min(others, key=lambda seat: view.game.players[seat].computer is not None)
        return PicturePrompt(portraits[seat], sign(FINISH) if sign else None)
    if view.position.over or not (view.has_little_player and sign):
        return None
    ask = None if view.question else view.guidance.ask
    return PicturePrompt(portraits[view.position.seat], sign(ask.thing) if ask else None)


def sign_of(game_type: GameType, position: Position) -> Drawing | None:
    """A picture of what the player in turn is asked for, if the game has such pictures."""
    teacher, sign = game_type.teacher, game_type.art.sign
    return sign(teacher.ask_at(position).thing) if teacher and sign else None
