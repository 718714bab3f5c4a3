// What src/web/element.rs exports through wasm-bindgen, whose glue is chagok.js.

export default function init(source: { module_or_path: Response | ArrayBuffer }): Promise<unknown>;

/** A method of the element, or news for the game. */
type Name =
  | "start"
  | "play"
  | "focus"
  | "pause"
  | "resume"
  | "state"
  | "replayCode"
  | "hint"
  | "refusal"
  | "moved"
  | "recovered"
  | "noFullScreen"
  /** With the action, the time, or a ticket. */
  | "act"
  | "seek"
  | "solve"
  | "survey"
  /** With the attributes and a rule file; a name and a file; the layout's labels. */
  | "configure"
  | "file"
  | "keyLabels";

export class Instance {
  static create(shell: object, texts: Record<string, string>): Instance | undefined;
  static diagram(
    given: object,
    ruleFile: unknown,
    texts: Record<string, string>,
  ): import("./diagram/figure.js").Diagram;
  call(name: Name, first?: unknown, second?: unknown): unknown;
  close(): void;
  free(): void;
}
