// Just enough of WebDriver to play in Firefox and in WebKit, Safari's engine. Each gets an X server
// of its own, since neither has WebGL without one.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { newFolder, until } from "./common.mjs";
import { AnyTab } from "./tab.mjs";

const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  "marionette.port": 0,
  "intl.accept_languages": "en-US",
  // Nothing but the tests' own site is to be reached.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
};

// WebDriver's letters for the keys that type none.
const KEYS = {
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Alt: "\uE00A",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  F1: "\uE031",
};
const BUTTONS = { left: 0, middle: 1, right: 2 };

// Starts an X server, and gives it with the environment for a browser that is to use it.
async function startDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "3", "-screen", "0", "1100x900x24"], { stdio: ["ignore", "ignore", "ignore", "pipe"] });
  const [number] = await once(server.stdio[3], "data");
  const home = newFolder();
  const folders = { HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  return [server, { ...process.env, ...folders, DISPLAY: `:${String(number).trim()}`, LANG: "en_US.UTF-8" }];
}

class DrivenBrowser {
  complaints = [];
  // WebDriver does not tell what a page asks for.
  addresses = [];

  // The browser's one tab, at this size in CSS pixels.
  async tab(width, height) {
    const tab = new DrivenTab(this);
    await until("the window to take its size", async () => {
      const outer = await this.command("GetWindowRect");
      const [innerWidth, innerHeight] = await tab.run(() => [innerWidth, innerHeight]);
      if (innerWidth === width && innerHeight === height) return true;
      await this.command("SetWindowRect", { width: outer.width + width - innerWidth, height: outer.height + height - innerHeight });
    });
    return tab;
  }

  async close() {
    const exited = once(this.process, "exit");
    await this.quit();
    await exited;
    this.display.kill();
  }
}

// Firefox takes WebDriver's commands on a socket, in its Marionette protocol.
export class Firefox extends DrivenBrowser {
  #socket;
  #replies = new Map();
  #lastId = 0;

  static async start() {
    const [browser, profile, [display, env]] = [new Firefox(), newFolder(), await startDisplay()];
    const lines = Object.entries(FIREFOX_PREFERENCES).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
    fs.writeFileSync(join(profile, "user.js"), lines.join(""));
    browser.display = display;
    browser.process = spawn("firefox-esr", ["--marionette", "--no-remote", "--profile", profile, "about:blank"], { env, stdio: "ignore" });
    const portFile = join(profile, "MarionetteActivePort");
    browser.#connect(await until("Firefox to start", () => fs.existsSync(portFile) && Number(fs.readFileSync(portFile))));
    await browser.command("NewSession");
    return browser;
  }

  // Each message is JSON, after its length and a colon.
  #connect(port) {
    let unread = Buffer.alloc(0);
    this.#socket = connect(port, "127.0.0.1").on("data", (bytes) => {
      unread = Buffer.concat([unread, bytes]);
      for (let colon; (colon = unread.indexOf(":")) > 0; ) {
        const end = colon + 1 + Number(unread.subarray(0, colon));
        if (unread.length < end) break;
        const message = JSON.parse(unread.subarray(colon + 1, end));
        unread = unread.subarray(end);
        this.#replies.get(message[1])?.(message[2], message[3]);
      }
    });
  }

  #send(name, parameters) {
    const message = JSON.stringify([0, ++this.#lastId, name, parameters]);
    this.#socket.write(`${Buffer.byteLength(message)}:${message}`);
    return new Promise((resolve, reject) => {
      this.#replies.set(this.#lastId, (error, result) => (error ? reject(failure(name, error)) : resolve(result)));
    });
  }

  async command(name, parameters = {}) {
    const result = await this.#send(`WebDriver:${name}`, parameters);
    return result && "value" in result ? result.value : result;
  }

  quit() {
    return this.#send("Marionette:Quit", { flags: ["eForceQuit"] });
  }
}

// WebKit's driver takes them over HTTP, each at a path of its own.
export class WebKit extends DrivenBrowser {
  static #ROUTES = {
    Navigate: ["POST", "/url"],
    ExecuteAsyncScript: ["POST", "/execute/async"],
    PerformActions: ["POST", "/actions"],
    GetWindowRect: ["GET", "/window/rect"],
    SetWindowRect: ["POST", "/window/rect"],
    TakeScreenshot: ["GET", "/screenshot"],
  };
  #url;

  static async start() {
    const [browser, port, [display, env]] = [new WebKit(), await freePort(), await startDisplay()];
    browser.display = display;
    browser.process = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
    browser.#url = `http://127.0.0.1:${port}`;
    await until("WebKit's driver to start", () => browser.#send("GET", "/status").catch(() => false));
    const { sessionId } = await browser.#send("POST", "/session", { capabilities: {} });
    browser.#url += `/session/${sessionId}`;
    return browser;
  }

  async #send(method, path, parameters) {
    const response = await fetch(this.#url + path, { method, body: parameters && JSON.stringify(parameters) });
    const { value } = await response.json();
    if (!response.ok) throw failure(path, value);
    return value;
  }

  command(name, parameters) {
    const [method, path] = WebKit.#ROUTES[name];
    return this.#send(method, path, method === "GET" ? undefined : parameters);
  }

  async quit() {
    await this.#send("DELETE", "");
    this.process.kill();
  }
}

const failure = (command, { error, message }) => new Error(`${command}: ${error}: ${message}`);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

class DrivenTab extends AnyTab {
  constructor(browser) {
    super();
    this.browser = browser;
  }

  // Runs a function in the page. An open alert makes this fail.
  async run(code, ...args) {
    const script = `const done = arguments[0];
      (async () => (${code})(...${JSON.stringify(args)}))().then(
        (value) => done(JSON.stringify({ value })),
        (error) => done(JSON.stringify({ error: String(error) })),
      );`;
    const { value, error } = JSON.parse(await this.browser.command("ExecuteAsyncScript", { script, args: [] }));
    if (error) throw new Error(error);
    return value;
  }

  // WebDriver has no console, so the page itself collects what is thrown once it has started.
  async started() {
    await super.started();
    await this.run(() => {
      window.thrown = [];
      addEventListener("error", (event) => window.thrown.push(event.message));
      addEventListener("unhandledrejection", (event) => window.thrown.push(String(event.reason)));
    });
  }

  ignoreIfLoading(error) {
    if (error.message.includes("alert")) throw error;
  }

  async navigate(url) {
    this.browser.complaints.push(...(await this.run(() => window.thrown ?? [])));
    await this.browser.command("Navigate", { url });
  }

  async screenshot() {
    return Buffer.from(await this.browser.command("TakeScreenshot", { full: false }), "base64");
  }

  click([x, y], name = "left") {
    const button = BUTTONS[name];
    const actions = [{ type: "pointerMove", x, y, duration: 0 }, { type: "pointerDown", button }, { type: "pointerUp", button }];
    return this.browser.command("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  pressTogether(modifiers, { key }) {
    const values = [...modifiers, key].map((name) => KEYS[name] ?? name);
    const downs = values.map((value) => ({ type: "keyDown", value }));
    const ups = values.reverse().map((value) => ({ type: "keyUp", value }));
    return this.browser.command("PerformActions", { actions: [{ type: "key", id: "keyboard", actions: [...downs, ...ups] }] });
  }
}
