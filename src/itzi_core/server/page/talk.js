// Hold to talk: a button that records while it is down, by finger, mouse, Space or Enter.

/** @import { ServerInfo } from "./protocol.js" */
import { call } from "./link.js";
import { whileHeld } from "./press.js";

// In milliseconds.
const LONGEST_PRESS = 10000;
const SHORTEST_PRESS = 250;
const TAIL = 150; // recording goes on this long after the press, as a finger often lifts before the last syllable ends

/** @type {MediaStream | null} It stays open while the page is in sight, or each word would lose its start. */
let microphone = null;

document.addEventListener("visibilitychange", () => {
  if (document.hidden) microphone?.getTracks().forEach((track) => track.stop());
});

/**
 * Why nobody can talk on this page, or "" if they can.
 * @param {ServerInfo | null} server Null if it does not answer.
 */
export function obstacle(server) {
  if (server && !server.voice) return "Per giocare a voce, il server va avviato con --voice.";
  if (!isSecureContext) return "Il browser dà il microfono solo con HTTPS: il server va avviato con --cert.";
  if (!navigator.mediaDevices || !window.MediaRecorder) return "Questo browser non sa registrare.";
  return "";
}

/**
 * Starts to record.
 * @param {MediaStream} stream
 * @param {(clip: Blob) => void} take
 * @returns {() => boolean} A function that stops. It gives false, and no clip is taken, if it is called too soon.
 */
function record(stream, take) {
  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 48000 });
  /** @type {Blob[]} */
  const pieces = [];
  recorder.ondataavailable = (event) => pieces.push(event.data);
  recorder.start();
  const startedAt = performance.now();
  return () => {
    const isLongEnough = performance.now() - startedAt >= SHORTEST_PRESS;
    if (isLongEnough) recorder.onstop = () => take(new Blob(pieces));
    setTimeout(() => recorder.stop(), TAIL);
    return isLongEnough;
  };
}

/**
 * @param {HTMLElement} button
 * @param {() => (clip: Blob) => void} begin Called as the button goes down. It gives the function that takes the clip.
 * @param {(text: string) => void} note Tells the player why there is no clip.
 */
export function holdToTalk(button, begin, note) {
  /** @type {{stop?: () => boolean, timer?: number} | null} The press that is going on. It has `stop` once it records. */
  let held = null;

  async function down() {
    if (held) return;
    const press = (held = {});
    const take = begin();
    try {
      if (!microphone?.active) {
        const why = obstacle(await call("server").catch(() => null));
        if (why) return note(why);
        microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
      }
      // The player may have let go while the browser asked for permission.
      if (held !== press) return note("Il microfono è pronto: tieni premuto mentre parli.");
      held = { stop: record(microphone, take), timer: setTimeout(up, LONGEST_PRESS) };
      button.classList.add("talking");
    } catch {
      note("Non ho il microfono: permettilo nelle impostazioni del browser.");
    }
  }

  function up() {
    const press = held;
    held = null;
    button.classList.remove("talking");
    clearTimeout(press?.timer);
    if (press?.stop && !press.stop()) note("Tieni premuto mentre parli.");
  }

  whileHeld(button, down, up);
}
