// Reads what an author pastes to edit: a snippet, a link, a fumen, or rows of letters.

/** @type {Record<string, string>} */
const ENTITIES = { amp: "&", quot: '"', lt: "<", gt: ">", "#39": "'" };

/** @param {string} text */
const unescaped = (text) => text.replace(/&(amp|quot|lt|gt|#39);/g, (_, name) => ENTITIES[name]);

/**
 * It is matched as text, and never parsed as HTML.
 * @param {string} text
 * @returns {{ isDiagram: boolean, attributes: Record<string, string> }}
 */
export function readPasted(text) {
  const [, name, written] =
    /<chagok-(game|diagram)((?:"[^"]*"|'[^']*'|[^>"'])*)/i.exec(text.replace(/[“”]/g, '"')) ?? [];
  const height = /[;"]\s*height: *(\d+)px/.exec(text)?.[1];
  const address = /https?:\/\/[^\s"'?#)]*[?#]([^\s"')]*\b(?:rules|board|replay|fumen|target|mode)=[^\s"')]*)/.exec(
    unescaped(text),
  )?.[1];
  /** @type {string[][]} */
  let pairs;
  if (name) {
    const found = written.matchAll(/([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g);
    pairs = [...found].map(([, key, ...values]) => [key.toLowerCase(), unescaped(values.join(""))]);
  } else if (address)
    pairs = [
      ...new URLSearchParams(address.replace("#", "&").replace(/fumen=[^&]*/, (pair) => pair.replaceAll("+", "%2B"))),
    ];
  else
    pairs = [
      [/\d{3}(@|%40)/.test(text) ? "fumen" : /^C[\w-]{30,}$/.test(text.trim()) ? "replay" : "board", text.trim()],
    ];
  return {
    isDiagram: name?.toLowerCase() === "diagram",
    attributes: { ...Object.fromEntries(pairs), ...(height && { height }) },
  };
}

/**
 * Has an element read a position, so that every way of writing one works here as it does there.
 * @param {Record<string, string | undefined>} attributes
 */
export async function readPosition(attributes) {
  const diagram = Object.assign(document.createElement("chagok-diagram"), { hidden: true });
  for (const [name, value] of Object.entries(attributes)) if (value) diagram.setAttribute(name, value);
  document.body.append(diagram);
  try {
    await diagram.ready;
    return diagram.state;
  } finally {
    diagram.remove();
  }
}
