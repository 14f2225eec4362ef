// Cards as DOM nodes. Text only ever goes in as text.

const ICONS = { pizza: "🍕", sun: "☀️", star: "★" };
// Each colour also has a shape, for players who cannot tell the colours apart.
const SHAPES = { red: "●", yellow: "▲", green: "■", blue: "◆" };

const LABELS = { red: "rosso", yellow: "giallo", green: "verde", blue: "blu", pizza: "pizza", sun: "sole", star: "stella" };

export const $ = (id) => document.getElementById(id);

// Redraws only when what is shown has changed, so that a tap never lands on a node that is being replaced.
export function fill(node, key, children) {
  const state = JSON.stringify(key);
  if (node.drawn !== state) node.replaceChildren(...children());
  node.drawn = state;
}

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function icon(name) {
  const node = element("span", `icon ${name}`, ICONS[name]);
  node.role = "img";
  node.ariaLabel = LABELS[name];
  return node;
}

// `counting` holds the letters that count now; the others are dimmed.
export function face(data, counting, tag = "div") {
  const letters = data.letters.map(({ char, color }) => {
    const off = counting !== null && !counting.includes(char);
    const node = element("span", `letter ${color}${off ? " off" : ""}`, char, element("i", "", SHAPES[color]));
    node.role = "img";
    node.ariaLabel = `${char} su ${LABELS[color]}${off ? ", non vale" : ""}`;
    return node;
  });
  return element(tag, "face", ...letters, icon(data.icon));
}

export function clue(data, tag = "div") {
  const [left, right] = data.colors.map((color) =>
    element("span", `band ${color}`, SHAPES[color], element("small", ""[color])));
  return element(tag, "clue", left, element("span", "text", icon(data.icon), element("b", "", data.text)), right);
}
