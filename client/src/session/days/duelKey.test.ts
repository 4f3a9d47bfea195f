import { expect, test } from "vitest";
import "../../net/fakeBrowser.ts";
import { readDeviceLink } from "./duelKey.ts";

const [code, key] = ["0123abcd", "5e".repeat(32)];
const link = `https://maze.example/me#${code}.${key}`;

test.each([
  link,
  `${code}.${key}`,
  `Here it is: <${link}>.`,
  `${link} Sent from my phone`,
  `${link.slice(0, 60)} ${link.slice(60)}\n`,
  link.replace("#", "%23"),
])("a device link is read from %s", (text) => {
  expect(readDeviceLink(text)).toEqual({ code, key });
});

test.each([`https://maze.example/me#${code}`, link.slice(0, -1)])("%s has no key", (text) => {
  expect(readDeviceLink(text)).toEqual({ code, key: undefined });
});
