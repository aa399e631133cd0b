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
HOST = 206
"""The Butterfly on the sun."""
DECK = 210
STEP_IN_A_GLOW = 220
STEP_ASIDE = 230
THOUGHT = 240
PIN = 250
FINISHED = 290
"""One for each seat that is a butterfly."""
CRAWLER = 300
"""One for each seat."""
RAFT = 340
IN_TURN = 350
BADGE = 400
"""One for each glow."""
HELD_UP = 500
"""The card while it is turned over, and the butterfly while a piece clicks in or it hatches."""
