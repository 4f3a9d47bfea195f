/** Passes keys to a screen's shortcuts wherever the focus is, unless a dialog is open. */

import { useLayoutEffect } from "preact/hooks";
import { controlOf } from "../../platform/leftoverPresses.ts";

/**
 * Gives the key's name in lower case. A layout such as the Russian one types no Latin letters, so
 * there a letter key counts as the letter that QWERTY has in its place.
 */
export function keyName({ key, code }: KeyboardEvent): string {
  const isOfAnotherScript = /^[^ -~]$/u.test(key) && code.startsWith("Key");
  return (isOfAnotherScript ? code.slice(-1) : key).toLowerCase();
}

/**
 * `handle` returns whether it used the key. `reached` is the focused control, unless a click or a
 * tap put the focus there: a person who clicks a button does not mean to aim the keyboard at it.
 */
export function useKeys(
  handle: (event: KeyboardEvent, reached: Element | undefined) => boolean,
  inputs: unknown[],
): void {
  useLayoutEffect(() => {
    let clicked = new WeakSet<Element>();
    const stopped = new AbortController();
    const { signal } = stopped;
    const onPointerDown = ({ target }: PointerEvent) => {
      const control = controlOf(target);
      if (control) clicked.add(control);
    };
    const onKeyDown = (event: KeyboardEvent) => {
      if (document.querySelector("dialog[open]")) return;
      if (event.key === "Tab") clicked = new WeakSet();
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const control = controlOf(event.target);
      if (handle(event, control && clicked.has(control) ? undefined : control))
        event.preventDefault();
    };
    document.addEventListener("pointerdown", onPointerDown, { signal });
    document.addEventListener("keydown", onKeyDown, { signal });
    return () => stopped.abort();
  }, inputs);
}
