import { fromFolder, listen } from "./static-server.js";

/** @param {string} path */
const answer = (path) => fromFolder("dist", path);
const { port } = await listen(answer, { port: Number(process.argv[2]) }).catch(() => listen(answer));
console.log(`Chagok is at http://localhost:${port}/`);
