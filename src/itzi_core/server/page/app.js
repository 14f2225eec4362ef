// The page of a table: getting a seat, keeping it, and sending the player's commands. A table's link ends in #CODE.

/** @import { Command, GameEvent, Play, RoomView, ServerInfo, Variant } from "./protocol.js" */
import { byId, element, typedById } from "./dom.js";
import { call, explain, listen, pauseBeforeRetry, query, Refusal } from "./link.js";
import { ask, clearSeats, drawLobby, drawSeats, labelStartButton } from "./lobby.js";
import { clearNews, drawStrip, setLatest, tellNews } from "./news.js";
import { drawGame } from "./play.js";
import { obstacle } from "./talk.js";

const CLOCK_INTERVAL = 200; // in milliseconds
const WORTH_RETRYING = ["too_many_requests", "still_listening"];

const nameBox = typedById("name", HTMLInputElement);
const codeBox = typedById("code", HTMLInputElement);
const enterButton = typedById("enter", HTMLButtonElement);
const clock = typedById("clock", HTMLProgressElement);

const variants = await fetchVariants();

/** @type {{code: string, token: string, hangUp: () => void} | null} The player's seat, or null at the door. */
let seat = null;
/** @type {RoomView | null} */
let view = null;
/** @type {number | null} When the table's time is up, by `performance.now()`. */
let deadline = null;
/** @type {GameEvent | null} The last play that was accepted or refused. */
let lastPlay = null;
/** @type {Set<string | undefined>} The ids of the plays of this game that have caused an event. */
const answeredPlays = new Set();
/** @type {Play | null} A play that the server has not confirmed yet. */
let unsent = null;
/** @type {Partial<Play>} The last play that the server has confirmed. It may still wait behind a vote. */
let confirmed = {};

/** @returns {Promise<Variant[]>} */
async function fetchVariants() {
  for (;;) {
    /** @type {ServerInfo | null} */
    const server = await call("server").catch(() => null);
    byId("offline").hidden = server !== null;
    if (server) return server.variants;
    await pauseBeforeRetry();
  }
}

/**
 * A key for the browser's storage. Under a table's code, localStorage has the seat's token, and sessionStorage has the
 * unsent play. The path keeps apart two servers that are behind one address.
 * @param {string} name
 */
function storageKey(name) {
  return `itzi ${location.pathname} ${name}`;
}

// Sending

/** @param {Command} command */
async function send(command) {
  if (!seat) return;
  try {
    await call(`tables/${seat.code}/commands`, command, seat.token);
  } catch (error) {
    note(explain(error));
  }
}

/**
 * Sends a play, unless an earlier one is still waiting. Gives whether it does.
 * @param {Play} fields
 */
function play(fields) {
  if (unsent || view?.game?.waiting.length) return false;
  deliver({ ...fields, play_id: crypto.getRandomValues(new Uint32Array(3)).join("-") });
  return true;
}

/**
 * Sends a play again and again until the server answers, also after a reload. Its id makes it count only once.
 * @param {Play} play
 */
async function deliver(play) {
  if (!seat) return;
  const { code, token } = seat;
  const { clip, ...fields } = play;
  unsent = play;
  if (!clip) sessionStorage.setItem(storageKey(code), JSON.stringify(play));
  redrawStrip();
  while (unsent === play) {
    try {
      /** @type {GameEvent[]} */
      const events = clip
        ? await call(`tables/${code}/audio?${query(fields)}`, clip, token)
        : await call(`tables/${code}/commands`, { ...fields, type: "play" }, token);
      unsent = null;
      confirmed = fields;
      // A play also causes no events if it waits behind a vote, or if an earlier try has already counted.
      const wasNoAnswer = events.length === 0 && !view?.vote && !answeredPlays.has(play.play_id);
      if (wasNoAnswer) note(clip ? "Non ho sentito una risposta." : "Questa non è una risposta.");
    } catch (error) {
      if (error instanceof Refusal && !WORTH_RETRYING.includes(error.code)) {
        unsent = null;
        note(error.message);
      } else {
        await pauseBeforeRetry();
      }
    }
  }
  sessionStorage.removeItem(storageKey(code));
  redrawStrip();
}

// Drawing

/**
 * Tells this player alone.
 * @param {string} text
 */
function note(text) {
  setLatest(text, "note");
  redrawStrip();
}

function redrawStrip() {
  if (!view) return;
  const behindVote = view.game?.waiting.length ? confirmed : null;
  drawStrip(view, unsent ?? behindVote);
}

/**
 * @param {RoomView} next
 * @param {GameEvent[]} events
 */
function draw(next, events) {
  const isNewGame = next.number !== view?.number;
  if (isNewGame) {
    clearNews();
    answeredPlays.clear();
    lastPlay = null;
  }
  view = next;
  deadline = view.seconds_left === null ? null : performance.now() + 1000 * view.seconds_left;
  for (const event of events) {
    answeredPlays.add(event.play_id);
    if (event.type === "Accepted" || event.type === "Rejected") lastPlay = event;
  }
  tellNews(view, events);
  byId("game").hidden = !view.game;
  byId("lobby").hidden = view.phase === "playing";
  drawMode(view);
  drawSeats(view, send);
  drawLobby(view, variants, send);
  if (view.game) drawGame(view, view.game, lastPlay, { send, play, note });
  redrawStrip();
  drawClock();
}

/**
 * Names the variant that is being played, or between games the one that is chosen, and says its rule.
 * @param {RoomView} view
 */
function drawMode(view) {
  const rules = view.phase === "playing" && view.game ? view.game.rules : view.settings;
  const variant = variants.find(({ id }) => id === rules.variant);
  if (!variant) return location.reload(); // the server has gained a variant since this page was loaded
  const title = rules.reverse ? `${variant.label}, al contrario. ` : `${variant.label}. `;
  const howToPlay = rules.reverse ? "Gioca gli indizi. " : "";
  byId("mode").replaceChildren(element("b", "", title), howToPlay + variant.description);
}

function drawClock() {
  if (!view) return;
  const seconds = deadline === null ? null : Math.max(deadline - performance.now(), 0) / 1000;
  const wholeSeconds = seconds === null ? null : Math.ceil(seconds);
  clock.max = view.vote ? view.settings.vote_seconds : view.settings.round_seconds;
  clock.value = seconds ?? 0;
  clock.classList.toggle("doubt", view.vote !== null);
  byId("table").dataset.seconds = String(wholeSeconds ?? "");
  labelStartButton(view, wholeSeconds);
}

// The door, where a player gives a name and a table's code

/** @param {string} text */
function codeIn(text) {
  return text.toUpperCase().replace(/[^A-Z]/g, "");
}

/**
 * Leaves any table, and shows the door.
 * @param {string} message
 */
function showDoor(message) {
  seat?.hangUp();
  seat = null;
  view = null;
  unsent = null;
  for (const id of ["game", "lobby", "invite", "leave", "offline"]) byId(id).hidden = true;
  clearSeats();
  clearNews();
  byId("mode").replaceChildren();
  byId("door").hidden = false;
  byId("door-note").textContent = message;
  nameBox.value ||= localStorage.getItem(storageKey("name")) ?? "";
  codeBox.value = codeIn(location.hash);
  labelEnterButton();
}

function labelEnterButton() {
  enterButton.textContent = codeBox.value.trim() ? "Siediti" : "Crea un tavolo";
}

/** Takes a seat at the table whose code is typed, or at a new table if none is. */
async function enter() {
  const code = codeIn(codeBox.value) || (await call("tables", {})).code;
  if (!localStorage.getItem(storageKey(code))) {
    const { token } = await call(`tables/${code}/seats`, { name: nameBox.value });
    localStorage.setItem(storageKey(code), token);
  }
  localStorage.setItem(storageKey("name"), nameBox.value);
  history.replaceState(null, "", `#${code}`);
  followLink();
}

/** Shows the table that the page's address names, if this browser has a seat there, and otherwise the door. */
function followLink() {
  showDoor("");
  const code = codeIn(location.hash);
  const token = code && localStorage.getItem(storageKey(code));
  if (!token) return;
  byId("door").hidden = true;
  byId("leave").hidden = false;
  drawInvitation(code);
  const hangUp = listen(code, token, {
    view: draw,
    online(isOnline) {
      byId("offline").hidden = isOnline;
    },
    shut: showDoor,
    lost(message) {
      localStorage.removeItem(storageKey(code));
      showDoor(message);
    },
  });
  seat = { code, token, hangUp };
  const playBeforeReload = sessionStorage.getItem(storageKey(code));
  if (playBeforeReload) deliver(JSON.parse(playBeforeReload));
}

/** @param {string} code */
function drawInvitation(code) {
  const link = typedById("link", HTMLAnchorElement);
  link.href = location.href;
  link.textContent = location.href;
  byId("shown-code").textContent = code;
  typedById("qr", HTMLImageElement).src = `v1/tables/${code}/qr.png`;
  byId("invite").hidden = false;
}

codeBox.oninput = labelEnterButton;
byId("door").onsubmit = async (event) => {
  event.preventDefault();
  enterButton.disabled = true;
  try {
    await enter();
  } catch (error) {
    byId("door-note").textContent = explain(error);
  }
  enterButton.disabled = false;
};
byId("leave").onclick = async () => {
  if (await ask("Lasciare il tavolo?", "Esci")) send({ type: "leave" });
};
window.onhashchange = followLink;
obstacle().then((why) => (byId("voice-note").textContent = why));
setInterval(drawClock, CLOCK_INTERVAL);
followLink();
