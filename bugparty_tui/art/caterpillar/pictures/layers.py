"""What lies in front of what on the board, from the back. Some count upwards from their number."""

GROUND = 0
SUN_GLOW = 5
SUN = 10
BEAD = 20
STEP = 30
GLOW = 100
"""One for each glow."""
LEAVES = 190
FRUIT = 200
DECK = 210
STEP_IN_A_GLOW = 220
NOTE = 230
"""The pin of the caterpillar in turn, and the junk food of a queasy one."""
CRAWLER = 300
"""Ten for each seat."""
MOVER = 350
STEP_ASIDE = 360
BADGE = 400
"""One for each glow."""
HELD_UP = 500
"""The card while it is turned over, and the butterfly while a piece clicks in."""
