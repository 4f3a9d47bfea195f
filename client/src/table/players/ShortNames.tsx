/** Shows a sentence in which a long name may be cut short, so that the other words never are. */

import { playersOf } from "../../model/state.ts";
import type { State } from "../../protocol/generated.ts";
import "./ShortNames.css";

// A shorter name always fits, and might be found inside another word.
const LONG_NAME = 10;

export function ShortNames({ state, text }: { state: State; text: string }) {
  const [name] = [...playersOf(state).map(([, player]) => player), ...(state.expected ?? [])]
    .map((person) => person.name)
    .filter((each) => each.length >= LONG_NAME && text.includes(each))
    .sort((a, b) => b.length - a.length);
  if (!name) return text;
  const start = text.indexOf(name);
  return (
    <>
      <ShortNames state={state} text={text.slice(0, start)} />
      <bdi class="name short">{name}</bdi>
      <ShortNames state={state} text={text.slice(start + name.length)} />
    </>
  );
}
