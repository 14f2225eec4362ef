// The line to the server. Views come over a WebSocket. Commands go by HTTP, so that each has a reply to wait for.

/** @import { GameEvent, RoomView } from "./protocol.js" */

// All times are in milliseconds.
const LONGEST_SILENCE = 12000; // the server says something on a WebSocket every five seconds
const REPLY_TIMEOUT = 4000;
const CLIP_TIMEOUT = 20000;
const RETRY_DELAY = 1000;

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
 * Keeps a seat's WebSocket open, and opens it again whenever it drops or falls silent.
 * @param {string} code
 * @param {string} token
 * @param {object} on
 * @param {(view: RoomView, events: GameEvent[]) => void} on.view
 * @param {(isOnline: boolean) => void} on.online
 * @param {(message: string) => void} on.lost Called when the seat is gone for good.
 * @param {(message: string) => void} on.shut Called when the table cannot be opened. The seat is kept for later.
 * @returns {() => void} A function that hangs up.
 */
export function listen(code, token, on) {
  /** @type {WebSocket} */
  let socket;
  let timer = 0;

  function open() {
    const url = new URL(`v1/tables/${code}/ws`, location.href);
    socket = new WebSocket(url.href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
    socket.onclose = () => openAgain(RETRY_DELAY);
    socket.onmessage = receive;
    expectMore();
  }

  /** @param {MessageEvent<string>} event */
  function receive(event) {
    const message = JSON.parse(event.data);
    expectMore();
    if (message.type === "view") {
      on.online(true);
      on.view(message.view, message.events);
    } else if (["bad_token", "unknown_table"].includes(message.code)) {
      hangUp();
      on.lost(message.message);
    } else if (["table_damaged", "lexicon_missing"].includes(message.code)) {
      hangUp();
      on.shut(message.message);
    }
  }

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(() => openAgain(0), LONGEST_SILENCE);
  }

  /** @param {number} delay */
  function openAgain(delay) {
    hangUp();
    on.online(false);
    timer = setTimeout(open, delay);
  }

  function hangUp() {
    clearTimeout(timer);
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
  }

  open();
  return hangUp;
}
