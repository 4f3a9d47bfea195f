/** Takes a tournament's notices out of the inbox while its page is looked at. */

import { useEffect, useState } from "preact/hooks";
import { dismiss, notices } from "../../net/inbox.ts";
import { isLooking } from "../../platform/looking.ts";
import type { InboxNotice } from "../../protocol/generated.ts";

/** Returns the latest notice of each kind that has been taken, which the page must then show. */
export function useOwnNotices(code: string): Partial<Record<InboxNotice["kind"], InboxNotice>> {
  const [taken, setTaken] = useState({});
  useEffect(() => {
    if (!isLooking.value) return;
    for (const notice of notices.value.filter((each) => each.code === code)) {
      if (Object.values<InboxNotice>(taken).some(({ id }) => id === notice.id)) continue;
      setTaken((others) => ({ ...others, [notice.kind]: notice }));
      dismiss(notice);
    }
  }, [notices.value, isLooking.value]);
  return taken;
}
