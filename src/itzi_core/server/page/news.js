// Telling what happens: the strip under the hand shows the latest line, and the history keeps the earlier ones.

/** @import { GameEvent, Play, RoomView } from "./protocol.js" */
import { byId, element } from "./dom.js";

/** @typedef {"good" | "bad" | "doubt" | "note" | ""} Tone A class of style.css. A "note" is for this player alone. */

const MOST_LINES = 30;
/** @type {Record<string, Tone>} */
const TONES = { Accepted: "good", Rejected: "bad" };
// The page shows these events in other ways: by the card on the table, the ballot, the hand and the trophy.
const UNTOLD = ["Revealed", "RulingRequested", "Drew", "Won"];

/** @type {{text: string, tone: Tone}} */
let latest = { text: "", tone: "" };
/** @type {Set<number | string>} A key for each line told, because a new connection repeats the recent events. */
const told = new Set();

export function clearNews() {
  latest = { text: "", tone: "" };
  told.clear();
  byId("history").replaceChildren();
}

/**
 * @param {RoomView} view
 * @param {GameEvent[]} events
 */
export function tellNews(view, events) {
  for (const event of events.filter(({ type }) => !UNTOLD.includes(type))) {
    // In reverse each play has a clue of its own, which is not on the table.
    const clue = view.game?.reverse && event.clue_text ? `[${event.clue_text}] ` : "";
    tell(event.seq, clue + event.message, TONES[event.type] ?? "");
  }
  for (const hint of view.hints) tell(`${view.game?.round} ${hint.message}`, hint.message, "doubt");
}

/**
 * @param {number | string} key
 * @param {string} text
 * @param {Tone} tone
 */
function tell(key, text, tone) {
  if (told.has(key)) return;
  told.add(key);
  byId("history").prepend(element("li", tone, text));
  byId("history").children[MOST_LINES]?.remove();
  setLatest(text, tone);
}

/**
 * @param {string} text
 * @param {Tone} tone
 */
export function setLatest(text, tone) {
  latest = { text, tone };
  byId("lobby-note").textContent = tone === "note" ? text : ""; // the strip is hidden before the first game
}

/**
 * Shows the question that the table is voting on, or else the latest line.
 * @param {RoomView} view
 * @param {Partial<Play> | null} waiting This player's play that has had no outcome yet.
 */
export function drawStrip(view, waiting) {
  const question = view.vote && view.game?.ruling ? questionOf(view.game.ruling) : "";
  byId("latest").textContent = waitingText(waiting) + (question || latest.text);
  byId("latest").className = question ? "doubt" : latest.tone;
}

/** @param {GameEvent} ruling */
function questionOf(ruling) {
  const isAboutTheWord = ruling.cause === "unsure" && ruling.verdict?.reason !== "unclear";
  return isAboutTheWord ? `${ruling.player} dice «${ruling.answer}» per «${ruling.clue_text}». Vale?` : ruling.message;
}

/** @param {Partial<Play> | null} play */
function waitingText(play) {
  if (!play) return "";
  if (play.clip) return "Ascolto… ";
  return play.answer ? `In attesa: «${play.answer}». ` : "In attesa: la tua risposta. ";
}
