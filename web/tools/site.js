// A plain static server for the tests and benchmarks, with the Content-Security-Policy that the docs advise.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

import compression from "compression";
import sirv from "sirv";

const SUB_PATH = "/games/tavl/";
const ADVISED = readFileSync("docs/hosting.md", "utf8").match(/^Content-Security-Policy: (.+)$/m)?.[1] ?? "";
/** The only relays that a test can reach are on loopback. */
const POLICY = ADVISED.replace("wss:", "ws://127.0.0.1:*");

/**
 * @param {string} folder
 * @param {{ port?: number, policy?: string, gzip?: boolean }} [options]
 */
export async function serve(folder, { port = 0, policy = POLICY, gzip = false } = {}) {
  const site = {
    /** May be changed, to serve another release. */
    folder,
    url: "",
    stop: () => new Promise((stopped) => server.close(stopped).closeAllConnections()),
  };
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    if (policy) response.setHeader("Content-Security-Policy", policy);
    const send = () => sirv(site.folder, { dev: true })(request, response);
    // Left to choose, it would prefer Brotli, which many static hosts lack.
    if (gzip) request.headers["accept-encoding"] = "gzip";
    compression({ filter: () => gzip })(/** @type {any} */ (request), /** @type {any} */ (response), send);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${SUB_PATH}`;
  return site;
}
