// What the program is told at its start: a `Visit` of src/web/mod.rs.

import { hasShareSheet } from "./clipboard.js";
import { hasCommandKey } from "./keys.js";

export const calls = {
  visit: () => ({
    entropy: Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n),
    locale: navigator.language,
    utcOffset: -60 * new Date().getTimezoneOffset(),
    canFullscreen: Boolean(document.fullscreenEnabled),
    hasCommandKey,
    hasShareSheet,
    linkPrefix: `${location.origin}${location.pathname}#`,
    language: new URLSearchParams(location.search).get("lang") ?? "",
  }),
};
