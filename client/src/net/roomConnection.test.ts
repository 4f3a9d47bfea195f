/** Tests how the room connection syncs its state, resends actions and survives outages. */

import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { installFakeBrowser, lastSocket, sockets, spyListener } from "./fakeBrowser.ts";
import { RoomConnection } from "./roomConnection.ts";

installFakeBrowser();

const patch = (v: number, events: object[] = []) => ({
  t: "patch",
  v,
  patch: { round: v },
  events,
});

/** Returns a connection that is live at version 3. */
function connect() {
  const [listener, identity] = [spyListener(), signal({ id: "ann", name: "Ann", token: "secret" })];
  const room = new RoomConnection("K7Q2MX", listener, identity);
  const socket = lastSocket();
  socket.accept();
  socket.receive({ t: "welcome", v: 3 }, { t: "snapshot", v: 3, state: { host: "ann", round: 3 } });
  return { room, listener, identity, socket };
}

function connectWithPendingAction() {
  const connected = connect();
  connected.room.send({ t: "end" });
  return { ...connected, action: connected.socket.actions[0] };
}

async function reconnect() {
  lastSocket().drop();
  await vi.advanceTimersToNextTimerAsync();
  lastSocket().accept();
  return lastSocket();
}

test("a snapshot makes the connection live, and patches update its state", () => {
  const { room, listener, socket } = connect();
  socket.receive(patch(4, [{ e: "overtime" }]));
  expect(room.status.value).toBe("live");
  expect(listener.onGap).toHaveBeenCalledOnce();
  expect(listener.onState).toHaveBeenLastCalledWith(
    { host: "ann", round: 4 },
    [{ e: "overtime" }],
    true,
  );
});

test("a patch that skips a version is not applied, and the connection resumes before it", () => {
  const { room, socket } = connect();
  socket.receive(patch(5));
  lastSocket().accept();
  expect([room.status.value, room.state.value.round]).toEqual(["connecting", 3]);
  expect(sockets[1].sent[0]).toEqual({ t: "hello", token: "secret", v: 3, log: true });
});

test("each action has its own id, and only a turn's actions carry the version", () => {
  const { room, socket, action } = connectWithPendingAction();
  room.send({ t: "resign" });
  expect(socket.actions).toEqual([
    { t: "end", v: 3, id: expect.any(String) },
    { t: "resign", id: expect.any(String) },
  ]);
  expect(socket.actions[1].id).not.toBe(action.id);
});

test("an ack is reported once, and its action is not resent", async () => {
  const { listener, socket, action } = connectWithPendingAction();
  socket.receive({ t: "ack", id: action.id }, { t: "ack", id: action.id });
  (await reconnect()).receive({ t: "welcome", v: 3 });
  expect(listener.onAck.mock.calls).toEqual([[action]]);
  expect(lastSocket().actions).toEqual([]);
});

test("an unanswered action is resent unchanged, once the missed patches have arrived", async () => {
  const { room, listener, action } = connectWithPendingAction();
  const socket = await reconnect();
  socket.receive({ t: "welcome", v: 5 }, patch(4));
  expect([room.status.value, socket.actions]).toEqual(["lost", []]);
  socket.receive(patch(5));
  expect(listener.onState).toHaveBeenLastCalledWith(expect.anything(), [], false);
  socket.receive(patch(6));
  expect([room.status.value, socket.actions]).toEqual(["live", [action]]);
});

test("a snapshot of an older version replaces the state after a failover", async () => {
  const { room } = connect();
  (await reconnect()).receive({ t: "welcome", v: 2 }, { t: "snapshot", v: 2, state: { round: 2 } });
  expect([room.status.value, room.state.value]).toEqual(["live", { round: 2 }]);
});

test("a refused action is reported and dropped", () => {
  const { room, listener, socket, action } = connectWithPendingAction();
  socket.receive({ t: "error", code: "stale", id: action.id });
  expect(listener.onRefusal.mock.calls).toEqual([["stale", action]]);
  expect(room.pending.value).toEqual([]);
});

test.each([
  ["rate_limited", "live"],
  ["unavailable", "lost"],
])("after %s the status is %s, and the action is resent a second later", (code, status) => {
  const { room, listener, socket, action } = connectWithPendingAction();
  socket.receive({ t: "error", code, id: action.id });
  vi.advanceTimersByTime(999);
  expect([room.status.value, socket.actions]).toEqual([status, [action]]);
  vi.advanceTimersByTime(1);
  socket.receive({ t: "ack", id: action.id });
  expect([room.status.value, socket.actions]).toEqual(["live", [action, action]]);
  expect(listener.onRefusal).not.toHaveBeenCalled();
});

test("an announced outage holds new actions until the node announces its end", () => {
  const { room, socket, action } = connectWithPendingAction();
  socket.receive({ t: "service", available: false }, { t: "ack", id: action.id });
  room.send({ t: "resign" });
  expect([room.status.value, socket.actions.length]).toEqual(["lost", 1]);
  socket.receive({ t: "service", available: true });
  expect([room.status.value, socket.actions[1].t]).toEqual(["live", "resign"]);
});

test("an outage of ten seconds opens a new socket, although pings are answered", () => {
  const { socket } = connect();
  socket.receive({ t: "service", available: false });
  for (let second = 0; second < 10; second++) {
    expect(sockets).toHaveLength(1);
    socket.receive({ t: "pong", now: 0 });
    vi.advanceTimersByTime(1000);
  }
  expect(sockets).toHaveLength(2);
});

test.each(["unknown_room", "no_spectators", "banned"])(
  "%s ends the connection for good",
  async (code) => {
    const { room, socket } = connect();
    socket.receive({ t: "error", code });
    await vi.advanceTimersByTimeAsync(60_000);
    expect([room.status.value, socket.isClosed, sockets.length]).toEqual([code, true, 1]);
  },
);

test("an unknown token is dropped, and the connection reopens without it", () => {
  const { identity, socket } = connect();
  socket.receive({ t: "error", code: "unknown_token" });
  lastSocket().accept();
  expect(identity.value).toBeUndefined();
  expect(sockets[1].sent[0]).toEqual({ t: "hello", v: 3, log: true, visitor: expect.any(String) });
});

test("a new token reconnects, but a new name does not", () => {
  const { identity } = connect();
  identity.value = { ...identity.value, name: "Anna" };
  expect(sockets).toHaveLength(1);
  identity.value = { id: "bob", name: "Bob", token: "other" };
  lastSocket().accept();
  expect(sockets[1].sent[0]).toMatchObject({ token: "other" });
});
