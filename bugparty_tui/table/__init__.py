"""A game with people round it, and what each of them sees and may do."""
