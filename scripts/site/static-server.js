// The static server behind scripts/serve, the tests and the benchmarks.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @import { AddressInfo } from "node:net" */
/** @typedef {{ body: Buffer | string, headers?: Record<string, string>, status?: number, stalls?: boolean }} Reply */

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Error codes that mean that the path names no file. */
const NO_SUCH_FILE = ["ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG"];

/** @param {string} path */
function fileOf(path) {
  return path.endsWith("/") ? `${path}index.html` : path;
}

/**
 * @param {string} folder
 * @param {string} path
 * @returns {Promise<Reply>}
 */
export async function fromFolder(folder, path) {
  // A path that is normalized from the root cannot climb out of the folder.
  const file = join(folder, normalize(`/${fileOf(path)}`));
  try {
    return { body: await readFile(file) };
  } catch (error) {
    const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
    if (!NO_SUCH_FILE.includes(code)) console.error(error);
    return { body: "Not found", status: 404 };
  }
}

/**
 * @param {(path: string) => Promise<Reply> | Reply} answer
 * @param {{ port?: number, gzip?: boolean }} [options] without a port, any free one is taken
 */
export async function listen(answer, { port = 0, gzip = false } = {}) {
  /**
   * Compressed bodies, cached so that a benchmark does not time the compression.
   * @type {Map<string, Buffer>}
   */
  const compressedByPath = new Map();

  const server = createServer(async (request, response) => {
    const [path] = (request.url ?? "/").split("?");
    const { body, headers, status = 200, stalls = false } = await answer(path);
    response.setHeader("content-type", MEDIA_TYPES[extname(fileOf(path))] ?? "application/octet-stream");
    response.setHeader("cache-control", "no-cache");
    response.setHeader("access-control-allow-origin", "*");
    if (gzip) {
      response.setHeader("content-encoding", "gzip");
      if (!compressedByPath.has(path)) compressedByPath.set(path, gzipSync(body, { level: 9 }));
    }
    response.writeHead(status, headers);
    response[stalls ? "write" : "end"](gzip ? compressedByPath.get(path) : body);
  });
  server.listen(port, "127.0.0.1");
  await once(server, "listening");

  return {
    port: /** @type {AddressInfo} */ (server.address()).port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
