/** Shows a link to a tournament as one row of a list. */

import { t } from "../../i18n/translate.ts";
import { Icon } from "../../ui/pictures/Icons.tsx";

export function TournamentRow({ code, name }: { code: string; name: string }) {
  return (
    <li>
      <a href={`t/${code}`}>
        <Icon name="trophy" />
        <span class="about">
          <bdi class="name">{name}</bdi>
        </span>
        <strong>{t("home-open")}</strong>
      </a>
    </li>
  );
}
