// A judge's methods. They are plain functions, so `const { check } = itzi` works, as does a framework's proxy.

/** @import { Judge, JudgeOptions, Lexicon, LexiconFile } from "./api.js" */
/** @import { Bridge } from "./bridge.js" */
import { checked, checkedOptions } from "./arguments.js";
import { badRequest, closed } from "./errors.js";
import { openRoom } from "./room.js";

export const JUDGE_OPTIONS = /** @type {const} */ ({
  lexicons: "an array",
  builtin: "true or false",
  typos: "true or false",
  strictSpelling: "true or false",
  unknownClues: "a text",
});
const CHECK_OPTIONS = /** @type {const} */ ({
  letters: "a text or an array",
  anyClue: "true or false",
  keys: "true or false",
});
const HINT_OPTIONS = /** @type {const} */ ({ letters: "a text or an array", limit: "a whole number, 0 or more" });
const ROOM_OPTIONS = /** @type {const} */ ({
  settings: "an object",
  seed: "a whole number or a text",
  cards: "a text or an array",
  clock: "a function",
});

/**
 * @param {Bridge} bridge
 * @param {JudgeOptions} options
 * @returns {Promise<Judge>}
 */
export async function makeJudge(bridge, options) {
  const judge = bridge.newNumber();
  let isClosed = false;
  const number = () => {
    if (isClosed) throw closed("this judge has been closed");
    return judge;
  };
  const call = (/** @type {string} */ name, values = {}) => bridge.call("judges", name, { judge: number(), ...values });
  const text = (/** @type {string} */ name, /** @type {string} */ value) => checked(name, value, "a text");
  const guesses = (/** @type {readonly string[]} */ heard) => checked("heard", heard, "an array");

  const { lexicons = [], ...switches } = checkedOptions(options, JUDGE_OPTIONS);
  await call("make", { lexicons: lexicons.map(forPython), ...switches });
  return {
    async check(clue, answer, options = {}) {
      const asked = checkedOptions(options, CHECK_OPTIONS);
      return call("check", { clue: text("clue", clue), answer: text("answer", answer), ...asked });
    },
    async checkHeard(clue, heard, options = {}) {
      const asked = checkedOptions(options, CHECK_OPTIONS);
      return call("check_heard", { clue: text("clue", clue), heard: guesses(heard), ...asked });
    },
    async clue(wording) {
      return call("clue", { text: text("the card", wording) });
    },
    async clueHeard(heard) {
      return call("clue_heard", { heard: guesses(heard) });
    },
    async clues(options = {}) {
      return call("clues", checkedOptions(options, { extra: "true or false" }));
    },
    async hints(clue, options = {}) {
      return call("hints", { clue: text("clue", clue), ...checkedOptions(options, HINT_OPTIONS) });
    },
    async offer() {
      return call("offer");
    },
    async room(options = {}) {
      const { clock, ...chosen } = checkedOptions(options, ROOM_OPTIONS);
      return openRoom(bridge, "make", { judge: number(), ...chosen }, clock);
    },
    async restoreRoom(save, options = {}) {
      const { clock } = checkedOptions(options, { clock: "a function" });
      return openRoom(bridge, "restore", { judge: number(), save: text("the save", save) }, clock);
    },
    async close() {
      if (isClosed || bridge.signal.aborted) return;
      isClosed = true;
      await bridge.call("judges", "close", { judge });
    },
  };
}

/**
 * A lexicon as itzi_bridge/lexicons.py takes it. A file goes as its bytes, so that Python reads it as it reads any.
 * @param {Lexicon | LexiconFile} lexicon
 */
function forPython(lexicon) {
  if (!("file" in checked("a lexicon", lexicon, "an object"))) return { keys: lexicon };
  const { file, content } = lexicon;
  const hex = Array.from(bytesOf(content), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { file: checked("a lexicon's file", file, "a text"), hex };
}

/** @param {unknown} content */
function bytesOf(content) {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (content instanceof Uint8Array) return content;
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw badRequest("a lexicon's content must be a text, a Uint8Array or an ArrayBuffer");
}
