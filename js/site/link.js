// Takes the place of the pages' own link.js. It answers the same routes from the judge in this browser.

/** @import { Listener } from "../../src/itzi_core/server/page/link.js" */
/** @import { Itzi, Update } from "../src/api.js" */
/** @import { Table } from "./table.js" */
import { Refusal } from "../../src/itzi_core/server/page/link.js";
import { ItziError } from "../src/itzi.js";
import { started } from "./start.js";
import { closeTable, forgetTable, newTable, openTable, saveOf } from "./table.js";
import { canListen, guessesIn } from "./talk.js";

export { isSeatGone, pauseBeforeRetry, query, Refusal } from "../../src/itzi_core/server/page/link.js";

export const IS_LOCAL = true;

const SEAT_IS_GONE = ["unknown_seat", "unknown_table"];
const NUMBERS_IN_A_QUERY = ["round", "number", "face"];

/**
 * @typedef {object} Asked
 * @property {Itzi} itzi
 * @property {string} code The table's, if the path names one.
 * @property {string} seat There is nobody to keep out, so a seat's token is simply its id.
 * @property {any} fields Those of the query and of the body together. A clip has become `heard`.
 */

/** @type {Record<string, (asked: Asked) => Promise<unknown>>} */
const ROUTES = {
  server: async ({ itzi }) => ({ voice: canListen, ...(await itzi.offer()) }),
  clues: ({ itzi }) => itzi.clues(),
  clue: ({ itzi, fields }) => itzi.clue(fields.text),
  "clue/audio": async ({ itzi, fields: { heard } }) => ({ ...(await itzi.clueHeard(heard)), heard }),
  check: ({ itzi, fields }) => itzi.check(fields.clue, fields.answer, checkOptions(fields)),
  async "check/audio"({ itzi, fields }) {
    return { ...(await itzi.checkHeard(fields.clue, fields.heard, checkOptions(fields))), heard: fields.heard };
  },
  tables: async () => ({ code: await newTable() }),
  async "tables/CODE"({ code }) {
    saveOf(code); // it throws if there is none
    return { code, link: location.href };
  },
  async "tables/CODE/seats"({ code, fields }) {
    const table = await openTable(code);
    const seat = await table.room.sit(fields.name);
    await table.save();
    return { seat, token: seat };
  },
  "tables/CODE/commands": async ({ code, seat, fields }) => (await openTable(code)).room.send(seat, fields),
  async "tables/CODE/audio"({ code, seat, fields }) {
    for (const name of NUMBERS_IN_A_QUERY) if (name in fields) fields[name] = Number(fields[name]);
    return (await openTable(code)).room.send(seat, { ...fields, type: "play" });
  },
};

/** @param {Asked["fields"]} fields */
function checkOptions({ letters, any_clue, keys }) {
  return { letters, anyClue: String(any_clue) === "true", keys: String(keys) === "true" };
}

/** @type {typeof import("../../src/itzi_core/server/page/link.js").call} */
export async function call(path, body, seat = "") {
  const { pathname, searchParams } = new URL(path, "file:///");
  const [, code = ""] = /^\/tables\/([A-Z]+)/.exec(pathname) ?? [];
  const route = ROUTES[(code ? pathname.replace(code, "CODE") : pathname).slice(1)];
  if (!route) throw new Refusal("Qui non c'è niente.", "not_found");
  const given = body instanceof Blob ? { heard: await guessesIn(body) } : body;
  try {
    return await route({ itzi: await started, code, seat, fields: { ...Object.fromEntries(searchParams), ...given } });
  } catch (error) {
    throw error instanceof ItziError ? new Refusal(error.message, error.code) : error;
  }
}

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Refusal || error instanceof ItziError ? error.message : "Qualcosa è andato storto: riprova.";
}

/** Nobody can be invited, so this is an empty picture. */
export function qrCodeOf() {
  return "data:,";
}

/** Keeps a listener up to date with what the seat sees. As on a server, a change is saved before it is shown. */
export class Line {
  #code;
  #listener;
  #ending = new AbortController();
  /** @type {Promise<void>} Settled once every update so far has been shown. */
  #shown = Promise.resolve();

  /**
   * @param {string} code
   * @param {string} seat
   * @param {Listener} listener
   */
  constructor(code, seat, listener) {
    this.#code = code;
    this.#listener = listener;
    openTable(code)
      .then((table) => this.#follow(table, seat))
      .catch((error) => this.#fail(error));
  }

  hangUp() {
    if (!this.#ending.signal.aborted) closeTable(this.#code);
    this.#ending.abort();
  }

  refresh() {
    return this.#shown;
  }

  /**
   * @param {Table} table
   * @param {string} seat
   */
  async #follow(table, seat) {
    const { signal } = this.#ending;
    const fail = (/** @type {unknown} */ error) => this.#fail(error);
    // The clocks and the bots wait while the page is out of sight.
    const followSight = () => table.room.setPresent(seat, !document.hidden);
    document.addEventListener("visibilitychange", () => followSight().catch(fail), { signal });
    const checkIsOurs = async () => table.checkIsOurs();
    window.addEventListener("storage", () => checkIsOurs().catch(fail), { signal });
    await followSight();
    const showInTurn = (/** @type {Update} */ update) => {
      const saving = this.#shown.then(() => table.save());
      this.#shown = saving.then(() => this.#show(update), fail).catch(reportError);
    };
    table.room.watch(seat, showInTurn, fail);
  }

  /** @param {Update} update */
  #show({ view, events }) {
    if (!this.#ending.signal.aborted) this.#listener.view(/** @type {any} */ (view), /** @type {any} */ (events));
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#ending.signal.aborted) return;
    this.hangUp();
    const isGone = error instanceof ItziError && SEAT_IS_GONE.includes(error.code);
    if (isGone) forgetTable(this.#code);
    this.#listener[isGone ? "lost" : "shut"](explain(error));
  }
}
