"""What The Secret Labyrinth's server and its clients say to each other."""
