// Cards as DOM nodes, and in words for a screen reader.

/** @import { CardReading, ClueCard, Color, Face, Icon } from "./protocol.js" */
import { element } from "./dom.js";

const ICONS = { pizza: "pizza", sun: "sole", star: "stella" };
// Each colour also has a shape, for players who cannot tell the colours apart.
const COLORS = {
  red: { shape: "●", label: "rosso" },
  yellow: { shape: "▲", label: "giallo" },
  green: { shape: "■", label: "verde" },
  blue: { shape: "◆", label: "blu" },
};
const JUDGED = { whole: "per intero", part: "in parte", letter: "solo la lettera" };

/** @param {Icon} name */
function iconNode(name) {
  const node = element("span", `icon ${name}`);
  node.role = "img";
  node.ariaLabel = `icona ${ICONS[name]}`;
  return node;
}

/**
 * One side of a letter card.
 * @param {Face} face
 * @param {string | null} counting The letters that count now, or null for all. The others are dimmed.
 * @param {string} tag
 */
export function faceNode(face, counting, tag = "div") {
  const letters = face.letters.map(({ char, color }) => {
    const counts = counting === null || counting.includes(char);
    const node = element("span", `letter ${color}`, char);
    node.dataset.shape = COLORS[color].shape;
    node.classList.toggle("off", !counts);
    node.role = "img";
    node.ariaLabel = `${char} su ${COLORS[color].label}${counts ? "" : ", non vale"}`;
    return node;
  });
  return element(tag, "face", ...letters, iconNode(face.icon));
}

/**
 * A clue card: its text and icon, between a band of each of its colours.
 * @param {ClueCard} card
 * @param {string} tag
 */
export function clueNode(card, tag = "div") {
  const [left, right] = card.colors;
  const text = element("span", "text", element("span", "", iconNode(card.icon), element("b", "", card.text)));
  // The text comes first for a screen reader. The style sheet puts it between the bands.
  return element(tag, "clue", text, bandNode(left), bandNode(right));
}

/** @param {Color} color */
function bandNode(color) {
  const node = element("span", `band ${color}`, element("small", "", COLORS[color].label));
  node.dataset.shape = COLORS[color].shape;
  node.role = "img";
  node.ariaLabel = COLORS[color].label;
  return node;
}

/**
 * A label that says how much of a card the judge checks.
 * @param {CardReading["judged"]} judged
 */
export function badgeNode(judged) {
  return element("span", `badge ${judged}`, JUDGED[judged]);
}
