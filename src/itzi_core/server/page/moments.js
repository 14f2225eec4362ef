// The moments of a game that deserve more than a line of text: a discard, a fine, a vote and the win.

/** @import { GameEvent, RoomView } from "./protocol.js" */
/** @import { Cue } from "./effects.js" */
import { closeDialogs } from "./dialogs.js";
import { animate, byId } from "./dom.js";
import { signal, throwConfetti } from "./effects.js";

/**
 * @param {RoomView | null} before The last view, or null after a reload, whose events are old news.
 * @param {RoomView} view
 * @param {GameEvent[]} events
 */
export function markMoments(before, view, events) {
  if (view.phase !== before?.phase) beginPhase(view);
  const cue = before && cueFor(before, view, events);
  if (!cue) return;
  signal(cue);
  if (cue === "win" || cue === "end") throwConfetti();
  if (cue === "good" || cue === "fine") animate(byId("stamp"), cue);
  if (cue === "fine") animate(byId("hand"), "shaken");
}

/**
 * What was in use has just been hidden, so the focus moves to what matters now.
 * @param {RoomView} view
 */
function beginPhase(view) {
  if (view.phase === "playing") closeDialogs();
  window.scrollTo(0, 0);
  // It does not go to a button, which the Enter of a player who is still typing would press.
  byId({ lobby: "room", playing: "answer", over: "winner" }[view.phase]).focus({ preventScroll: true });
}

/**
 * @param {RoomView} before
 * @param {RoomView} view
 * @param {GameEvent[]} events
 * @returns {Cue | null}
 */
function cueFor(before, view, events) {
  const me = view.game?.viewer;
  const own = events.filter(({ player }) => player === me).map(({ type }) => type);
  if (view.phase === "over" && events.some(({ type }) => type === "Won")) return own.includes("Won") ? "win" : "end";
  if (own.includes("Drew")) return "fine";
  if (own.includes("Accepted")) return "good";
  if (view.vote?.voters.includes(view.seat) && view.vote.play_id !== before.vote?.play_id) return "vote";
  return events.some(({ type }) => type === "Revealed") ? "card" : null;
}
