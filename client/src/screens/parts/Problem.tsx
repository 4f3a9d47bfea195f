import type { ErrorCode } from "../../net/protocol.ts";
import { text } from "../../text/index.ts";

export function Problem({ code }: { code: ErrorCode | undefined }) {
  return code ? (
    <p class="problem" role="alert">
      {text.errors[code] ?? text.errors.not_allowed}
    </p>
  ) : null;
}
