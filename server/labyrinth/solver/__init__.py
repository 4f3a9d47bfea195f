"""Fewest turns to a space, and the maze generator: pure."""
