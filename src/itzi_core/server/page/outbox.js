// A player's plays on their way to the server. Each is sent again and again until the server answers, also after a
// reload. Its id makes it count only once.

/** @import { GameEvent, Play } from "./protocol.js" */
import { call, pauseBeforeRetry, query, Refusal } from "./link.js";
import { forThisTab } from "./storage.js";

const WORTH_RETRYING = ["too_many_requests", "still_listening"];

/**
 * @typedef {object} Sender
 * @property {(play: Play, events: GameEvent[]) => void} taken
 * @property {(play: Play, refusal: Refusal) => void} refused
 */

export class Outbox {
  /** @type {Play | null} The player's last play. */
  last = null;
  /** Whether the server has yet to answer it. */
  isSending = false;
  #code;
  #token;
  #sender;
  #isClosed = false;

  /**
   * @param {string} code
   * @param {string} token
   * @param {Sender} sender
   */
  constructor(code, token, sender) {
    this.#code = code;
    this.#token = token;
    this.#sender = sender;
    const stored = forThisTab.value(`${code} play`);
    this.last = stored?.play ?? null;
    if (this.last && stored.isSending) this.#deliver(this.last);
  }

  /** @param {Play} play */
  send(play) {
    this.last = { ...play, play_id: crypto.getRandomValues(new Uint32Array(3)).join("-") };
    this.#deliver(this.last);
  }

  /** Stops trying. A play that is still unsent goes out when this tab next sits at the table. */
  close() {
    this.#isClosed = true;
  }

  /** @param {Play} play */
  async #deliver(play) {
    this.#setSending(true);
    while (!this.#isClosed) {
      const outcome = await this.#post(play).catch((error) => error);
      if (this.#isClosed) return;
      if (Array.isArray(outcome)) {
        this.#setSending(false);
        return this.#sender.taken(play, outcome);
      }
      if (outcome instanceof Refusal && !WORTH_RETRYING.includes(outcome.code)) {
        this.#setSending(false);
        return this.#sender.refused(play, outcome);
      }
      await pauseBeforeRetry();
    }
  }

  /**
   * @param {Play} play
   * @returns {Promise<GameEvent[]>}
   */
  #post({ clip, ...fields }) {
    return clip
      ? call(`tables/${this.#code}/audio?${query(fields)}`, clip, this.#token)
      : call(`tables/${this.#code}/commands`, { ...fields, type: "play" }, this.#token);
  }

  /** @param {boolean} isSending */
  #setSending(isSending) {
    this.isSending = isSending;
    const isStorable = !this.last?.clip;
    forThisTab.keep(`${this.#code} play`, isStorable ? { play: this.last, isSending } : null);
  }
}
