// Shows what the server sends and sends what the player does. It knows no rule of the game.
import { clue, element, face } from "./cards.js";

const $ = (id) => document.getElementById(id);
const show = (id, visible) => { $(id).hidden = !visible; };
const FRESH_MS = 1200;

let socket, screen, noteTimer;
let chosen = null; // the card that was tapped; with none, the library picks one
let typing = null; // the round on the table when the player began this answer
let previous = { round: null, at: 0 };

function connect() {
  socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
  socket.onopen = () => {
    show("note", false);
    send({ do: "hello", token: localStorage.getItem("itzi-seat") });
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.token) localStorage.setItem("itzi-seat", message.token);
    if (message.note) note(message.note);
    if (message.screen) update(message.screen);
  };
  socket.onclose = () => {
    note("Connessione persa, riprovo…");
    setTimeout(connect, 1000);
  };
}

function send(message) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify({ game: screen?.game, round: screen?.view?.round, ...message }));
  return true;
}

function note(text) {
  $("note").textContent = text;
  show("note", true);
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => show("note", false), 5000);
}

function update(next) {
  if (next.game !== screen?.game || next.view?.round !== screen?.view?.round) {
    // Someone was quicker. What is still being typed was meant for the old card, and must not be fined.
    previous = { round: next.game === screen?.game && $("answer").value ? typing : null, at: Date.now() };
    $("answer").value = "";
    chosen = typing = null;
  }
  screen = next;
  render();
}

function render() {
  const { me, view, running, variants } = screen;
  show("join", me === null);
  show("leave", me !== null);
  show("lobby", me !== null && !running);
  show("game", running);
  show("winner", view && !running);
  if (!$("variant").length) {
    for (const [value, [label]] of Object.entries(variants)) $("variant").add(new Option(label, value));
    $("variant").onchange();
  }
  renderPeople();
  $("mode").textContent = running ? `${variants[view.rules.variant][0]} · turno ${view.round}` : "";
  $("winner").textContent = view ? `🏆 Vince ${view.winner}!` : "";
  show("play", view?.can_play);
  show("hint", view?.can_play);
  show("spoken", view?.can_play);
  show("pass", view?.can_skip && view.viewer !== null);
  show("challenge", view?.challengeable);
  $("pass").disabled = screen.passed.includes(me);
  renderEvents();
  $("hand").replaceChildren(...(running ? view.hand.map(handCard) : []));
  if (!running) return;
  const { table, ruling } = view;
  $("table").replaceChildren(view.reverse ? face(table, null, screen.labels) : clue(table, screen.labels));
  show("ruling", ruling);
  show("ruling-buttons", view.can_rule && view.viewer !== null);
  $("question").textContent = ruling ? ruling.message + (view.speaker ? ` Decide ${view.speaker}.` : "") : "";
}

function renderPeople() {
  const { me, view, running, passed } = screen;
  $("people").replaceChildren(...screen.people.map(({ name, online, absent }) => {
    const seat = running && view.seats.find((seat) => seat.player === name && !seat.left);
    const item = element("li", `${name === me ? "me" : ""} ${online ? "" : "away"}`, element("bdi", "", name));
    if (seat) item.append(element("b", "", seat.cards));
    if (running && !seat) item.append(element("small", "", view.speaker === name ? "Speaker" : "guarda"));
    if (passed.includes(name)) item.append(element("small", "", "passa"));
    if (absent && me !== null) {
      const drop = element("button", "quiet", "Togli");
      drop.onclick = () => send({ do: "drop", name });
      item.append(drop);
    }
    return item;
  }));
}

function renderEvents() {
  const told = screen.events.filter(({ type }) => !["Revealed", "RulingRequested"].includes(type)).reverse();
  const latest = told.find(({ type }) => type !== "Drew" && type !== "Won");
  $("latest").className = latest?.type ?? "";
  $("latest").textContent = latest?.message ?? "";
  $("events").replaceChildren(...told.filter((event) => event !== latest).map((event) => element("li", "", event.message)));
}

function handCard(card) {
  const { view, labels } = screen;
  const ways = view.options.filter((way) => way.card === card.id).map((way) => {
    const node = view.reverse ? clue(card, labels, "button") : face(card.faces[way.face], way.letters, labels, "button");
    if (view.reverse) node.querySelector(".text").append(element("small", "", [...way.letters].join(" ") || "—"));
    const isChosen = chosen?.card === way.card && chosen?.face === way.face;
    node.classList.toggle("useless", !way.letters);
    node.ariaPressed = isChosen;
    node.onclick = () => {
      chosen = isChosen ? null : { card: way.card, face: way.face };
      render();
    };
    return node;
  });
  return element("div", view.reverse ? "card wide" : "card", ...ways);
}

function onSubmit(id, action) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

onSubmit("join", () => send({ do: "sit", name: $("name").value }));
onSubmit("lobby", () => send({
  do: "start", variant: $("variant").value, reverse: $("reverse").checked, easy: $("easy").checked, speaker: $("speaker").checked,
}));
onSubmit("play", () => {
  if (!send({ do: "play", answer: $("answer").value, round: typing ?? screen.view.round, ...chosen })) return;
  $("answer").value = "";
  chosen = typing = null;
});
$("answer").oninput = () => {
  const isTail = previous.round !== null && Date.now() - previous.at < FRESH_MS;
  typing = $("answer").value ? typing ?? (isTail ? previous.round : screen.view.round) : null;
};
$("variant").onchange = () => { $("variant-help").textContent = screen.variants[$("variant").value][1]; };
$("pass").onclick = () => send({ do: "pass" });
$("hint").onclick = () => send({ do: "hint" });
$("spoken").onclick = () => (chosen ? send({ do: "play", answer: null, ...chosen }) : note("Prima tocca la carta che giochi."));
$("challenge").onclick = () => send({ do: "challenge", play_id: screen.view.challengeable });
$("rule-yes").onclick = () => send({ do: "rule", play_id: screen.view.ruling.play_id, valid: true });
$("rule-no").onclick = () => send({ do: "rule", play_id: screen.view.ruling.play_id, valid: false });
$("leave").onclick = () => (!screen.running || confirm("Lasci la partita?")) && send({ do: "leave" });

connect();
