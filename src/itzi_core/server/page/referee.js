// One phone in the middle of a table that plays with the printed box.

/** @import { CardReading, ServerInfo, Verdict } from "./protocol.js" */
/** @import { Ruling } from "./rulings.js" */
import { badgeNode } from "./cards.js";
import { byId, element, followKeyboard, setBox, setText, typedById } from "./dom.js";
import { call, explain, query } from "./link.js";
import { allRulings, forget, isAboutTheWord, recall, remember, rulingsAsLog } from "./rulings.js";
import { holdToTalk, obstacle } from "./talk.js";

const STATUSES = { valid: "Vale!", invalid: "Non vale", unsure: "Decidete voi" };
const NEXT_STEP = "Ora la parola. Se scrivi le lettere della carta, controllo anche l'iniziale.";

const clueBox = typedById("clue", HTMLInputElement);
const answerBox = typedById("answer", HTMLInputElement);
const lettersBox = typedById("letters", HTMLInputElement);

/** Each counts the questions of its kind, so that the reply to an earlier one can be dropped. */
const asked = { clue: 0, word: 0 };
/** The clue that the word and the letters in their boxes belong to. */
let clue = "";

/**
 * Asks the judge, and shows its reply unless a newer question of the same kind has been asked meanwhile.
 * @param {keyof typeof asked} kind
 * @param {string} path
 * @param {object | undefined} body
 * @param {(reply: any) => void} show
 */
async function ask(kind, path, body, show) {
  const question = ++asked[kind];
  const outcome = await call(path, body).then(
    (reply) => () => show(reply),
    (error) => () => showMessage(explain(error)),
  );
  if (question === asked[kind]) outcome();
}

// The clue

/**
 * Forgets all that belonged to the last clue. Letters that were typed before the first one are meant for it, and stay.
 * @param {string} text
 */
function beginClue(text) {
  if (clue) answerBox.value = lettersBox.value = "";
  clue = "";
  asked.clue += 1;
  asked.word += 1;
  byId("reading").replaceChildren();
  showMessage(text ? NEXT_STEP : "Scegli l'indizio della carta.");
}

function readTypedClue() {
  if (clue || !clueBox.value.trim()) return;
  clue = clueBox.value;
  ask("clue", `clue?${query({ text: clue })}`, undefined, showReading);
}

/** @param {{text: string | null, reading: CardReading | null, heard: string[]}} found */
function takeSpokenClue(found) {
  if (!found.text) return showMessage("Non ho capito l'indizio: ripetilo, o scrivilo.");
  beginClue(found.text);
  clue = found.text;
  setBox(clueBox, clue);
  showReading(found);
  showHeard(found.heard, clue);
}

/**
 * @param {string[] | undefined} guesses The recogniser's, the best first. A typed word has none.
 * @param {string} meaning What they were taken for.
 */
function showHeard(guesses, meaning) {
  const best = guesses?.[0]?.replace(/[.!?]+$/, "");
  setText("heard", best ? `Ho sentito «${best}», e l'ho preso per «${meaning}».` : "");
}

/** @param {{reading: CardReading | null}} found */
function showReading({ reading }) {
  if (reading) byId("reading").replaceChildren(badgeNode(reading.judged), " ", reading.message);
  else showMessage("Non ho capito l'indizio: riscrivilo.");
}

// The verdict

/** @param {string | Blob} answer A typed word, or a clip. */
function judge(answer) {
  const letters = lettersBox.value.replace(/[^\p{L}\d]/gu, ""); // "s, p, q, r" becomes "spqr"
  if (/\d/.test(letters)) return showMessage("Le lettere vanno dalla A alla Z.");
  if (!clueBox.value.trim()) return showMessage("Prima scegli l'indizio.");
  readTypedClue();
  const card = { clue, letters: letters || null, any_clue: true, keys: true };
  showMessage(answer instanceof Blob ? "Ascolto…" : "…");
  if (answer instanceof Blob) ask("word", `check/audio?${query(card)}`, answer, showVerdict);
  else ask("word", "check", { ...card, answer }, showVerdict);
}

/**
 * Shows a message with no verdict.
 * @param {string} message
 */
function showMessage(message) {
  byId("verdict").className = "";
  for (const id of ["headline", "ballot", "overrule"]) byId(id).hidden = true;
  for (const id of ["status", "initial", "word", "heard"]) setText(id, "");
  setText("message", message);
}

/** @param {Verdict} verdict */
function showVerdict(verdict) {
  if (verdict.reason === "empty") {
    return showMessage(verdict.heard ? "Non ho sentito una risposta." : "Questa non è una risposta.");
  }
  const earlier = recall(verdict);
  const word = takenFor(verdict);
  byId("headline").hidden = false;
  setText("initial", verdict.initial ?? "");
  setText("word", word);
  showHeard(verdict.heard, word);
  if (earlier === null) showOutcome(verdict, verdict.status, verdict.message);
  else showRuling(verdict, earlier, "L'avete già deciso voi, per questo indizio.");
}

/** @param {Verdict} verdict */
function takenFor({ status, match, entry, answer }) {
  const isMended = status !== "invalid" && (match === "typo" || match === "sound");
  return isMended && entry ? entry : answer;
}

/**
 * @param {Verdict} verdict
 * @param {Verdict["status"]} status
 * @param {string} message
 */
function showOutcome(verdict, status, message) {
  const hadFocus = byId("verdict").contains(document.activeElement);
  byId("verdict").className = status;
  setText("status", status === "unsure" && verdict.reason === "unclear" ? "Ripeti?" : STATUSES[status]);
  setText("message", message);
  byId("ballot").hidden = status !== "unsure";
  byId("yes").onclick = () => rule(verdict, true);
  byId("no").onclick = () => rule(verdict, false);
  // The table has the last word, also where the judge is sure, and may change its mind.
  byId("overrule").hidden = status === "unsure" || !isAboutTheWord(verdict) || !isOnItsLetters(verdict);
  setText("overrule", status === "valid" ? "Per noi non vale" : "Per noi vale");
  byId("overrule").onclick = (event) => {
    if (event.detail < 2) rule(verdict, status !== "valid"); // the second half of a double tap would undo the first
  };
  if (hadFocus) byId(byId("overrule").hidden ? "answer" : "overrule").focus();
}

/**
 * The judge doubts a word only if its letter may count, but it may refuse or not hear one whatever its letter.
 * @param {Verdict} verdict
 */
function isOnItsLetters({ letters, initial, status, reason }) {
  if (letters === null || initial === null || (status === "unsure" && reason !== "unclear")) return true;
  return letters.includes(initial);
}

/**
 * A ruling is about the word, and does not mend a wrong letter.
 * @param {Verdict} verdict
 * @param {boolean} valid
 * @param {string} message
 */
function showRuling(verdict, valid, message) {
  const wrongLetter = `La parola vi va bene, ma la ${verdict.initial} non è tra le lettere della carta.`;
  if (valid && !isOnItsLetters(verdict)) showOutcome(verdict, "invalid", wrongLetter);
  else showOutcome(verdict, valid ? "valid" : "invalid", message);
}

/**
 * @param {Verdict} verdict
 * @param {boolean} valid
 */
function rule(verdict, valid) {
  if (!isAboutTheWord(verdict)) return showRuling(verdict, valid, "Deciso da voi, solo per questa volta.");
  const isLasting = remember(verdict, valid);
  const memory = isLasting ? "lo ricordo per questo indizio" : "lo ricordo finché questa pagina resta aperta";
  showRuling(verdict, valid, `Deciso da voi: ${memory}.`);
  drawRulings();
}

// The list of rulings

function drawRulings() {
  const rulings = allRulings();
  setText("open-rulings", rulings.length > 0 ? `Decisioni (${rulings.length})` : "Decisioni");
  setText("rulings-note", rulings.length > 0 ? "" : "Qui finiscono le parole su cui decidete voi. Ancora nessuna.");
  byId("export").hidden = rulings.length === 0;
  byId("ruling-list").replaceChildren(...rulings.map(rulingNode).reverse());
}

/** @param {Ruling} ruling */
function rulingNode({ verdict, valid }) {
  const word = element("bdi", "", `«${takenFor(verdict)}»`);
  const about = element("span", "", word, valid ? " vale" : " non vale", element("small", "", verdict.clue_text));
  const button = element("button", "quiet", "Dimentica");
  button.ariaLabel = `Dimentica «${takenFor(verdict)}»`;
  button.onclick = () => {
    forget(verdict);
    drawRulings();
    showMessage(NEXT_STEP);
  };
  return element("li", "", about, button);
}

function downloadRulings() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([rulingsAsLog()], { type: "application/jsonl" }));
  link.download = "itzi-decisioni.jsonl";
  link.click();
}

clueBox.onfocus = () => clueBox.select();
clueBox.oninput = () => beginClue(clueBox.value.trim());
clueBox.onchange = clueBox.onblur = readTypedClue;
byId("pick").onsubmit = (event) => {
  event.preventDefault();
  answerBox.focus();
};
byId("say").onsubmit = (event) => {
  event.preventDefault();
  if (answerBox.value.trim()) judge(answerBox.value);
  answerBox.select();
};
holdToTalk(
  byId("talk-clue"),
  () => (clip) => {
    showMessage("Ascolto…");
    ask("clue", "clue/audio", clip, takeSpokenClue);
  },
  showMessage,
);
holdToTalk(
  byId("talk"),
  () => {
    answerBox.value = "";
    return judge;
  },
  showMessage,
);
// A ruling must not take the focus from the box, or a phone would close its keyboard.
for (const id of ["ballot", "overrule"]) byId(id).onmousedown = (event) => event.preventDefault();
byId("open-rulings").onclick = () => {
  drawRulings();
  typedById("rulings", HTMLDialogElement).showModal();
};
byId("export").onclick = downloadRulings;
followKeyboard();
drawRulings();

/** @type {ServerInfo | null} */
const server = await call("server").catch(() => null);
setText("voice-note", obstacle(server));
for (const id of ["talk", "talk-clue"]) byId(id).hidden = obstacle(server) !== "";
// Without this list the box only lacks its suggestions, so a failure is not worth a message.
/** @type {{text: string}[]} */
const clues = await call("clues").catch(() => []);
byId("clues").append(...clues.map(({ text }) => new Option(text)));
