// However many diagrams a page has, drawing them never holds it up for long.

const SLICE_MS = 5;

/** @type {(() => void)[]} */
const waiting = [];
const channel = new MessageChannel();

/** @param {number} ms */
function work(ms) {
  const until = performance.now() + ms;
  while (waiting.length > 0 && performance.now() < until) waiting.shift()?.();
  if (waiting.length > 0) channel.port2.postMessage(0);
}

channel.port1.onmessage = () => work(SLICE_MS);
addEventListener("beforeprint", () => work(Infinity));

/** @type {(job: () => void) => Promise<void>} */
export const inTurn = (job) =>
  new Promise((resolve) => {
    // A promise's executor runs at once, and turns a throw into a rejection.
    if (waiting.push(() => resolve(new Promise((done) => done(job())))) === 1) channel.port2.postMessage(0);
  });
