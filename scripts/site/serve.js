// Serves dist/ on the given port, or on a free one if that is not available.

import { fromFolder, listen } from "./static-server.js";

/** @param {string} path */
function answer(path) {
  return fromFolder("dist", path);
}

/** @param {number} port */
async function listenPreferably(port) {
  try {
    return await listen(answer, { port });
  } catch (error) {
    console.warn(`Another port is used, because of this: ${/** @type {Error} */ (error).message}`);
    return listen(answer);
  }
}

const server = await listenPreferably(Number(process.argv[2]));
console.log(`Chagok is at http://localhost:${server.port}/`);
