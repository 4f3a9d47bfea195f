import { expect, test } from "vitest";
import { CHOICES } from "../protocol/constants.generated.ts";
import { decryptSecret, encryptSecret, KEY_BYTES, NONCE_BYTES } from "./duelCipher.ts";

const [key, nonce, salt] = ["11".repeat(KEY_BYTES), "22".repeat(NONCE_BYTES), "33".repeat(32)];
const secrets = CHOICES.map((choice) => ({ choice, salt }));
const ciphertexts = secrets.map((secret) => encryptSecret(key, nonce, secret));

test("each choice comes back, and the ciphertexts all have one length", () => {
  expect(ciphertexts.map((text) => decryptSecret(key, text))).toEqual(secrets);
  expect(ciphertexts.map((text) => text.length)).toEqual([146, 146, 146]);
  expect(ciphertexts.join()).not.toContain(salt);
});

test("another key or a changed ciphertext gives nothing", () => {
  const [text = ""] = ciphertexts;
  expect(decryptSecret("12".repeat(KEY_BYTES), text)).toBeUndefined();
  for (const changed of [`ff${text.slice(2)}`, text.slice(0, -2), "not hex", ""])
    expect(decryptSecret(key, changed)).toBeUndefined();
});
