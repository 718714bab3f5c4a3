// Provides the policy that Trusted Types requires for markup and script URLs. It is only ever given the game's own
// strings, so it passes them on unchanged.

/** @typedef {{ createHTML(text: string): string, createScriptURL(text: string): string }} Policy */
/** @typedef {{ createPolicy(name: string, rules: Policy): Policy }} PolicyFactory */

/** @type {Policy} */
const PASS_THROUGH = { createHTML: (text) => text, createScriptURL: (text) => text };

/** The policy's key on the window. A policy name can be registered only once, and a page may load this file twice. */
const POLICY_KEY = Symbol.for("chagok.policy");

const scope = /** @type {Window & { [POLICY_KEY]?: Policy, trustedTypes?: PolicyFactory }} */ (globalThis.window);

/** @returns {Policy} */
export function trusted() {
  try {
    scope[POLICY_KEY] ??= scope.trustedTypes?.createPolicy("chagok", PASS_THROUGH) ?? PASS_THROUGH;
    return scope[POLICY_KEY];
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    // The page's CSP does not allow our policy. Plain strings still work, unless it also requires trusted ones.
    return PASS_THROUGH;
  }
}
