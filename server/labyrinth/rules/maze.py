"""A maze's walls and doorways. The class is public, since outside bots need it too."""

from labyrinth_protocol.maze import Maze as Maze
