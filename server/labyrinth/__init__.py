"""The Secret Labyrinth's server."""
