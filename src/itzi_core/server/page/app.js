// Getting a seat, keeping it, and telling what happens. The link to a table ends in #CODE.

import { $, element } from "./cards.js";
import { call, listen, query, Refusal } from "./link.js";
import { ask, drawLobby, drawSeats, VARIANTS } from "./lobby.js";
import { drawGame } from "./play.js";
import { obstacle } from "./talk.js";

const TONES = { Accepted: "good", Rejected: "bad" };
const MOST_LINES = 30;

let code, token, hangUp, view, ends, lastPlay, latest;
let told = new Set();
let unsent = null; // a play that the server has not confirmed
let queued = null; // the last that it has, which may wait behind a vote

const stored = (key) => `itzi ${location.pathname} ${key}`;

function note(text, tone = "") {
  latest = { text, tone };
  $("lobby-note").textContent = view?.phase === "lobby" || tone === "note" ? text : "";
  if (view) drawStrip();
}

async function send(command) {
  try {
    await call(`tables/${code}/commands`, command, token);
  } catch (error) {
    note(error instanceof Refusal ? error.message : "Non raggiungo il tavolo: riprova.", "note");
  }
}

// A play keeps its id, so it counts once however often it is sent.
function sendPlay(fields) {
  if (unsent || view.game.waiting.length) return false;
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  deliver({ type: "play", play_id: id, ...fields });
  return true;
}

async function deliver(play) {
  const seat = token;
  unsent = play;
  const { type, clip, ...fields } = play;
  if (!clip) sessionStorage.setItem(stored(code), JSON.stringify(play));
  while (unsent === play && token === seat) {
    if (view) drawStrip();
    try {
      const events = await call(`tables/${code}/${clip ? `audio?${query(fields)}` : "commands"}`, clip ?? play, token);
      [unsent, queued] = [null, fields];
      if (!events.length && !view?.vote && !told.has(play.play_id)) note(clip ? "Non ho sentito una risposta." : "Questa non è una risposta.", "note");
    } catch (error) {
      if (error instanceof Refusal && !["too_many_requests", "still_listening"].includes(error.code)) {
        unsent = null;
        note(error.message, "note");
      } else await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
  sessionStorage.removeItem(stored(code));
  if (view) drawStrip();
}

function drawStrip() {
  const mine = unsent ?? (view.game?.waiting.length ? (queued ?? {}) : null);
  const waiting = mine?.clip ? "Ascolto… " : mine ? `In attesa: ${mine.answer ? `«${mine.answer}»` : "la tua risposta"}. ` : "";
  const ruling = view.vote && view.game.ruling;
  const question = ruling && (ruling.cause === "unsure" && ruling.verdict.reason !== "unclear" ? `${ruling.player} dice «${ruling.answer}» per «${ruling.clue_text}». Vale?` : ruling.message);
  $("latest").textContent = waiting + (question || latest?.text || "");
  $("latest").className = question ? "doubt" : (latest?.tone ?? "");
}

function tell(key, text, tone) {
  if (told.has(key)) return;
  told.add(key);
  $("history").prepend(element("li", tone ?? "", text));
  $("history").children[MOST_LINES]?.remove();
  note(text, tone);
}

function draw(next, events) {
  if (next.number !== view?.number) {
    [told, latest, lastPlay] = [new Set(), null, null];
    $("history").replaceChildren();
  }
  view = next;
  for (const event of events) {
    if (event.play_id) told.add(event.play_id);
    if (["Accepted", "Rejected"].includes(event.type)) lastPlay = event;
    const clue = view.game.reverse && event.clue_text ? `[${event.clue_text}] ` : "";
    if (!["Revealed", "RulingRequested", "Drew", "Won"].includes(event.type)) tell(event.seq, clue + event.message, TONES[event.type]);
  }
  for (const hint of view.hints) tell(`${view.game.round} ${hint.message}`, hint.message, "doubt");

  const { variant, reverse } = view.phase === "playing" ? view.game.rules : view.settings;
  const [label, rule] = VARIANTS[variant];
  $("mode").replaceChildren(element("b", "", reverse ? `${label}, al contrario. ` : `${label}. `),
    (reverse ? "Rispondi a un tuo indizio con una lettera del tavolo. " : "") + (reverse && variant === "classic" ? "" : rule));
  ends = view.seconds_left === null ? null : performance.now() + 1000 * view.seconds_left;
  $("game").hidden = !view.game;
  $("lobby").hidden = view.phase === "playing";
  drawSeats(view, send);
  drawLobby(view, send);
  if (view.game) drawGame(view, lastPlay, { send, sendPlay, note: (text) => note(text, "note") });
  drawStrip();
  drawClock();
}

function drawClock() {
  if (!view) return;
  const left = ends === null ? null : Math.max(ends - performance.now(), 0) / 1000;
  $("clock").max = view.vote ? view.settings.vote_seconds : view.settings.round_seconds;
  $("clock").value = left ?? 0;
  $("clock").className = view.vote ? "doubt" : "";
  $("table").dataset.seconds = left === null ? "" : Math.ceil(left);
  $("start").textContent = $("start").label + (left === null ? "" : ` (${Math.ceil(left)} s)`);
}

function showDoor(message = "") {
  hangUp?.();
  token = view = unsent = undefined;
  for (const id of ["game", "lobby", "invite", "leave", "offline"]) $(id).hidden = true;
  for (const id of ["seats", "history", "mode"]) $(id).replaceChildren();
  $("seats").drawn = null;
  $("door").hidden = false;
  $("door-note").textContent = message;
  $("name").value ||= localStorage.getItem(stored("name")) ?? "";
  $("code").value = code;
  $("code").oninput();
}

function open() {
  code = location.hash.slice(1).toUpperCase().replace(/[^A-Z]/g, "");
  showDoor();
  token = code && localStorage.getItem(stored(code));
  if (!token) return;
  $("door").hidden = true;
  $("leave").hidden = $("invite").hidden = false;
  $("shown-code").textContent = code;
  $("link").href = $("link").textContent = location.href;
  $("qr").src = `v1/tables/${code}/qr.png`;
  hangUp = listen(code, token, {
    view: draw,
    online: (isOnline) => ($("offline").hidden = isOnline),
    lost(message) {
      localStorage.removeItem(stored(code));
      showDoor(message);
    },
  });
  const play = sessionStorage.getItem(stored(code));
  if (play) deliver(JSON.parse(play));
}

$("code").oninput = () => ($("enter").textContent = $("code").value.trim() ? "Siediti" : "Crea un tavolo");
$("door").onsubmit = async (event) => {
  event.preventDefault();
  $("enter").disabled = true;
  try {
    const wanted = $("code").value.toUpperCase().replace(/[^A-Z]/g, "") || (await call("tables", {})).code;
    if (!localStorage.getItem(stored(wanted))) {
      localStorage.setItem(stored(wanted), (await call(`tables/${wanted}/seats`, { name: $("name").value })).token);
    }
    localStorage.setItem(stored("name"), $("name").value);
    history.replaceState(null, "", `#${wanted}`);
    open();
  } catch (error) {
    $("door-note").textContent = error instanceof Refusal ? error.message : "Non raggiungo il server: riprova.";
  }
  $("enter").disabled = false;
};
$("leave").onclick = async () => (await ask("Lasciare il tavolo?", "Esci")) && send({ type: "leave" });
obstacle().then((why) => ($("voice-note").textContent = why));
onhashchange = open;
setInterval(drawClock, 200);
open();
