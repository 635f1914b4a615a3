// Runs gridplay-server, alone or as two behind the nginx that docs/server.md describes.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { newFolder, program, until } from "./common.mjs";

async function stop(child, signal) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}

export class RelayServer {
  // Ends in a slash.
  url;
  #child;

  static async start(...args) {
    const server = new RelayServer();
    const stdio = ["ignore", "pipe", "inherit"];
    server.#child = spawn(program("gridplay-server"), ["--listen", "0", ...args], { stdio });
    for await (const url of createInterface(server.#child.stdout)) return Object.assign(server, { url });
    throw new Error("gridplay-server did not start");
  }

  // SIGKILL ends it without a word to the players.
  close(signal = "SIGTERM") {
    return stop(this.#child, signal);
  }
}

// The name in the documented configuration.
export const DOMAIN = "play.example.org";

export class Nginx {
  port;
  servers;
  // The file of the authority that signed its certificate, which is for DOMAIN and localhost.
  authority;
  #child;

  static async start(page = "dist/web") {
    const proxy = new Nginx();
    const folder = newFolder();
    proxy.authority = makeCertificates(folder);
    proxy.port = await freePort();
    const args = ["--page", page, "--url", `https://${DOMAIN}:${proxy.port}/`];
    proxy.servers = [await RelayServer.start(...args), await RelayServer.start(...args)];
    fs.writeFileSync(join(folder, "nginx.conf"), proxy.#configuration(folder));
    proxy.#child = spawn("/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
    // It writes this file once it listens.
    await until("nginx", () => fs.existsSync(join(folder, "nginx.pid")));
    return proxy;
  }

  // The documented lines with this computer's ports and files, inside what Debian's nginx.conf supplies.
  #configuration(folder) {
    const documented = fs.readFileSync("docs/server.md", "utf8").match(/```nginx\n(.*?)```/s)[1];
    const site = documented
      .replace("listen 443", `listen 127.0.0.1:${this.port}`)
      .replace("127.0.0.1:8001", new URL(this.servers[0].url).host)
      .replace("127.0.0.1:8002", new URL(this.servers[1].url).host)
      .replaceAll(`/etc/letsencrypt/live/${DOMAIN}`, folder);
    const drafts = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
    return `daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {}
      http { access_log access.log; ${drafts.join(" ")}\n${site} }`;
  }

  async close() {
    await Promise.all([stop(this.#child, "SIGTERM"), ...this.servers.map((server) => server.close())]);
  }
}

// Writes a new authority and a certificate from it into the folder. Gives the authority's file.
export function makeCertificates(folder) {
  const make = (name, key, certificate, ...more) => {
    const kind = ["-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-noenc", "-days", "2"];
    const args = ["req", ...kind, "-subj", `/CN=${name}`, "-keyout", key, "-out", certificate, ...more];
    execFileSync("openssl", args, { cwd: folder, stdio: "pipe" });
  };
  make("Gridplay test authority", "authority.key", "authority.pem");
  const extensions = [`subjectAltName=DNS:${DOMAIN},DNS:localhost`, "basicConstraints=CA:FALSE"];
  const signing = ["-CA", "authority.pem", "-CAkey", "authority.key"];
  make(DOMAIN, "privkey.pem", "fullchain.pem", ...signing, ...extensions.flatMap((one) => ["-addext", one]));
  return join(folder, "authority.pem");
}

// nginx cannot be asked for any free port.
async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
