"""What lies in front of what on the board, from the back. Some count upwards from their number."""

GROUND = 0
BEAD = 20
STEP = 30
IN_TURN_RING = 50
CURSOR = 55
DECK_GLOW = 60
GLOW = 100
"""One for each glow."""
MAT = 185
LEAVES = 190
CARD = 195
"""The deck counts downwards from it."""
LANDMARK = 200
STEP_IN_A_GLOW = 220
STEP_ASIDE = 230
SPARKLE = 240
NAME = 250
CRAWLER = 300
"""One for each seat."""
RAFT = 340
IN_TURN = 350
BADGE = 400
"""One for each glow."""
HELD_UP = 500
"""The card while it is turned over, and the butterfly while a piece clicks in or it hatches."""
