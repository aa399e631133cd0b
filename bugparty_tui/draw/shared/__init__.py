"""The pieces that both games draw alike: portraits, the people's cards, the glow, confetti."""
