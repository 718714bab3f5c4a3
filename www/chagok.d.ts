// What src/web/element.rs exports through wasm-bindgen, whose glue is chagok.js.

export default function init(source: { module_or_path: Response | ArrayBuffer }): Promise<unknown>;

export class Instance {
  static create(shell: object, texts: Record<string, string>): Instance | undefined;
  configure(attributes: Record<string, string>, ruleFile: Uint8Array | string | number | undefined): string | undefined;
  restore(isFirst: boolean, done: () => void): void;
  start(): void;
  pause(): void;
  resume(): void;
  moved(): void;
  act(name: string): boolean;
  state(): object;
  replayCode(): string | undefined;
  seek(ms: number): void;
  hint(): string[];
  solve(done: (verdict: object) => void): void;
  close(): void;
}
