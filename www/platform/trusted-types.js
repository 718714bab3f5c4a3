// Under Trusted Types, markup and script addresses must come from a policy. Ours only ever gets the game's own.

/** @typedef {{ createHTML(text: string): string, createScriptURL(text: string): string }} Policy */

/** @type {Policy} */
const AS_THEY_ARE = { createHTML: (text) => text, createScriptURL: (text) => text };
/** A name can be taken once, and a page may load two copies of this file. */
const POLICY = Symbol.for("chagok.policy");

/** @returns {Policy} */
export function trusted() {
  /** @type {{ [POLICY]?: Policy, trustedTypes?: { createPolicy(name: string, policy: Policy): Policy } }} */
  const scope = Object(globalThis);
  try {
    return (scope[POLICY] ??= scope.trustedTypes?.createPolicy("chagok", AS_THEY_ARE) ?? AS_THEY_ARE);
  } catch {
    return AS_THEY_ARE;
  }
}
