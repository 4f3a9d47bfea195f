/** Hides a duellist's choices on a shared screen until the others have looked away. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameOf } from "../../i18n/names.ts";
import { t } from "../../i18n/translate.ts";
import type { Colour, State } from "../../protocol/generated.ts";
import { Icon } from "../../ui/pictures/Icons.tsx";
import { ShortNames } from "../players/ShortNames.tsx";
import "./LookAway.css";

interface Props {
  state: State;
  /** The player who must choose. */
  seat: Colour;
  isBusy: boolean;
  children: ComponentChildren;
}

export function LookAway({ state, seat, isBusy, children }: Props) {
  const isUncovered = useSignal(false);
  const choices = useRef<HTMLDivElement>(null);
  const isShown = isUncovered.value && !isBusy;
  useLayoutEffect(() => choices.current?.focus({ preventScroll: true }), [isShown]);
  if (isShown) {
    return (
      <div ref={choices} class="uncovered" tabIndex={-1}>
        {children}
      </div>
    );
  }
  const uncover = () => {
    isUncovered.value = true;
  };
  return (
    <div class="look-away">
      <Icon name="blindfold" />
      <p>
        <ShortNames state={state} text={t("oneScreen-lookAway", { name: nameOf(state, seat) })} />
      </p>
      <button type="button" class="primary" disabled={isBusy} onClick={uncover}>
        {t("oneScreen-ready")}
      </button>
    </div>
  );
}
