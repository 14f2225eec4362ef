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
