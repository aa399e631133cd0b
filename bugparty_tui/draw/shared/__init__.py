"""The pieces that all games draw alike: portraits, the people's cards, the glow, confetti."""
