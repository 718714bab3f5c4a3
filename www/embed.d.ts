/** Types for `<chagok-game>` and `<chagok-diagram>`, which importing this module defines. */

import type { Action, Block, Lock, State as EngineState, Step } from "./engine.js";

export type { Action, Block, Lock, Step };
export type Mode = "marathon" | "sprint" | "ultra" | "dig" | "daily" | "practice" | "versus";

export interface State extends Omit<EngineState, "phase"> {
  phase: "ready" | "playing" | "paused" | "over";
  /** Whether the mode's or the puzzle's goal was reached. */
  won: boolean;
  /** The rule set's name. */
  rules: string;
  mode: Mode;
  fallMs: number;
  timeMs: number;
  /** Rows of attack earned so far, in any mode. */
  attack: number;
  /** Rows of garbage that wait to enter. */
  incoming: number;
  /** The other side in versus. */
  rival: Pick<State, "board" | "blocks" | "lines" | "attack" | "incoming"> | null;
  /** The rounds won in versus: the player's (or the left player's), then the other side's. */
  rounds: [number, number] | null;
}

export interface Verdict {
  status: "solved" | "unsolvable" | "gave-up";
  /** The actions from the start of the puzzle to its goal. Empty unless `status` is "solved". */
  actions: Action[];
}

export interface ChagokEventMap {
  "chagok-start": CustomEvent<State>;
  "chagok-lock": CustomEvent<State>;
  "chagok-clear": CustomEvent<State>;
  "chagok-over": CustomEvent<State>;
  "chagok-step": CustomEvent<DiagramState>;
  "chagok-error": CustomEvent<{ message: string }>;
}

export interface ChagokGame extends HTMLElement {
  /**
   * Resolves when the game can be used, or rejects if an attribute is bad. Reading it loads even an off-screen game.
   */
  readonly ready: Promise<void>;
  /** `null` until the game is ready. */
  readonly state: State;
  /** The replay code of the game so far, or `null` before the first game. */
  readonly replayCode: string | null;
  /** The game as a short code with the player's name, or its replay code if no short code can hold it. */
  readonly shareCode: string | null;
  /** Begins a new game from the current attributes, with no countdown. Does not take the focus. */
  start(): void;
  pause(): void;
  resume(): void;
  /** Plays one step, and returns whether anything changed. The game no longer ranks. */
  act(name: Action): boolean;
  /** In a replay, goes to that time. `Infinity` is the end. */
  seek(ms: number): void;
  /** Returns what the bot would play for the current block, ending with the action that locks it. */
  hint(): Action[];
  /** Searches for a solution to the puzzle that the attributes describe. */
  solve(): Promise<Verdict>;
  /**
   * Tries to solve each queue that the `queue` pattern stands for. A change of attributes ends the survey early.
   * `onProgress` receives the share that is done, from 0 to 1.
   */
  survey(onProgress?: (share: number) => void): Promise<Survey>;
  /** Resolves to the contest's table, best first, from the entries that were found. Loads the game if need be. */
  standings(): Promise<Standing[]>;
  /** Resolves to an invitation link, and waits for the friend as "Invite a friend" does. Rejects without `online`. */
  invite(): Promise<string>;
  /** Gives the game the keyboard, and scrolls it into view. */
  focus(): void;
}

export interface Standing {
  name: string;
  score: number;
  lines: number;
  timeMs: number;
  code: string;
}

export interface Survey {
  queues: number;
  /** The number of queues tried: all of them, or a fair sample if there are too many. */
  tried: number;
  solved: number;
  /** The number of queues on which the search gave up. */
  unknown: number;
}

export interface DiagramState {
  /** Locked cells, as on the game. It leaves out a fumen page's active block. */
  board: string[];
  /** Counts from 1. With `moves`, page 1 is the start, and each move is one more. */
  page: number;
  pages: number;
  comment: string;
  block: Block | null;
  /** The latest step. */
  step: Step | null;
}

export interface ChagokDiagram extends HTMLElement {
  /** Resolves when the diagram is drawn, or rejects if an attribute is bad. */
  readonly ready: Promise<void>;
  /** `null` until the diagram is ready. */
  readonly state: DiagramState;
  /** Plays one step with the block in play. */
  act(name: Action): Step;
}

/** The names of the attributes of `<chagok-game>`. */
export const ATTRIBUTES: string[];

declare global {
  interface HTMLElementTagNameMap {
    "chagok-game": ChagokGame;
    "chagok-diagram": ChagokDiagram;
  }
  interface GlobalEventHandlersEventMap extends ChagokEventMap {}
}

/** The attributes that JSX may give an element. Any other, such as `style` or `ref`, passes unchecked. */
interface PositionAttributes {
  rules?: string;
  board?: string;
  target?: string;
  fumen?: string;
  page?: number | string;
  queue?: string;
  hold?: string;
  goal?: string;
  level?: number | string;
  seed?: string;
  theme?: "light" | "dark" | "auto";
  look?: "patchwork" | "original" | "ramie" | "hemp" | "nubi" | "silk" | "brocade";
  [name: string]: unknown;
}

interface GameAttributes extends PositionAttributes {
  mode?: Mode;
  rival?: number | string;
  gravity?: "on" | "off";
  replay?: string;
  demo?: boolean | "";
  muted?: boolean | "";
  save?: "on" | "off";
  home?: string;
  lines?: number | string;
  contest?: string;
  entries?: string;
  "entries-url"?: string;
  "entries-order"?: "oldest" | "newest";
  "entries-limit"?: number | string;
  "page-url"?: string;
  online?: boolean | "";
  relays?: string;
  rtc?: string;
  bare?: boolean | "";
  accent?: string;
  background?: string;
}

interface DiagramAttributes extends PositionAttributes {
  rows?: number | string;
  cell?: number | string;
  play?: boolean | "";
  alt?: string;
  columns?: number | string;
  block?: string;
  moves?: string;
  live?: boolean | "";
  show?: string;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "chagok-game": GameAttributes;
      "chagok-diagram": DiagramAttributes;
    }
  }
}
