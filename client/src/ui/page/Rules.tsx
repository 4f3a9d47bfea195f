/** Shows a short illustrated version of the rules in a dialog. */

import type { ComponentChildren } from "preact";
import { t } from "../../i18n/translate.ts";
import type { CardKind } from "../../model/state.ts";
import { kindOf } from "../../model/state.ts";
import { CARDS, CHOICES } from "../../protocol/constants.generated.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Doorways, Rings } from "../pictures/BoardFigures.tsx";
import { Card, Icon } from "../pictures/Icons.tsx";
import "./Rules.css";

const SECTIONS = [
  "goal",
  "turn",
  "walk",
  "waiting",
  "duel",
  "creatures",
  "end",
  "clock",
  "stir",
  "ours",
] as const;

const cards = (kind: CardKind) =>
  CARDS.filter((card) => kindOf(card) === kind).map((card) => <Card key={card} card={card} />);

function Throws() {
  return CHOICES.map((choice) => (
    <figure key={choice}>
      <Icon name={choice} />
      <figcaption>{t(`choices-${choice}`)}</figcaption>
    </figure>
  ));
}

export function Rules({ openerClass }: { openerClass?: string }) {
  return (
    <Dialog opener={t("rules-open")} openerClass={openerClass} title={t("rules-title")}>
      {() => {
        const pictures: Partial<Record<(typeof SECTIONS)[number], ComponentChildren>> = {
          goal: [...cards("troll"), ...cards("treasure")],
          turn: <Rings />,
          walk: <Doorways />,
          duel: <Throws />,
          creatures: cards("creature"),
        };
        return (
          <>
            {SECTIONS.map((part) => (
              <section key={part} class="stack tight">
                <h3>{t(`rules-sections-${part}-title`)}</h3>
                <p>{t(`rules-sections-${part}-body`)}</p>
                <div class="illustration">{pictures[part]}</div>
              </section>
            ))}
          </>
        );
      }}
    </Dialog>
  );
}
