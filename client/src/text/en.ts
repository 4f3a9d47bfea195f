/** English, and the shape that every other language must have. */
import type { CardKind } from "../game/state.ts";
import type { BotLevel, Choice, Colour, EndReason, ErrorCode, Group } from "../net/protocol.ts";

const list = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
const count = (n: number, word: string) => `${n} ${word}${n === 1 ? "" : "s"}`;
const rings: [string, string, string] = ["Outer ring", "Middle ring", "Inner ring"];
const cards: Record<string, string> = {
  "troll-1": "cave troll",
  "troll-2": "goblin",
  "troll-3": "ogre",
  "troll-4": "orc",
  "troll-5": "cyclops",
  "troll-6": "minotaur",
  "treasure-1": "chalice",
  "treasure-2": "crown",
  "treasure-3": "diamond",
  "treasure-4": "chest",
  "treasure-5": "signet",
  "treasure-6": "coins",
  "creature-1": "unicorn",
  "creature-2": "dragon",
  "creature-3": "griffin",
  "creature-4": "fairy",
};
const the = (card: string) => `the ${cards[card]}`;
const kinds = { troll: "Trolls", treasure: "Treasures", creature: "Creatures" };
const choices = { rock: "Rock", paper: "Paper", scissors: "Scissors" };

export const en = {
  title: "The Secret Labyrinth",
  list,
  cards,
  rings,
  kinds: kinds satisfies Record<CardKind, string>,
  choices: choices satisfies Record<Choice, string>,
  colours: { red: "Red", blue: "Blue", yellow: "Yellow", green: "Green" } satisfies Record<
    Colour,
    string
  >,
  bots: { easy: "easy bot", medium: "medium bot", hard: "hard bot" } satisfies Record<
    BotLevel,
    string
  >,
  names: {
    first: [
      "Brave",
      "Clever",
      "Swift",
      "Quiet",
      "Merry",
      "Lucky",
      "Bold",
      "Nimble",
      "Wily",
      "Keen",
    ],
    second: ["Otter", "Raven", "Badger", "Fox", "Heron", "Lynx", "Moth", "Newt", "Hare", "Owl"],
  },
  close: "Close",
  cancel: "Cancel",
  name: { label: "Your name", saved: "Saved" },
  home: {
    pitch: "Turn the rings, find the way, and be first to hold six trolls or six treasures.",
    playBot: "Play against a bot",
    friends: "Play with friends",
    seats: "Players",
    bots: "Bots among them",
    clock: "Time for a move",
    rounds: "Round limit",
    overtime: "Overtime",
    more: "More settings",
    create: "Make a table",
    haveCode: "Have a code or link?",
    open: "Open",
    badCode: "A code has six letters and digits.",
    credit:
      "An unofficial version of Max J. Kobbert's board game (Ravensburger, 1998). Pictures by Lorc, Delapouite and others at game-icons.net, CC BY 3.0.",
  },
  options: {
    clock: (seconds: number) =>
      seconds === 0
        ? "No clock"
        : seconds < 120
          ? `${seconds} seconds`
          : `${+(seconds / 60).toFixed(1)} minutes`,
    rounds: (n: number) => `${n} rounds`,
    overtime: (round: number) => (round === 0 ? "No overtime" : `Overtime after round ${round}`),
  },
  link: {
    connecting: "Opening the table…",
    lost: "Connection lost. Reconnecting…",
    gone: "There is no table with this code",
    goneWhy: "Check the link. Tables are cleared away some time after their game.",
    home: "To the front page",
  },
  waiting: {
    title: (missing: number) => `Waiting for ${count(missing, "more player")}`,
    invite: "Send this link to your friends",
    localOnly:
      "This link works only on this computer. To let other devices in, start the server with --host 0.0.0.0 and open it at this computer's network address.",
    code: "Table code",
    copy: "Copy",
    copied: "Copied",
    free: "Free seat",
    sit: "Take a seat",
    leave: "Give up my seat",
    starts: "The game starts when the last seat is taken.",
  },
  table: {
    round: (round: number, limit: number) => `Round ${round}/${limit}`,
    deck: (n: number) => `${n} in the deck`,
    watching: (n: number) => `${n} watching`,
    spectating: "You are watching",
    overtime: "Overtime: walls stop nobody.",
    emptyDeck: "The deck is empty: cards now change hands only by duels and creatures.",
    paused: "The clock waits for a player to return.",
    you: "you",
    away: "away",
    resigned: "resigned",
    missed: (n: number) => `${n} missed`,
    players: "Players",
    log: "What happened",
    board: (card: string | undefined, space: string | undefined) =>
      card ? `The board. Wanted: ${the(card)}, on ${space}.` : "The board.",
    resign: "Resign",
    resignTitle: "Resign this game?",
    resignWhy: "Your piece leaves the board and your cards go back. You can stay and watch.",
    yourTurnTab: "Your turn!",
    cheated:
      "A duel's result does not match what was sealed before it. This server cannot be trusted.",
  },
  move: {
    own: (card: string | undefined) =>
      card ? `Your turn: reach ${the(card)}` : "Your turn: find a duel",
    other: (name: string) => `${name}'s turn`,
    deciding: (name: string) => `${name} is deciding`,
    howTo: "Turn the rings to open a way, then choose a lit space.",
    inReach: "The way is open.",
    privately: "You can try the rings meanwhile. Only you see it.",
    innerAlone: "The inner ring cannot turn alone. Add one step of the outer or middle ring.",
    innerWithTwo: "The inner ring goes only with one step of another ring, not two.",
    anticlockwise: (ring: string) => `${ring} anticlockwise`,
    clockwise: (ring: string) => `${ring} clockwise`,
    reset: "Reset",
    destination: "Go to",
    here: "stay here",
    take: (card: string) => `Take ${the(card)}`,
    meet: (names: string[]) => `Move to ${list(names)}`,
    go: (space: string) => `Move to ${space}`,
    turnOnly: "Turn the rings and stay",
    pass: "Stay and pass",
  },
  after: {
    title: "Your turn: what next?",
    against: "Opponent",
    group: "Fight for",
    stake: "Stake",
    holdings: (own: number, theirs: number) => `you ${own}, they ${theirs}`,
    one: "One card",
    die: "Die roll, 1–4",
    duel: (name: string) => `Duel ${name}`,
    creature: "Play a creature",
    extraTurn: "Take an extra turn",
    draw: (name: string) => `Draw blind from ${name}`,
    end: "End turn",
  },
  duel: {
    title: (attacker: string, defender: string) => `Duel: ${attacker} against ${defender}`,
    stake: (n: number, group: Group) => `At stake: ${count(n, group)}.`,
    throw: (n: number) => `A tie. Throw ${n} of at most 10.`,
    choose: "Choose in secret.",
    choosing: (names: string[]) => `Waiting for ${list(names)} to choose.`,
    opening: (names: string[]) => `Both are sealed. Waiting for ${list(names)} to show.`,
    thinking: "choosing…",
    sealed: "sealed",
    standIn: "Your time ran out, so a random choice was made for you.",
    lostSecret:
      "This browser does not hold your sealed choice: it was made on another device, or the storage was cleared. Open the game where you chose, or concede this duel.",
    concede: "Concede the duel",
    tie: "A tie",
    wins: (name: string) => `${name} wins`,
    checked: "checked",
    false: "does not match",
  },
  result: {
    won: "You win!",
    winners: (names: string[]) => `${list(names)} ${names.length === 1 ? "wins" : "win"}`,
    nobody: "No winner",
    reasons: {
      full_set: "A full set of six.",
      round_limit: "The last round has been played.",
      last_player: "Everyone else has resigned.",
      abandoned: "Nobody played for 14 days.",
      called_off: "The game was called off.",
    } satisfies Record<EndReason, string>,
    place: (n: number) => ["1st", "2nd", "3rd", "4th"][n - 1] ?? "",
    again: "Play again",
  },
  log: {
    started: (name: string) => `${name} begins.`,
    turned: (ring: number, by: number) =>
      `the ${rings[ring]?.toLowerCase()} ${by > 0 ? "↻" : "↺"}${Math.abs(by)}`,
    moved: (name: string, turns: string[], to: string | undefined) =>
      turns.length > 0
        ? `${name} turned ${list(turns)}${to ? `, and moved to ${to}` : ""}.`
        : `${name} ${to ? `moved to ${to}` : "passed"}.`,
    took: (name: string, card: string) => `${name} took ${the(card)}.`,
    turnedUp: (card: string) => `Wanted next: ${the(card)}.`,
    duel: (attacker: string, defender: string, n: number, group: Group, die: boolean) =>
      `${attacker} challenged ${defender} for ${count(n, group)}${die ? ", by the die" : ""}.`,
    shown: (name: string, choice: Choice) => `${name}: ${choices[choice].toLowerCase()}`,
    conceded: (name: string) => `${name} conceded.`,
    duelWon: (name: string, won: string[]) =>
      `${name} won the duel${won.length > 0 ? ` and got ${list(won.map(the))}` : ", but there was nothing to take"}.`,
    duelDrawn: "The duel ended with no winner.",
    extraTurn: (name: string, creature: string) =>
      `${name} played ${the(creature)} for an extra turn.`,
    drew: (name: string, creature: string, card: string, from: string) =>
      `${name} played ${the(creature)} and drew ${the(card)} from ${from}.`,
    missed: (name: string) => `${name} ran out of time.`,
    resigned: (name: string) => `${name} resigned.`,
    over: "The game is over.",
  },
  rules: {
    open: "Rules",
    title: "How to play",
    sections: [
      [
        "The goal",
        "Be first to hold all six trolls or all six treasures. The hub shows the card that is wanted now. End your move on its picture to take it.",
      ],
      [
        "1. Turn, if you wish",
        "Turn the outer or the middle ring by one or two. With a turn by one, you may also turn the inner ring as far as you like. Pieces ride their ring.",
      ],
      [
        "2. Walk, if you wish",
        "Go any distance along the lit spaces. A brown door is a doorway that faces a wall; where two doorways meet, a passage opens. Pieces never block.",
      ],
      [
        "3. Duel",
        "Move onto another player's space, and you may challenge them to rock, paper, scissors. You name trolls or treasures, and a stake of one card or a die roll. The winner takes it from the loser.",
      ],
      [
        "Creatures",
        "A creature counts nothing toward victory. Play it after any of your moves, for an extra turn or to draw a card blind from an opponent.",
      ],
      [
        "The end",
        "When the deck is empty, play goes on through duels and creatures. At the round limit the largest group wins, and the other group breaks ties.",
      ],
    ] as [heading: string, body: string][],
  },
  errors: {
    bad_message: "The server did not understand that. Please reload the page.",
    not_seated: "You are not playing at this table.",
    stale: "The game had already moved on.",
    not_your_turn: "It is not your turn.",
    wrong_phase: "That is no longer possible.",
    already_seated: "You already have a seat.",
    illegal_rotation: "The rings cannot be turned like that.",
    unreachable: "No way leads there.",
    no_duel: "You cannot call that duel now.",
    empty_group: "Neither of you holds such a card.",
    no_creature: "You hold no creature.",
    nothing_to_draw: "That player holds no card.",
    already_committed: "You have already chosen.",
    already_revealed: "Your choice is already in.",
    bad_reveal: "Your stored choice does not match its seal. You can concede the duel.",
    unavailable: "The server cannot be reached. Please try again.",
    rate_limited: "That was too much at once. Please try again in a moment.",
    bad_name: "A name has 1 to 24 characters, none of them invisible.",
    unknown_token: "The server no longer knows you. Please reload the page.",
    unknown_room: "There is no table with this code.",
    not_found: "That was not found.",
    not_allowed: "That is not allowed.",
    not_over: "The game is not over yet.",
    too_large: "That is too long.",
  } satisfies Record<ErrorCode, string>,
};
