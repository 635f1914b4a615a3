// The page's address, which says what to open.

import { hasShareSheet } from "./clipboard.js";
import { hasCommandKey } from "./keys.js";

// The end of the address as this page last read or wrote it.
let ownHash;

export const calls = {
  visit() {
    ownHash = location.hash;
    return {
      entropy: Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n),
      locale: navigator.language,
      utcOffset: -60 * new Date().getTimezoneOffset(),
      canFullscreen: Boolean(document.fullscreenEnabled),
      hasCommandKey,
      hasShareSheet,
      linkPrefix: `${location.origin}${location.pathname}#`,
      target: location.hash.slice(1).replaceAll("%20", " "),
      language: new URLSearchParams(location.search).get("lang") ?? "",
    };
  },

  // A reload must give what the player is looking at. So a link stays in the address until its game
  // is saved or left, and a language until another is chosen.
  keepInAddress([target, language]) {
    // A new link has been followed, and the page is about to reload for it.
    if (location.hash !== ownHash) return;
    const address = new URL(location);
    if (!target) address.hash = "";
    if (!language && address.searchParams.has("lang")) address.searchParams.delete("lang");
    if (address.href !== location.href) history.replaceState(null, "", address);
    ownHash = location.hash;
  },
};

export function listen() {
  addEventListener("hashchange", () => location.reload());
}
