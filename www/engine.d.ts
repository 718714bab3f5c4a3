/** Types for `engine.js`, which plays by the game's rules without a DOM. */

export type Action = "left" | "right" | "cw" | "ccw" | "half" | "down" | "drop" | "hold" | "fall" | "undo";
/** `[x, y]`, counted from the bottom left. Lists of cells are sorted by x, then y. */
export type Cell = [x: number, y: number];

export interface Block {
  name: string;
  orientation: "N" | "E" | "S" | "W";
  cells: Cell[];
}

export interface Lock {
  /** The y of each cleared row. */
  rows: number[];
  spin: "mini" | "full" | null;
  /** The number of clears in a row just before this one. */
  combo: number;
  backToBack: boolean;
  allClear: boolean;
  /** Without the points for dropping. */
  points: number;
}

export interface Test {
  offset: [x: number, y: number];
  cells: Cell[];
  /** Those of `cells` that are in a wall, the floor or the stack. */
  blockedBy: Cell[];
}

export interface Step {
  action: Action;
  changed: boolean;
  lock: Lock | null;
  /** The places that were tried, in order, up to the first that fits. */
  tests: Test[];
}

export interface State {
  phase: "playing" | "over";
  /** Locked cells, top first, without the empty rows above them. `.` is empty and `X` is grey. */
  board: string[];
  block: Block | null;
  next: string[];
  hold: string | null;
  score: number;
  lines: number;
  level: number;
  /** Blocks locked. */
  blocks: number;
  lastLock: Lock | null;
}

/** What the bot counts on the board that a place leaves. */
export interface Features {
  rowsCleared: number;
  /** The y of the block's lowest cell. */
  landingHeight: number;
  /** Empty cells with a filled one somewhere above them. */
  holes: number;
  newHoles: number;
  /** Filled cells with a hole somewhere below them. */
  holeDepth: number;
  rowsWithHoles: number;
  /** Changes between filled and empty along the rows, beyond the two of an empty row. */
  rowTransitions: number;
  columnTransitions: number;
  /** The cells of gaps one column wide, each counted by its depth. */
  wells: number;
  /** The sum of the differences in height between neighbouring columns. */
  roughness: number;
  /** Differences in height of more than two. */
  cliffs: number;
  /** The number of distinct smaller differences. */
  diversity: number;
}

export interface Candidate {
  cells: Cell[];
  /** The actions that lock the block there. */
  actions: Action[];
  /** Higher is better. Only differences between values have a meaning. */
  value: number;
  features: Features;
  /** What costs this place the most against the best one. */
  weakness: "holes" | "surface" | "wells" | "height" | null;
}

export interface DealOptions {
  /** `classic` (the default), `console`, `modern`, `retro`, or a rule file as an object. */
  rules?: string | object;
  /** The same seed deals the same blocks as on the element. Without one, the blocks are random. */
  seed?: string | number;
  queue?: string | string[];
}

export interface GameOptions extends DealOptions {
  board?: string | string[];
  hold?: string | null;
  level?: number;
}

export interface Game {
  readonly state: State;
  /** Plays one step. Nothing falls by itself. */
  act(name: Action): Step;
  /** Resolves to what the bot would play, ending with the action that locks the block. The first call fetches the bot. */
  hint(): Promise<Action[]>;
  /** Resolves to the best places for the block in play, best first. `count` is 3 by default, and at most 200. */
  candidates(count?: number): Promise<Candidate[]>;
}

/** Rejects with a sentence that names any bad option. */
export function createGame(options?: GameOptions): Promise<Game>;

/** Resolves to the letters of the first `count` blocks, of which there may be a million. */
export function deal(options: DealOptions & { count: number }): Promise<string>;
