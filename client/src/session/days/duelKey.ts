/**
 * Keeps the key under which this browser encrypts duel secrets, and passes it on in device links.
 *
 * Any browser without a key makes its own, and cannot know whether the guest has other devices. It
 * knows only whether its key has been in a link, and not whether anyone opened that link.
 */

import { signal } from "@preact/signals";
import { KEY_BYTES } from "../../model/duelCipher.ts";
import { guest } from "../../net/identity.ts";
import { randomHex } from "../../platform/random.ts";
import { load, save } from "../../platform/storage.ts";
import { invitationUrl } from "../../platform/urls.ts";

const STORED = "duelKey";

interface DuelKey {
  /** The id of the guest whose key this is. */
  id: string;
  key: string;
  isShared: boolean;
}

const timesStored = signal(0);

function store(key: string, isShared: boolean): string {
  save(STORED, { id: guest.peek()?.id, key, isShared });
  timesStored.value = timesStored.peek() + 1;
  return key;
}

export function findKey(): DuelKey | undefined {
  void timesStored.value;
  const found = load<DuelKey>(STORED);
  return found?.id === guest.value?.id ? found : undefined;
}

export function ensureKey(): string {
  return findKey()?.key ?? store(randomHex(KEY_BYTES), false);
}

/** `key` is the one in a device link, whether this browser made that link or accepted it. */
export function shareKey(key = ensureKey()): void {
  store(key, true);
}

/** The code and the key are in the fragment, which reaches no server. */
export function deviceLink(code: string): URL {
  return invitationUrl(`me#${code}.${findKey()?.key ?? ""}`);
}

/** Reads a link or just its fragment, among any other text. Links of earlier releases have no key. */
export function readDeviceLink(text: string): { code: string; key: string | undefined } {
  const fragment = text.split(/#|%23/).at(-1)?.replace(/\s/g, "") ?? "";
  const [, code = "", key] = /([\w-]+)(?:\.([0-9a-f]{64}))?/.exec(fragment) ?? [];
  return { code, key };
}
