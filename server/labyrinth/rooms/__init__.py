"""Seats and clocks, which are pure, and the live rooms that a node serves."""
