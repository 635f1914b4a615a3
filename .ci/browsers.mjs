// The browsers to play in, each with the function that starts it. BROWSERS=Firefox,WebKit picks some.

import { Browser } from "./browser.mjs";
import { newFolder } from "./common.mjs";
import { Firefox, WebKit } from "./webdriver.mjs";

const ALL = { Chromium: () => new Browser(newFolder()), Firefox: Firefox.start, WebKit: WebKit.start };

export const BROWSERS = (process.env.BROWSERS?.split(",") ?? Object.keys(ALL)).map((name) => [name, ALL[name]]);
