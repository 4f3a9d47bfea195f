// Generated from labyrinth_protocol by scripts/generate-types. Do not edit.

/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Action".
 */
export type Action =
  | JoinAction
  | LeaveAction
  | MoveAction
  | DuelAction
  | CreatureAction
  | EndAction
  | CommitAction
  | RevealAction
  | ConcedeAction
  | ResignAction;
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ClientMessage".
 */
export type ClientMessage =
  | Hello
  | Ping
  | JoinAction
  | LeaveAction
  | MoveAction
  | DuelAction
  | CreatureAction
  | EndAction
  | CommitAction
  | RevealAction
  | ConcedeAction
  | ResignAction;
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ServerMessage".
 */
export type ServerMessage = Welcome | Snapshot | Patch | Ack | Refusal | Pong | Presence;
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "GameEvent".
 */
export type GameEvent =
  | Joined
  | Left
  | Started
  | Moved
  | Took
  | TurnedUp
  | DuelCalled
  | Thrown
  | DuelEnded
  | ExtraTurn
  | Drew
  | Missed
  | Resigned
  | OvertimeBegan
  | Ended;
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "BotLevel".
 */
export type BotLevel = "easy" | "medium" | "hard";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Choice".
 */
export type Choice = "rock" | "paper" | "scissors";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Colour".
 */
export type Colour = "red" | "blue" | "yellow" | "green";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "EndReason".
 */
export type EndReason = "full_set" | "round_limit" | "last_player" | "abandoned" | "called_off";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ErrorCode".
 */
export type ErrorCode =
  | "bad_message"
  | "not_seated"
  | "stale"
  | "not_your_turn"
  | "wrong_phase"
  | "already_seated"
  | "illegal_rotation"
  | "unreachable"
  | "no_duel"
  | "empty_group"
  | "no_creature"
  | "nothing_to_draw"
  | "already_committed"
  | "already_revealed"
  | "bad_reveal"
  | "unavailable"
  | "rate_limited"
  | "bad_name"
  | "unknown_token"
  | "unknown_room"
  | "not_found"
  | "not_allowed"
  | "not_over"
  | "too_large";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Group".
 */
export type Group = "troll" | "treasure";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Phase".
 */
export type Phase = "waiting" | "move" | "after" | "commit" | "reveal" | "over";
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Stake".
 */
export type Stake = "one" | "die";

export interface Protocol {
  [k: string]: unknown;
}
/**
 * Take the first free seat. `entropy` is mixed into all of the game's chance.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "JoinAction".
 */
export interface JoinAction {
  t: "join";
  id: string;
  entropy?: string;
}
/**
 * Give up a seat before the start.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "LeaveAction".
 */
export interface LeaveAction {
  t: "leave";
  id: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "MoveAction".
 */
export interface MoveAction {
  t: "move";
  /**
   * @minItems 3
   * @maxItems 3
   */
  rotate: [number, number, number];
  to: string;
  id: string;
  v: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "DuelAction".
 */
export interface DuelAction {
  t: "duel";
  against: "blue" | "green" | "red" | "yellow";
  group: "treasure" | "troll";
  stake: "die" | "one";
  id: string;
  v: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "CreatureAction".
 */
export interface CreatureAction {
  t: "creature";
  use: "draw" | "extra_turn";
  against?: "blue" | "green" | "red" | "yellow";
  id: string;
  v: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "EndAction".
 */
export interface EndAction {
  t: "end";
  id: string;
  v: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "CommitAction".
 */
export interface CommitAction {
  t: "commit";
  n: number;
  throw: number;
  hash: string;
  id: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RevealAction".
 */
export interface RevealAction {
  t: "reveal";
  n: number;
  throw: number;
  choice: "paper" | "rock" | "scissors";
  salt: string;
  id: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ConcedeAction".
 */
export interface ConcedeAction {
  t: "concede";
  n: number;
  throw: number;
  id: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ResignAction".
 */
export interface ResignAction {
  t: "resign";
  id: string;
}
/**
 * The first message. Without a token, a spectator. `v` is the last version seen.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Hello".
 */
export interface Hello {
  t: "hello";
  token?: string;
  v?: number;
}
/**
 * Asks for a `pong`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Ping".
 */
export interface Ping {
  t: "ping";
}
/**
 * Answers `hello`. A snapshot or the missed patches follow, up to version `v`.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Welcome".
 */
export interface Welcome {
  t: "welcome";
  v: number;
  seat?: "blue" | "green" | "red" | "yellow";
}
/**
 * The whole state. It may come at any time in place of patches.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Snapshot".
 */
export interface Snapshot {
  t: "snapshot";
  v: number;
  state: State;
}
/**
 * All that a client needs to draw the table.
 *
 * `deck` counts the face-down cards, `spent` lists the creatures that have left the game, and
 * `may_duel` the players whom the mover may challenge. `deadline` is in milliseconds on the
 * server's clock; while `paused`, the clock waits for one of the players to return.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "State".
 */
export interface State {
  code: string;
  phase: "after" | "commit" | "move" | "over" | "reveal" | "waiting";
  seed_hash: string;
  host: string;
  options: Options;
  players: {
    [k: string]: Player;
  };
  maze?: number;
  rings?: [number, number, number];
  order?: ("blue" | "green" | "red" | "yellow")[];
  turn?: "blue" | "green" | "red" | "yellow";
  round?: number;
  card?: string;
  deck?: number;
  spent?: string[];
  may_duel?: ("blue" | "green" | "red" | "yellow")[];
  duel?: Duel;
  deadline?: number;
  paused?: boolean;
  result?: Result;
  seed?: string;
}
/**
 * A table's settings. `turn_seconds` 0 is no clock; `overtime` 0 is no overtime.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Options".
 */
export interface Options {
  seats: number;
  turn_seconds: number;
  rounds: number;
  overtime: number;
  listed: boolean;
}
/**
 * A seat. A person has an `id`, a bot its level. `missed` counts moves lost to the clock.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Player".
 */
export interface Player {
  name: string;
  cards: string[];
  id?: string;
  bot?: "easy" | "hard" | "medium";
  at?: string;
  missed?: number;
  resigned?: boolean;
}
/**
 * The duel under way. `stand_ins` missed this throw's clock, and the server chose for them.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Duel".
 */
export interface Duel {
  n: number;
  throw: number;
  attacker: "blue" | "green" | "red" | "yellow";
  defender: "blue" | "green" | "red" | "yellow";
  group: "treasure" | "troll";
  stake: number;
  commits: {
    [k: string]: string;
  };
  revealed?: ("blue" | "green" | "red" | "yellow")[];
  stand_ins?: ("blue" | "green" | "red" | "yellow")[];
}
/**
 * How the game ended. One that was abandoned or called off has no winners and no places.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Result".
 */
export interface Result {
  winners: ("blue" | "green" | "red" | "yellow")[];
  places: {
    [k: string]: number;
  };
  reason: "abandoned" | "called_off" | "full_set" | "last_player" | "round_limit";
}
/**
 * A JSON Merge Patch from version `v - 1` of the state to `v`, and what happened.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Patch".
 */
export interface Patch {
  t: "patch";
  v: number;
  patch: {};
  events: (
    | Joined
    | Left
    | Started
    | Moved
    | Took
    | TurnedUp
    | DuelCalled
    | Thrown
    | DuelEnded
    | ExtraTurn
    | Drew
    | Missed
    | Resigned
    | OvertimeBegan
    | Ended
  )[];
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Joined".
 */
export interface Joined {
  e: "joined";
  seat: "blue" | "green" | "red" | "yellow";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Left".
 */
export interface Left {
  e: "left";
  seat: "blue" | "green" | "red" | "yellow";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Started".
 */
export interface Started {
  e: "started";
  first: "blue" | "green" | "red" | "yellow";
}
/**
 * The inner ring's amount is given the short way round, from -5 to 6.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Moved".
 */
export interface Moved {
  e: "moved";
  seat: "blue" | "green" | "red" | "yellow";
  /**
   * @minItems 3
   * @maxItems 3
   */
  rotate: [number, number, number];
  start: string;
  to: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Took".
 */
export interface Took {
  e: "took";
  seat: "blue" | "green" | "red" | "yellow";
  card: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "TurnedUp".
 */
export interface TurnedUp {
  e: "turned_up";
  card: string;
}
/**
 * `die` says that the stake was rolled.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "DuelCalled".
 */
export interface DuelCalled {
  e: "duel";
  attacker: "blue" | "green" | "red" | "yellow";
  defender: "blue" | "green" | "red" | "yellow";
  group: "treasure" | "troll";
  stake: number;
  die?: boolean;
}
/**
 * The choices of one throw. That of a duellist who missed the reveal is absent.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Thrown".
 */
export interface Thrown {
  e: "throw";
  n: number;
  throw: number;
  reveals: {
    [k: string]: Secret;
  };
}
/**
 * What a commitment seals.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Secret".
 */
export interface Secret {
  choice: "paper" | "rock" | "scissors";
  salt: string;
}
/**
 * `cards` went from the loser to the winner. Ten ties or two missed reveals leave neither.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "DuelEnded".
 */
export interface DuelEnded {
  e: "duel_ended";
  by: "conceded" | "missed" | "resigned" | "throw" | "ties";
  cards: string[];
  winner?: "blue" | "green" | "red" | "yellow";
  loser?: "blue" | "green" | "red" | "yellow";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "ExtraTurn".
 */
export interface ExtraTurn {
  e: "extra_turn";
  seat: "blue" | "green" | "red" | "yellow";
  creature: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Drew".
 */
export interface Drew {
  e: "drew";
  seat: "blue" | "green" | "red" | "yellow";
  creature: string;
  against: "blue" | "green" | "red" | "yellow";
  card: string;
}
/**
 * The player's clock ran out.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Missed".
 */
export interface Missed {
  e: "missed";
  seat: "blue" | "green" | "red" | "yellow";
  phase: "after" | "commit" | "move" | "over" | "reveal" | "waiting";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Resigned".
 */
export interface Resigned {
  e: "resigned";
  seat: "blue" | "green" | "red" | "yellow";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "OvertimeBegan".
 */
export interface OvertimeBegan {
  e: "overtime";
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Ended".
 */
export interface Ended {
  e: "over";
}
/**
 * The action is stored, as version `v`. A `join` also learns its seat.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Ack".
 */
export interface Ack {
  t: "ack";
  id: string;
  v: number;
  seat?: "blue" | "green" | "red" | "yellow";
}
/**
 * The message changed nothing. `id` names the action, if it had one.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Refusal".
 */
export interface Refusal {
  t: "error";
  code:
    | "already_committed"
    | "already_revealed"
    | "already_seated"
    | "bad_message"
    | "bad_name"
    | "bad_reveal"
    | "empty_group"
    | "illegal_rotation"
    | "no_creature"
    | "no_duel"
    | "not_allowed"
    | "not_found"
    | "not_over"
    | "not_seated"
    | "not_your_turn"
    | "nothing_to_draw"
    | "rate_limited"
    | "stale"
    | "too_large"
    | "unavailable"
    | "unknown_room"
    | "unknown_token"
    | "unreachable"
    | "wrong_phase";
  message: string;
  id?: string;
}
/**
 * `now` is the server's time in milliseconds.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Pong".
 */
export interface Pong {
  t: "pong";
  now: number;
}
/**
 * The seated people who are connected, and how many others are watching.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Presence".
 */
export interface Presence {
  t: "presence";
  here: ("blue" | "green" | "red" | "yellow")[];
  watching: number;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Guest".
 */
export interface Guest {
  id: string;
  name: string;
}
/**
 * A name of 1-24 characters, as a person counts them.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "GuestName".
 */
export interface GuestName {
  name: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "MazeList".
 */
export interface MazeList {
  mazes: number[];
}
/**
 * Spaces with a doorway on their outer and inner rim, and those open to the clockwise side.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "MazePlan".
 */
export interface MazePlan {
  id: number;
  out: string[];
  in: string[];
  cw: string[];
  pictures: {
    [k: string]: string;
  };
}
/**
 * The token is shown this once; the server keeps only its hash.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NewGuest".
 */
export interface NewGuest {
  id: string;
  name: string;
  token: string;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "NewRoom".
 */
export interface NewRoom {
  code: string;
}
/**
 * The body of every 4xx and 503 answer.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "Problem".
 */
export interface Problem {
  code:
    | "already_committed"
    | "already_revealed"
    | "already_seated"
    | "bad_message"
    | "bad_name"
    | "bad_reveal"
    | "empty_group"
    | "illegal_rotation"
    | "no_creature"
    | "no_duel"
    | "not_allowed"
    | "not_found"
    | "not_over"
    | "not_seated"
    | "not_your_turn"
    | "nothing_to_draw"
    | "rate_limited"
    | "stale"
    | "too_large"
    | "unavailable"
    | "unknown_room"
    | "unknown_token"
    | "unreachable"
    | "wrong_phase";
  message: string;
}
/**
 * `seats` counts the bots, and defaults to 2 or one more than the bots.
 *
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RoomRequest".
 */
export interface RoomRequest {
  seats?: number;
  /**
   * @maxItems 4
   */
  bots?: ("easy" | "hard" | "medium")[];
  turn_seconds?: number;
  rounds?: number;
  overtime?: number;
  listed?: boolean;
}
/**
 * This interface was referenced by `Protocol`'s JSON-Schema
 * via the `definition` "RoomState".
 */
export interface RoomState {
  v: number;
  state: State;
}
