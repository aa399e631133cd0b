"""Fingers on Chromium's glass. They are real touches, given through its DevTools protocol.

A hand's pauses take no time. It dates its touches later instead, and the page's clock follows.
"""

import asyncio
import random
import time
from contextlib import asynccontextmanager
from itertools import count

FOLLOW_THE_HAND = """{
    const now = performance.now.bind(performance);
    let ahead = 0;
    performance.now = () => now() + ahead;
    const follow = event => {
        if (!window.hasFakeClock) ahead = Math.max(ahead, event.timeStamp - now());
    };
    for (const name of ["pointerdown", "pointerup"]) addEventListener(name, follow, true);
}"""
CALM = 1.0
"""The seconds before a tap that is meant."""
FINGER, PALM = 12, 70
"""Their radii."""
BURSTS_IN_ONE_GO = 4


class Hand:
    def __init__(self, cdp, hosts_clock=None):
        self._cdp, self._hosts_clock, self._ahead = cdp, hosts_clock, 0.0
        self._down, self._now = {}, time.time()
        self._unconfirmed = None

    async def pause(self, seconds):
        """A short one is exact, however slow the machine. A calm one follows all that is shown."""
        if seconds >= CALM:
            self._now = max(self._now, time.time() + self._ahead)
        self._now += seconds
        if self._hosts_clock:
            self._hosts_clock.now += seconds

    async def land(self, x, y, radius=FINGER):
        finger = next(number for number in count() if number not in self._down)
        self._down[finger] = {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        await self._send("touchStart", self._down.values())
        return finger

    async def slide(self, moves, steps=1):
        """`moves` has how far each finger goes, across and down."""
        await asyncio.gather(*self._unconfirmed or ())
        for _ in range(steps):
            for finger, (across, down) in moves.items():
                self._down[finger]["x"] += across / steps
                self._down[finger]["y"] += down / steps
            await self._send("touchMove", self._down.values())

    async def lift(self, *fingers):
        await self._send("touchEnd", [self._down.pop(finger) for finger in fingers])

    async def _send(self, kind, points):
        self._ahead = max(self._ahead, self._now - time.time())
        event = {"type": kind, "touchPoints": [*map(dict, points)], "timestamp": self._now}
        sending = asyncio.ensure_future(self._cdp.send("Input.dispatchTouchEvent", event))
        if self._unconfirmed is None:
            await sending
        else:
            self._unconfirmed.append(sending)

    @asynccontextmanager
    async def in_one_go(self):
        """Chromium takes a frame to confirm each event. Within this, only a slide waits."""
        self._unconfirmed = []
        yield
        unconfirmed, self._unconfirmed = self._unconfirmed, None
        await asyncio.gather(*unconfirmed)

    # Ways to tap. Each begins after a calm moment.

    async def tap(self, x, y, after=CALM):
        await self.pause(after)
        await self.lift(await self.land(x, y))

    async def sliding_tap(self, x, y):
        await self.pause(CALM)
        finger = await self.land(x, y)
        await self.slide({finger: (-16, -16)})
        await self.lift(finger)

    async def long_press(self, x, y):
        await self.pause(CALM)
        finger = await self.land(x, y)
        await self.pause(2)
        await self.lift(finger)

    async def double_tap(self, x, y):
        await self.tap(x, y)
        await self.tap(x + 9, y - 6, after=0.05)

    async def two_fingers(self, x, y):
        await self.pause(CALM)
        await self.lift(await self.land(x, y), await self.land(x + 8, y + 6))

    async def beside_a_thumb(self, x, y, radius=FINGER):
        await self.pause(CALM)
        thumb = await self.land(3, 200, radius)
        await self.sliding_tap(x, y)
        await self.lift(thumb)

    async def beside_a_palm(self, x, y):
        await self.beside_a_thumb(x, y, PALM)


CLUMSY = (
    *(Hand.sliding_tap, Hand.long_press, Hand.double_tap),
    *(Hand.two_fingers, Hand.beside_a_thumb, Hand.beside_a_palm),
)


async def mash(hand, screen, touches, seed):
    """Bursts of one to five fingers anywhere, some sliding or held. It yields after every few."""
    pick = random.Random(seed)

    async def burst(size):
        await hand.pause(pick.uniform(0.05, 0.5))
        fingers = [
            await hand.land(pick.uniform(0, screen.width), pick.uniform(0, screen.height))
            for _ in range(size)
        ]
        if size != 2 and pick.random() < 0.1:  # Two that land together and slide are a pinch.
            await hand.slide({fingers[0]: (pick.uniform(-80, 80), pick.uniform(-80, 80))})
        await hand.pause(0.9 if pick.random() < 0.05 else 0.08)
        await hand.lift(*fingers)

    while touches > 0:
        sizes = pick.choices([1, 1, 1, 2, 3, 5], k=BURSTS_IN_ONE_GO)
        async with hand.in_one_go():
            for size in sizes:
                await burst(size)
        touches -= sum(sizes)
        yield
