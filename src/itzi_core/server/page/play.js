// The game: the table's card, the hand, and the buttons. Each button carries the round or the play that it shows.

import { $, clue, element, face, fill } from "./cards.js";
import { holdToTalk } from "./talk.js";

const SETTLE = 700; // how long a button whose target has changed ignores taps, in milliseconds
const LEFTOVER = 1200; // how long the start of a word for the last clue stays in the box

let view, chosen, begun, leftover, play, tell;

// A button that has just appeared, or that now means something else, cannot be hit by a tap aimed at what was there.
function offer(button, target, label, action) {
  button.textContent = label;
  button.onclick = action;
  if (button.target === target) return;
  button.target = target;
  button.disabled = true;
  clearTimeout(button.timer);
  if (target !== null) button.timer = setTimeout(() => (button.disabled = false), SETTLE);
}

const now = () => ({ round: view.game.round, number: view.number });
const isStale = () => begun && (begun.round !== view.game.round || begun.number !== view.number);

function clearBox() {
  clearTimeout(leftover);
  $("answer").value = "";
  $("answer").className = "";
  begun = null;
}

function watchBox() {
  clearTimeout(leftover);
  $("answer").className = isStale() ? "stale" : "";
  if (isStale()) leftover = setTimeout(clearBox, LEFTOVER);
}

// A word belongs to the clue on which it was begun. One typed over a whole selection is a new word.
$("answer").onbeforeinput = ({ target }) => {
  if (target.selectionStart === 0 && target.selectionEnd === target.value.length) begun = null;
};
$("answer").oninput = () => {
  begun = $("answer").value.trim() ? (begun ?? now()) : null;
  watchBox();
};
$("say").onsubmit = (event) => {
  event.preventDefault();
  if ($("answer").value.trim() && play({ answer: $("answer").value, ...(isStale() ? {} : chosen), ...(begun ?? now()) })) clearBox();
  $("answer").focus();
};
holdToTalk($("talk"), () => {
  const fields = { ...chosen, ...now() };
  return (clip) => play({ clip, ...fields }) || tell("Hai già una risposta in attesa.");
}, (text) => tell(text));
// Tapping a card or a button leaves the keyboard open.
for (const id of ["hand", "actions", "ballot"]) $(id).onmousedown = (event) => event.preventDefault();

function drawHand(game) {
  const way = (card, side) => game.options.find((option) => option.card === card && option.face === side);
  const choosable = (node, card, side) => {
    const isChosen = chosen?.card === card && chosen.face === side;
    node.ariaPressed = String(isChosen);
    node.classList.toggle("off", !way(card, side)?.letters);
    node.onclick = () => {
      chosen = isChosen ? null : { card, face: side };
      drawHand(view.game);
    };
    return node;
  };
  $("hand").className = game.reverse ? "clues" : "faces";
  fill($("hand"), [game.hand, game.options, chosen], () =>
    game.hand.flatMap((card) => game.reverse
      ? [choosable(clue(card, "button"), card.id, null)]
      : card.faces.map((side, at) => choosable(face(side, way(card.id, at)?.letters ?? "", "button"), card.id, at))));
}

export function drawGame(next, lastPlay, { send, sendPlay, note }) {
  const isNewRound = view?.game?.round !== next.game.round || view.number !== next.number;
  [view, play, tell] = [next, sendPlay, note];
  const { game, vote } = view;
  if (isNewRound) {
    chosen = null;
    watchBox();
  }
  const isOn = view.phase === "playing";
  fill($("table"), [game.table, isOn], () =>
    isOn && game.table ? [game.reverse ? face(game.table, null) : clue(game.table)] : [element("span", "")]);
  for (const id of ["table", "clock"]) $(id).hidden = !isOn;
  $("say").hidden = $("hand").hidden = !isOn || !game.hand.length;
  drawHand(game);

  const me = view.seats.find((seat) => seat.id === view.seat);
  const round = `${view.number} ${game.round}`;
  const said = (event) => (event.answer === null ? event.player : `«${event.answer}»`);
  const mayVote = vote?.voters.includes(view.seat) && !vote.voted.includes(view.seat);
  $("ballot").hidden = !mayVote;
  for (const [id, valid, word] of [["yes", true, "Vale"], ["no", false, "Non vale"]]) {
    offer($(id), mayVote ? vote.play_id : null, mayVote ? `${word} ${said(game.ruling)}` : "",
      () => send({ type: "vote", play_id: vote.play_id, valid, number: view.number }));
  }
  const shown = now();
  offer($("pass"), isOn && me.dealt && !me.passed ? round : null, "Passo", () => send({ type: "pass", ...shown }));
  offer($("hint"), game.can_play && view.hints_left !== 0 ? round : null, view.hints_left ? `Aiuto (${view.hints_left})` : "Aiuto",
    () => send({ type: "hint", ...chosen, ...shown }));
  const hasCompany = view.seats.some((seat) => seat.present && !seat.bot && seat !== me);
  offer($("spoken"), game.can_play && hasCompany ? round : null, "Già detta",
    () => (chosen ? play({ answer: null, ...chosen, ...shown }) : note("Prima tocca la carta che hai giocato.")));
  const target = hasCompany && view.challengeable === lastPlay?.play_id ? lastPlay : null;
  offer($("challenge"), target?.play_id ?? null, target ? `Contesta ${said(target)}` : "Contesta",
    () => send({ type: "challenge", play_id: target.play_id, number: shown.number }));
}
