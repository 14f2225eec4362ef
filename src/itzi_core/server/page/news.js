// Telling what happens. The player's own word has a line to itself, which nothing but their next word replaces. The
// line under it has the table's latest news, and the history keeps the rest.

/** @import { GameEvent, Play, RoomView, Variant } from "./protocol.js" */
import { byId, element, setText } from "./dom.js";

/**
 * @typedef {"good" | "bad" | "doubt" | ""} Tone A class of the style sheet.
 * @typedef {{text: string, tone: Tone}} Line
 */

const MOST_LINES = 40;
const LONGEST_QUOTE = 60; // in characters, as in the server's messages
const NOTE_TIME = 9000; // in milliseconds
/** @type {Record<string, Tone>} */
const TONES = { Accepted: "good", Rejected: "bad" };
// The page shows these events in other ways: by the card on the table, the ballot and the trophy.
const UNTOLD = ["Revealed", "RulingRequested", "Won"];

/** @type {Line | null} What became of this player's last word. */
let own = null;
/** @type {(Line & {brief: string}) | null} The brief form makes room for a vote. */
let latest = null;
/** @type {GameEvent | null} */
let lastSettled = null;
/** @type {Map<string | undefined, string>} How to name each play that has caused an event, by its id. */
const words = new Map();
/** @type {Set<string>} Each view repeats the round's hints. */
const toldHints = new Set();
let noteTimer = 0;

export function clearNews() {
  own = latest = lastSettled = null;
  words.clear();
  toldHints.clear();
  note("");
  for (const list of document.querySelectorAll(".history")) list.replaceChildren();
}

/** The last play that was accepted or refused. */
export function lastSettledPlay() {
  return lastSettled;
}

/**
 * A word in quotes. One that was only spoken has no text.
 * @param {string | null | undefined} answer
 */
export function quoted(answer) {
  if (!answer) return "la risposta a voce";
  const letters = [...answer];
  return letters.length > LONGEST_QUOTE ? `«${letters.slice(0, LONGEST_QUOTE - 1).join("")}…»` : `«${answer}»`;
}

/**
 * Tells this player alone, for a while: why a button does nothing, for example.
 * @param {string} text
 */
export function note(text) {
  setText("note", text);
  clearTimeout(noteTimer);
  if (text) noteTimer = setTimeout(() => note(""), NOTE_TIME);
}

/**
 * Says why a play has come to nothing so far, unless an event has already told its outcome.
 * @param {Play} play
 * @param {string | null} text Null if the play's events are on their way.
 */
export function tellOwn(play, text) {
  if (!words.has(play.play_id)) own = { text: text ?? waitingText(play), tone: "doubt" };
}

/**
 * @param {RoomView} view
 * @param {GameEvent[]} events
 * @param {Play | null} lastPlay This player's. An event about a late play does not repeat its word.
 */
export function takeNews(view, events, lastPlay) {
  // A note is about the round in which it was asked for, and a vote needs its room.
  if (events.some(({ type }) => type === "Revealed" || type === "RulingRequested")) note("");
  for (const event of events) {
    const answer = event.answer ?? (event.play_id === lastPlay?.play_id ? lastPlay?.answer : null);
    if (event.play_id && !words.has(event.play_id)) words.set(event.play_id, answer ? quoted(answer) : "");
    if (event.type === "Accepted" || event.type === "Rejected") lastSettled = event;
    // In reverse each play has a clue of its own, which is not on the table.
    const clue = view.game?.reverse && event.clue_text ? `[${event.clue_text}] ` : "";
    const isOwn = event.player === view.game?.viewer && takeOwn(event, clue);
    if (UNTOLD.includes(event.type)) continue;
    const line = { text: clue + event.message, tone: TONES[event.type] ?? "" };
    addToHistory(line);
    if (isOwn) latest = null;
    else if (event.type === "Drew" && latest) latest.text += " Pesca una carta.";
    else latest = { ...line, brief: briefly(event) };
  }
  for (const { seat, message } of view.hints) {
    const key = `${view.game?.round} ${message}`;
    if (toldHints.has(key)) continue;
    toldHints.add(key);
    addToHistory({ text: message, tone: "doubt" });
    // The player's own hint is shown under the clue.
    if (seat !== view.seat) latest = { text: message, brief: message, tone: "doubt" };
  }
}

/**
 * Takes an event about this player, and gives whether their own line now tells it.
 * @param {GameEvent} event
 * @param {string} clue
 */
function takeOwn(event, clue) {
  if (event.type === "Drew" && own) {
    own.text += " Peschi una carta.";
    return true;
  }
  const line = ownLine(event, words.get(event.play_id) || "La tua risposta");
  if (line) own = { ...line, text: clue + line.text };
  return line !== null;
}

/**
 * @param {GameEvent} event
 * @param {string} word
 * @returns {Line | null}
 */
function ownLine(event, word) {
  const { verdict } = event;
  const named = verdict?.message.includes("«") ? verdict.message : `${word}: ${verdict?.message}`;
  switch (event.type) {
    case "Accepted":
      return { tone: "good", text: verdict?.status === "valid" ? named : `${word} vale: scarti una carta.` };
    case "Rejected":
      return { tone: "bad", text: isTheJudgesRefusal(event) ? named : `${word} non vale${doubtOf(event)}.` };
    case "RulingRequested":
      return { tone: "doubt", text: `${word} ${event.cause === "challenge" ? "è contestata" : "va ai voti"}.` };
    case "Ruled": // If the play's outcome changes, or it had none, another event follows and says more.
      return { tone: event.valid ? "good" : "bad", text: `${word} ${event.valid ? "vale" : "non vale"}: è deciso.` };
    case "Withdrawn": {
      const why = event.cause === "lone_no" ? "ha avuto un no" : "è rimasta in dubbio";
      return { tone: "doubt", text: `${word} ${why} e non conta: nessuna penalità.` };
    }
    case "TooLate":
      return { tone: "doubt", text: `${word} arriva tardi: nessuna penalità.` };
    default:
      return null;
  }
}

/**
 * A word that the table has allowed may still be refused by the judge, for its letter.
 * @param {GameEvent} refusal
 */
function isTheJudgesRefusal({ verdict, by_ruling }) {
  return verdict?.status === "invalid" && !(by_ruling && verdict.reason === "not_in_category");
}

/** @param {GameEvent} refusal Of a word that the judge did not itself refuse. */
function doubtOf(refusal) {
  return refusal.by_ruling ? ": così si è votato" : ", perché l'arbitro è in dubbio";
}

/** @param {GameEvent} event */
function briefly(event) {
  if (!(event.type in TONES)) return event.message;
  return `${event.player}: ${quoted(event.answer)} ${event.type === "Accepted" ? "vale" : "non vale"}.`;
}

/** @param {Line} line */
function addToHistory({ text, tone }) {
  for (const list of document.querySelectorAll(".history")) {
    list.prepend(element("li", tone, text));
    list.children[MOST_LINES]?.remove();
  }
}

/**
 * @param {RoomView} view
 * @param {Play | null} waiting This player's play that is on its way, or waits behind a vote.
 * @param {Variant[]} variants
 */
export function drawNews(view, waiting, variants) {
  const isWaiting = waiting !== null && !words.has(waiting.play_id);
  drawLine("mine", isWaiting ? { text: waitingText(waiting), tone: "doubt" } : own);
  const isQuiet = !latest && !own && !isWaiting && !view.vote && view.phase === "playing";
  if (isQuiet) drawLine("latest", { text: howToPlay(view, variants), tone: "" });
  else drawLine("latest", latest && view.vote ? { ...latest, text: latest.brief } : latest);
}

/**
 * @param {string} id
 * @param {Line | null} line
 */
function drawLine(id, line) {
  setText(id, line?.text ?? "");
  byId(id).dataset.tone = line?.tone ?? "";
}

/** @param {Play} play */
function waitingText(play) {
  return play.clip ? "Ascolto…" : `In attesa: ${quoted(play.answer)}.`;
}

/**
 * @param {RoomView} view
 * @param {Variant[]} variants
 */
function howToPlay({ game }, variants) {
  if (!game?.viewer) return "Per ora guardi: giochi dalla prossima partita.";
  if (game.viewer === game.speaker) return "Sei lo Speaker: leggi l'indizio ad alta voce, e decidi tu i dubbi.";
  const task = game.reverse
    ? "Scrivi una parola per uno dei tuoi indizi, che inizi con una lettera sul tavolo."
    : "Scrivi una parola per l'indizio, che inizi con una delle tue lettere.";
  return `${task} ${variants.find(({ id }) => id === game.rules.variant)?.description ?? ""}`;
}
