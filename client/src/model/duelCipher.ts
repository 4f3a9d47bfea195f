/** Encrypts a duel's secret for the player's other devices. Keys, nonces and results are in hex. */

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { CHOICES } from "../protocol/constants.generated.ts";
import type { Secret } from "../protocol/generated.ts";

export const KEY_BYTES = 32;
export const NONCE_BYTES = 24;

/** The choice takes one byte, so that the ciphertext's length does not give it away. */
export function encryptSecret(key: string, nonce: string, { choice, salt }: Secret): string {
  const plain = Uint8Array.of(CHOICES.indexOf(choice), ...hexToBytes(salt));
  return nonce + bytesToHex(xchacha20poly1305(hexToBytes(key), hexToBytes(nonce)).encrypt(plain));
}

/** Returns undefined if the ciphertext was made under another key, or has been changed. */
export function decryptSecret(key: string, ciphertext: string): Secret | undefined {
  try {
    const bytes = hexToBytes(ciphertext);
    const cipher = xchacha20poly1305(hexToBytes(key), bytes.slice(0, NONCE_BYTES));
    const plain = cipher.decrypt(bytes.slice(NONCE_BYTES));
    const choice = CHOICES[plain[0] ?? -1];
    return choice && { choice, salt: bytesToHex(plain.slice(1)) };
  } catch {
    return undefined;
  }
}
