"""Measures the server beside other game servers: `python -m bench.server --help`."""
