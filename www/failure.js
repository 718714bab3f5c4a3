// What an element shows when it cannot run. The locale files may be what failed, so the words stand here.

const WORDS = {
  browser: [
    "Chagok needs a newer browser: Chrome 111, Firefox 121, Safari 16.4 or later.",
    "차곡을 하려면 Chrome 111, Firefox 121, Safari 16.4 이상이 필요합니다.",
  ],
  wasm: [
    "Chagok needs WebAssembly, which is turned off in this browser.",
    "차곡을 하려면 WebAssembly가 필요한데, 이 브라우저에서는 꺼져 있습니다.",
  ],
  offline: ["Chagok could not load its files. You are offline.", "오프라인이라 차곡의 파일을 불러오지 못했습니다."],
  load: ["Chagok could not load its files.", "차곡의 파일을 불러오지 못했습니다."],
  crash: ["Chagok stopped on an error.", "오류가 나서 차곡이 멈췄습니다."],
  retry: ["Try again", "다시 시도"],
};

/** @typedef {Exclude<keyof typeof WORDS, "retry">} Failure */

export const FAILURE_STYLE = `.failure{all:initial;display:block;padding:1em;font:15px/1.5 system-ui;background:#f3ede0;overflow-wrap:anywhere}.failure button{display:block;margin-top:1em;padding:1em}`;

/** @type {[Failure | undefined] | undefined} */
let missing;

export const whatIsMissing = () => (missing ??= [findMissing()])[0];

/** @returns {Failure | undefined} */
function findMissing() {
  try {
    new CSSStyleSheet();
  } catch {
    return "browser";
  }
  const styles = ["selector(:has(a))", "color:color-mix(in srgb,red,red)"].every((test) => CSS.supports(test));
  if (!styles || !document.adoptedStyleSheets) return "browser";
  return typeof WebAssembly === "object" ? undefined : "wasm";
}

/**
 * @param {HTMLElement} element
 * @param {string} message
 */
export function report(element, message) {
  element.dispatchEvent(new CustomEvent("chagok-error", { bubbles: true, composed: true, detail: { message } }));
}

/**
 * Returns the sentence.
 * @param {HTMLElement} element
 * @param {Failure} failure
 * @param {unknown} [cause]
 * @param {() => void} [retry]
 */
export function showFailure(element, failure, cause, retry) {
  const language = Number(/^ko/i.test(element.lang.trim() || navigator.language));
  const message = `${WORDS[failure][language]} ${/** @type {Error | undefined} */ (cause)?.message ?? ""}`.trim();
  const box = Object.assign(document.createElement("p"), { className: "failure", textContent: message });
  box.setAttribute("role", "alert");
  if (retry)
    box.append(Object.assign(document.createElement("button"), { textContent: WORDS.retry[language], onclick: retry }));
  element.shadowRoot?.prepend(box);
  report(element, message);
  return message;
}
