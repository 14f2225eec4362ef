// The seats and the settings, which everyone sees and the host changes.

/** @import { RoomView, Seat, Send, Variant } from "./protocol.js" */
import { byId, element, fill, typedById } from "./dom.js";

const dialog = typedById("dialog", HTMLDialogElement);
const settings = typedById("settings", HTMLFieldSetElement);
const startButton = typedById("start", HTMLButtonElement);

/**
 * Asks the player to confirm something.
 * @param {string} question
 * @param {string} yes The label of the button that confirms.
 * @param {boolean} mayRelease Whether to offer also "Ridai il posto".
 * @returns {Promise<string>} "yes", "release", or "" if the player cancels.
 */
export function ask(question, yes, mayRelease = false) {
  byId("question").textContent = question;
  byId("confirm").textContent = yes;
  byId("release").hidden = !mayRelease;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

/**
 * @param {RoomView} view
 * @param {Send} send
 */
export function drawSeats(view, send) {
  const shown = [view.seat, view.seats, view.host, view.phase, view.game?.speaker, view.game?.seats];
  fill(byId("seats"), shown, () => view.seats.map((seat) => element("li", "", seatNode(seat, view, send))));
}

export function clearSeats() {
  fill(byId("seats"), null, () => []);
}

/**
 * @param {Seat} seat
 * @param {RoomView} view
 * @param {Send} send
 */
function seatNode(seat, view, send) {
  const isMine = seat.id === view.seat;
  const mayRemove = view.seat === view.host && !isMine && !seat.bot;
  const node = element(
    mayRemove ? "button" : "span",
    "chip",
    element("bdi", "", seat.name),
    element("b", "", roleOf(seat, view)),
    element("small", "", stateOf(seat, view)),
  );
  node.classList.toggle("me", isMine);
  node.classList.toggle("away", !seat.present);
  if (mayRemove) node.onclick = () => offerToRemove(seat, send);
  return node;
}

/**
 * What follows a name: "Speaker", a player's number of cards, or "ospita" for a host who holds none.
 * @param {Seat} seat
 * @param {RoomView} view
 */
function roleOf(seat, view) {
  if (seat.dealt && view.game) {
    if (seat.name === view.game.speaker) return "Speaker";
    const inGame = view.game.seats.find(({ player }) => player === seat.name);
    if (inGame) return String(inGame.cards);
  }
  return seat.id === view.host ? "ospita" : "";
}

/**
 * @param {Seat} seat
 * @param {RoomView} view
 */
function stateOf(seat, view) {
  if (!seat.present) return "assente";
  if (seat.ready) return "pronto";
  return seat.passed && view.phase === "playing" ? "passa" : "";
}

/**
 * @param {Seat} seat
 * @param {Send} send
 */
async function offerToRemove(seat, send) {
  const question = seat.present
    ? `Togliere ${seat.name} dal tavolo?`
    : `${seat.name} non c'è. Ridare il posto a chi si siede con questo nome, o toglierlo?`;
  const choice = await ask(question, `Togli ${seat.name}`, !seat.present);
  if (choice) send({ type: choice === "yes" ? "remove" : "release", seat: seat.id });
}

/**
 * @param {RoomView} view
 * @param {Variant[]} variants
 * @param {Send} send
 */
export function drawLobby(view, variants, send) {
  drawSettings(view, variants, send);
  byId("winner").textContent = view.game?.winner ? `🏆 Ha vinto ${view.game.winner}!` : "";
  byId("consent").hidden = !view.game && view.seat === view.host; // the host starts the first game alone
  startButton.disabled = isReady(view);
  startButton.onclick = () => send({ type: "start" });
}

/**
 * @param {RoomView} view
 * @param {number | null} seconds How long the table still waits for those who are not ready.
 */
export function labelStartButton(view, seconds) {
  startButton.textContent = seconds === null ? startLabel(view) : `${startLabel(view)} (${seconds} s)`;
}

/** @param {RoomView} view */
function startLabel(view) {
  if (isReady(view)) return "Aspetto gli altri";
  if (view.phase === "over") return "Un'altra partita";
  return view.seat === view.host ? "Comincia" : "Sono pronto";
}

/** @param {RoomView} view */
function isReady(view) {
  return view.seats.some((seat) => seat.id === view.seat && seat.ready);
}

/**
 * Each field of the form has the name of the setting that it shows.
 * @param {RoomView} view
 * @param {Variant[]} variants
 * @param {Send} send
 */
function drawSettings(view, variants, send) {
  const people = view.seats.filter((seat) => !seat.bot).map((seat) => ({ id: seat.id, label: seat.name }));
  fillMenu("variant", variants);
  fillMenu("speaker", [{ id: "", label: "Nessuno" }, ...people]);
  settings.disabled = view.seat !== view.host;
  for (const field of [...settings.querySelectorAll("input"), ...settings.querySelectorAll("select")]) {
    const value = view.settings[field.name];
    const isBeingTyped = field.type === "number" && field === document.activeElement;
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = Boolean(value);
    else if (!isBeingTyped) field.value = String(value ?? "");
    field.onchange = () => {
      if (field.reportValidity()) send({ type: "configure", settings: { [field.name]: valueOf(field) } });
    };
  }
}

/**
 * @param {string} menu The id of a <select>.
 * @param {{id: string, label: string}[]} choices
 */
function fillMenu(menu, choices) {
  fill(byId(menu), choices, () => choices.map(({ id, label }) => new Option(label, id)));
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
function valueOf(field) {
  if (field instanceof HTMLSelectElement) return field.value || null;
  return field.type === "checkbox" ? field.checked : field.valueAsNumber;
}
