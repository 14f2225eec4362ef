// Cards as DOM nodes.

/** @import { ClueCard, Color, Face, Icon } from "./protocol.js" */
import { element } from "./dom.js";

const ICONS = {
  pizza: { symbol: "🍕", label: "pizza" },
  sun: { symbol: "☀️", label: "sole" },
  star: { symbol: "★", label: "stella" },
};
// Each colour also has a shape, for players who cannot tell the colours apart.
const COLORS = {
  red: { shape: "●", label: "rosso" },
  yellow: { shape: "▲", label: "giallo" },
  green: { shape: "■", label: "verde" },
  blue: { shape: "◆", label: "blu" },
};

/** @param {Icon} name */
function iconNode(name) {
  const node = element("span", `icon ${name}`, ICONS[name].symbol);
  node.role = "img";
  node.ariaLabel = ICONS[name].label;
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
    const node = element("span", `letter ${color}`, char, element("i", "", COLORS[color].shape));
    node.classList.toggle("off", !counts);
    node.role = "img";
    node.ariaLabel = `${char} su ${COLORS[color].label}${counts ? "" : ", non vale"}`;
    return node;
  });
  return element(tag, "face", ...letters, iconNode(face.icon));
}

/**
 * A clue card: its icon and text, between a band of each of its colours.
 * @param {ClueCard} card
 * @param {string} tag
 */
export function clueNode(card, tag = "div") {
  const [left, right] = card.colors;
  const text = element("span", "text", iconNode(card.icon), element("b", "", card.text));
  return element(tag, "clue", bandNode(left), text, bandNode(right));
}

/** @param {Color} color */
function bandNode(color) {
  const { shape, label } = COLORS[color];
  return element("span", `band ${color}`, shape, element("small", "", label));
}
