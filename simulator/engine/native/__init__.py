"""Turns the rules, which are ordinary Python, into machine code. It knows nothing of the game."""
