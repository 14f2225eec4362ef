// The player's hand: all of it in sight, as large as the screen allows, and a card to choose if they wish.

/** @import { Choice, GameView } from "./protocol.js" */
import { clueNode, faceNode } from "./cards.js";
import { byId, counted, element, fill, overflows } from "./dom.js";

// In pixels.
const LEAST_CARD = { width: 29, height: 52 }; // a hand that needs smaller letter cards than this scrolls
const ROOMY_FONTS = [22, 19, 17, 15, 14, 13];
const TIGHT_FONTS = [13, 12, 11, 10]; // to reach these sizes, clue cards give up their colours' names

const KEY_STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["ArrowRight", 1],
  ["ArrowDown", 1],
]);

const hand = byId("hand");

/** @type {Choice | null} */
let chosen = null;
/** @type {Map<HTMLElement, Choice>} What each button of the hand stands for. */
const choices = new Map();
/** @type {Set<string>} The ids of the cards that were in the hand when it was last drawn. */
let held = new Set();

/** The card, and its face, that the player has tapped in this round. */
export function chosenCard() {
  return chosen;
}

/** @param {Choice | null} choice */
export function choose(choice) {
  chosen = choice;
  for (const [button, own] of choices) button.ariaPressed = String(isChosen(own));
}

/** @param {Choice} choice */
function isChosen({ card, face }) {
  return chosen?.card === card && chosen.face === face;
}

/** @param {GameView} game */
export function drawHand(game) {
  const focused = [...choices.keys()].findIndex((button) => button === document.activeElement);
  hand.classList.toggle("clues", game.reverse);
  hand.ariaLabel = `La tua mano: ${counted(game.hand.length, "carta", "carte")}`;
  fill(hand, [game.hand, game.options], () => cardNodes(game));
  held = new Set(game.hand.map(({ id }) => id));
  choose(chosen && held.has(chosen.card) ? chosen : null);
  // The hand is one stop for the Tab key, and the arrows move within it.
  const buttons = [...choices.keys()];
  const stop = buttons[focused] ?? buttons[0];
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  if (focused >= 0) stop?.focus();
  arrange();
}

/** @param {GameView} game */
function cardNodes(game) {
  choices.clear();
  const nodes = game.reverse
    ? game.hand.map((card) => choosable(clueNode(card, "button"), game, { card: card.id, face: null }))
    : game.hand.map(({ id, faces }) => {
        const buttons = faces.map((face, side) => {
          const choice = { card: id, face: side };
          return choosable(faceNode(face, lettersThatCount(game, choice), "button"), game, choice);
        });
        return element("div", "card", ...buttons);
      });
  game.hand.forEach(({ id }, place) => nodes[place]?.classList.toggle("dealt", !held.has(id)));
  return nodes;
}

/**
 * @param {GameView} game
 * @param {Choice} choice
 */
function lettersThatCount(game, { card, face }) {
  return game.options.find((option) => option.card === card && option.face === face)?.letters ?? "";
}

/**
 * Lets a tap choose this face of this card, and another tap undo the choice.
 * @param {HTMLElement} button
 * @param {GameView} game
 * @param {Choice} choice
 */
function choosable(button, game, choice) {
  const letters = lettersThatCount(game, choice);
  button.classList.toggle("off", letters === "");
  if (game.reverse && letters.length < (game.table?.letters.length ?? 0)) {
    const label = letters ? element("mark", "", letters) : element("span", "unseen", "nessuna lettera vale");
    button.querySelector("b")?.after(" ", label);
  }
  button.onclick = () => {
    choose(isChosen(choice) ? null : choice);
    hand.dispatchEvent(new Event("choice"));
  };
  choices.set(button, choice);
  return button;
}

function arrange() {
  if (hand.hidden || hand.children.length === 0) return;
  if (hand.classList.contains("clues")) arrangeClues();
  else arrangeLetters();
}

/** Takes the number of rows that makes the letters largest. A card is its two faces, one above the other. */
function arrangeLetters() {
  const count = Math.max(hand.children.length, 5); // the last cards of a game do not grow to fill the screen
  const mostColumns = Math.max(Math.floor(hand.clientWidth / (LEAST_CARD.width + 3)), 1);
  const layouts = [1, 2, 3, 4].map((wantedRows) => {
    const columns = Math.min(Math.ceil(count / wantedRows), mostColumns);
    const rows = Math.ceil(count / columns);
    return { columns, rows, size: Math.min(hand.clientWidth / columns, hand.clientHeight / rows / 2.3) };
  });
  const best = layouts.reduce((one, other) => (other.size > 1.15 * one.size ? other : one));
  hand.style.setProperty("--columns", String(best.columns));
  hand.style.setProperty("--rows", String(best.rows));
  hand.style.setProperty("--least-height", `${LEAST_CARD.height}px`);
}

/** Takes the largest type in which every clue is whole and in sight. If there is none, the hand scrolls. */
function arrangeClues() {
  const styles = [
    ...ROOMY_FONTS.map((font) => ({ font, isTight: false })),
    ...TIGHT_FONTS.map((font) => ({ font, isTight: true })),
  ];
  hand.classList.remove("scrolling");
  for (const { font, isTight } of styles) {
    for (const columns of [2, 3, 1, 4]) {
      setClueStyle(font, isTight, columns);
      if (![hand, ...hand.querySelectorAll(".text")].some(overflows)) return;
    }
  }
  setClueStyle(12, true, 2);
  hand.classList.add("scrolling");
}

/**
 * @param {number} font
 * @param {boolean} isTight
 * @param {number} columns
 */
function setClueStyle(font, isTight, columns) {
  hand.classList.toggle("tight", isTight);
  hand.style.setProperty("--columns", String(columns));
  hand.style.setProperty("--font", `${font}px`);
}

hand.onkeydown = (event) => {
  const step = KEY_STEPS.get(event.key);
  if (!step) return;
  event.preventDefault();
  const buttons = [...choices.keys()];
  const next = buttons.at((buttons.findIndex((button) => button === event.target) + step) % buttons.length);
  for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
  next?.focus();
};
// Arranging may bring a scroll bar, and so resize the hand. An observer may not do that before the next frame.
new ResizeObserver(() => requestAnimationFrame(arrange)).observe(hand);
