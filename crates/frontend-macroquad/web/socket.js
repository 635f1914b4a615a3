// The connection to a room, and what this tab needs to take its seat there again after a reload.

import { report, reportNow, runIfHidden } from "./news.js";

const TICKET = "gridplay-room-ticket";
const HIDDEN_FRAME_MS = 1000;
let socket;
let hiddenFrames;

// A hidden tab gets no animation frames, and must still answer the server's heartbeats.
function reportEvent(event) {
  if (document.hidden) reportNow({ Socket: event });
  else report({ Socket: event });
}

function closeSocket() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

export const calls = {
  closeSocket,

  openSocket(url) {
    closeSocket();
    try {
      socket = new WebSocket(url);
    } catch {
      // A page that came over HTTPS may not open a plain socket, and some ports are barred.
      return report({ Socket: "Closed" });
    }
    socket.onopen = () => reportEvent("Opened");
    socket.onmessage = ({ data }) => reportEvent({ Text: String(data) });
    socket.onclose = () => reportEvent("Closed");
  },

  sendOnSocket(text) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  },

  // Session storage belongs to one tab, so two tabs are two players. Where the browser bars it, a
  // reload joins as a new player.
  keepTicket(ticket) {
    // There is a ticket for as long as there is a seat, and a hidden tab must reconnect to keep that.
    if (ticket === null) hiddenFrames = clearInterval(hiddenFrames);
    else hiddenFrames ??= setInterval(runIfHidden, HIDDEN_FRAME_MS);
    try {
      if (ticket === null) sessionStorage.removeItem(TICKET);
      else sessionStorage.setItem(TICKET, ticket);
    } catch {}
  },

  keptTicket() {
    try {
      return sessionStorage.getItem(TICKET);
    } catch {}
  },

  randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
};
