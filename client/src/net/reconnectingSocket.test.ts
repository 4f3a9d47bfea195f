/** Tests how the socket detects a dead connection and when it reconnects. */

import { beforeEach, expect, test, vi } from "vitest";
import { fakeFetch, installFakeBrowser, lastSocket, sockets } from "./fakeBrowser.ts";
import { ReconnectingSocket } from "./reconnectingSocket.ts";
import { checkRelease } from "./release.ts";

vi.mock("./release.ts");
installFakeBrowser();

const PONG = { t: "pong", now: 0 };
const listener = { onOpen: vi.fn(), onMessage: vi.fn(), onLost: vi.fn() };
let socket: ReconnectingSocket<{ t: string }, { t: string }>;

beforeEach(() => {
  for (const mock of [...Object.values(listener), vi.mocked(checkRelease)]) mock.mockReset();
  socket = new ReconnectingSocket("ws/lobby", listener);
});

async function dropAndMeasureRetryMs(): Promise<number> {
  const start = Date.now();
  lastSocket().drop();
  await vi.advanceTimersToNextTimerAsync();
  return Date.now() - start;
}

function answerPollsWith(status: number): void {
  fakeFetch.mockImplementation(async () => new Response(null, { status }));
}

function refusePolls(): void {
  fakeFetch.mockRejectedValue(new TypeError("The connection was refused."));
}

/** Leaves the next poll unanswered, and returns the function that answers it. */
function holdNextPoll(): () => void {
  let answer = (_: Response) => {};
  fakeFetch.mockReturnValueOnce(
    new Promise((resolve) => {
      answer = resolve;
    }),
  );
  return () => answer(new Response());
}

test("the address keeps the page's prefix and its encryption", () => {
  expect(lastSocket().url.href).toBe("wss://example.test/games/ws/lobby");
});

test("a message sent before the socket is open is dropped, and the hello precedes the ping", () => {
  listener.onOpen.mockImplementation(() => socket.send({ t: "hello" }));
  socket.send({ t: "early" });
  lastSocket().accept();
  expect(lastSocket().sent).toEqual([{ t: "hello" }, { t: "ping" }]);
});

test("retries back off from a quarter of a second to four seconds", async () => {
  const waits = [];
  for (let retry = 0; retry < 6; retry++) waits.push(await dropAndMeasureRetryMs());
  expect(waits).toEqual([250, 500, 1000, 2000, 4000, 4000]);
  expect(sockets).toHaveLength(7);
});

test("jitter shortens a retry by at most half", async () => {
  vi.mocked(Math.random).mockReturnValue(0);
  expect(await dropAndMeasureRetryMs()).toBe(125);
});

test("a pong resets the backoff, but an open socket alone does not", async () => {
  await dropAndMeasureRetryMs();
  lastSocket().accept();
  expect(await dropAndMeasureRetryMs()).toBe(500);
  lastSocket().accept();
  lastSocket().receive(PONG);
  expect(await dropAndMeasureRetryMs()).toBe(250);
});

test("a socket that answers its pings stays open", () => {
  lastSocket().accept();
  for (let ping = 0; ping < 5; ping++) {
    vi.advanceTimersByTime(4000);
    lastSocket().receive(PONG);
  }
  expect(sockets).toHaveLength(1);
  expect(listener.onLost).not.toHaveBeenCalled();
});

test.each([
  ["goes silent", true],
  ["never opens", false],
])("a socket that %s is given up after eight seconds", (_, opens) => {
  if (opens) lastSocket().accept();
  vi.advanceTimersByTime(7999);
  expect(listener.onLost).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(listener.onLost).toHaveBeenCalledOnce();
  expect(lastSocket().isClosed).toBe(true);
});

test("a page that becomes visible gives its socket a second and a half to answer", () => {
  lastSocket().accept();
  document.dispatchEvent(new Event("visibilitychange"));
  vi.advanceTimersByTime(1500);
  expect(listener.onLost).toHaveBeenCalledOnce();
});

test.each([
  [false, 2],
  [true, 1],
])("coming online while hidden is %s leaves %i sockets opened", async (hidden, count) => {
  Object.assign(document, { hidden });
  lastSocket().drop();
  window.dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(0);
  expect(sockets).toHaveLength(count);
});

test("a replaced socket's late messages are ignored", () => {
  const old = lastSocket();
  old.accept();
  socket.connect();
  old.receive({ t: "late" });
  lastSocket().receive({ t: "fresh" });
  expect(listener.onMessage.mock.calls).toEqual([[{ t: "fresh" }]]);
});

test("on a new page only a reconnect checks for a new release", async () => {
  lastSocket().accept();
  expect(checkRelease).not.toHaveBeenCalled();
  await dropAndMeasureRetryMs();
  lastSocket().accept();
  expect(checkRelease).toHaveBeenCalledOnce();
});

test("a closed socket never reconnects", async () => {
  lastSocket().drop();
  socket.close();
  window.dispatchEvent(new Event("online"));
  socket.connect();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sockets).toHaveLength(1);
  expect(fakeFetch).not.toHaveBeenCalled();
});

test("the first socket, and one that replaces a working socket, open without a poll", async () => {
  expect(fakeFetch).not.toHaveBeenCalled();
  await dropAndMeasureRetryMs();
  lastSocket().accept();
  socket.connect();
  expect(sockets).toHaveLength(3);
  expect(fakeFetch).toHaveBeenCalledOnce();
});

test("a poll keeps the page's prefix, and bypasses the cache", async () => {
  await dropAndMeasureRetryMs();
  const [url, { cache }] = fakeFetch.mock.calls[0];
  expect([url.href, cache]).toEqual(["https://example.test/games/healthz", "no-store"]);
});

test.each([
  ["a refused connection", refusePolls],
  ["a proxy's 502", () => answerPollsWith(502)],
  ["a 429", () => answerPollsWith(429)],
])("no socket opens while polls get %s, and one opens when that ends", async (_, goDown) => {
  lastSocket().accept();
  goDown();
  lastSocket().drop();
  await vi.advanceTimersByTimeAsync(90_000);
  expect(sockets).toHaveLength(1);
  answerPollsWith(200);
  await vi.advanceTimersByTimeAsync(4000);
  expect(sockets).toHaveLength(2);
});

test.each([403, 404])("a proxy that hides the health check with %i is no outage", async (code) => {
  answerPollsWith(code);
  await dropAndMeasureRetryMs();
  expect(sockets).toHaveLength(2);
});

test("failed polls back off as failed sockets do", async () => {
  refusePolls();
  const waits = [];
  for (let retry = 0; retry < 6; retry++) waits.push(await dropAndMeasureRetryMs());
  expect(waits).toEqual([250, 500, 1000, 2000, 4000, 4000]);
  expect(fakeFetch).toHaveBeenCalledTimes(6);
});

test("a socket that never opens is followed by polls", async () => {
  refusePolls();
  await vi.advanceTimersByTimeAsync(8250);
  expect(fakeFetch).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(1);
});

test.each([
  ["coming online", () => window.dispatchEvent(new Event("online"))],
  ["becoming visible", () => document.dispatchEvent(new Event("visibilitychange"))],
  ["resuming", () => document.dispatchEvent(new Event("resume"))],
  ["a call of connect", () => socket.connect()],
])("%s during an outage polls at once, and opens no socket", async (_, wake) => {
  refusePolls();
  lastSocket().drop();
  wake();
  await vi.advanceTimersByTimeAsync(0);
  expect(fakeFetch).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(1);
});

test("a wake-up polls before it replaces a first socket that is still opening", async () => {
  refusePolls();
  window.dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(0);
  expect(sockets.map(({ isClosed }) => isClosed)).toEqual([true]);
  expect(listener.onLost).toHaveBeenCalledOnce();
});

test("a poll that hangs is given up after eight seconds, and another follows", async () => {
  holdNextPoll();
  await dropAndMeasureRetryMs();
  const [, { signal }] = fakeFetch.mock.calls[0];
  await vi.advanceTimersByTimeAsync(7999);
  expect(signal?.aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(1 + 500);
  expect([signal?.aborted, sockets.length]).toEqual([true, 2]);
});

test.each([
  ["closed", () => socket.close(), 1],
  ["replaced", () => socket.connect(), 2],
])("the late answer to a poll that was %s opens no socket", async (_, interrupt, count) => {
  const answer = holdNextPoll();
  await dropAndMeasureRetryMs();
  interrupt();
  await vi.advanceTimersByTimeAsync(0);
  answer();
  await vi.advanceTimersByTimeAsync(0);
  expect(sockets).toHaveLength(count);
});
