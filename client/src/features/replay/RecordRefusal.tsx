/** Says why the server could not turn a record into a replay. */

import { t } from "../../i18n/translate.ts";
import { ApiError, errorCode } from "../../net/api.ts";
import { ErrorMessage } from "../../ui/requests/ErrorMessage.tsx";

const FILE_FAULTS = [
  "not_a_record",
  "cut_off",
  "encoding",
  "damaged",
  "newer",
  "wrong_ending",
  "never_started",
] as const;
const STEP_FAULTS = ["changed", "illegal", "unfinished"] as const;

/** `header` is the value of `Record-Fault`, such as "changed; step=7". */
function describeFault(header = ""): string {
  const [kind, step = "0"] = header.split("; step=");
  const ofFile = FILE_FAULTS.find((fault) => fault === kind);
  const ofStep = STEP_FAULTS.find((fault) => fault === kind);
  if (ofFile) return t(`recordFault-${ofFile}`);
  if (ofStep) return t(`recordFaultAt-${ofStep}`, { step: Number(step) });
  return t("replay-refused");
}

export function RecordRefusal({ error }: { error: unknown }) {
  const code = errorCode(error);
  if (!(error instanceof ApiError) || (code !== "bad_message" && code !== "too_large"))
    return <ErrorMessage code={code} />;
  return (
    <p class="problem" role="alert">
      {code === "too_large" ? t("replay-tooLarge") : describeFault(error.recordFault)}
    </p>
  );
}
