import type { ComponentChildren } from "preact";
import { text } from "../text/index.ts";
import { Rules } from "./Rules.tsx";

export function Header({ children }: { children?: ComponentChildren }) {
  return (
    <header class="top">
      <a class="brand" href="./">
        <span>{text.title}</span>
      </a>
      {children}
      <Rules />
    </header>
  );
}
