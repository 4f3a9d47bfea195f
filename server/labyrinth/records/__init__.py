"""What is kept of a game, and its replay: pure."""
