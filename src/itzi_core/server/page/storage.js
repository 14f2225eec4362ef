// What the pages keep in the browser. A browser may forbid storage, or have none left. The pages then work as usual,
// and forget everything when they are reloaded.

/** The folder keeps apart two servers that are behind one address. */
const PREFIX = `itzi ${new URL(".", location.href).pathname} `;

class Shelf {
  #storage;
  /** @type {Map<string, string | null>} What the browser would not store. */
  #unstored = new Map();

  /** @param {() => Storage} storage A function, because a browser that forbids a storage throws as it is named. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @param {string} name */
  text(name) {
    if (this.#unstored.has(name)) return this.#unstored.get(name) ?? null;
    try {
      return this.#storage().getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {string | null} text With null, the name is forgotten.
   * @returns {boolean} Whether the browser has stored it.
   */
  keepText(name, text) {
    try {
      if (text === null) this.#storage().removeItem(PREFIX + name);
      else this.#storage().setItem(PREFIX + name, text);
      this.#unstored.delete(name);
      return true;
    } catch {
      this.#unstored.set(name, text);
      return false;
    }
  }

  /**
   * @param {string} name
   * @returns {any} What `keep` was given, or null.
   */
  value(name) {
    try {
      return JSON.parse(this.text(name) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  keep(name, value) {
    return this.keepText(name, value === null ? null : JSON.stringify(value));
  }
}

/** Lasts until the browser's data is cleared. Under a table's code it has the token of this browser's seat there. */
export const lasting = new Shelf(() => localStorage);
/** Lasts as long as the tab, through any reload. */
export const forThisTab = new Shelf(() => sessionStorage);
