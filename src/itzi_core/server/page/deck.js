// The lobby's choice of clues: the themes, and the host's own cards, each with how it will be judged.

/** @import { CardReading, RoomView, Send, ServerInfo, Theme } from "./protocol.js" */
import { badgeNode } from "./cards.js";
import { byId, counted, element, fill, setText, typedById } from "./dom.js";
import { forThisTab } from "./storage.js";

const themes = typedById("themes", HTMLFieldSetElement);
const box = typedById("cards", HTMLTextAreaElement);

/** @type {Promise<unknown>} Changes are sent one at a time, so that the last one made is the last to arrive. */
let sending = Promise.resolve();
let unanswered = 0;

/** What the host has typed and not yet saved is kept under this name. No view may overwrite it. */
function draftName() {
  return `${location.hash} cards`;
}

/**
 * @param {RoomView} view
 * @param {ServerInfo} server
 * @param {Send} send
 */
export function drawDeck(view, server, send) {
  if (view.phase === "playing") return;
  const isHost = view.seat === view.host;
  themes.disabled = !isHost;
  byId("cards-form").hidden = !isHost;
  setText("deck-summary", summary(view, server.themes));
  setText("cards-limits", `Una per riga: fino a ${server.most_cards} carte, di ${server.longest_card} caratteri.`);
  fill(byId("theme-list"), server.themes, () => server.themes.map(themeNode));
  if (unanswered === 0) checkThemes(view.settings.themes);
  themes.onchange = async () => {
    const chosen = [...themes.querySelectorAll("input")].filter(({ checked }) => checked).map(({ value }) => value);
    if (!(await change({ type: "configure", settings: { themes: chosen } }, send, "themes-note"))) {
      checkThemes(view.settings.themes);
    }
  };

  const text = forThisTab.text(draftName()) ?? view.own_cards.map(({ text }) => text).join("\n");
  if (box.value !== text && document.activeElement !== box) box.value = text;
  fill(byId("readings"), view.own_cards, () => view.own_cards.map(readingNode));
  box.onchange = () => saveCards(send);
  byId("cards-form").onsubmit = (event) => {
    event.preventDefault();
    saveCards(send);
  };
}

/**
 * Saves the cards that a host has typed and left, waits for every change to the deck, and gives whether all is saved.
 * @param {Send} send
 */
export async function saveDeck(send) {
  const hasDraft = () => !byId("cards-form").hidden && forThisTab.text(draftName()) !== null;
  await sending;
  if (hasDraft()) saveCards(send);
  await sending;
  return !hasDraft();
}

/**
 * Sends a change after the earlier ones, shows why it failed if it did, and gives whether it was carried out.
 * @param {Parameters<Send>[0]} command
 * @param {Send} send
 * @param {string} noteId
 */
async function change(command, send, noteId) {
  unanswered += 1;
  const answer = sending.then(() => send(command));
  sending = answer;
  const failure = await answer;
  unanswered -= 1;
  setText(noteId, failure);
  return failure === "";
}

/** @param {Send} send */
function saveCards(send) {
  const text = box.value;
  sending = change({ type: "cards", text }, send, "cards-note").then((isSaved) => {
    box.ariaInvalid = String(!isSaved);
    if (isSaved && box.value === text) forThisTab.keepText(draftName(), null);
  });
}

/** @param {string[]} chosen */
function checkThemes(chosen) {
  for (const input of themes.querySelectorAll("input")) input.checked = chosen.includes(input.value);
}

/**
 * @param {RoomView} view
 * @param {Theme[]} allThemes
 */
function summary({ own_cards, settings }, allThemes) {
  const own = own_cards.length > 0 ? [counted(own_cards.length, "carta vostra", "carte vostre")] : [];
  const labels = allThemes.filter(({ id }) => settings.themes.includes(id)).map(({ label }) => label);
  return [...own, ...labels].join(", ") || "tutto il mazzo";
}

/** @param {Theme} theme */
function themeNode({ id, label, clues }) {
  const input = Object.assign(document.createElement("input"), { type: "checkbox", value: id });
  return element("label", "", input, `${label} `, element("small", "", String(clues)));
}

/** @param {CardReading} card */
function readingNode({ text, judged, message }) {
  return element("li", "", element("bdi", "", text), badgeNode(judged), element("small", "", message));
}

box.oninput = () => forThisTab.keepText(draftName(), box.value);
