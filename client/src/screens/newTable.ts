/** Making a table and going to it. */
import { useSignal } from "@preact/signals";
import { api, errorCode } from "../net/api.ts";
import { asGuest } from "../net/identity.ts";
import type { ErrorCode, RoomRequest } from "../net/protocol.ts";
import { nameIsSaved } from "./NameField.tsx";
import { navigate } from "./route.ts";

const justMade = new Set<string>();

/** True once for a table that this page has just made: its maker sits down without being asked. */
export function claimNewTable(code: string): boolean {
  return justMade.delete(code);
}

export function useNewTable() {
  const isMaking = useSignal(false);
  const problem = useSignal<ErrorCode | undefined>(undefined);

  async function make(request: RoomRequest): Promise<void> {
    isMaking.value = true;
    try {
      if (!(await nameIsSaved())) return;
      const { code } = await asGuest(({ token }) => api.createRoom(token, request));
      justMade.add(code);
      navigate(`r/${code}`);
    } catch (error) {
      problem.value = errorCode(error);
    } finally {
      isMaking.value = false;
    }
  }

  return { make, isMaking, problem };
}
