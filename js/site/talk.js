// Takes the place of the pages' own talk.js. The browser's recogniser listens, so a "clip" here holds its guesses, as
// JSON. Some browsers send the sound to their maker, so it is never started until the player has been told, and agreed.

import { byId, typedById } from "../../src/itzi_core/server/page/dom.js";
import { whileHeld } from "../../src/itzi_core/server/page/press.js";
import { lasting } from "../../src/itzi_core/server/page/storage.js";

const MOST_GUESSES = 5;
// In milliseconds.
const LONGEST_PRESS = 10000;
const SHORTEST_PRESS = 250;
const TAIL = 150; // it listens this long after the press, as a finger often lifts before the last syllable ends

const NO_MICROPHONE = "Non ho il microfono: permettilo nelle impostazioni del browser.";
/** @type {Record<string, string>} By the recogniser's name for the error. Silence is not one of them. */
const FAILURES = {
  "audio-capture": NO_MICROPHONE,
  "not-allowed": NO_MICROPHONE,
  network: "Questo browser riconosce la voce solo con la rete: scrivi la parola.",
};

/** @type {any} TypeScript's own types lack it. */
const Recogniser = Reflect.get(window, "SpeechRecognition") ?? Reflect.get(window, "webkitSpeechRecognition");
export const canListen = Boolean(Recogniser) && isSecureContext;

const consent = typedById("speech-consent", HTMLDialogElement);
const toggle = typedById("speech", HTMLInputElement);

/** Why nobody can talk on this page, or "" if they can. */
export function obstacle() {
  if (!Recogniser) return "Questo browser non riconosce la voce: si gioca scrivendo.";
  return isSecureContext ? "" : "Il browser dà il microfono solo con HTTPS: si gioca scrivendo.";
}

/**
 * @param {Blob} clip
 * @returns {Promise<string[]>}
 */
export async function guessesIn(clip) {
  return JSON.parse(await clip.text());
}

function isAllowed() {
  return lasting.value("speech") === true;
}

/** @param {boolean} isOn */
function allow(isOn) {
  lasting.keep("speech", isOn);
  toggle.checked = isOn;
}

/**
 * The recogniser may cut what was said into parts, each with its guesses. The best of each part make the best guess.
 * @param {SpeechRecognitionResultList} results
 */
function guessesOf(results) {
  const parts = Array.from(results, (part) => Array.from(part, ({ transcript }) => transcript.trim()));
  const guess = (/** @type {number} */ rank) => parts.map((part) => part[rank] ?? part[0]).join(" ");
  return [...new Set(Array.from({ length: MOST_GUESSES }, (_, rank) => guess(rank).trim()))].filter(Boolean);
}

/**
 * Starts to listen.
 * @param {(clip: Blob) => void} take
 * @param {(text: string) => void} note
 * @returns {() => void} A function that stops.
 */
function listen(take, note) {
  const recogniser = Object.assign(new Recogniser(), { lang: "it-IT", maxAlternatives: MOST_GUESSES });
  /** @type {string[]} */
  let guesses = [];
  let failure = "";
  recogniser.onresult = (/** @type {{results: SpeechRecognitionResultList}} */ { results }) => {
    guesses = guessesOf(results);
  };
  recogniser.onerror = (/** @type {{error: string}} */ { error }) => {
    if (error !== "no-speech") failure ||= FAILURES[error] ?? "Non riesco ad ascoltare: scrivi la parola.";
  };
  recogniser.onend = () => (failure ? note(failure) : take(new Blob([JSON.stringify(guesses)])));
  recogniser.start();
  const startedAt = performance.now();
  return () => {
    if (performance.now() - startedAt >= SHORTEST_PRESS) return void setTimeout(() => recogniser.stop(), TAIL);
    failure ||= "Tieni premuto mentre parli.";
    recogniser.abort();
  };
}

/** @type {typeof import("../../src/itzi_core/server/page/talk.js").holdToTalk} */
export function holdToTalk(button, begin, note) {
  /** @type {{stop: () => void, timer: ReturnType<typeof setTimeout>} | null} */
  let held = null;
  let wasAllowed = false;

  function down() {
    wasAllowed = isAllowed();
    if (held || !wasAllowed) return;
    held = { stop: listen(begin(), note), timer: setTimeout(up, LONGEST_PRESS) };
    button.classList.add("talking");
  }

  function up() {
    button.classList.remove("talking");
    clearTimeout(held?.timer);
    held?.stop();
    held = null;
  }

  whileHeld(button, down, up);
  // The question comes once the press is over, or the finger that lifts might answer it.
  button.addEventListener("click", () => wasAllowed || isAllowed() || consent.showModal());
}

// The table has a menu for its switches. On the referee's page this one stays at the foot.
document.querySelector("#menu .switches")?.prepend(byId("speech-switch"));
byId("speech-switch").hidden = !canListen;
toggle.checked = isAllowed();
toggle.onchange = () => {
  const isWanted = toggle.checked;
  allow(false);
  if (isWanted) consent.showModal();
};
byId("speech-yes").onclick = () => allow(true);
