// The play screen: the card on the table, the ways to answer, the ballot and the buttons.
//
// A player acts on what they saw, which may be gone by the time that the server hears of it. So each command names the
// round or the play that it is meant for.

/** @import { CardReading, GameEvent, GameView, Moment, Play, RoomView, Send } from "./protocol.js" */
import { followRound, whenSent } from "./box.js";
import { offer } from "./buttons.js";
import { clueNode, faceNode } from "./cards.js";
import { byId, element, fill, overflows, setText, typedById } from "./dom.js";
import { choose, chosenCard, drawHand } from "./hand.js";
import { lastSettledPlay, note, quoted } from "./news.js";
import { holdToTalk } from "./talk.js";

/**
 * @typedef {object} Actions
 * @property {Send} send
 * @property {(play: Play) => boolean} play Gives false if an earlier play is still waiting.
 * @property {(play: Play, text: string) => void} tell Says why a play was not sent.
 */

const CLUE_FONTS = [34, 28, 24, 21, 18, 16, 14, 12, 11, 10]; // in pixels
const LONGEST_UNCHECKED = 24; // in characters: more would take the clue's room on a small phone
const NOT_PLAYING = "In questa partita non hai carte.";
const HOW_TO_SAY_ALOUD = "Hai detto la parola ad alta voce, senza scriverla? Tocca la carta usata, poi «Già detta»";

const box = typedById("answer", HTMLInputElement);

// These are set by `drawGame`, before which the game's part of the page is hidden.
/** @type {Moment} */
let now = { round: 0, number: 0 };
/** @type {GameView} */
let game;
/** @type {Actions} */
let actions;
/** @type {Play | null} In reverse, a doubtful play that waits for its player to tap the clue that was meant. */
let playWithoutClue = null;

/**
 * @param {RoomView} view
 * @param {Actions} newActions
 */
export function drawGame(view, newActions) {
  if (!view.game) return;
  [game, actions] = [view.game, newActions];
  if (game.round !== now.round || view.number !== now.number) {
    now = { round: game.round, number: view.number };
    playWithoutClue = null;
    choose(null);
  }
  followRound(now);
  const isOn = view.phase === "playing";
  for (const id of ["middle", "pass", "hint", "spoken"]) byId(id).hidden = !isOn;
  for (const id of ["say", "hand"]) byId(id).hidden = !isOn || game.hand.length === 0;
  drawBallot(view);
  drawRest(view);
  drawButtons(view);
  drawTable(view);
  drawHand(game);
  labelBox();
}

/** @param {Play} play */
export function askWhichClue(play) {
  if (play.round === now.round) playWithoutClue = play;
}

// The middle of the table

/** @param {RoomView} view */
function drawTable(view) {
  fill(byId("table"), [game.table, now], () => {
    if (!game.table) return [];
    if (game.reverse) return [faceNode(game.table, null)];
    const letters = game.letters ? `Le tue lettere: ${[...game.letters].join(", ")}.` : "";
    return [clueNode(game.table), element("span", "unseen", letters)];
  });
  // A hint stays under the clue for the whole round, whatever else happens.
  const hint = view.hints.filter(({ seat }) => seat === view.seat).at(-1);
  setText("aside", hint ? `Aiuto: ${hint.text}` : leftToTheTable(view));
  fitClue();
}

/**
 * What the judge will not check of the clue that is on the table.
 * @param {RoomView} view
 */
function leftToTheTable(view) {
  const reading = view.readings.find(({ clue_id }) => !game.reverse && clue_id === game.table?.clue_id);
  if (!reading) return "";
  if (reading.judged === "letter") return "L'arbitro controlla solo la lettera";
  const fitsOnOneLine = (reading.unchecked ?? "").length <= LONGEST_UNCHECKED;
  return fitsOnOneLine ? `Su ${quoted(reading.unchecked)} decidete voi` : "L'arbitro controlla solo in parte";
}

function fitClue() {
  const text = byId("table").querySelector(".text");
  if (!(text instanceof HTMLElement)) return;
  text.style.overflowWrap = "normal";
  for (const font of CLUE_FONTS) {
    text.style.fontSize = `${font}px`;
    if (!overflows(text)) return;
  }
  text.style.overflowWrap = "anywhere";
}

/** @param {RoomView} view */
function drawRest(view) {
  byId("rest").hidden = !view.resting;
  byId("wake").onclick = () => actions.send({ type: "wake" }).then(note);
}

// The vote

/** @param {RoomView} view */
function drawBallot({ vote, seat, number, readings }) {
  const mayVote = vote !== null && vote.voters.includes(seat) && !vote.voted.includes(seat);
  if (!mayVote && byId("ballot").contains(document.activeElement)) box.focus({ preventScroll: true });
  byId("vote").hidden = !vote;
  byId("ballot").hidden = !mayVote;
  setText("question", vote && game.ruling ? questionOf(game.ruling, readings) : "");
  const voted = vote?.voters.filter((voter) => vote.voted.includes(voter)).length;
  setText("vote-note", mayVote ? (vote.note ?? "") : `Voti: ${voted ?? 0} su ${vote?.voters.length ?? 0}.`);
  for (const [id, valid] of Object.entries({ yes: true, no: false })) {
    const act = () => actions.send({ type: "vote", play_id: vote?.play_id, valid, number });
    offer(id, { target: mayVote ? `${vote.play_id} ${game.ruling?.seq}` : "", whyNot: "", act });
  }
}

/**
 * @param {GameEvent} ruling
 * @param {CardReading[]} readings
 */
function questionOf(ruling, readings) {
  const word = quoted(ruling.answer);
  const clue = game.reverse || ruling.clue_text !== game.table?.text ? ` per «${ruling.clue_text}»` : "";
  const act = ruling.by === ruling.player ? `difende ${word}` : `contesta ${word} di ${ruling.player}`;
  if (ruling.cause === "challenge") return `${ruling.by} ${act}${clue}. Vale?`;
  if (ruling.cause === "spoken") return ruling.message; // it names the letters that count
  if (ruling.verdict?.reason === "unclear") return `${ruling.player} forse ha detto ${word}${clue}. Vale?`;
  const unchecked = readings.find(({ clue_id }) => clue_id === ruling.clue_id)?.unchecked;
  const isRightSoFar = ruling.verdict?.reason === "unchecked" && unchecked && unchecked.length <= LONGEST_UNCHECKED;
  return `${ruling.player} dice ${word}${clue}. ${isRightSoFar ? `Vale anche per ${quoted(unchecked)}?` : "Vale?"}`;
}

// The buttons

/** @param {RoomView} view */
function drawButtons(view) {
  const round = `${now.number} ${now.round}`;
  const me = view.seats.find((seat) => seat.id === view.seat);
  const hasCompany = view.seats.some(
    (seat) => (seat.present || seat.awaited) && seat.dealt && !seat.bot && seat !== me,
  );

  setText("pass", me?.passed ? "Passato" : "Passo");
  offer("pass", {
    target: round,
    whyNot: firstReason(
      [!me?.dealt, NOT_PLAYING],
      [me?.passed, "Hai già passato: la carta cambia quando passano tutti. Puoi ancora rispondere."],
    ),
    act: () => actions.send({ type: "pass", ...now }),
  });

  setText("hint", view.hints_left ? `Aiuto (${view.hints_left})` : "Aiuto");
  offer("hint", {
    target: round,
    whyNot: firstReason(
      [!game.can_play, NOT_PLAYING],
      [view.settings.hints === "off", "A questo tavolo si gioca senza aiuti."],
      [view.hints_left === 0, "Hai finito gli aiuti di questa partita."],
    ),
    act: () => actions.send({ type: "hint", ...chosenCard(), ...now }),
  });

  offer("spoken", {
    target: round,
    whyNot: firstReason(
      [!game.can_play, NOT_PLAYING],
      [
        !hasCompany,
        "«Già detta» fa votare agli altri una parola detta ad alta voce. Qui nessuno può votare: scrivila.",
      ],
    ),
    act() {
      if (chosenCard()) playOnChosenCard({ answer: null, ...now });
      else note(`${HOW_TO_SAY_ALOUD}: votano gli altri.`);
    },
  });

  const last = lastSettledPlay();
  const target = last?.play_id === view.challengeable ? last : null;
  setText("challenge", target ? `Contesta ${target.answer ? quoted(target.answer) : target.player}` : "Contesta");
  offer("challenge", {
    target: view.challengeable ?? "",
    whyNot: firstReason(
      [!me?.dealt, NOT_PLAYING],
      [!hasCompany, "Non c'è nessuno che possa votare: vale l'arbitro."],
      [view.vote !== null, "C'è già un voto in corso."],
      [!target, "Niente da contestare: si può far votare solo l'ultima parola giudicata, e una volta sola."],
    ),
    act: () => actions.send({ type: "challenge", play_id: view.challengeable, number: view.number }),
  });
}

/** @param {...[boolean | undefined, string]} reasons Each is whether it holds, and its text. */
function firstReason(...reasons) {
  return reasons.find(([holds]) => holds)?.[1] ?? "";
}

// Answering

/** @param {Play} play */
function playOnChosenCard(play) {
  const isSent = actions.play({ ...chosenCard(), ...play });
  if (isSent) {
    playWithoutClue = null;
    choose(null);
    labelBox();
    note("");
  }
  return isSent;
}

/** A chosen card binds the next word, so the empty box says what it allows. */
function labelBox() {
  const chosen = chosenCard();
  const option = game.options.find(({ card, face }) => card === chosen?.card && face === chosen.face);
  if (!option) box.placeholder = "La tua parola";
  else if (!option.letters) box.placeholder = "Questa carta ora non vale";
  else box.placeholder = game.reverse ? "Per l'indizio scelto" : `Solo con ${[...option.letters].join(" ")}`;
}

whenSent({
  word: (answer) => playOnChosenCard({ answer, ...now }),
  staleWord(answer) {
    const text = `${quoted(answer)} arriva tardi: nessuna penalità. Va bene anche ora? Premi ancora Gioca.`;
    actions.tell({ answer, ...now }, text);
  },
  nothing: () => note("Prima scrivi una parola."),
});

holdToTalk(
  byId("talk"),
  () => {
    const asPressed = { card: undefined, face: undefined, ...chosenCard(), ...now };
    return (clip) => playOnChosenCard({ clip, ...asPressed });
  },
  note,
);

byId("hand").addEventListener("choice", () => {
  labelBox();
  if (!playWithoutClue || !chosenCard()) return;
  if (playWithoutClue.clip) playOnChosenCard({ clip: playWithoutClue.clip, ...now });
  else if (playWithoutClue.answer === box.value.trim()) typedById("say", HTMLFormElement).requestSubmit();
});

// A tap on a card or a button must not take the focus from the box, or a phone would close its keyboard.
byId("game").onmousedown = (event) => {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
};
new ResizeObserver(fitClue).observe(byId("table"));
