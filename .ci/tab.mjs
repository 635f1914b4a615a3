// What a tab can do in any browser. A subclass gives `run`, `navigate`, `click` and `pressTogether`.

import { until } from "./common.mjs";

// The keys whose names differ from those of their places, on a US keyboard.
const KEYS = { Space: " ", Quote: "'", Slash: "/", Equal: "=", Minus: "-", Period: ".", Comma: "," };
const keyAt = (code) => KEYS[code] ?? code.replace(/^(Key|Digit)(.)$/, (_, __, letter) => letter.toLowerCase());

export class AnyTab {
  // Loads the game afresh.
  async visit(url) {
    await this.start(url);
    await this.loaded();
  }

  // The same, without waiting for the parts that the first move does not need.
  async start(url) {
    await this.navigate("about:blank");
    await this.navigate(url);
    await this.started();
  }

  async reload() {
    await this.run(() => {
      window.isOld = true;
      setTimeout(() => location.reload());
    });
    await this.started();
    await this.loaded();
  }

  async loaded() {
    await until("every part of the program", () => this.run(() => !document.getElementById("download")));
  }

  // Waits for the game's first picture, which gives the page its colour.
  async started() {
    const hasPainted = () => !window.isOld && document.documentElement.style.background !== "";
    await until("the page to start", () => this.run(hasPainted).catch((error) => this.ignoreIfLoading(error)));
  }

  ignoreIfLoading() {}

  // Presses the key in a place of a US keyboard, such as "KeyZ", with modifiers such as "Control".
  key(code, ...modifiers) {
    return this.pressTogether(modifiers, { code, key: keyAt(code) });
  }
}
