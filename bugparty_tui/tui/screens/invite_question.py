"""Before anything listens: who will be able to reach the game, and is that all right?"""

from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.widget import Widget

from bugparty_tui.engine.words import Words, say, sentences
from bugparty_tui.hosting.addresses import THIS_COMPUTER, home_address, who_can_come
from bugparty_tui.tui.keys import ANSWERS, HOW_TO_ANSWER, NO, YES
from bugparty_tui.tui.screens.form_page import FormPage
from bugparty_tui.tui.widgets.bars import Title, Tone
from bugparty_tui.tui.widgets.controls import ActionButton, Row, TextLabel

ABOUT_A_TABLE = say("Invite somebody?")


class InviteQuestionPage(FormPage):
    AUTO_FOCUS = "#no"  # Space is pressed all through a game, so it must not mean yes.
    BINDINGS: ClassVar[list[BindingType]] = [*ANSWERS]

    def __init__(
        self,
        invite: Callable[[str], Awaitable[None]],
        withdraw_earlier: Callable[[], Awaitable[None]] | None,
        *,
        title: Words = ABOUT_A_TABLE,
        what_it_opens: Words | None = None,
    ) -> None:
        """`invite` is given the address to listen on. If it refuses, this page says why.

        `title` and `what_it_opens` are for a link that is not a table's.
        """
        super().__init__()
        self._invite, self._withdraw_earlier = invite, withdraw_earlier
        self._title, self._what_it_opens = title, what_it_opens
        self._public_url = self.app.flags.public_url
        named = self.app.flags.host or (THIS_COMPUTER if self._public_url else None)
        network = None if named else home_address()
        self._host = named or network or THIS_COMPUTER
        self._has_a_choice, self._lacks_a_network = bool(network), not (named or network)

    def titles(self) -> Sequence[Title]:
        return [Title(self._title)]

    def rows(self) -> Iterable[Widget]:
        who = who_can_come(self._host, self._public_url)
        if self._lacks_a_network:
            who = sentences(say("No home network was found (see --host)."), who)
        what = self._what_it_opens or say(
            "They will see the players' names, and can take a seat. "
            "This computer listens at {host} while the game is open.",
            host=self._host,
        )
        yield Row(TextLabel(who, classes="paragraph"))
        yield Row(TextLabel(what, classes="paragraph"), classes="apart")
        yes = say("Yes, on this network") if self._has_a_choice else say("Yes, show the link")
        yield Row(ActionButton(yes, "agree"), classes="apart")
        if self._has_a_choice:
            yield Row(ActionButton(say("Only on this computer"), "only_here"))
        if self._withdraw_earlier:
            yield Row(ActionButton(say("Withdraw the earlier link"), "withdraw"))
        yield Row(ActionButton(say("Not now"), "decline", id="no"))

    def prompts(self) -> Sequence[Words]:
        return [HOW_TO_ANSWER]

    def answers(self) -> Collection[str]:
        return YES, NO

    def tone(self) -> Tone:
        return Tone.QUESTION

    async def action_agree(self) -> None:
        await self._invite(self._host)

    async def action_only_here(self) -> None:
        await self._invite(THIS_COMPUTER)

    async def action_withdraw(self) -> None:
        if self._withdraw_earlier:
            await self._withdraw_earlier()

    async def action_decline(self) -> None:
        await self.action_back()
