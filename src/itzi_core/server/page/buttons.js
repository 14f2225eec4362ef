// Buttons that say why they are dead, and that cannot be hit by a tap which was aimed at what they meant before.

import { byId } from "./dom.js";
import { note } from "./news.js";

const SETTLING_TIME = 600; // in milliseconds: how long a button ignores taps once its meaning has changed

/** @type {Map<string, {target: string, isSettled: boolean, timer: number, whyNot: string}>} By the button's id. */
const offers = new Map();

/**
 * Sets a button's meaning. A dead button is not `disabled`, because it could then be neither reached nor asked why.
 * @param {string} id
 * @param {object} meaning
 * @param {string} meaning.target The round or the play that it acts on.
 * @param {string} meaning.whyNot Why it does nothing now, or "" if it works.
 * @param {() => Promise<string> | void} meaning.act It may give why it failed.
 */
export function offer(id, { target, whyNot, act }) {
  const button = byId(id);
  const before = offers.get(id);
  const state = before?.target === target ? before : { target, whyNot, isSettled: false, timer: 0 };
  const mark = () => (button.ariaDisabled = String(state.whyNot !== "" || !state.isSettled));
  if (state !== before) {
    clearTimeout(before?.timer);
    offers.set(id, state);
    state.timer = setTimeout(() => {
      state.isSettled = true;
      mark();
    }, SETTLING_TIME);
  }
  state.whyNot = whyNot;
  mark();
  button.title = whyNot;
  button.onclick = async () => {
    if (whyNot) return note(whyNot);
    const failure = state.isSettled && (await act());
    if (failure) note(failure);
  };
}
