// The countdown. Each view says how many seconds are left, and the page counts down from there until the next.

/** @import { RoomView } from "./protocol.js" */
import { byId, setText } from "./dom.js";

const INTERVAL = 200; // in milliseconds
const HURRY = 10; // so many seconds, or fewer, are shown in red

/** @type {number | null} When the time is up. It is by `Date.now()`, as `performance.now()` stops while a phone sleeps. */
let deadline = null;
/** @type {number | null} Since when the clock has stood still, or null while it runs. */
let standingAt = null;
let wholeTime = 1;

/** @param {RoomView} view */
export function setClock(view) {
  deadline = view.seconds_left === null ? null : Date.now() + 1000 * view.seconds_left;
  standingAt = view.clock_running ? null : Date.now();
  wholeTime = view.seconds_total || 1;
  byId("clock").classList.toggle("doubt", view.vote !== null);
  drawClock();
}

/** For when the line is down: the server's clock may have stopped too. The next view starts ours again. */
export function stopClock() {
  standingAt ??= Date.now();
  drawClock();
}

function drawClock() {
  const left = deadline === null ? null : Math.max(deadline - (standingAt ?? Date.now()), 0) / 1000;
  const seconds = left === null ? null : Math.ceil(left);
  const clock = byId("clock");
  clock.style.setProperty("--left", String(Math.min((left ?? 0) / wholeTime, 1)));
  clock.classList.toggle("hurry", seconds !== null && seconds <= HURRY);
  clock.classList.toggle("stopped", standingAt !== null);
  setText("seconds", String(seconds ?? "–"));
  setText("countdown", seconds === null ? "" : ` (${seconds} s)`);
}

setInterval(drawClock, INTERVAL);
