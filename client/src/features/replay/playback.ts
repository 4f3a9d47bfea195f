/** Feeds a replay's frames to a table: step by step, on a timer, or by seeking. */

import { batch, signal } from "@preact/signals";
import { type Frame, frameAt, framesOf } from "../../model/replayFrames.ts";
import type { Replay } from "../../protocol/generated.ts";
import { LocalConnection } from "../../session/localConnection.ts";
import { noteStir } from "../../session/stirs.ts";
import { Table } from "../../session/table.ts";

const FRAME_MS = 1300;

export class Playback {
  readonly table = new Table((listener) => new LocalConnection(listener));
  readonly frames: ReturnType<typeof framesOf>;
  readonly index = signal(0);
  readonly isPlaying = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly replay: Replay,
    step: number,
  ) {
    this.frames = framesOf(replay);
    // Seeking can pass the first stir without showing it.
    this.frames.reduce((before, frame) => {
      noteStir(before.state, frame.events);
      return frame;
    });
    this.show(frameAt(this.frames, step));
  }

  get frame(): Frame {
    return this.frames[this.index.value] ?? this.frames[0];
  }

  get lastIndex(): number {
    return this.frames.length - 1;
  }

  seek(index: number): void {
    this.pause();
    const within = Math.min(this.lastIndex, Math.max(0, index));
    if (within !== this.index.value) this.show(within);
  }

  step(by: number): void {
    this.seek(this.index.value + by);
  }

  toggle(): void {
    if (this.isPlaying.value) this.pause();
    else this.playOn();
  }

  pause(): void {
    clearTimeout(this.timer);
    this.isPlaying.value = false;
  }

  close(): void {
    this.pause();
    this.table.close();
  }

  /** Shows the next frame and schedules the one after it. At the end, playback restarts. */
  private playOn(): void {
    this.show((this.index.value + 1) % this.frames.length);
    this.isPlaying.value = this.index.value < this.lastIndex;
    if (!this.isPlaying.value) return;
    const isChallenge = this.frame.events.some(({ e }) => e === "duel");
    const moment = this.table.staging.moment.peek();
    const sceneMs = (moment?.suspenseMs ?? 0) + (moment?.kind === "stir" ? moment.lingerMs : 0);
    this.timer = setTimeout(() => this.playOn(), FRAME_MS * (isChallenge ? 2 : 1) + sceneMs);
  }

  private show(index: number): void {
    const connection = this.table.connection as LocalConnection;
    const isNext = connection.state.value !== undefined && index === this.index.value + 1;
    batch(() => {
      this.table.staging.skip();
      this.index.value = index;
      const { state, events } = this.frame;
      if (isNext) return connection.advance(state, events);
      const log = this.frames.slice(0, index + 1).flatMap((frame) => frame.events);
      connection.jump(state, log);
    });
  }
}
