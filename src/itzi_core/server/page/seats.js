// Who is at the table: in brief above the game, and in full in the lobby or, during a game, in the menu.

/** @import { RoomView, Seat, Send } from "./protocol.js" */
import { ask } from "./dialogs.js";
import { byId, counted, element, fill } from "./dom.js";
import { note } from "./news.js";

const MOST_IN_ONE_LINE = 3; // with more players, each has the name above the number of cards

/**
 * @param {RoomView} view
 * @param {Send} send
 */
export function drawSeats(view, send) {
  const shown = [view.seat, view.seats, view.host, view.phase, view.game?.speaker, view.game?.seats];
  fill(byId("seats"), shown, () => view.seats.map((seat) => seatNode(seat, view, send)));
  const players = view.seats.filter((seat) => cardsOf(seat, view) !== null);
  fill(byId("scores"), shown, () => players.map((seat) => scoreNode(seat, view)));
  byId("scores").classList.toggle("crowded", players.length > MOST_IN_ONE_LINE);
}

/**
 * How many cards a seat holds, or null if it is not a player of this game.
 * @param {Seat} seat
 * @param {RoomView} view
 */
function cardsOf(seat, view) {
  return (seat.dealt ? view.game?.seats.find(({ player }) => player === seat.name)?.cards : null) ?? null;
}

/**
 * @param {Seat} seat
 * @param {RoomView} view
 */
function scoreNode(seat, view) {
  const cards = cardsOf(seat, view);
  const spoken = element("span", "unseen", ` ${cards === 1 ? "carta" : "carte"} ${stateOf(seat, view)}`);
  const node = element("li", "chip", element("bdi", "", seat.name), element("b", "", String(cards)), spoken);
  node.classList.toggle("me", seat.id === view.seat);
  node.classList.toggle("away", !seat.present);
  node.classList.toggle("passed", stateOf(seat, view) === "passa");
  node.classList.toggle("last-card", cards === 1);
  return node;
}

/**
 * @param {Seat} seat
 * @param {RoomView} view
 * @param {Send} send
 */
function seatNode(seat, view, send) {
  const isMine = seat.id === view.seat;
  const cards = cardsOf(seat, view);
  const facts = [
    isMine && "tu",
    seat.id === view.host && "ospita",
    seat.dealt && seat.name === view.game?.speaker && "Speaker",
    cards !== null && counted(cards, "carta", "carte"),
    stateOf(seat, view),
  ];
  const about = element(
    "span",
    "",
    element("bdi", "", seat.name),
    element("small", "", facts.filter(Boolean).join(" · ")),
  );
  const node = element("li", "", about);
  node.classList.toggle("me", isMine);
  node.classList.toggle("away", !seat.present);
  node.classList.toggle("ready", seat.ready);
  if (view.seat === view.host && !isMine && !seat.bot) {
    const button = element("button", "quiet", "Togli");
    button.ariaLabel = `Togli ${seat.name}`;
    button.onclick = () => offerToRemove(seat, send);
    node.append(button);
  }
  return node;
}

/**
 * @param {Seat} seat
 * @param {RoomView} view
 */
function stateOf(seat, view) {
  if (seat.released) return "posto da ridare";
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
  if (choice) note(await send({ type: choice === "yes" ? "remove" : "release", seat: seat.id }));
}
