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

export class Site {
  // A test may change this, as a new release would.
  folder;
  // Ends in a slash.
  url;
  #server = createServer((request, response) => this.#answer(request, response));

  static async start(folder = "dist/web") {
    if (!fs.existsSync(join(folder, "index.html"))) throw new Error(`no page in ${folder}: run cargo xtask web`);
    const site = new Site();
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    return Object.assign(site, { folder, url: `http://127.0.0.1:${site.#server.address().port}/` });
  }

  #answer(request, response) {
    const file = join(this.folder, new URL(request.url, this.url).pathname.replace(/\/$/, "/index.html"));
    fs.readFile(file, (error, bytes) => {
      if (error) response.writeHead(404).end();
      else response.writeHead(200, { "Content-Type": MEDIA_TYPES[extname(file)] ?? "text/plain" }).end(bytes);
    });
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
