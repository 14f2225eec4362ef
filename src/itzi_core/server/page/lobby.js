// The seats and the settings, which everyone sees and the host changes.

import { $, element, fill } from "./cards.js";

export const VARIANTS = {
  classic: ["Classica", "Valgono tutte le lettere."],
  colors: ["Occhio ai colori", "Valgono le lettere sui due colori dell'indizio."],
  icon: ["Attento all'icona", "Valgono le carte con l'icona dell'indizio."],
  combo: ["Combo", "Valgono i colori dell'indizio, o la sua icona."],
};

export function ask(question, yes, mayRelease = false) {
  $("question").textContent = question;
  $("confirm").textContent = yes;
  $("release").hidden = !mayRelease;
  $("dialog").returnValue = "";
  $("dialog").showModal();
  return new Promise((resolve) => ($("dialog").onclose = () => resolve($("dialog").returnValue)));
}

export function drawSeats(view, send) {
  const cards = (seat) => view.game?.seats.find(({ player }) => player === seat.name && seat.dealt)?.cards;
  const speaker = view.game?.speaker;
  fill($("seats"), [view.seats, view.host, speaker, view.phase, view.seats.map(cards)], () =>
    view.seats.map((seat) => {
      const state = !seat.present ? "assente" : seat.ready ? "pronto" : seat.passed && view.phase === "playing" ? "passa" : "";
      const role = seat.dealt && seat.name === speaker ? "Speaker" : (cards(seat) ?? (seat.id === view.host ? "ospita" : ""));
      const mayRemove = view.seat === view.host && seat.id !== view.seat && !seat.bot;
      const chip = element(mayRemove ? "button" : "span", `chip${seat.id === view.seat ? " me" : ""}${seat.present ? "" : " away"}`,
        element("bdi", "", seat.name), element("b", "", role), element("small", "", state));
      chip.onclick = mayRemove && (async () => {
        const choice = await ask(seat.present ? `Togliere ${seat.name} dal tavolo?`
          : `${seat.name} non c'è. Ridare il posto a chi si siede con questo nome, o toglierlo?`, `Togli ${seat.name}`, !seat.present);
        if (choice) send({ type: choice === "yes" ? "remove" : "release", seat: seat.id });
      });
      return element("li", "", chip);
    }));
}

export function drawLobby(view, send) {
  const field = (name) => $("settings").elements[name];
  const options = (pairs) => () => pairs.map(([value, text]) => new Option(text, value));
  const people = view.seats.filter((seat) => !seat.bot).map((seat) => [seat.id, seat.name]);
  fill(field("variant"), 0, options(Object.entries(VARIANTS).map(([id, [label]]) => [id, label])));
  fill(field("speaker"), people, options([["", "Nessuno"], ...people]));
  for (const input of $("settings").elements) {
    if (input.type === "checkbox") input.checked = view.settings[input.name];
    else if (input.type !== "number" || input !== document.activeElement) input.value = view.settings[input.name] ?? "";
  }
  $("settings").disabled = view.seat !== view.host;
  $("settings").onchange = ({ target }) => {
    const value = target.type === "checkbox" ? target.checked : target.type === "number" ? target.valueAsNumber : target.value || null;
    if (target.reportValidity()) send({ type: "configure", settings: { [target.name]: value } });
  };
  const isReady = view.seats.find((seat) => seat.id === view.seat).ready;
  $("winner").textContent = view.game?.winner ? `🏆 Ha vinto ${view.game.winner}!` : "";
  $("consent").hidden = !view.game && view.seat === view.host;
  $("start").disabled = isReady;
  $("start").onclick = () => send({ type: "start" });
  $("start").label = isReady ? "Aspetto gli altri" : view.phase === "over" ? "Un'altra partita" : view.seat === view.host ? "Comincia" : "Sono pronto";
}
