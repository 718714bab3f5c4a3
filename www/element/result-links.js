// A link that ends in #chagok= and a code opens that result, in the element that it belongs to.

/** @import { GameMount } from "./game-mount.js" */
/** @import { LazyElement } from "./lazy-element.js" */

/** @param {string} fragment */
export async function openResultLink(fragment) {
  const elements = /** @type {LazyElement<GameMount>[]} */ (
    /** @type {unknown} */ ([...document.querySelectorAll("chagok-game")])
  );
  await Promise.allSettled(elements.map((element) => element.ready));

  const claims = elements.map(({ mount }) =>
    mount?.instance && !mount.instance.refusal() ? mount.instance.claimTo(fragment) : -1,
  );
  const owner = elements[claims.indexOf(Math.max(0, ...claims))];
  if (!owner || fragment !== location.hash) return;
  owner.mount?.instance?.openLink(fragment);
  owner.addEventListener("chagok-start", () => forget(fragment), { once: true });
}

/**
 * Once the reader plays, a reload must bring back their game.
 * @param {string} fragment
 */
function forget(fragment) {
  if (location.hash === fragment) history.replaceState(history.state, "", location.pathname + location.search);
}
