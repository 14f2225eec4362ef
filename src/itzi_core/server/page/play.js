// The game: the table's card, the answer box, the hand and the buttons.
//
// A player acts on what they saw, which may be gone by the time that the server hears of it. So each command names the
// round or the play that it is meant for.

/** @import { GameEvent, GameView, Play, RoomView, Send } from "./protocol.js" */
import { clueNode, faceNode } from "./cards.js";
import { byId, element, fill, typedById } from "./dom.js";
import { holdToTalk } from "./talk.js";

/**
 * @typedef {{round: number, number: number}} Moment A round, and the number of its game.
 *
 * @typedef {object} Actions
 * @property {Send} send
 * @property {(play: Play) => boolean} play Gives false if an earlier play is still waiting.
 * @property {(text: string) => void} note Tells this player something.
 */

// In milliseconds.
const BUTTON_DELAY = 700; // how long a button ignores taps once its meaning has changed
const LEFTOVER_TIME = 1200; // how long the start of a word for the last clue stays in the box

const box = typedById("answer", HTMLInputElement);

// These two are set by `drawGame`, before which the game's part of the page is hidden.
/** @type {Moment} */
let now;
/** @type {Actions} */
let actions;
/** @type {{card: string, face: number | null} | null} The card that the player has tapped in this round. */
let chosen = null;
/** @type {Moment | null} When the word in the box was begun. It is an answer to the clue of that moment. */
let begun = null;
let leftoverTimer = 0;
/** @type {Map<string, {target: string | null, timer: number}>} What each button acts on, by the button's id. */
const offers = new Map();

/**
 * @param {RoomView} view
 * @param {GameView} game
 * @param {GameEvent | null} lastPlay The last play that was accepted or refused.
 * @param {Actions} newActions
 */
export function drawGame(view, game, lastPlay, newActions) {
  const moment = { round: game.round, number: view.number };
  const isNewRound = !now || !isNow(moment);
  now = moment;
  actions = newActions;
  if (isNewRound) {
    chosen = null;
    markStaleWord();
  }
  const isOn = view.phase === "playing";
  fill(byId("table"), [game.table, isOn], () => [isOn ? tableNode(game) : element("span", "")]);
  for (const id of ["table", "clock"]) byId(id).hidden = !isOn;
  for (const id of ["say", "hand"]) byId(id).hidden = !isOn || game.hand.length === 0;
  drawHand(game);
  drawBallot(view, game);
  drawButtons(view, game, lastPlay);
}

/** @param {Moment} moment */
function isNow(moment) {
  return moment.round === now.round && moment.number === now.number;
}

/** @param {GameView} game */
function tableNode(game) {
  if (!game.table) return element("span", "");
  return game.reverse ? faceNode(game.table, null) : clueNode(game.table);
}

// The hand

/** @param {GameView} game */
function drawHand(game) {
  byId("hand").className = game.reverse ? "clues" : "faces";
  fill(byId("hand"), [game.hand, game.options, chosen], () => {
    if (game.reverse) return game.hand.map((card) => choosable(clueNode(card, "button"), game, card.id, null));
    return game.hand.flatMap((card) =>
      card.faces.map((face, side) => {
        const node = faceNode(face, lettersThatCount(game, card.id, side), "button");
        return choosable(node, game, card.id, side);
      }),
    );
  });
}

/**
 * @param {GameView} game
 * @param {string} card
 * @param {number | null} face
 */
function lettersThatCount(game, card, face) {
  return game.options.find((option) => option.card === card && option.face === face)?.letters ?? "";
}

/**
 * Lets a tap choose this face of this card, and another tap undo the choice.
 * @param {HTMLElement} node
 * @param {GameView} game
 * @param {string} card
 * @param {number | null} face
 */
function choosable(node, game, card, face) {
  const isChosen = chosen?.card === card && chosen.face === face;
  node.ariaPressed = String(isChosen);
  node.classList.toggle("off", lettersThatCount(game, card, face) === "");
  node.onclick = () => {
    chosen = isChosen ? null : { card, face };
    drawHand(game);
  };
  return node;
}

// The buttons

/**
 * Sets a button's meaning. It is disabled for a moment whenever its target changes, so that it cannot be hit by a tap
 * that was aimed at what it meant before.
 * @param {string} id
 * @param {string | null} target The round or the play that it acts on. With null it stays disabled.
 * @param {string} label
 * @param {() => void} action
 */
function offer(id, target, label, action) {
  const button = typedById(id, HTMLButtonElement);
  button.textContent = label;
  button.onclick = action;
  const before = offers.get(id);
  if (before?.target === target) return;
  clearTimeout(before?.timer);
  button.disabled = true;
  const timer = target === null ? 0 : setTimeout(() => (button.disabled = false), BUTTON_DELAY);
  offers.set(id, { target, timer });
}

/**
 * How a button names a play: by its word, or by its player if the word was only spoken.
 * @param {GameEvent} play
 */
function nameOf(play) {
  return play.answer === null ? play.player : `«${play.answer}»`;
}

/**
 * @param {RoomView} view
 * @param {GameView} game
 */
function drawBallot(view, game) {
  const { vote, seat, number } = view;
  const mayVote = vote !== null && vote.voters.includes(seat) && !vote.voted.includes(seat);
  const playId = mayVote ? vote.play_id : null;
  const name = mayVote && game.ruling ? nameOf(game.ruling) : "";
  byId("ballot").hidden = !mayVote;
  offer("yes", playId, `Vale ${name}`, () => actions.send({ type: "vote", play_id: playId, valid: true, number }));
  offer("no", playId, `Non vale ${name}`, () => actions.send({ type: "vote", play_id: playId, valid: false, number }));
}

/**
 * @param {RoomView} view
 * @param {GameView} game
 * @param {GameEvent | null} lastPlay
 */
function drawButtons(view, game, lastPlay) {
  const round = `${now.number} ${now.round}`;
  const me = view.seats.find((seat) => seat.id === view.seat);
  const hasCompany = view.seats.some((seat) => seat.present && !seat.bot && seat !== me);

  const mayPass = view.phase === "playing" && me?.dealt && !me.passed;
  offer("pass", mayPass ? round : null, "Passo", () => actions.send({ type: "pass", ...now }));

  const mayAskHint = game.can_play && view.hints_left !== 0;
  const hintLabel = view.hints_left ? `Aiuto (${view.hints_left})` : "Aiuto";
  offer("hint", mayAskHint ? round : null, hintLabel, () => actions.send({ type: "hint", ...chosen, ...now }));

  offer("spoken", game.can_play && hasCompany ? round : null, "Già detta", () => {
    if (chosen) actions.play({ answer: null, ...chosen, ...now });
    else actions.note("Prima tocca la carta che hai giocato.");
  });

  const mayChallenge = hasCompany && lastPlay !== null && lastPlay.play_id === view.challengeable;
  const playId = mayChallenge ? view.challengeable : null;
  offer("challenge", playId, mayChallenge ? `Contesta ${nameOf(lastPlay)}` : "Contesta", () =>
    actions.send({ type: "challenge", play_id: playId, number: view.number }),
  );
}

// The answer box

/** Whether the word in the box was begun for an earlier clue. */
function isStale() {
  return begun !== null && !isNow(begun);
}

/** A stale word is struck through, and is cleared unless the player goes on typing it. */
function markStaleWord() {
  clearTimeout(leftoverTimer);
  box.classList.toggle("stale", isStale());
  if (isStale()) leftoverTimer = setTimeout(clearBox, LEFTOVER_TIME);
}

function clearBox() {
  box.value = "";
  begun = null;
  markStaleWord();
}

box.onbeforeinput = () => {
  const replacesAll = box.selectionStart === 0 && box.selectionEnd === box.value.length;
  if (replacesAll) begun = null;
};

box.oninput = () => {
  begun = box.value.trim() ? (begun ?? now) : null;
  markStaleWord();
};

byId("say").onsubmit = (event) => {
  event.preventDefault();
  if (box.value.trim()) {
    const card = isStale() ? null : chosen;
    const isSent = actions.play({ answer: box.value, ...card, ...(begun ?? now) });
    if (isSent) clearBox();
  }
  box.focus();
};

holdToTalk(
  byId("talk"),
  () => {
    const asPressed = { ...chosen, ...now };
    return (clip) => {
      if (!actions.play({ clip, ...asPressed })) actions.note("Hai già una risposta in attesa.");
    };
  },
  (text) => actions.note(text),
);

// A tap on a card or a button must not take the focus from the box, or a phone would close its keyboard.
for (const id of ["hand", "actions", "ballot"]) byId(id).onmousedown = (event) => event.preventDefault();
