/** Returns the guest's progress, and fetches it again whenever it may have changed elsewhere. */

import { useEffect } from "preact/hooks";
import { guest } from "../../net/identity.ts";
import { progress, refreshProgress } from "../../net/progress.ts";
import { today } from "../../platform/today.ts";

export function useProgress() {
  useEffect(() => {
    const refresh = () => document.hidden || refreshProgress();
    refreshProgress();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [guest.value?.token, today.value]);
  return progress.value;
}
