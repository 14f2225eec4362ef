// A room that keeps its own time. Python's has no clock: it is told the time, and says when something is next due.

/** @import { ItziError, Room, Update } from "./api.js" */
/** @import { Bridge } from "./bridge.js" */
import { checked, checkedOptions } from "./arguments.js";
import { closed } from "./errors.js";

const SEEN = /** @type {const} */ ({ number: "a whole number, 0 or more", since: "a whole number, 0 or more" });

/**
 * @typedef {object} Watcher
 * @property {string | null} seat
 * @property {(update: Update) => void} listener
 * @property {(error: ItziError) => void} onError
 * @property {{number: number | null, since: number}} seen The game that it last saw, and its first unseen event.
 */

/**
 * @param {Bridge} bridge
 * @param {"make" | "restore"} how
 * @param {object} values The arguments of that function, in itzi_bridge/rooms.py.
 * @param {() => number} clock
 * @returns {Promise<Room>}
 */
export async function openRoom(bridge, how, values, clock = () => Date.now() / 1000) {
  const room = bridge.newNumber();
  /** @type {Set<Watcher>} */
  const watchers = new Set();
  /** @type {number | null} When a time limit next runs out, or a bot moves. */
  let due = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {Promise<unknown>} */
  let lastJob = Promise.resolve();
  let isClosed = false;

  /**
   * Runs a job after those that came before it, so that each watcher sees the changes in order.
   * @template Result
   * @param {() => Promise<Result>} job
   */
  function inTurn(job) {
    const outcome = lastJob.then(() => {
      if (isClosed) throw closed("this room has been closed");
      return job();
    });
    lastJob = outcome.catch(() => {});
    return outcome;
  }

  /**
   * @param {string} name
   * @param {object} values
   */
  function call(name, values) {
    return bridge.call("rooms", name, { room, now: clock(), ...values });
  }

  /**
   * @param {string} name
   * @param {object} values
   */
  async function change(name, values) {
    const outcome = await call(name, values);
    due = outcome.due;
    for (const watcher of [...watchers]) await tell(watcher);
    setTimer();
    return outcome.value;
  }

  /**
   * Runs a job in its turn, once the room has done what was due.
   * @template Result
   * @param {() => Promise<Result>} job
   */
  function onTime(job) {
    return inTurn(async () => {
      if (due !== null && due <= clock()) await change("tick", {});
      return job();
    });
  }

  /** Only a room that is watched needs a timer, so one that nobody watches does not keep Node.js running. */
  function setTimer() {
    clearTimeout(timer);
    if (due === null || watchers.size === 0 || bridge.signal.aborted) return;
    timer = setTimeout(() => onTime(async () => setTimer()).catch(endWatches), 1000 * (due - clock()) + 1);
  }

  /** @param {Watcher} watcher */
  async function tell(watcher) {
    try {
      /** @type {Update} */
      const update = await call("news", { seat: watcher.seat, ...watcher.seen });
      watcher.seen = { number: update.view.number, since: update.view.game?.next_event ?? 0 };
      // In a task of its own, a listener that throws is reported as usual, and does not fail someone's command.
      queueMicrotask(() => watchers.has(watcher) && watcher.listener(update));
    } catch (error) {
      endWatch(watcher, error);
    }
  }

  /**
   * @param {Watcher} watcher
   * @param {any} error
   */
  function endWatch(watcher, error) {
    if (watchers.delete(watcher)) queueMicrotask(() => watcher.onError(error));
  }

  /** @param {unknown} error */
  function endWatches(error) {
    for (const watcher of watchers) endWatch(watcher, error);
  }

  function stop() {
    watchers.clear();
    clearTimeout(timer);
    bridge.signal.removeEventListener("abort", stop);
  }

  const seatId = (/** @type {string} */ seat) => checked("seat", seat, "a text");
  const viewer = (/** @type {string | null} */ seat) => (seat === null ? null : seatId(seat));

  /** @type {Room["update"]} */
  async function update(seat, seen = {}) {
    const asked = { seat: viewer(seat), ...checkedOptions(seen, SEEN) };
    return onTime(() => call("update", asked));
  }

  await change(how, values);
  bridge.signal.addEventListener("abort", stop);
  return {
    update,
    async view(seat) {
      return (await update(seat)).view;
    },
    async sit(name) {
      return onTime(() => change("sit", { name: checked("name", name, "a text") }));
    },
    async send(seat, command) {
      return onTime(() => change("send", { seat: seatId(seat), command: command ?? null }));
    },
    async setPresent(seat, present) {
      const asked = { seat: seatId(seat), present: checked("present", present, "true or false") };
      return onTime(() => change("set_present", asked));
    },
    watch(seat, listener, onError = () => {}) {
      checked("the listener", listener, "a function");
      const watcher = { seat: viewer(seat), listener, onError, seen: { number: null, since: 0 } };
      let isWanted = true;
      onTime(async () => {
        if (!isWanted) return;
        watchers.add(watcher);
        await tell(watcher);
        setTimer();
      }).catch(onError);
      return () => {
        isWanted = false;
        watchers.delete(watcher);
        setTimer();
      };
    },
    async save() {
      return inTurn(() => bridge.call("rooms", "save", { room }));
    },
    async close() {
      const closing = inTurn(async () => {
        isClosed = true;
        stop();
        await bridge.call("rooms", "close", { room });
      });
      await closing.catch(() => {}); // it fails only if the room, or Python, is already closed
    },
  };
}
