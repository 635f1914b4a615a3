// What happens when the player turns away from the page, or closes it.

import { report, reportNow } from "./news.js";
import { hasBacklog, storage } from "./storage.js";

// A page can only have the browser ask. If the player stays, the program offers to save elsewhere.
function askBeforeLeaving(event) {
  event.preventDefault();
  report("QuitRequested");
}

export const calls = {
  guardLeaving(hasUnsavedGames) {
    window.onbeforeunload = hasUnsavedGames || hasBacklog() ? askBeforeLeaving : null;
  },
};

export function listen() {
  addEventListener("blur", () => reportNow("FocusLost"));
  document.addEventListener("visibilitychange", () => document.hidden && reportNow("FocusLost"));
  addEventListener("pagehide", () => {
    reportNow("Close");
    storage(["releaseAll", []]);
  });
  // The game has closed, so a page that comes back from the browser's cache starts afresh.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
