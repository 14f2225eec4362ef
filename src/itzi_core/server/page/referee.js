// One phone in the middle of a table that plays with the printed box.

import { $ } from "./cards.js";
import { call, query, Refusal } from "./link.js";
import { holdToTalk, obstacle } from "./talk.js";

const STATUSES = { valid: "Vale!", invalid: "Non vale", unsure: "Decidete voi" };

let asked = 0;

function show(message, { status = "", initial, answer, entry, match, reason } = {}) {
  $("verdict").className = status;
  $("status").textContent = reason === "unclear" ? "Ripeti?" : (STATUSES[status] ?? "");
  $("initial").textContent = reason === "unclear" ? "?" : (initial ?? "");
  $("word").textContent = (status === "valid" && match === "typo" ? entry : answer) ?? "";
  $("message").textContent = message;
}

// Only the reply to the last question is shown.
async function ask(path, body, take) {
  const number = ++asked;
  show(body instanceof Blob ? "Ascolto…" : "…");
  try {
    const reply = await call(path, body);
    if (number === asked) take(reply);
  } catch (error) {
    if (number === asked) show(error instanceof Refusal ? error.message : "Non raggiungo il server: riprova.");
  }
}

function takeClue({ text, is_known }) {
  if (!text) return show("Non ho capito l'indizio: ripetilo, o scrivilo.");
  $("clue").value = text;
  show(is_known ? `«${text}»: ora di' o scrivi la parola.` : `Per «${text}» non ho un elenco: controllo solo la lettera.`);
}

function judge(path, body) {
  const letters = $("letters").value.replace(/[^\p{L}\d]/gu, "") || null;
  if (/\d/.test(letters)) return show("Le lettere vanno dalla A alla Z.");
  const about = { clue: $("clue").value, letters, any_clue: true };
  if (!about.clue.trim()) return show("Prima scegli l'indizio.");
  ask(path(about), body(about), (verdict) => (verdict.reason === "empty" ? show("Non ho sentito una risposta.") : show(verdict.message, verdict)));
}

$("clue").onfocus = () => $("clue").select();
$("clue").onchange = () => $("clue").value.trim() && ask(`clue?${query({ text: $("clue").value })}`, null, takeClue);
$("pick").onsubmit = (event) => {
  event.preventDefault();
  $("answer").focus();
};
$("say").onsubmit = (event) => {
  event.preventDefault();
  if ($("answer").value.trim()) judge(() => "check", (about) => ({ ...about, answer: $("answer").value }));
  $("answer").select();
};
holdToTalk($("talk-clue"), () => (clip) => ask("clue/audio", clip, takeClue), show);
holdToTalk($("talk"), () => {
  $("answer").value = "";
  return (clip) => judge((about) => `check/audio?${query(about)}`, () => clip);
}, show);
obstacle().then((why) => ($("voice-note").textContent = why));
call("clues").then((clues) => $("clues").append(...clues.map(({ text }) => new Option(text))), () => {});
