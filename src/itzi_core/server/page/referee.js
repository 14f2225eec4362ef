// One phone in the middle of a table that plays with the printed box.

/** @import { Verdict } from "./protocol.js" */
import { byId, typedById } from "./dom.js";
import { call, explain, query } from "./link.js";
import { holdToTalk, obstacle } from "./talk.js";

const STATUSES = { valid: "Vale!", invalid: "Non vale", unsure: "Decidete voi" };

const clueBox = typedById("clue", HTMLInputElement);
const answerBox = typedById("answer", HTMLInputElement);
const lettersBox = typedById("letters", HTMLInputElement);

let questionsAsked = 0;

/**
 * Shows a message with no verdict.
 * @param {string} message
 */
function showMessage(message) {
  byId("verdict").className = "";
  for (const id of ["status", "initial", "word"]) byId(id).textContent = "";
  byId("message").textContent = message;
}

/** @param {Verdict} verdict */
function showVerdict(verdict) {
  if (verdict.reason === "empty") return showMessage("Non ho sentito una risposta.");
  const isUnclear = verdict.reason === "unclear";
  const isForgivenTypo = verdict.status === "valid" && verdict.match === "typo";
  byId("verdict").className = verdict.status;
  byId("status").textContent = isUnclear ? "Ripeti?" : STATUSES[verdict.status];
  byId("initial").textContent = isUnclear ? "?" : verdict.initial;
  byId("word").textContent = isForgivenTypo ? verdict.entry : verdict.answer;
  byId("message").textContent = verdict.message;
}

/** @param {{text: string | null, is_known: boolean}} clue */
function showClue({ text, is_known }) {
  if (!text) return showMessage("Non ho capito l'indizio: ripetilo, o scrivilo.");
  clueBox.value = text;
  if (is_known) showMessage(`«${text}»: ora di' o scrivi la parola.`);
  else showMessage(`Per «${text}» non ho un elenco: controllo solo la lettera.`);
}

/**
 * Asks the server, and shows its reply unless a newer question has been asked meanwhile.
 * @param {string} path
 * @param {object | undefined} body
 * @param {(reply: any) => void} show
 */
async function ask(path, body, show) {
  const question = ++questionsAsked;
  showMessage(body instanceof Blob ? "Ascolto…" : "…");
  try {
    const reply = await call(path, body);
    if (question === questionsAsked) show(reply);
  } catch (error) {
    if (question === questionsAsked) showMessage(explain(error));
  }
}

/** @param {string | Blob} answer A typed word, or a clip. */
function judge(answer) {
  const letters = lettersBox.value.replace(/[^\p{L}\d]/gu, ""); // "s, p, q, r" becomes "spqr"
  if (/\d/.test(letters)) return showMessage("Le lettere vanno dalla A alla Z.");
  if (!clueBox.value.trim()) return showMessage("Prima scegli l'indizio.");
  const card = { clue: clueBox.value, letters: letters || null, any_clue: true };
  if (answer instanceof Blob) ask(`check/audio?${query(card)}`, answer, showVerdict);
  else ask("check", { ...card, answer }, showVerdict);
}

clueBox.onfocus = () => clueBox.select();
clueBox.onchange = () => {
  if (clueBox.value.trim()) ask(`clue?${query({ text: clueBox.value })}`, undefined, showClue);
};
byId("pick").onsubmit = (event) => {
  event.preventDefault();
  answerBox.focus();
};
byId("say").onsubmit = (event) => {
  event.preventDefault();
  if (answerBox.value.trim()) judge(answerBox.value);
  answerBox.select();
};
holdToTalk(byId("talk-clue"), () => (clip) => ask("clue/audio", clip, showClue), showMessage);
holdToTalk(
  byId("talk"),
  () => {
    answerBox.value = "";
    return judge;
  },
  showMessage,
);

obstacle().then((why) => (byId("voice-note").textContent = why));
// Without this list the box only lacks its suggestions, so a failure is not worth a message.
/** @type {{text: string}[]} */
const clues = await call("clues").catch(() => []);
byId("clues").append(...clues.map(({ text }) => new Option(text)));
