// The answer box. It never loses a word, and never plays one on a clue that the player did not mean.
//
// A word belongs to the round in which it was begun. If the round ends first, the word is "stale": it stays in the box,
// and is selected once the player stops typing, so that the next word replaces it. Sending it costs nothing, and only
// asks whether it is meant for the new clue too.

/** @import { Moment } from "./protocol.js" */
import { byId, setBox, typedById } from "./dom.js";
import { forThisTab } from "./storage.js";

// In milliseconds.
const TYPING_PAUSE = 800; // after this long without a key, the player is no longer typing the old word
const DOUBLE_TAP = 700; // a second Enter within this time is no answer to our question
const KEYBOARD_ECHO = 300; // a keyboard that writes a sent word back does so within this time

const box = typedById("answer", HTMLInputElement);

/** The name under which the box's text is stored for a reload. */
let draftName = "";
/** @type {Moment | null} */
let now = null;
/** @type {Moment | null} When the word in the box was begun. */
let begun = null;
/** Whether the edit that is under way replaces all the text. */
let isReplacing = false;
/** What the box held before that edit. */
let before = "";
let selectTimer = 0;
let askedAt = -Infinity;
let sent = { text: "", at: -Infinity };

/**
 * Shows what this tab had typed at a table before it was reloaded.
 * @param {string} code
 */
export function restoreBox(code) {
  draftName = `${code} draft`;
  now = null;
  const draft = forThisTab.value(draftName);
  write(draft?.text ?? "", draft?.begun ?? null);
}

/** @param {Moment} moment The round that is being played. */
export function followRound(moment) {
  if (now && isNow(moment)) return;
  now = moment;
  if (begun && begun.number !== now.number) write("", null); // the word of a finished game is of no more use
  markStaleWord();
}

/**
 * Puts back a word that the server did not take, unless the player has begun another.
 * @param {string} text
 * @param {Moment} moment
 */
export function giveBack(text, { round, number }) {
  if (!box.value.trim()) write(text, { round, number });
}

/**
 * @param {object} on
 * @param {(text: string) => boolean} on.word Plays a word in this round. If it gives false, the word stays in the box.
 * @param {(text: string) => void} on.staleWord
 * @param {() => void} on.nothing
 */
export function whenSent(on) {
  byId("say").onsubmit = (event) => {
    event.preventDefault();
    box.focus({ preventScroll: true });
    const text = box.value.trim();
    if (!text) {
      if (performance.now() - sent.at > DOUBLE_TAP) on.nothing();
    } else if (isStale()) {
      write(text, now);
      box.select();
      askedAt = performance.now();
      on.staleWord(text);
    } else if (performance.now() - askedAt > DOUBLE_TAP && on.word(text)) {
      write("", null);
      sent = { text, at: performance.now() };
    }
  };
}

/** @param {Moment} moment */
function isNow(moment) {
  return moment.round === now?.round && moment.number === now.number;
}

function isStale() {
  return begun !== null && now !== null && !isNow(begun);
}

/**
 * @param {string} text
 * @param {Moment | null} moment
 */
function write(text, moment) {
  setBox(box, text);
  record(moment);
}

/** @param {Moment | null} moment When the text that is now in the box was begun. */
function record(moment) {
  before = box.value;
  begun = box.value.trim() ? moment : null;
  forThisTab.keep(draftName, begun && { text: box.value, begun });
  markStaleWord();
}

function markStaleWord() {
  clearTimeout(selectTimer);
  box.classList.toggle("stale", isStale());
  if (isStale()) selectTimer = setTimeout(selectStaleWord, TYPING_PAUSE);
}

function selectStaleWord() {
  if (document.activeElement !== box) return;
  setBox(box, box.value);
  box.select();
}

function isAllSelected() {
  return box.selectionStart === 0 && box.selectionEnd === box.value.length;
}

// An Android keyboard replaces the whole word at each key, and so does a spelling correction. Neither begins a new
// word, so the selection tells something only before a composition starts, or outside one.
box.addEventListener("compositionstart", () => (isReplacing = isAllSelected()));
box.onbeforeinput = (event) => {
  if (!/Composition|Replacement/.test(event.inputType)) isReplacing = isAllSelected();
};

box.oninput = (event) => {
  const isComposed = event instanceof InputEvent && event.inputType.includes("Composition");
  const isEcho = isComposed && box.value.trim() === sent.text && performance.now() - sent.at < KEYBOARD_ECHO;
  if (isEcho) return write("", null);
  const hasNewInitial = box.value.trim()[0]?.toLowerCase() !== before.trim()[0]?.toLowerCase();
  record(isReplacing || hasNewInitial ? now : begun);
  isReplacing = false;
  askedAt = -Infinity;
};

box.onfocus = markStaleWord;
