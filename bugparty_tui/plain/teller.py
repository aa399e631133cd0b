"""What is said at a table in lines. It only ever says what has already been saved."""

from bugparty_tui.core.answers import NO_KEY
from bugparty_tui.core.game import Choice
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.words import Words, all_of, one_of, say, say_counted, sentences
from bugparty_tui.plain.lines import HOW_TO_ANSWER, Lines
from bugparty_tui.plain.typed_words import CHEERS
from bugparty_tui.table.moment import Moment
from bugparty_tui.table.view import Offer, View
from bugparty_tui.table.viewing import AWAY, STOOD_IN_FOR

REMINDER = (
    say("Press Enter to start your turn. To choose, type the choice's number or its name."),
    say("Also: u undo, r redo, h hint, b board, t timeline, m menu, ? help, q quit."),
)
AT_A_SHARED_TABLE = say(
    "To cheer, type {words}. Type j to ask for a seat.", words=one_of(CHEERS.values())
)
_HOW_TO = {
    Offer.ANSWER: HOW_TO_ANSWER,
    Offer.WITHDRAW: say("Type {no} to stop asking.", no=NO_KEY),
    Offer.STAND_IN: say("Type c to let the computer play."),
    Offer.PLAY_ON: say("Press Enter to let it play."),
    Offer.PAUSE: say("Type p to pause."),
    Offer.PLAY_AGAIN: say("Type a to play again, u to undo, or q to quit."),
}


class Teller:
    def __init__(self, lines: Lines, *, has_link: bool = False) -> None:
        self._lines, self._has_link = lines, has_link
        self._listed: int | None = None
        """The revision whose choices were read out last. They are not repeated unasked."""

    def introduce(self, view: View) -> None:
        lines = self._lines
        names = all_of(called(player) for player in view.game.players)
        lines.say(say("{game}, with {names}.", game=view.box.title, names=names))
        if view.place:
            lines.say(view.place)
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
        shared = [AT_A_SHARED_TABLE] if view.place else []
        link = [say("Type i for this table's link.")] if self._has_link else []
        self._lines.say(*REMINDER, *shared, *link)
        self._lines.mention_languages()

    def list_choices_again(self) -> None:
        """With the next prompt."""
        self._listed = None

    def tell(self, moment: Moment) -> None:
        before, after, lines = moment.before, moment.after, self._lines
        lines.say(*moment.told())
        if moment.events and after.position.over:
            lines.say(*after.wording.reveal(after.secret))
        if moment.notice:
            lines.say(moment.notice)
        if after.place and after.place != before.place:
            lines.say(after.place)
        if moment.reaction:
            lines.say(moment.reaction.words)
        if moment.advice:
            numbers = [n for n, choice in after.choices.items() if choice == moment.advice.choice]
            tries = [say("Try {number}.", number=number) for number in numbers]
            lines.say(say("Hint: {advice}", advice=sentences(*tries, moment.advice.reason)))
        elif after.is_thinking and not before.is_thinking and lines.is_person:
            lines.say(say("Thinking..."))
        for seat, player in enumerate(after.game.players):
            note = after.notes.get(seat)
            if note != before.notes.get(seat):
                lines.say(_whereabouts(called(player), note))

    def prompt(self, view: View) -> None:
        lines = self._lines
        prompt = view.question or view.prompt
        if prompt.answer is Offer.BEGIN:
            lines.say(view.wording.press_to_begin(view.position, say("Enter")))
        elif prompt.answer is Offer.CHOOSE:
            self._ask_for_choice(view, prompt.words)
        else:
            opening = [say("Game over.")] if view.position.over and not view.question else []
            how = [_HOW_TO[prompt.answer]] if prompt.answer else []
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
