// Finding and making DOM nodes. Text only ever goes in as text, never as HTML.

/**
 * The element with this id. It is an error if the page has none.
 * @param {string} id
 */
export function byId(id) {
  return typedById(id, HTMLElement);
}

/**
 * The element with this id, which must be of this class, as in `typedById("name", HTMLInputElement)`.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function typedById(id, kind) {
  const node = document.getElementById(id);
  if (!(node instanceof kind)) throw new Error(`the page has no ${kind.name} with the id ${id}`);
  return node;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/** @type {WeakMap<HTMLElement, string>} */
const lastDrawn = new WeakMap();

/**
 * Gives a node new children, but only if the data that they show has changed. Otherwise a tap could land on a child
 * just as it is replaced by its twin, and be lost.
 * @param {HTMLElement} node
 * @param {unknown} data
 * @param {() => Node[]} makeChildren
 */
export function fill(node, data, makeChildren) {
  const drawn = JSON.stringify(data);
  if (lastDrawn.get(node) !== drawn) node.replaceChildren(...makeChildren());
  lastDrawn.set(node, drawn);
}

/**
 * Changes a node's text only if it is new, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * Starts the animation that a class of the style sheet has, even if the node has just played it.
 * @param {HTMLElement} node
 * @param {string} className
 */
export function animate(node, className) {
  node.classList.remove(className);
  node.getBoundingClientRect(); // makes the browser notice that the class was gone
  node.classList.add(className);
  node.onanimationend = () => node.classList.remove(className);
}

/**
 * Whether a node's content is larger than the node.
 * @param {Element} node
 */
export function overflows(node) {
  return node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
}

/**
 * Keeps the style sheet's `--visible-height` at what a phone's keyboard leaves of the screen. Android shrinks the page
 * by itself. An iPhone lays the keyboard over the page, and slides the page up.
 */
export function followKeyboard() {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const measure = () => {
    if (viewport.scale > 1.01) return; // the player has zoomed in, and the layout should hold still
    document.documentElement.style.setProperty("--visible-height", `${viewport.height}px`);
    document.documentElement.style.setProperty("--visible-top", `${viewport.offsetTop}px`);
  };
  viewport.onresize = viewport.onscroll = measure;
  measure();
}

/**
 * Empties or fills a text box. An Android keyboard holds a word as a "composition" until a space ends it, and would
 * write the old word back. Taking the focus away for an instant ends the composition, and leaves the keyboard open.
 * @param {HTMLInputElement} box
 * @param {string} text
 */
export function setBox(box, text) {
  const hasFocus = document.activeElement === box;
  if (hasFocus) box.blur();
  box.value = text;
  if (hasFocus) box.focus({ preventScroll: true });
}

/**
 * A count with its noun: `counted(1, "carta", "carte")` is "1 carta".
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many) {
  return `${count} ${count === 1 ? one : many}`;
}
