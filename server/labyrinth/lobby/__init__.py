"""People, apart from any one room."""
