// Hands a link to the element that should open it: `#chagok=CODE` is a result, and `#match=SECRET` an invitation.

/** @import { GameMount } from "./game-mount.js" */
/** @import { LazyElement } from "./lazy-element.js" */

async function readyElements() {
  const elements = /** @type {LazyElement<GameMount>[]} */ (
    /** @type {unknown} */ ([...document.querySelectorAll("chagok-game")])
  );
  await Promise.allSettled(elements.map((element) => element.ready));
  return elements;
}

/** @param {string} fragment */
export async function openMatchLink(fragment) {
  const elements = await readyElements();
  // If no element has `online`, the first one tells the reader that it cannot join.
  const owner = elements.find((element) => element.hasAttribute("online")) ?? elements[0];
  if (fragment === location.hash) owner?.mount?.instance?.openMatchLink(fragment);
}

/** @param {string} fragment */
export async function openResultLink(fragment) {
  const elements = await readyElements();
  const claims = elements.map(({ mount }) =>
    mount?.instance && !mount.instance.refusal() ? mount.instance.claimTo(fragment) : -1,
  );
  const owner = elements[claims.indexOf(Math.max(0, ...claims))];
  if (!owner || fragment !== location.hash) return;
  owner.mount?.instance?.openLink(fragment);
  owner.addEventListener("chagok-start", () => forgetFragment(fragment), { once: true });
}

/**
 * Removes a link's fragment from the address, so that a reload does not open the link again.
 * @param {string} fragment
 */
export function forgetFragment(fragment) {
  if (location.hash === fragment) history.replaceState(history.state, "", location.pathname + location.search);
}
