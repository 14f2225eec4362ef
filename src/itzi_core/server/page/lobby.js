// Between games: the winner, the button that starts a game, and the settings, which all see and the host changes.

/** @import { RoomView, Send, ServerInfo, Variant } from "./protocol.js" */
import { offer } from "./buttons.js";
import { saveDeck } from "./deck.js";
import { byId, element, fill, setText, typedById } from "./dom.js";
import { IS_LOCAL } from "./link.js";
import { note } from "./news.js";

const UNSAVED_CARDS = "Le carte che hai scritto non sono salvate: correggile e salvale, sotto «Indizi».";

const settings = typedById("settings", HTMLFieldSetElement);

/**
 * @param {RoomView} view
 * @param {ServerInfo} server
 * @param {Send} send
 */
export function drawLobby(view, server, send) {
  byId("lobby").hidden = view.phase === "playing";
  arrangePanels(view);
  drawWinner(view);
  drawStart(view, send);
  drawSettings(view, server.variants, send);
  drawMode(view, server.variants);
}

/**
 * The invitation comes first in the first lobby, and after a game the rematch does. During a game the invitation and
 * the seats are in the menu. The note is always beside the buttons that it may explain.
 * @param {RoomView} view
 */
function arrangePanels({ phase }) {
  if (byId("room").dataset.phase === phase) return;
  byId("room").dataset.phase = phase;
  const [invite, begin, people] = [byId("invite"), byId("begin"), byId("people")];
  if (phase === "playing") byId("menu-panels").append(people, invite);
  else byId("gathering").append(...(phase === "lobby" ? [invite, begin, people] : [begin, people, invite]));
  byId(phase === "playing" ? "mine" : "start").after(byId("note"));
}

/** @param {RoomView} view */
function drawWinner({ phase, game }) {
  byId("result").hidden = phase !== "over";
  if (phase !== "over") setText("winner", "");
  else setText("winner", game?.winner === game?.viewer ? "Hai vinto tu!" : `Ha vinto ${game?.winner}!`);
}

/**
 * @param {RoomView} view
 * @param {Send} send
 */
function drawStart(view, send) {
  const isReady = view.seats.some((seat) => seat.id === view.seat && seat.ready);
  const mayDeal = view.phase === "lobby" && view.seat === view.host;
  const rule = startRule(view);
  const isWaiting = isReady && !mayDeal;
  const label = view.phase === "over" ? "Un'altra partita" : "Sono pronto";
  if (mayDeal) setText("start-label", "Comincia");
  else setText("start-label", isWaiting ? "Aspetto gli altri" : label);
  setText("consent", view.obstacle ?? rule);
  offer("start", {
    target: view.phase,
    whyNot: view.obstacle ?? (isWaiting ? `Hai già detto che ci sei. ${rule}` : ""),
    act: async () => ((await saveDeck(send)) ? send({ type: "start" }) : UNSAVED_CARDS),
  });
}

/** @param {RoomView} view */
function startRule(view) {
  if (IS_LOCAL) return "Qui giochi tu contro i bot, su questo dispositivo.";
  if (view.phase === "over") return "Si riparte quando lo chiedono tutti, o allo scadere se lo chiede metà del tavolo.";
  if (view.seat === view.host) return "Quando ci siete tutti, la partita la fai partire tu.";
  return `La partita la fa partire ${hostName(view)}.`;
}

/** @param {RoomView} view */
function hostName(view) {
  return view.seats.find(({ id }) => id === view.host)?.name ?? "chi ospita";
}

/**
 * Names the variant that is being played, or between games the one that is chosen, and says its rule.
 * @param {RoomView} view
 * @param {Variant[]} variants
 */
function drawMode(view, variants) {
  const rules = view.phase === "playing" && view.game ? view.game.rules : view.settings;
  const variant = variants.find(({ id }) => id === rules.variant);
  const title = `${variant?.label ?? rules.variant}${rules.reverse ? ", al contrario" : ""}. `;
  const reverse = rules.reverse ? "Hai in mano gli indizi, e sul tavolo escono le lettere. " : "";
  for (const id of ["mode", "menu-mode"]) {
    fill(byId(id), rules, () => [element("b", "", title), new Text(reverse + (variant?.description ?? ""))]);
  }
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
  setText("chooser", settings.disabled ? `Qui sceglie ${hostName(view)}, che ospita.` : "");
  for (const field of [...settings.querySelectorAll("input"), ...settings.querySelectorAll("select")]) {
    const value = view.settings[field.name];
    const isBeingTyped = field.type === "number" && field === document.activeElement;
    if (!isBeingTyped) show(field, value);
    field.onchange = async () => {
      if (!field.reportValidity()) return;
      const failure = await send({ type: "configure", settings: { [field.name]: valueOf(field) } });
      setText("settings-note", failure);
      if (failure) show(field, value);
      else note("");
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

/**
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {unknown} value
 */
function show(field, value) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = Boolean(value);
  else field.value = String(value ?? "");
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
function valueOf(field) {
  if (field instanceof HTMLSelectElement) return field.value || null;
  return field.type === "checkbox" ? field.checked : field.valueAsNumber;
}
