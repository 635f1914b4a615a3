// Just enough of the DevTools protocol to play in headless Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { AnyTab } from "./tab.mjs";

const FLAGS = `--headless --remote-debugging-pipe --use-angle=swiftshader --enable-unsafe-swiftshader
  --disable-quic --no-first-run --disable-background-networking --disable-component-update
  --disable-sync --lang=en-US`.split(/\s+/);

const MODIFIER_BITS = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };

export class Browser {
  // Every error and warning on a console, and every address that was asked for.
  complaints = [];
  addresses = [];
  #replies = new Map();
  #lastId = 0;

  constructor(profile, moreFlags = []) {
    const flags = [...FLAGS, ...moreFlags, `--user-data-dir=${profile}`, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
    const stdio = ["ignore", "ignore", "ignore", "pipe", "pipe"];
    this.process = spawn(process.env.CHROMIUM ?? "chromium", flags, { stdio });
    let unread = "";
    this.process.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      messages.forEach((message) => this.#receive(JSON.parse(message)));
    });
  }

  send(method, params = {}, sessionId) {
    const id = ++this.#lastId;
    this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => {
      this.#replies.set(id, ({ result, error }) => (error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result)));
    });
  }

  #receive({ id, method, params, ...reply }) {
    this.#replies.get(id)?.(reply);
    if (method === "Network.requestWillBeSent") this.addresses.push(params.request.url);
    if (method === "Runtime.exceptionThrown") this.complaints.push(JSON.stringify(params.exceptionDetails));
    // The browser asks for an icon by itself, for any file that a test opens beside the page.
    const isError = method === "Log.entryAdded" && params.entry.level === "error";
    if (isError && !params.entry.url?.endsWith("/favicon.ico")) this.complaints.push(params.entry.text);
    if (method === "Runtime.consoleAPICalled") this.complaints.push(JSON.stringify(params.args));
  }

  // A tab with a screen of this size, in CSS pixels. One with a density is a phone's.
  async tab(width, height, density) {
    const { targetId } = await this.send("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await this.send("Target.attachToTarget", { targetId, flatten: true });
    const tab = new Tab((method, params) => this.send(method, params, sessionId));
    for (const domain of ["Runtime", "Log", "Network", "Page"]) await tab.send(`${domain}.enable`);
    const mobile = density !== undefined;
    await tab.send("Emulation.setDeviceMetricsOverride", { width, height, mobile, deviceScaleFactor: density ?? 1 });
    await tab.send("Emulation.setTouchEmulationEnabled", { enabled: mobile });
    return tab;
  }

  async close() {
    this.send("Browser.close");
    await once(this.process, "exit");
  }
}

class Tab extends AnyTab {
  constructor(send) {
    super();
    this.send = send;
  }

  // Runs a function in the page.
  async run(code, ...args) {
    const expression = `(${code})(...${JSON.stringify(args)})`;
    const reply = await this.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception.description);
    return reply.result.value;
  }

  async navigate(url) {
    await this.send("Page.navigate", { url });
  }

  async screenshot() {
    return Buffer.from((await this.send("Page.captureScreenshot")).data, "base64");
  }

  async click([x, y], button = "left") {
    for (const type of ["mouseMoved", "mousePressed", "mouseReleased"]) {
      await this.send("Input.dispatchMouseEvent", { type, x, y, button: type === "mouseMoved" ? "none" : button, clickCount: 1 });
    }
  }

  // Both are sent at once, since a slow frame between them would make a long press of the tap.
  async tap([x, y]) {
    const touch = (type, touchPoints) => this.send("Input.dispatchTouchEvent", { type, touchPoints });
    await Promise.all([touch("touchStart", [{ x, y }]), touch("touchEnd", [])]);
  }

  // `key` is what the key types, and `code` is its place. All is sent at once, or a slow frame could
  // make the key repeat.
  async pressTogether(modifierNames, { key, code, number }) {
    const held = modifierNames.map((name) => ({ key: name, code: `${name}Left` }));
    const modifiers = modifierNames.reduce((bits, name) => bits | MODIFIER_BITS[name], 0);
    // The browser finds its own shortcuts, such as pasting, by this number.
    const windowsVirtualKeyCode = /^[a-z\d]$/i.test(key) ? key.toUpperCase().charCodeAt(0) : number;
    const keys = [...held, { key, code, windowsVirtualKeyCode }];
    const send = (type) => (one) => this.send("Input.dispatchKeyEvent", { type, modifiers, ...one });
    await Promise.all([...keys.map(send("keyDown")), ...keys.reverse().map(send("keyUp"))]);
  }
}
