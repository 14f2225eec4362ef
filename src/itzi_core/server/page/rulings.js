// What the table has ruled on the referee page. It is kept in the browser, so that the table is not asked twice.

/** @import { Verdict } from "./protocol.js" */
import { lasting } from "./storage.js";

/**
 * @typedef {object} Ruling
 * @property {Verdict} verdict
 * @property {boolean} valid
 */

/** These verdicts say nothing of whether a word fits the clue. An unclear one may not even name the right word. */
const NOT_ABOUT_THE_WORD = ["wrong_letter", "empty", "too_long", "unclear"];

/** @returns {Ruling[]} The oldest first. */
export function allRulings() {
  return lasting.value("rulings") ?? [];
}

/** @param {Verdict} verdict */
export function isAboutTheWord(verdict) {
  return !NOT_ABOUT_THE_WORD.includes(verdict.reason);
}

/**
 * Whether a ruling covers a verdict's word. The judge's keys make one on "zurlipo" cover "gli zurlipi" too.
 * @param {Ruling} ruling
 * @param {Verdict} verdict
 */
function covers(ruling, verdict) {
  return (
    ruling.verdict.clue === verdict.clue && verdict.keys.seek.some((key) => ruling.verdict.keys.store.includes(key))
  );
}

/**
 * Whether the table has allowed this word for this clue, or null if it has not said.
 * @param {Verdict} verdict
 */
export function recall(verdict) {
  return isAboutTheWord(verdict) ? (allRulings().find((ruling) => covers(ruling, verdict))?.valid ?? null) : null;
}

/**
 * @param {Verdict} verdict
 * @param {boolean} valid
 * @returns {boolean} Whether the ruling will outlast this page.
 */
export function remember(verdict, valid) {
  return lasting.keep("rulings", [...rulingsBesides(verdict), { verdict, valid }]);
}

/** @param {Verdict} verdict */
export function forget(verdict) {
  lasting.keep("rulings", rulingsBesides(verdict));
}

/** @param {Verdict} verdict */
function rulingsBesides(verdict) {
  return allRulings().filter((ruling) => !covers(ruling, verdict));
}

/** The rulings as a verdict log. As in a game's log, each has a line for the verdict, and then one with "ruled". */
export function rulingsAsLog() {
  const lines = allRulings().flatMap(({ verdict, valid }) => {
    const logged = { ...verdict, keys: undefined };
    return [logged, { ...logged, ruled: valid }];
  });
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}
