"""Measurements. None of them is a test: each prints figures for the docs."""
