import { text } from "../text/index.ts";
import { Dialog } from "./Dialog.tsx";

export function Rules() {
  return (
    <Dialog opener={text.rules.open} title={text.rules.title}>
      {text.rules.sections.map(([heading, body]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <p>{body}</p>
        </section>
      ))}
      <button type="submit">{text.close}</button>
    </Dialog>
  );
}
