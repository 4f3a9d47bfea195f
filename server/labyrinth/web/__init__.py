"""HTTP routes, sockets, limits and the built client."""
