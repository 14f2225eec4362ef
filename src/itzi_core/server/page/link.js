// The line to the server. All of the pages' traffic goes through this file, so another transport needs to replace
// only this one. Commands go by HTTP, so that each has a reply to wait for. Views come over a WebSocket, and are asked
// for every second while there is none.

/** @import { GameEvent, RoomView } from "./protocol.js" */

// All times are in milliseconds.
const REPLY_TIMEOUT = 8000;
const CLIP_TIMEOUT = 20000;
const RETRY_DELAY = 1000;
const POLL_INTERVAL = 1000;
const LONGEST_SILENCE = 8000; // the server says something on a WebSocket every five seconds
const LONGEST_SOCKET_DELAY = 30000;
const LONGEST_NAP = 3000; // a page whose timers have not run for this long was frozen

/** Whether the game runs in this browser, where nobody else can join it. The static site's own link.js says true. */
export const IS_LOCAL = false;

const SEAT_IS_GONE = ["bad_token", "unknown_table"];
const TABLE_IS_SHUT = ["table_damaged", "lexicon_missing"];

/** The server has understood a request, and says no. Its `message` is for the player. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} code
   */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/**
 * What to tell the player about a failed `call`.
 * @param {unknown} error
 */
export function explain(error) {
  return error instanceof Refusal ? error.message : "Non raggiungo il server: riprova.";
}

/**
 * Whether a failed `call` means that the seat, or its whole table, no longer exists.
 * @param {unknown} error
 */
export function isSeatGone(error) {
  return error instanceof Refusal && SEAT_IS_GONE.includes(error.code);
}

export function pauseBeforeRetry() {
  return new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
}

/**
 * A URL's query, without the fields that are empty.
 * @param {Record<string, unknown>} fields
 */
export function query(fields) {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== null && value !== undefined && value !== "") params.set(name, String(value));
  }
  return params;
}

/**
 * The address of a table's QR code, as a picture.
 * @param {string} code
 */
export function qrCodeOf(code) {
  return `v1/tables/${code}/qr.png`;
}

/**
 * Calls a route under /v1, and gives its JSON reply. It throws a `Refusal`, or another error if the line or the server
 * has failed.
 * @param {string} path
 * @param {object} [body] Sent as JSON, unless it is a clip. Without a body, the request is a GET.
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export async function call(path, body, token) {
  const isClip = body instanceof Blob;
  const headers = new Headers({ "Content-Type": isClip ? "application/octet-stream" : "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(`v1/${path}`, {
    method: body ? "POST" : "GET",
    headers,
    body: isClip ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(isClip ? CLIP_TIMEOUT : REPLY_TIMEOUT),
  });
  const reply = await response.json();
  if (response.status >= 500) throw new Error(reply.message);
  if (!response.ok) throw new Refusal(reply.message, reply.code);
  return reply;
}

/**
 * @typedef {object} Listener
 * @property {(view: RoomView, events: GameEvent[]) => void} view Gets each event of a game once, in order, from its first.
 * @property {(isOnline: boolean) => void} online
 * @property {(message: string) => void} lost Called when the seat is gone for good.
 * @property {(message: string) => void} shut Called when the table cannot be opened. The seat is kept for later.
 */

/** Keeps a listener up to date with what one seat sees, until `hangUp` is called. */
export class Line {
  #path;
  #token;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Whether the views now come over the socket. Otherwise they are polled. */
  #isLive = false;
  #isPolling = false;
  #socketDelay = RETRY_DELAY;
  #socketTimer = 0;
  #pollTimer = 0;
  #napTimer = 0;
  /** @type {{number: number, since: number} | null} The current game, and the first of its events that is unheard. */
  #heard = null;
  #ending = new AbortController();

  /**
   * @param {string} code
   * @param {string} token
   * @param {Listener} listener
   */
  constructor(code, token, listener) {
    this.#path = `tables/${code}`;
    this.#token = token;
    this.#listener = listener;
    this.#watchForNaps();
    this.#openSocket();
    this.#pollLater();
  }

  hangUp() {
    this.#ending.abort();
    this.#closeSocket();
    clearTimeout(this.#pollTimer);
    clearInterval(this.#napTimer);
  }

  /** Asks for the view now, unless the socket brings it anyway. It shows a command's outcome without a wait. */
  async refresh() {
    if (this.#isLive || this.#isPolling || this.#ending.signal.aborted) return;
    this.#isPolling = true;
    const path = `${this.#path}/updates?${query(this.#heard ?? {})}`;
    const update = await call(path, undefined, this.#token).catch((error) => this.#fail(error));
    this.#isPolling = false;
    if (this.#isLive || this.#ending.signal.aborted) return;
    this.#pollLater();
    if (update) this.#pass(update.view, update.events);
  }

  /**
   * Gives a view and its events to the listener. A new socket, or a new game, brings only the last few events. If more
   * than those are missing, the listener gets nothing until a poll has fetched them.
   * @param {RoomView} view
   * @param {GameEvent[]} events
   * @returns {boolean} Whether the listener got the view.
   */
  #pass(view, events) {
    const since = view.number === this.#heard?.number ? this.#heard.since : 0;
    const end = view.game?.next_event ?? 0;
    const unheard = events.filter(({ seq }) => seq >= since);
    const isWhole = unheard.length >= end - since;
    // A poll may overtake a socket that has just opened, so a view can be older than the last.
    this.#heard = view.game && { number: view.number, since: isWhole ? Math.max(since, end) : since };
    if (isWhole) {
      this.#listener.view(view, unheard);
      this.#listener.online(true);
    }
    return isWhole;
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#ending.signal.aborted) return;
    const isShut = error instanceof Refusal && TABLE_IS_SHUT.includes(error.code);
    if (isShut || isSeatGone(error)) {
      this.hangUp();
      this.#listener[isShut ? "shut" : "lost"](explain(error));
    } else if (!this.#isLive) {
      this.#listener.online(false);
    }
  }

  // Polling

  #pollLater() {
    clearTimeout(this.#pollTimer);
    this.#pollTimer = setTimeout(() => this.refresh(), POLL_INTERVAL);
  }

  // The socket

  #openSocket() {
    const url = new URL(`v1/${this.#path}/ws`, location.href).href.replace(/^http/, "ws");
    try {
      this.#socket = new WebSocket(url);
    } catch {
      return; // this browser forbids WebSockets, so polling goes on
    }
    this.#socket.onopen = () => this.#socket?.send(JSON.stringify({ type: "hello", token: this.#token }));
    this.#socket.onclose = () => this.#startAgain(this.#socketDelay);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#expectMore();
  }

  /** @param {{type: string, view: RoomView, events: GameEvent[], code: string, message: string}} message */
  #receive(message) {
    this.#expectMore();
    if (message.type === "error") this.#fail(new Refusal(message.message, message.code));
    if (message.type === "view") {
      this.#socketDelay = RETRY_DELAY;
      this.#isLive = this.#pass(message.view, message.events);
      this.refresh();
    }
  }

  #expectMore() {
    clearTimeout(this.#socketTimer);
    this.#socketTimer = setTimeout(() => {
      if (this.#isLive) this.#listener.online(false);
      this.#startAgain(this.#socketDelay);
    }, LONGEST_SILENCE);
  }

  /**
   * Gives up on this socket, and polls until the next one works.
   * @param {number} delay How long to wait before opening that one.
   */
  #startAgain(delay) {
    this.#closeSocket();
    this.#socketDelay = Math.min(2 * this.#socketDelay, LONGEST_SOCKET_DELAY);
    this.#socketTimer = setTimeout(() => this.#openSocket(), delay);
    this.refresh();
  }

  #closeSocket() {
    clearTimeout(this.#socketTimer);
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = null;
    this.#isLive = false;
  }

  /**
   * A phone freezes a page that is out of sight. When the page wakes, its socket may be dead, or hold views whose
   * seconds ran out long ago. So it takes a new one, as it does when the network comes or goes.
   */
  #watchForNaps() {
    let lastAwake = Date.now();
    const startAfresh = () => {
      lastAwake = Date.now();
      this.#startAgain(0);
    };
    this.#napTimer = setInterval(() => {
      if (Math.abs(Date.now() - lastAwake) > LONGEST_NAP) startAfresh();
      lastAwake = Date.now();
    }, POLL_INTERVAL);
    const { signal } = this.#ending;
    document.addEventListener("visibilitychange", () => document.hidden || startAfresh(), { signal });
    for (const type of ["online", "offline"]) window.addEventListener(type, startAfresh, { signal });
  }
}
