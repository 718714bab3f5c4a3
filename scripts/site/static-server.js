// A static host for scripts/serve, the tests and the benchmarks.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @import { AddressInfo } from "node:net" */
/** @typedef {{ body: Buffer | string, headers?: Record<string, string>, status?: number }} Reply */

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @param {string} path */
const fileOf = (path) => (path.endsWith("/") ? `${path}index.html` : path);

/**
 * @param {string} folder
 * @param {string} path
 * @returns {Promise<Reply>}
 */
export const fromFolder = (folder, path) =>
  readFile(join(folder, normalize(`/${fileOf(path)}`))).then(
    (body) => ({ body }),
    () => ({ body: "Not found", status: 404 }),
  );

/**
 * @param {(path: string) => Promise<Reply> | Reply} answer
 * @param {{ port?: number, gzip?: boolean }} [options] without a port, any free one is taken
 */
export async function listen(answer, { port = 0, gzip = false } = {}) {
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  const server = createServer(async (request, response) => {
    const path = (request.url ?? "/").split("?")[0];
    const { body, headers, status = 200 } = await answer(path);
    if (gzip && !compressed.has(path)) compressed.set(path, gzipSync(body, { level: 9 }));
    response.writeHead(status, {
      "content-type": TYPES[extname(fileOf(path))] ?? "application/octet-stream",
      "cache-control": "no-cache",
      "access-control-allow-origin": "*",
      ...(gzip && { "content-encoding": "gzip" }),
      ...headers,
    });
    response.end(compressed.get(path) ?? body);
  });
  await new Promise((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(undefined)),
  );
  return {
    port: /** @type {AddressInfo} */ (server.address()).port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
