// A seat at a table: it takes the views that arrive, has each part of the page draw them, and sends the commands.

/** @import { Command, GameEvent, Play, RoomView, ServerInfo } from "./protocol.js" */
/** @import { Refusal } from "./link.js" */
import { giveBack, restoreBox } from "./box.js";
import { setClock, stopClock } from "./clock.js";
import { drawDeck } from "./deck.js";
import { ask, closeDialogs } from "./dialogs.js";
import { byId } from "./dom.js";
import { drawInvitation } from "./invitation.js";
import { call, explain, Line } from "./link.js";
import { drawLobby } from "./lobby.js";
import { markMoments } from "./moments.js";
import { clearNews, drawNews, note, takeNews, tellOwn } from "./news.js";
import { Outbox } from "./outbox.js";
import { askWhichClue, drawGame } from "./play.js";
import { drawSeats } from "./seats.js";

/** @type {{code: string, token: string, server: ServerInfo, line: Line, outbox: Outbox} | null} */
let seat = null;
/** @type {RoomView | null} */
let view = null;
let isLeaving = false;

/**
 * @param {string} code
 * @param {string} token
 * @param {ServerInfo} server
 * @param {{lost: (message: string) => void, shut: (message: string) => void}} on As for a `Line`.
 */
export function sitAt(code, token, server, on) {
  const line = new Line(code, token, {
    view: draw,
    online(isOnline) {
      byId("offline").hidden = isOnline;
      if (!isOnline) stopClock();
    },
    lost: (message) => on.lost(isLeaving ? "Hai lasciato il tavolo." : message),
    shut: on.shut,
  });
  restoreBox(code);
  seat = { code, token, server, line, outbox: new Outbox(code, token, { taken, refused }) };
  drawInvitation(code);
}

export function standUp() {
  seat?.line.hangUp();
  seat?.outbox.close();
  seat = view = null;
  isLeaving = false;
  for (const id of ["room", "offline"]) byId(id).hidden = true;
  closeDialogs();
  clearNews();
}

/**
 * @param {RoomView} next
 * @param {GameEvent[]} events Those that are new.
 */
function draw(next, events) {
  if (!seat) return;
  const before = view;
  view = next;
  if (view.number !== before?.number || (before.game && !view.game)) clearNews();
  takeNews(view, events, seat.outbox.last);
  document.body.dataset.screen = view.phase;
  byId("room").hidden = false;
  byId("game").hidden = !view.game;
  drawSeats(view, send);
  drawLobby(view, seat.server, send);
  drawDeck(view, seat.server, send);
  redrawNews();
  drawGame(view, { send, play, tell });
  setClock(view);
  markMoments(before, view, events);
}

function redrawNews() {
  if (view && seat) drawNews(view, waitingPlay(), seat.server.variants);
}

/** The player's play that is still on its way to the server, or that waits there behind a vote. */
function waitingPlay() {
  const last = seat?.outbox.last ?? null;
  const isBehindVote = last?.play_id !== undefined && view?.game?.waiting.includes(last.play_id);
  return seat?.outbox.isSending || isBehindVote ? last : null;
}

/** @param {Command} command */
async function send(command) {
  if (!seat) return "";
  const { code, token, line } = seat;
  try {
    await call(`tables/${code}/commands`, command, token);
    return "";
  } catch (error) {
    return explain(error);
  } finally {
    line.refresh();
  }
}

/**
 * Sends a play, unless an earlier one has had no outcome yet. Gives whether it does.
 * @param {Play} fields
 */
function play(fields) {
  if (!seat || !view?.game) return false;
  const { ruling, waiting, viewer } = view.game;
  const isVotedOn = ruling?.player === viewer && ruling.cause !== "challenge";
  if (seat.outbox.isSending || waiting.length > 0 || isVotedOn) {
    note(`Hai già una risposta in attesa.${fields.answer ? " Questa resta qui: giocala dopo, se serve." : ""}`);
    return false;
  }
  seat.outbox.send(fields);
  redrawNews();
  return true;
}

/**
 * @param {Play} play
 * @param {GameEvent[]} events
 */
async function taken(play, events) {
  await seat?.line.refresh();
  if (seat?.outbox.last !== play) return;
  // A play also causes no events if it waits behind a vote, or if an earlier try has counted. The view then says so,
  // and that takes the place of this message.
  const text = play.clip ? "Non ho sentito una risposta." : `«${play.answer}» non è una risposta: nessuna penalità.`;
  tell(play, events.length === 0 ? text : null);
}

/**
 * @param {Play} play
 * @param {string | null} text As for `tellOwn`.
 */
function tell(play, text) {
  tellOwn(play, text);
  redrawNews();
}

/**
 * @param {Play} play
 * @param {Refusal} refusal
 */
function refused(play, refusal) {
  if (play.answer) giveBack(play.answer, play);
  const word = play.answer ? `«${play.answer}»` : "La tua risposta";
  if (refusal.code === "which_clue") {
    askWhichClue(play);
    tell(play, `${word}: per quale indizio? Tocca la sua carta, e il tavolo vota.`);
  } else {
    tell(play, `${word} non è partita. ${refusal.message}`);
  }
}

byId("leave").onclick = async () => {
  if (!(await ask("Lasciare il tavolo?", "Esci"))) return;
  isLeaving = true;
  const failure = await send({ type: "leave" });
  if (!failure) return;
  isLeaving = false;
  note(failure);
};
