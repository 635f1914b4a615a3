// Times a first visit to the page in dist/web, on a line that Chromium slows to 1.6 Mbit/s with a
// delay of 150 ms. Run it with Node, from the top of the repository.

import { Browser } from "../../../.ci/browser.mjs";
import { newFolder, until } from "../../../.ci/common.mjs";
import { Site } from "../../../.ci/site.mjs";

const LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const VISITS = 3;

// In the page: marks the first picture, which gives the page its colour.
function markFirstFrame() {
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target === document.documentElement)) performance.mark("Drawn");
  }).observe(document, { subtree: true, attributeFilter: ["style"] });
}

// In the page: the seconds from the request for it to each step.
function times() {
  const first = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("first.wasm"));
  const mark = (name) => performance.getEntriesByName(name)[0]?.startTime / 1000;
  return {
    "first part here": first.responseEnd / 1000,
    "ready to play": mark("Drawn"),
    "all screens": mark("Screens") || mark("Coach"),
    coach: mark("Coach"),
  };
}

async function visit(tab, url) {
  await tab.navigate("about:blank");
  await tab.navigate(url);
  const isDone = () => performance.getEntriesByName("Coach").length && performance.getEntriesByName("Drawn").length;
  await until("every part", () => tab.run(isDone).catch(() => false));
  return tab.run(times);
}

const median = (numbers) => Number(numbers.toSorted((a, b) => a - b)[numbers.length >> 1].toFixed(2));
const medians = (runs) => Object.fromEntries(Object.keys(runs[0]).map((step) => [step, median(runs.map((run) => run[step]))]));

const browser = new Browser(newFolder());
const tab = await browser.tab(390, 720);
await tab.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${markFirstFrame})()` });
await tab.send("Network.emulateNetworkConditions", LINE);
const table = {};
for (const encoding of ["gzip", "br"]) {
  const [first, later] = [[], []];
  for (let count = 0; count < VISITS; count++) {
    // Another port is another site, of which the browser has kept nothing.
    const site = Object.assign(await Site.start(), { encoding, allowsOffline: true });
    first.push(await visit(tab, site.url));
    await until("the page to be stored", () => tab.run(() => navigator.serviceWorker.controller !== null));
    later.push(await visit(tab, site.url));
    site.close();
  }
  table[`first visit, ${encoding}`] = medians(first);
  table["later visit"] = medians(later);
}
console.table(table);
await browser.close();
