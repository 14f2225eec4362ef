// Calls to the Python package `itzi_bridge`, as JSON text.

/** @import { Host } from "./hosts.js" */
import { badRequest, closed, described, ItziError } from "./errors.js";

export class Bridge {
  #host;
  #lastNumber = 0;
  #ending = new AbortController();

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** It is aborted when Python stops. */
  get signal() {
    return this.#ending.signal;
  }

  /** A number by which Python can know a new judge or room. */
  newNumber() {
    return ++this.#lastNumber;
  }

  /**
   * @param {"judges" | "rooms"} module
   * @param {string} name One of its functions.
   * @param {object} values That function's arguments, by name.
   * @returns {Promise<any>}
   */
  async call(module, name, values) {
    if (this.signal.aborted) throw closed("close() has been called");
    const { result, error } = JSON.parse(await this.#host.answer(asJson([module, name, values])));
    if (error) throw new ItziError(error.code, error.message, error.detail);
    return result;
  }

  stop() {
    this.#ending.abort();
    this.#host.stop();
  }
}

/** @param {unknown} request */
function asJson(request) {
  try {
    return JSON.stringify(request);
  } catch (error) {
    throw badRequest(`an argument is not plain data: ${described(error)}`);
  }
}
