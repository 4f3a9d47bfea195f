/** Fetches each maze once. A maze never changes, and the catalogue is small. */

import { signal } from "@preact/signals";
import { Maze } from "../model/maze.ts";
import { api } from "./api.ts";

const RETRY_MS = 1000;

const mazes = new Map<number, Promise<Maze>>();

export function loadMaze(id: number): Promise<Maze> {
  let maze = mazes.get(id);
  if (!maze) {
    maze = api.maze(id).then((plan) => new Maze(plan));
    mazes.set(id, maze);
    maze.catch(() => mazes.delete(id));
  }
  return maze;
}

/** Loads the maze of one table, and tries again until it has come or the table is closed. */
export class MazeLoader {
  readonly maze = signal<Maze | undefined>(undefined);
  private wanted: number | undefined;

  want(id: number): void {
    if (id === this.wanted) return;
    this.wanted = id;
    this.load(id);
  }

  close(): void {
    this.wanted = undefined;
  }

  private async load(id: number): Promise<void> {
    if (id !== this.wanted) return;
    const maze = await loadMaze(id).catch(() => undefined);
    if (!maze) setTimeout(() => this.load(id), RETRY_MS);
    else if (id === this.wanted) this.maze.value = maze;
  }
}
