"""The family link in lines: making it, who has come by it, and withdrawing it."""

from functools import partial

from bugparty_tui.engine.words import say, sentences
from bugparty_tui.home import commands
from bugparty_tui.home.family_link import ASK_TO_WITHDRAW, IS_WITHDRAWN, WHAT_IT_OPENS
from bugparty_tui.home.ports import Address
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.hosting.addresses import THIS_COMPUTER, home_address, who_can_come
from bugparty_tui.plain.forms import MenuItem
from bugparty_tui.plain.lines import Lines


async def manage_family_link(at_home: HomeViewer, lines: Lines) -> None:
    at_home.check(commands.FAMILY_LINK)
    link = at_home.home.family_link
    await link.follow_the_file()

    def tell() -> None:
        if link.url:
            lines.say(say("Open this on your tablets: {link}", link=link.url))
            lines.say(*link.devices or [say("Nobody has come yet.")])

    async def make(host: str) -> None:
        if await lines.confirm(sentences(WHAT_IT_OPENS, who_can_come(host, None))):
            await link.make(Address(host))
            tell()

    async def withdraw() -> None:
        if await lines.confirm(ASK_TO_WITHDRAW):
            await link.withdraw()
            lines.say(IS_WITHDRAWN)

    options: list[MenuItem] = []
    if link.problem:
        lines.say(link.problem)
    tell()
    if link.record.link:
        options.append((say("Withdraw the link"), withdraw))
    if not link.url:
        if network := home_address():
            options.append((say("Open it on this network"), partial(make, network)))
        options.append((say("Only on this computer"), partial(make, THIS_COMPUTER)))
    if step := await lines.choose(say("The family link."), options):
        await step()
