"""What is said at a table in lines. It only ever says what has already been saved."""

from bugparty_tui.engine.game import Choice
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.words import Words, all_of, one_of, say, say_counted, sentences
from bugparty_tui.plain.lines import Lines
from bugparty_tui.plain.typed_words import CHEERS
from bugparty_tui.table import commands
from bugparty_tui.table.make_view import AWAY, STOOD_IN_FOR
from bugparty_tui.table.view import View
from bugparty_tui.table.view_update import ViewUpdate

HOW_TO_PLAY = say(
    "Press Enter to start your turn. To choose, type the choice's number or its name."
)
HOW_TO_CHEER = say("To cheer, type {words}.", words=one_of(CHEERS.values()))
ROWS_IN_SIGHT = 16
"""After so many, a seat code is said again. Then it is on the screen if the server is killed."""


class Announcer:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._place_told_at = 0
        self._listed: int | None = None
        """The revision whose choices were read out last. They are not repeated unasked."""

    def introduce(self, view: View) -> None:
        lines = self._lines
        names = all_of(called(player) for player in view.game.players)
        lines.say(say("{game}, with {names}.", game=view.game_type.title, names=names))
        self._tell_place(view)
        self.remind(view)
        if view.revision:
            lines.say(
                say_counted(
                    "Turn {turn}, {count} take-back.",
                    "Turn {turn}, {count} take-backs.",
                    view.take_backs,
                    turn=view.position.turn,
                )
            )

    def remind(self, view: View) -> None:
        """Say what can be typed."""
        others = (
            say("{key} {word}", key=command.letter, word=command.word)
            for command in view.to_explain
            if command.letter and command.word and command.button != "prompt"
            if command not in (commands.PAUSE, commands.LANGUAGE)  # These are told of elsewhere.
        )
        self._lines.say(HOW_TO_PLAY, say("Also: {commands}.", commands=all_of(others)))
        if commands.REACT in view.offers:
            self._lines.say(HOW_TO_CHEER)
        self._lines.mention_languages()

    def keep_code_in_sight(self, view: View) -> None:
        if view.is_seated and self._lines.rows - self._place_told_at >= ROWS_IN_SIGHT:
            self._tell_place(view)

    def _tell_place(self, view: View) -> None:
        if view.place:
            self._place_told_at = self._lines.rows
            self._lines.say(view.place)

    def list_choices_again(self) -> None:
        """With the next prompt."""
        self._listed = None

    def tell(self, update: ViewUpdate) -> None:
        before, after, lines = update.before, update.after, self._lines
        lines.say(*update.told())
        if update.events and after.position.over:
            lines.say(*after.wording.reveal(after.secret))
        if update.notice:
            lines.say(update.notice)
        if update.is_new_game:
            self._listed = None
            self.introduce(after)
        elif after.place != before.place:
            self._tell_place(after)
        if update.reaction:
            lines.say(update.reaction.words)
        if update.advice:
            numbers = [n for n, choice in after.choices.items() if choice == update.advice.choice]
            tries = [say("Try {number}.", number=number) for number in numbers]
            lines.say(say("Hint: {advice}", advice=sentences(*tries, update.advice.reason)))
        elif after.is_thinking and not before.is_thinking and lines.is_person:
            lines.say(say("Thinking..."))
        for seat, player in enumerate(after.game.players):
            note = after.notes.get(seat)
            if note != before.notes.get(seat):
                lines.say(_whereabouts(called(player), note))

    def prompt(self, view: View) -> None:
        lines = self._lines
        prompt = view.question or view.prompt
        if prompt.answer is commands.BEGIN:
            lines.say(view.wording.press_to_begin(view.position, say("Enter")))
        elif prompt.answer is commands.CHOOSE:
            self._ask_for_choice(view, prompt.words)
        else:
            opening = [say("Game over.")] if view.position.over and not view.question else []
            how = [prompt.answer.to_type] if prompt.answer and prompt.answer.to_type else []
            if commands.FINISH in view.answers:
                how.append(say("Type f to let everyone finish."))
            lines.say(sentences(*opening, prompt.words, *how))

    def _ask_for_choice(self, view: View, question: Words) -> None:
        lines = self._lines
        how = say("Type {numbers}.", numbers=one_of(view.choices))
        if self._listed == view.revision:
            lines.say(sentences(question, how))
        else:
            self._listed = view.revision
            lines.say(question)
            lines.say_numbered((n, _label(view, choice)) for n, choice in view.choices.items())
            lines.say(how)


def _label(view: View, choice: Choice) -> Words:
    label = view.wording.label(view.position, choice)
    return say("{host} (said no before)", host=label) if choice in view.refused else label


def _whereabouts(name: str | Words, note: Words | None) -> Words:
    if note == AWAY:
        return say("{name} has left the table.", name=name)
    if note == STOOD_IN_FOR:
        return say("The computer is playing for {name}.", name=name)
    return say("{name} is here.", name=name)
