// What the program is told at its start: a `Visit` of src/web/mod.rs.

import { hasCommandKey } from "./keys.js";

const isTouchScreen = matchMedia("(pointer: coarse)").matches;

export const calls = {
  visit: () => ({
    entropy: Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n),
    locale: navigator.language,
    utcOffset: -60 * new Date().getTimezoneOffset(),
    canFullscreen: Boolean(document.fullscreenEnabled),
    hasCommandKey,
    startsWithTouch: isTouchScreen,
    // A desktop may have a share sheet too, but its players expect a link on the clipboard.
    hasShareSheet: isTouchScreen && "share" in navigator,
    linkPrefix: `${location.origin}${location.pathname}#`,
    language: new URLSearchParams(location.search).get("lang") ?? "",
  }),
};
