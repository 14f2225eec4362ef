// Cards as DOM nodes. Text only ever goes in as text.

const ICONS = { pizza: "🍕", sun: "☀️", star: "★" };
// Each colour also has a shape, for players who cannot tell the colours apart.
const SHAPES = { red: "●", yellow: "▲", green: "■", blue: "◆" };

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function icon(name, labels) {
  const node = element("span", `icon ${name}`, ICONS[name]);
  node.role = "img";
  node.ariaLabel = labels[name];
  return node;
}

// `counting` holds the letters that count now; the others are dimmed.
export function face(data, counting, labels, tag = "div") {
  const letters = data.letters.map(({ char, color }) => {
    const off = counting !== null && !counting.includes(char);
    const node = element("span", `letter ${color}${off ? " off" : ""}`, char, element("i", "", SHAPES[color]));
    node.role = "img";
    node.ariaLabel = `${char} su ${labels[color]}${off ? ", non vale" : ""}`;
    return node;
  });
  return element(tag, "face", ...letters, icon(data.icon, labels));
}

export function clue(data, labels, tag = "div") {
  const [left, right] = data.colors.map((color) =>
    element("span", `band ${color}`, SHAPES[color], element("small", "", labels[color])));
  return element(tag, "clue", left, element("span", "text", icon(data.icon, labels), element("b", "", data.text)), right);
}
