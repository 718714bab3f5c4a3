// Hands the link in the page's address to the element that should open it.

import { forgetLink, linkInAddress } from "./link-in-address.js";

/** @typedef {import("./lazy-element.js").LazyElement<import("./game-mount.js").GameMount>} GameElement */

/**
 * The link that was last opened, and where.
 * @type {{ link: string, owner: Element } | undefined}
 */
let opened;

async function readyElements() {
  const elements = /** @type {GameElement[]} */ (
    /** @type {unknown} */ ([...document.querySelectorAll("chagok-game")])
  );
  await Promise.allSettled(elements.map((element) => element.ready));
  return elements.filter((element) => element.isConnected);
}

/** @type {(link: string, onlyIfNew: boolean) => boolean} */
function isWanted(link, onlyIfNew) {
  const isOpen = opened?.link === link && opened.owner.isConnected;
  return link === linkInAddress() && !(onlyIfNew && isOpen);
}

/**
 * @param {string} link
 * @param {boolean} [onlyIfNew] leaves it alone if an element that is still on the page has opened it
 */
export async function openMatchLink(link, onlyIfNew = false) {
  const elements = await readyElements();
  // If no element has `online`, the first one tells the reader that it cannot join.
  const owner = elements.find((element) => element.hasAttribute("online")) ?? elements[0];
  if (!owner || !isWanted(link, onlyIfNew)) return;
  opened = { link, owner };
  owner.mount?.instance?.openMatchLink(link);
}

/** @type {typeof openMatchLink} */
export const openResultLink = async (link, onlyIfNew = false) => {
  const elements = await readyElements();
  const claims = elements.map(({ mount }) =>
    mount?.instance && !mount.instance.refusal() ? mount.instance.claimTo(link) : -1,
  );
  const owner = elements[claims.indexOf(Math.max(0, ...claims))];
  if (!owner || !isWanted(link, onlyIfNew)) return;
  opened = { link, owner };
  owner.mount?.instance?.openLink(link);
  owner.addEventListener("chagok-start", () => link === linkInAddress() && forgetLink(), { once: true });
};
