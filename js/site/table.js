// The tables of the static site. Each is a room in this browser, for one person and the bots, and is saved in the
// browser's storage after every change.

/** @import { Room } from "../src/api.js" */
import { byId } from "../../src/itzi_core/server/page/dom.js";
import { lasting } from "../../src/itzi_core/server/page/storage.js";
import { ItziError } from "../src/itzi.js";
import { started } from "./start.js";

/** As many as the door offers. A new table takes the place of the one that has been left alone the longest. */
const MOST_SAVES = 3;
const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const FIRST_SETTINGS = { bots: 2 };

/** @type {Map<string, Promise<Table>>} The tables that are open in this tab, by their codes. */
const open = new Map();

export class Table {
  /** Two tabs must not write over each other's save, so the storage says which opened the table last. */
  #stamp = crypto.getRandomValues(new Uint32Array(2)).join("-");

  /**
   * @param {string} code
   * @param {Room} room
   */
  constructor(code, room) {
    this.code = code;
    this.room = room;
    lasting.keepText(`${code} opener`, this.#stamp);
    const codes = [...new Set([code, ...savedCodes()])];
    codes.slice(MOST_SAVES).forEach(forgetTable);
    lasting.keep("saves", codes.slice(0, MOST_SAVES));
  }

  /** Throws if another tab has opened this table since. */
  checkIsOurs() {
    const opener = lasting.text(`${this.code} opener`);
    if (opener === null || opener === this.#stamp) return;
    const message = "Questa partita ora è aperta in un'altra scheda. Per riprenderla qui, ricarica la pagina.";
    throw new ItziError("opened_elsewhere", message, `another tab has opened table ${this.code}`);
  }

  async save() {
    const save = await this.room.save();
    this.checkIsOurs();
    byId("unsaved").hidden = lasting.keepText(`${this.code} save`, save);
  }
}

/** @returns {string[]} The latest first. */
function savedCodes() {
  return lasting.value("saves") ?? [];
}

/**
 * @param {string} code
 * @returns {string}
 */
export function saveOf(code) {
  const save = lasting.text(`${code} save`);
  if (save === null) throw new ItziError("unknown_table", "Questa partita non c'è più.", `no table ${code} is saved`);
  return save;
}

/** Makes a table, and gives its code. */
export async function newTable() {
  const code = unusedCode();
  const table = new Table(code, await (await started).room({ settings: FIRST_SETTINGS }));
  open.set(code, Promise.resolve(table));
  await table.save();
  return code;
}

/** @returns {string} */
function unusedCode() {
  const numbers = crypto.getRandomValues(new Uint8Array(4));
  const code = Array.from(numbers, (number) => CODE_LETTERS[number % CODE_LETTERS.length]).join("");
  return lasting.text(code) || savedCodes().includes(code) ? unusedCode() : code;
}

/**
 * A save that cannot be opened stays as it is, since a later version of the site may open it.
 * @param {string} code
 */
export function openTable(code) {
  const table = open.get(code) ?? started.then(async (itzi) => new Table(code, await itzi.restoreRoom(saveOf(code))));
  open.set(code, table);
  return table;
}

/**
 * Stops a table's clocks. Its last save stays.
 * @param {string} code
 */
export function closeTable(code) {
  open.get(code)?.then(
    ({ room }) => room.close(),
    () => {},
  );
  open.delete(code);
}

/** @param {string} code */
export function forgetTable(code) {
  for (const name of ["save", "opener"]) lasting.keepText(`${code} ${name}`, null);
  lasting.keep(
    "saves",
    savedCodes().filter((other) => other !== code),
  );
}
