/** The board as a component. */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Space } from "../game/board.ts";
import { spaceUnder } from "./geometry.ts";
import { Painter } from "./painter.ts";
import type { Scene } from "./scene.ts";

interface Props {
  scene: Scene;
  label: string;
  onChoose(space: Space): void;
}

export function Board({ scene, label, onChoose }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter | undefined>(undefined);
  useLayoutEffect(() => {
    if (canvas.current) painter.current = new Painter(canvas.current);
    return () => painter.current?.stop();
  }, []);
  useEffect(() => painter.current?.show(scene), [scene]);

  const litUnder = (event: MouseEvent) => {
    const space = painter.current && spaceUnder(painter.current.pointUnder(event), scene.rings);
    return space && scene.lit.has(space) ? space : undefined;
  };
  return (
    <canvas
      ref={canvas}
      class="board"
      role="img"
      aria-label={label}
      onPointerMove={(event) => {
        event.currentTarget.style.cursor = litUnder(event) ? "pointer" : "";
      }}
      onClick={(event) => {
        const space = litUnder(event);
        if (space) onChoose(space);
      }}
    />
  );
}
