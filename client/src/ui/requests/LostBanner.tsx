/** Says, over the top of any screen, why the page is not connected. */

import { t } from "../../i18n/translate.ts";
import { turnedAway } from "../../net/guestSocket.ts";
import "./LostBanner.css";

export function LostBanner() {
  return (
    <p class="banner" role="alert">
      {t(`connection-${turnedAway.value?.cause ?? "lost"}`)}
    </p>
  );
}
