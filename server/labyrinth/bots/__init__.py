"""Players that the server runs. They see only the public state."""
