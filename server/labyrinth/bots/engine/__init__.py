"""Gives each position and each legal play a chance of winning. `chances.py` is the entry."""
