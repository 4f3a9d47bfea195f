"""The rules of the game: pure, and deterministic from the seed."""
