// Works out the page's address for result links and invitations. Those are posted in public, and the address that a
// reader sees may hold their token or id, so a parameter is kept only if it is known to name a post or a game.

import { SET_BY_PAGE_ONLY } from "./attributes.js";

const WEB_ADDRESS = /^https?:\/\//i;

const NUMBER = /^\d{1,12}$/;
/** Words and perhaps a number, as in `free_board2` or `node/7`. A random token mixes letters and digits. */
const NAME = /^[\p{L}_:/-]*[\d.]{0,12}$/u;

/** Parameters that name a post on common blogs and forums, with the form of their values. */
const POST_PARAMETERS = new Map([
  // WordPress, phpBB and vBulletin, MyBB and Discuz, MediaWiki, Joomla, Gnuboard, XE, Zeroboard, Naver
  ..."p page_id page paged t f tid curid id Itemid wr_id document_srl no logNo".split(" ").map(withForm(NUMBER)),
  // WordPress, Gnuboard, XE, Naver
  ..."post_type lang bo_table mid blogId".split(" ").map(withForm(NAME)),
  ["q", /^node\/\d+$/], // Drupal
]);

/** Parameters that name a post only on a PHP page. Other sites use the same names for anything. */
const PHP_PARAMETERS = new Map([
  // SMF, Discuz, DokuWiki and Joomla
  ..."topic mod id option view".split(" ").map(withForm(NAME)),
  ["title", /^[^@]+$/], // MediaWiki
]);

/** A session id, as Java and ASP.NET servers put it in the path when they have no cookie. */
const SESSION_IN_PATH = /;[^/=]+=[^/]*|\/\(([A-Z]\([^)]*\))+\)/g;

/** The words after an article's number in Joomla, as in `id=12:autumn-cup`. The number alone finds the article. */
const ALIAS_AFTER_ID = /([?&]id=\d+)(?::|%3A)[^&]*/i;

/** Parameters that describe the reader or the visit. They are dropped without a warning. */
const VISIT_PARAMETER = /^(utm_|mc_)|clid$|token|^(ref|unapproved|moderation-hash|replytocom)$/i;

/** Other names that suggest something private. */
const SECRET_PARAMETER = /e-?mail|phone|subscriber|recipient|sess(ion)?_?id|auth$|key$|secret|password/i;

/** The `@` of an e-mail address, also inside an address that is itself a value. */
const AT_SIGN = /@|%(25)*40/;

/** Text that may be or hold a token: letters between digits, a run that is longer than a word, or another query. */
const RANDOM_TEXT = /\d[a-z]+\d|[a-z\d]{16}|=/i;
/** A shorter value, such as the section `S1N1`, is too easy to guess to be a token. */
const SHORTEST_TOKEN = 6;
/** Names under which a random value is taken for a post's id, and not for a token. */
const POST_ID_PARAMETER =
  /^(id|p|v|no)$|(post|article|entry|story|thread|topic|slug|title|page|doc|item)[_-]?(id|no)?$/i;

/** A route up to its own query. */
const ROUTE = /^#!?\/[^?#]*/;
/** Parameters that follow a route with no `?`, as in `#/access_token=…` after a sign-in. */
const PARAMETERS_IN_ROUTE = /[&;]?[^/&;]*=.*/;

/** @type {WeakSet<HTMLElement>} */
const warned = new WeakSet();

/**
 * Returns the address, or "" if the page is on no web site, or the element is the builder's preview.
 * @param {HTMLElement} element
 * @param {string[]} attributeNames
 */
export function pageAddress(element, attributeNames) {
  const given = webAddress(element.getAttribute("page-url"));
  if (given) return given.origin + given.pathname + given.search + (ROUTE.exec(given.hash)?.[0] ?? "");
  const here = webAddress(location.href);
  if (!here || "preview" in element.dataset) return "";
  here.pathname = here.pathname.replace(SESSION_IN_PATH, "");

  // In index.html the query holds the game's attributes, which a canonical link would leave out.
  if (element.dataset.host) {
    const own = [...attributeNames, "id"].filter((name) => !SET_BY_PAGE_ONLY.includes(name));
    // Those after the `#` join the query, since a link's own code goes there.
    const inFragment = here.hash
      .slice(1)
      .split("&")
      .filter((text) => !/^replay=/i.test(text));
    here.search = [here.search.slice(1), ...inFragment].join("&");
    return here.origin + here.pathname + queryWith(here, (name) => own.includes(name.toLowerCase()));
  }
  here.search = here.search.replace(ALIAS_AFTER_ID, "$1");
  const canonical = webAddress(document.querySelector("link[rel~=canonical i]")?.getAttribute("href"));
  if (canonical) canonical.pathname = canonical.pathname.replace(SESSION_IN_PATH, "");
  if (canonical && isAddressOfPost(canonical, here)) {
    return canonical.origin + canonical.pathname + canonical.search + routeOf(here);
  }
  warnOfUnknown(element, here);
  return here.origin + here.pathname + knownQuery(here) + routeOf(here);
}

/**
 * Returns the query without the parameters that differ from one visit to the next.
 * @param {URL} url
 */
export function queryOfPost(url) {
  return queryWith(url, (name) => !VISIT_PARAMETER.test(name));
}

/**
 * Returns the route in the fragment, such as `#/cup` in docsify, without any parameters. Returns "" if there is none.
 * @param {URL} url
 */
export function routeOf(url) {
  return ROUTE.exec(url.hash)?.[0].replace(PARAMETERS_IN_ROUTE, "") ?? "";
}

/**
 * Returns whether a canonical link names this post. Some themes repeat whatever address was asked for, and others name
 * the front page on every page.
 * @type {(canonical: URL, here: URL) => boolean}
 */
function isAddressOfPost(canonical, here) {
  const describesReader = [...canonical.searchParams].some(([name, value]) => mayBePrivate(name, value));
  const servesManyPosts = here.pathname === "/" || here.pathname.endsWith(".php");
  const omitsPost = servesManyPosts && !canonical.search && knownQuery(here) !== "";
  return canonical.origin === here.origin && canonical.pathname === here.pathname && !describesReader && !omitsPost;
}

/** @type {(name: string, value: string) => boolean} */
function mayBePrivate(name, value) {
  // A query may be a value alone, with no name.
  const text = value || name;
  const isToken = text.length >= SHORTEST_TOKEN && RANDOM_TEXT.test(text) && !POST_ID_PARAMETER.test(name);
  return isToken || AT_SIGN.test(text) || VISIT_PARAMETER.test(name) || SECRET_PARAMETER.test(name);
}

/**
 * Returns the query with only the parameters that are known to name a post.
 * @param {URL} page
 */
function knownQuery(page) {
  return queryWith(page, (name, value) => namesPost(page, name, value));
}

/** @type {(form: RegExp) => (name: string) => [string, RegExp]} */
function withForm(form) {
  return (name) => [name, form];
}

/** @type {(page: URL, name: string, value: string) => boolean} */
function namesPost(page, name, value) {
  const known = page.pathname.endsWith(".php") ? [POST_PARAMETERS, PHP_PARAMETERS] : [POST_PARAMETERS];
  return known.some((forms) => forms.get(name)?.test(value));
}

/** @param {string | null | undefined} text */
function webAddress(text) {
  if (!text?.trim()) return undefined;
  try {
    const url = new URL(text, document.baseURI);
    return WEB_ADDRESS.test(url.href) ? url : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns the query with only the parameters that pass `isKept`. They are not re-encoded, which would turn a `+` in a
 * fumen into a space.
 * @param {URL} url
 * @param {(name: string, value: string) => boolean} isKept
 */
function queryWith(url, isKept) {
  const parameters = url.search.slice(1).split("&");
  const kept = parameters.filter((text) => [...new URLSearchParams(text)].some(([name, value]) => isKept(name, value)));
  return kept.length > 0 ? `?${kept.join("&")}` : "";
}

/**
 * @param {HTMLElement} element
 * @param {URL} here
 */
function warnOfUnknown(element, here) {
  const unknown = [...here.searchParams].filter(
    ([name, value]) => !namesPost(here, name, value) && !VISIT_PARAMETER.test(name),
  );
  if (unknown.length === 0 || warned.has(element) || !element.matches("[contest], [online]")) return;
  warned.add(element);
  const names = unknown.map(([name]) => name).join(", ");
  console.warn(`Chagok leaves these parameters out of its links: ${names}. If the page needs one, set page-url.`);
}
