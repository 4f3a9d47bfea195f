/** Lays out every screen other than a game: the header, a heading and the contents. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { Header, type MenuItems } from "./Header.tsx";
import "./Page.css";

interface Props {
  title?: ComponentChildren;
  /** Whether a large screen puts the panels side by side. */
  isWide?: boolean;
  menu?: MenuItems;
  children?: ComponentChildren;
}

export function Page({ title = t("connection-connecting"), isWide, menu, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // Navigation does not load a new page, so focusing the heading announces it to a screen reader.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <Header menu={menu} />
      <main class={`page stack ${isWide ? "wide" : ""}`}>
        <h1 ref={heading} tabIndex={-1} aria-live="polite">
          {title}
        </h1>
        {children}
      </main>
    </>
  );
}
