// The page of a table. A table's link ends in #CODE: with a seat there the page shows the table, and otherwise the door.

/** @import { ServerInfo } from "./protocol.js" */
import { byId, followKeyboard, setText } from "./dom.js";
import { codeInLink, forgetSeat, hideDoor, showDoor, tokenAt, whenSeated } from "./door.js";
import { call, pauseBeforeRetry } from "./link.js";
import { sitAt, standUp } from "./table.js";
import { obstacle } from "./talk.js";

/** @returns {Promise<ServerInfo>} */
async function fetchServerInfo() {
  for (;;) {
    const server = await call("server").catch(() => null);
    byId("offline").hidden = server !== null;
    if (server) return server;
    await pauseBeforeRetry();
  }
}

function followLink() {
  standUp();
  const code = codeInLink();
  const token = tokenAt(code);
  if (!token) return showDoor("");
  hideDoor();
  sitAt(code, token, server, {
    shut(message) {
      standUp();
      showDoor(message);
    },
    lost(message) {
      standUp();
      forgetSeat(code);
      showDoor(message);
    },
  });
}

followKeyboard();
const server = await fetchServerInfo();
setText("voice-note", obstacle(server));
byId("talk").hidden = !server.voice;
whenSeated(followLink);
window.onhashchange = followLink;
followLink();
