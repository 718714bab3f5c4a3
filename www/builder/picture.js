// A picture of the board with a Play button, for platforms that allow only a link.

const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 45;
const LIGHT = { page: "#f3ede0", well: "#fcf9f2", ink: "#2a2620", accent: "#bf3f18", onAccent: "#fff" };
const DARK = { page: "#171a24", well: "#0f1119", ink: "#f0ebdf", accent: "#ff8f63", onAccent: "#1c0d06" };
/** An empty board makes a dull picture, so the bot plays this many blocks first. */
const BLOCKS_FOR_SHOW = 13;

/**
 * Returns a copy of the board canvas, and the line above it.
 * @param {Record<string, string>} attributes
 */
async function drawBoard(attributes) {
  const game = document.createElement("chagok-game");
  for (const [name, value] of Object.entries({ ...attributes, save: "off", gravity: "off" }))
    game.setAttribute(name, value);
  game.removeAttribute("demo");
  game.className = "off-stage";
  document.body.append(game);
  try {
    await game.ready;
    if (attributes.replay) game.seek(Infinity);
    else if (!attributes.fumen && !attributes.goal && !attributes.target) {
      game.start();
      for (let block = 0; block < BLOCKS_FOR_SHOW; block++) for (const action of game.hint()) game.act(action);
    }
    const board = await createImageBitmap(
      /** @type {HTMLCanvasElement} */ (game.shadowRoot?.querySelector("[part=board]")),
    );
    return { board, caption: game.shadowRoot?.querySelector("[part=caption]")?.textContent ?? "" };
  } finally {
    game.remove();
  }
}

/**
 * @param {Record<string, string>} attributes
 * @param {string} words on the button
 */
export async function savePicture(attributes, words) {
  const { board, caption } = await drawBoard(attributes);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const dark = attributes.theme ? attributes.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const { page, well, ink, accent, onAccent } = dark ? DARK : LIGHT;
  const scale = Math.min((HEIGHT - 2 * MARGIN) / board.height, (WIDTH / 2 - MARGIN) / board.width);
  const [width, height] = [Math.round(board.width * scale), Math.round(board.height * scale)];
  const [left, top] = [Math.round((WIDTH - width - 460) / 2), Math.round((HEIGHT - height) / 2)];

  context.fillStyle = page;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.fillStyle = well;
  context.fillRect(left, top, width, height);
  context.drawImage(board, left, top, width, height);
  Object.assign(context, { strokeStyle: ink, lineWidth: 3, lineJoin: "round" });
  context.stroke(new Path2D(`M${left - 2} ${top}v${height + 2}h${width + 4}V${top}`));
  context.fillStyle = accent;
  context.roundRect(left + width + 60, HEIGHT / 2 - 50, 400, 100, 20);
  context.fill();
  Object.assign(context, {
    fillStyle: onAccent,
    font: "700 44px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  context.fillText(words, left + width + 260, HEIGHT / 2, 360);
  Object.assign(context, { fillStyle: ink, font: "600 30px system-ui, sans-serif" });
  context.fillText(caption, left + width + 260, HEIGHT / 2 - 95, 460);

  Object.assign(document.createElement("a"), { href: canvas.toDataURL("image/png"), download: "chagok.png" }).click();
}
