// Serves a built page to this computer, as any host of static files would.

import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export const ENDINGS = { gzip: ".gz", br: ".br" };

// The folder of a page's scripts and program, whose name changes with them.
export const buildOf = (page = "dist/web") => fs.readdirSync(page).find((name) => name.startsWith("build"));

export class Site {
  // A test may change this, as a new release would.
  folder;
  // Ends in a slash.
  url;
  // Otherwise the service worker is empty, so that no test gets what an earlier one has left in it.
  allowsOffline = false;
  // "gzip" or "br" has the compressed copies sent, as a good host would.
  encoding;
  // More headers for every file.
  headers;
  // The path of each request so far.
  requests = [];
  // Gets each path. It may make the answer wait, or give "drop" to break the connection.
  onRequest;
  #server = createServer((request, response) => this.#answer(request, response));

  static async start(folder = "dist/web") {
    if (!fs.existsSync(join(folder, "index.html"))) throw new Error(`no page in ${folder}: run cargo xtask web`);
    const site = new Site();
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    return Object.assign(site, { folder, url: `http://127.0.0.1:${site.#server.address().port}/` });
  }

  async #answer(request, response) {
    const path = new URL(request.url, this.url).pathname.replace(/\/$/, "/index.html");
    this.requests.push(path);
    if ((await this.onRequest?.(path)) === "drop") return response.destroy();
    const file = join(this.folder, path);
    const headers = { "Content-Type": MEDIA_TYPES[extname(file)] ?? "text/plain" };
    if (path.endsWith("/service-worker.js") && !this.allowsOffline) return response.writeHead(200, headers).end();
    const packed = file + ENDINGS[this.encoding];
    const isPacked = fs.existsSync(packed);
    if (isPacked) headers["Content-Encoding"] = this.encoding;
    fs.readFile(isPacked ? packed : file, (error, bytes) => {
      if (error) response.writeHead(404).end();
      else response.writeHead(200, { ...headers, ...this.headers }).end(bytes);
    });
  }

  // Makes requests for a file wait, until the function that this gives is called.
  hold(name) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const before = this.onRequest;
    this.onRequest = (path) => (path.endsWith(`/${name}`) ? released : before?.(path));
    return release;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
