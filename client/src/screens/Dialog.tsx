/** A button that opens a modal dialog. Any submit button inside closes it. */
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";

interface Props {
  opener: string;
  title: string;
  children: ComponentChildren;
}

export function Dialog({ opener, title, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  return (
    <>
      <button type="button" class="quiet" onClick={() => dialog.current?.showModal()}>
        {opener}
      </button>
      <dialog ref={dialog} aria-labelledby={heading}>
        <form method="dialog" class="stack">
          <h2 id={heading} tabIndex={-1} autofocus>
            {title}
          </h2>
          {children}
        </form>
      </dialog>
    </>
  );
}
