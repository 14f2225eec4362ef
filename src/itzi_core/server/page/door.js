// The front door, where a player gives a name and a table's code, or goes back to a table where they have a seat.

import { byId, element, setText, typedById } from "./dom.js";
import { call, explain, IS_LOCAL, isSeatGone } from "./link.js";
import { lasting } from "./storage.js";

const MOST_OFFERED = 3;

const nameBox = typedById("name", HTMLInputElement);
const codeBox = typedById("code", HTMLInputElement);
const enterButton = typedById("enter", HTMLButtonElement);

/** @param {string} text A code as people type it, such as "bcd fgh", or a table's whole link. */
function codeIn(text) {
  const afterHash = text.slice(text.lastIndexOf("#") + 1);
  return afterHash.toUpperCase().replace(/[^A-Z]/g, "");
}

export function codeInLink() {
  return codeIn(location.hash);
}

/** @returns {string[]} The codes of the tables at which this browser has sat, the latest first. */
function knownTables() {
  return lasting.value("tables") ?? [];
}

/**
 * The token of this browser's seat at a table, if it has one. That table becomes the first to be offered at the door.
 * @param {string} code
 */
export function tokenAt(code) {
  const token = code ? lasting.text(code) : null;
  if (token) lasting.keep("tables", [...new Set([code, ...knownTables()])].slice(0, MOST_OFFERED));
  return token;
}

/** @param {string} code */
export function forgetSeat(code) {
  lasting.keepText(code, null);
  lasting.keep(
    "tables",
    knownTables().filter((other) => other !== code),
  );
}

/** @param {string} message Why the player is here, if they did not ask to be. */
export function showDoor(message) {
  document.body.dataset.screen = "door";
  byId("door").hidden = false;
  setText("door-note", message);
  nameBox.value ||= lasting.text("name") ?? "";
  codeBox.value = IS_LOCAL ? "" : codeInLink();
  labelEnterButton();
  const others = knownTables().filter((code) => code !== codeInLink());
  byId("returns").replaceChildren(...others.map(offerTable));
}

export function hideDoor() {
  byId("door").hidden = true;
}

/**
 * A link back to a table, which goes away if the table no longer exists. Asking for the table rather than for the
 * seat's view keeps the player from seeming present there.
 * @param {string} code
 */
function offerTable(code) {
  const link = element("a", "button", `Torna al tuo tavolo ${code}`);
  link.setAttribute("href", `#${code}`);
  call(`tables/${code}`).catch((error) => {
    if (!isSeatGone(error)) return;
    forgetSeat(code);
    link.remove();
  });
  return link;
}

function labelEnterButton() {
  if (IS_LOCAL) enterButton.textContent = "Gioca contro i bot";
  else enterButton.textContent = codeBox.value.trim() ? "Siediti" : "Crea un tavolo";
}

/** Takes a seat at the table whose code is typed, or at a new table if none is. */
async function takeSeat() {
  if (!codeBox.value.trim()) codeBox.value = (await call("tables", {})).code; // a refused name then tries the same table
  const code = codeIn(codeBox.value);
  if (!code) return setText("door-note", "Il codice di un tavolo è fatto di lettere: controllalo.");
  if (!lasting.text(code)) {
    const { token } = await call(`tables/${code}/seats`, { name: nameBox.value });
    lasting.keepText(code, token);
  }
  lasting.keepText("name", nameBox.value);
  return code;
}

/** @param {() => void} enter Called once the page's address names a table at which the player has a seat. */
export function whenSeated(enter) {
  byId("door-form").onsubmit = async (event) => {
    event.preventDefault();
    enterButton.disabled = true;
    const code = await takeSeat().catch((error) => setText("door-note", explain(error)));
    enterButton.disabled = false;
    labelEnterButton();
    if (!code) return;
    history.replaceState(null, "", `#${code}`);
    enter();
  };
}

codeBox.oninput = labelEnterButton;
