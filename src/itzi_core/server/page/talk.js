// Hold to talk: a button that records while it is down, by finger, mouse, Space or Enter.

import { call } from "./link.js";

const LONGEST = 10000; // in milliseconds
const SHORTEST = 250;
const TAIL = 150; // a finger often lifts before the last syllable ends

let microphone;

// Why nobody can talk on this page, or "" if they can.
export async function obstacle() {
  const { voice } = await call("server").catch(() => ({ voice: true }));
  if (!voice) return "Per giocare a voce, il server va avviato con --voice.";
  if (!isSecureContext) return "Il browser dà il microfono solo con HTTPS: il server va avviato con --cert.";
  return navigator.mediaDevices && window.MediaRecorder ? "" : "Questo browser non sa registrare.";
}

// The microphone stays open while the page is in sight, or each word would lose its start.
async function openMicrophone() {
  if (!microphone?.active) microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
  return microphone;
}
document.addEventListener("visibilitychange", () => document.hidden && microphone?.getTracks().forEach((track) => track.stop()));

// `begin` is called as the button goes down, and returns the function that will take the clip.
export function holdToTalk(button, begin, note) {
  let held = null;
  const hold = (press) => {
    held = press;
    button.classList.toggle("talking", Boolean(press?.recorder));
  };
  async function down() {
    if (held) return;
    const press = { take: begin() };
    hold(press);
    try {
      const why = microphone?.active ? "" : await obstacle();
      if (why) return note(why);
      const stream = await openMicrophone();
      if (held !== press) return note("Il microfono è pronto: tieni premuto mentre parli.");
      const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 48000 });
      const pieces = [];
      recorder.ondataavailable = ({ data }) => pieces.push(data);
      recorder.onstop = () => press.isLong && press.take(new Blob(pieces));
      recorder.start();
      hold(Object.assign(press, { recorder, since: performance.now(), timer: setTimeout(up, LONGEST) }));
    } catch {
      note("Non ho il microfono: permettilo nelle impostazioni del browser.");
    }
  }
  function up() {
    const press = held;
    hold(null);
    if (!press?.recorder) return;
    clearTimeout(press.timer);
    press.isLong = performance.now() - press.since >= SHORTEST;
    if (!press.isLong) note("Tieni premuto mentre parli.");
    setTimeout(() => press.recorder.stop(), TAIL);
  }
  const isKey = (event) => [" ", "Enter"].includes(event.key);
  button.onpointerdown = (event) => {
    button.setPointerCapture(event.pointerId);
    down();
  };
  button.onkeydown = (event) => void (isKey(event) && !event.repeat && down());
  button.onkeyup = (event) => void (isKey(event) && up());
  button.onpointerup = button.onpointercancel = button.onblur = up;
  button.onmousedown = button.oncontextmenu = (event) => event.preventDefault();
}
