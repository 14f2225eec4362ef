// Sound, vibration and confetti. The sounds are made by the browser, so there is nothing to download.

import { element, typedById } from "./dom.js";
import { lasting } from "./storage.js";

/** Each tune is its notes in hertz, and each buzz is milliseconds of vibration and of rest, in turn. */
const CUES = {
  card: { tune: [440], buzz: [] },
  good: { tune: [660, 880], buzz: [40] },
  fine: { tune: [233, 196, 147], buzz: [120, 60, 120] },
  vote: { tune: [587, 587], buzz: [30, 60, 30] },
  win: { tune: [523, 659, 784, 1047, 784, 1047], buzz: [80, 50, 80, 50, 240] },
  end: { tune: [523, 440, 523], buzz: [80] },
};
/** @typedef {keyof typeof CUES} Cue */

const NOTE_SECONDS = 0.12;
const CONFETTI = 48;
const CONFETTI_TIME = 4000; // in milliseconds

const sound = rememberedSwitch("sound");
const vibration = rememberedSwitch("vibration");
/** @type {AudioContext | null} A browser allows sound and vibration only once the page has been touched. */
let speaker = null;
let wasTouched = false;

/** @param {string} id A checkbox, which is on until the player turns it off. */
function rememberedSwitch(id) {
  const box = typedById(id, HTMLInputElement);
  box.checked = lasting.value(id) ?? true;
  box.onchange = () => {
    lasting.keep(id, box.checked);
    if (box.checked) signal("good");
  };
  return box;
}

/** @param {Cue} cue */
export function signal(cue) {
  if (!wasTouched) return;
  const { tune, buzz } = CUES[cue];
  if (vibration.checked && buzz.length > 0) navigator.vibrate?.(buzz);
  if (sound.checked) tune.forEach(playNote);
}

/**
 * @param {number} hertz
 * @param {number} place Its place in the tune.
 */
function playNote(hertz, place) {
  if (speaker?.state !== "running") return;
  const start = speaker.currentTime + place * NOTE_SECONDS;
  const end = start + 2 * NOTE_SECONDS;
  const tone = new OscillatorNode(speaker, { type: "triangle", frequency: hertz });
  const volume = new GainNode(speaker);
  volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(speaker.destination);
  tone.start(start);
  tone.stop(end);
}

export function throwConfetti() {
  const colors = ["red", "yellow", "green", "blue"];
  const pieces = Array.from({ length: CONFETTI }, (_, place) => {
    const piece = element("i", colors[place % colors.length] ?? "");
    piece.style.left = `${100 * Math.random()}%`;
    piece.style.animationDelay = `${Math.random()}s`;
    piece.style.setProperty("--turn", `${1440 * (Math.random() - 0.5)}deg`);
    return piece;
  });
  const shower = element("div", "confetti", ...pieces);
  document.body.append(shower);
  setTimeout(() => shower.remove(), CONFETTI_TIME);
}

function wake() {
  wasTouched = true;
  if (!sound.checked || !window.AudioContext) return;
  speaker ??= new AudioContext();
  // A phone suspends the sound when its screen goes off. One with no sound at all stays silent.
  if (speaker.state !== "running") speaker.resume().catch(() => {});
}

for (const type of ["click", "keyup"]) window.addEventListener(type, wake, { capture: true });
if (!("vibrate" in navigator)) vibration.closest("label")?.setAttribute("hidden", "");
