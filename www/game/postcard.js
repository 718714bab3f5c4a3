// The picture that goes with a shared result: its quilt, its figure and the seal.

const [WIDTH, HEIGHT, TEXT_LEFT, TEXT_WIDTH] = [1200, 630, 620, 520];

/**
 * Draws it from what the game shows.
 * @param {HTMLElement} root
 * @param {string} home
 * @returns {Promise<File>}
 */
export function drawPostcard(root, home) {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLCanvasElement} */ (root.querySelector(selector));
  const [canvas, quilt] = [
    Object.assign(find(".postcard"), { width: WIDTH, height: HEIGHT }),
    find(".off-stage canvas"),
  ];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [{ color, backgroundColor, fontFamily }, seal] = [getComputedStyle(root), getComputedStyle(find(".seal"))];
  /** @type {(text: string | null, font: string, x: number, y: number) => void} */
  const write = (text, font, x, y) => {
    context.font = `${font} ${fontFamily}`;
    context.fillText(text ?? "", TEXT_LEFT + x, y, TEXT_WIDTH - x);
  };

  context.fillStyle = backgroundColor;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.drawImage(quilt, (TEXT_LEFT - quilt.width) >> 1, (HEIGHT - quilt.height) >> 1);
  context.fillStyle = context.strokeStyle = color;
  write(find(".wordmark").textContent, "700 48px", 104, 190);
  write(find(".result-figure").textContent, "300 150px", 0, 370);
  write(find("[data-text=result-game]").textContent, "28px", 0, 430);
  context.globalAlpha = 0.5;
  write(home.replace(/^\w+:\/\/|\/(index\.html)?$/g, ""), "24px", 0, 480);
  context.setLineDash([12, 9]);
  context.strokeRect(20.5, 20.5, WIDTH - 41, HEIGHT - 41);

  context.setLineDash([]);
  context.setTransform(2.5, -0.17, 0.17, 2.5, TEXT_LEFT, 135);
  Object.assign(context, {
    globalAlpha: 1,
    fillStyle: seal.backgroundColor,
    strokeStyle: seal.color,
    lineWidth: 1.7,
    lineCap: "round",
  });
  context.roundRect(0, 0, 32, 32, 6);
  context.fill();
  context.stroke(new Path2D(find("#seal").getAttribute("d") ?? ""));
  return new Promise((resolve) =>
    canvas.toBlob((blob) => resolve(new File([blob ?? ""], "chagok.png", { type: "image/png" }))),
  );
}
