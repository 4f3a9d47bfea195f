/** Shows a game's board as a small, still picture. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { loadMaze } from "../net/mazes.ts";
import { useFetch } from "../ui/requests/useFetch.ts";
import { type Position, summaryScene } from "./scene.ts";
import { paintStill } from "./still.ts";
import "./Thumbnail.css";

export function Thumbnail({ game }: { game: Position }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { answer: maze, problem, retry } = useFetch(() => loadMaze(game.maze), [game.maze]);
  useEffect(() => {
    if (problem) retry();
  }, [game.v]);
  useLayoutEffect(() => {
    if (!canvas.current || !maze) return;
    paintStill(canvas.current, summaryScene(game, maze), canvas.current.clientWidth);
  }, [maze, game.v]);
  return <canvas ref={canvas} class="thumbnail" />;
}
