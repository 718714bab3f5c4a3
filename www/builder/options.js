// The form's fields as attributes, as an address, and back.

/** @type {Record<string, number>} */
export const HEIGHTS = { game: 600, puzzle: 380, code: 600, diagram: 600 };

const form = document.forms[0];
const fields = () => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]:not([name=brush])")]);

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** @param {string} name */
export const valueOf = (name) => field(name).value.trim();

/** @returns {Record<string, string>} */
export const readForm = () =>
  Object.fromEntries(
    fields()
      .filter((field) => field.checked || !["radio", "checkbox"].includes(field.type))
      .map(({ name, value }) => [name, value]),
  );

/** What is not given goes back to how the page began. @param {Record<string, string>} values */
export function writeForm(values) {
  form.reset();
  for (const field of fields()) {
    const given = values[field.name];
    if (field.type === "checkbox") field.checked = given !== undefined && given !== "off";
    else if (field.type === "radio") field.checked ||= given === field.value;
    else if (given !== undefined) {
      const before = field.value;
      field.value = field.tagName === "SELECT" ? given.toLowerCase() : given;
      if (field.tagName === "SELECT" && field.value !== given.toLowerCase()) field.value = before;
    }
  }
}

/**
 * Everything that the author saw is written, or the reader's stored choices would take its place.
 * @param {{ board: string, target: string }} painted
 * @returns {Record<string, string>}
 */
export function attributes({ board, target }) {
  /** @type {(name: string, plain?: string) => Record<string, string>} */
  const unless = (name, plain = "") => ([plain, ""].includes(valueOf(name)) ? {} : { [name]: valueOf(name) });
  /** @param {string} name */
  const flag = (name) => (field(name).checked ? { [name]: "" } : {});
  const look = { ...unless("look"), ...unless("theme"), ...unless("lang") };
  const position = { ...(board && { board }), ...(target && { target }) };
  const [rules, mode, code] = [valueOf("rules"), valueOf("mode"), valueOf("code")];
  switch (valueOf("kind")) {
    case "game": {
      const start = mode !== "daily" && { level: valueOf("level") || "1", ...unless("seed") };
      return {
        rules,
        mode,
        ...start,
        ...(mode === "versus" && unless("rival")),
        ...flag("demo"),
        ...look,
        ...flag("muted"),
      };
    }
    case "diagram": {
      const fumen = valueOf("fumen").replace(/\s/g, "");
      const content = fumen ? { fumen, ...unless("page", "1") } : { ...unless("rules", "modern"), ...position };
      return { ...content, ...unless("cell", "16"), ...unless("alt"), ...flag("play"), ...look };
    }
    case "code":
      return {
        [/\d{3}(@|%40)/.test(code) ? "fumen" : "replay"]: code.replace(/^[^]*replay=|\s/g, ""),
        ...look,
        ...flag("muted"),
      };
    default:
      return {
        rules,
        ...position,
        ...unless("queue"),
        ...unless("hold"),
        ...unless("goal"),
        ...(!field("gravity").checked && { gravity: "off" }),
        ...look,
        ...flag("muted"),
      };
  }
}

/** An address or a paste can bring any name, and a snippet must hold only harmless ones. */
export const otherAttributes = () =>
  Object.fromEntries([...new URLSearchParams(valueOf("other"))].filter(([name]) => /^(?!on|home$)[a-z-]+$/.test(name)));
