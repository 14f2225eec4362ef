// The two places where Python can run: in this thread under Node.js, and in a worker in a browser.

/** @import { FileCache, Progress } from "./api.js" */
import { FILES } from "itzi:files";
import { download } from "./download.js";
import { closed, described, downloadFailed, startFailed } from "./errors.js";

/**
 * @typedef {object} Host
 * @property {(request: string) => string | Promise<string>} answer Requests are answered in the order of the calls.
 * @property {() => void} stop
 */

const { engine, wasm, stdlib, code, data } = FILES;
const TOTAL = wasm.bytes + stdlib.bytes + code.bytes + data.bytes;

/**
 * @param {(progress: Progress) => void} onProgress
 * @param {FileCache} [cache]
 * @returns {Promise<Host>}
 */
export function startHost(onProgress, cache) {
  onProgress({ stage: "download", loaded: 0, total: TOTAL });
  return engine.url.protocol === "file:" && !("document" in globalThis)
    ? startInNode(onProgress)
    : startInWorker(onProgress, cache);
}

/** @param {Progress["stage"]} stage */
export function downloaded(stage) {
  return { stage, loaded: TOTAL, total: TOTAL };
}

/**
 * An import that a bundler for the browser does not try to follow.
 * @param {string} name
 */
function importAtRunTime(name) {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ name);
}

/** @param {(progress: Progress) => void} onProgress */
async function startInNode(onProgress) {
  const modules = ["node:fs/promises", "node:url", "node:util", "node:zlib"];
  const [fs, { fileURLToPath }, { promisify }, zlib] = await Promise.all(modules.map(importAtRunTime));
  try {
    // Pyodide never settles its promise if one of its files is missing or cut.
    for (const { url, bytes } of Object.values(FILES)) {
      if ((await fs.stat(url)).size !== bytes) throw new Error(`${fileURLToPath(url)} is damaged; install it again`);
    }
    onProgress(downloaded("start"));
    const { startPython } = await importAtRunTime(engine.url.href);
    // In large pieces, another thread unpacks the data while this one is busy starting Python.
    const gunzip = (/** @type {Uint8Array} */ file) => promisify(zlib.gunzip)(file, { chunkSize: 1 << 26 });
    const archives = await Promise.all([code, data].map(({ url }) => fs.readFile(url)));
    let answer = await startPython({
      indexURL: fileURLToPath(new URL(".", wasm.url)),
      stdLibURL: fileURLToPath(stdlib.url),
      archives: archives.map(gunzip),
    });
    return { answer: (/** @type {string} */ request) => answer(request), stop: () => void (answer = null) };
  } catch (error) {
    throw startFailed(described(error));
  }
}

/**
 * @param {(progress: Progress) => void} onProgress
 * @param {FileCache} [cache]
 */
async function startInWorker(onProgress, cache) {
  const files = await downloadAll(onProgress, cache);
  onProgress(downloaded("start"));
  const worker = new PythonWorker(files);
  await worker.started;
  return worker;
}

/**
 * @param {(progress: Progress) => void} onProgress
 * @param {FileCache} [cache]
 */
async function downloadAll(onProgress, cache) {
  const failure = new AbortController();
  let loaded = 0;
  const onBytes = (/** @type {number} */ count) => {
    loaded = Math.min(loaded + count, TOTAL);
    if (!failure.signal.aborted) onProgress({ stage: "download", loaded, total: TOTAL });
  };
  const options = { cache, signal: failure.signal, onBytes };
  try {
    const [wasmFile, stdlibFile, ...archives] = await Promise.all([
      download(wasm, "application/wasm", options),
      download(stdlib, "application/zip", options),
      download(code, "application/octet-stream", options),
      download(data, "application/octet-stream", options),
    ]);
    return { wasm: wasmFile, stdlib: stdlibFile, archives };
  } catch (error) {
    failure.abort();
    throw error;
  }
}

/** The page's end of engine.js. */
class PythonWorker {
  #worker;
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void}[]} The oldest is first. */
  #waiting = [];
  /** @type {Error | null} */
  #end = null;

  /** @param {object} files */
  constructor(files) {
    let isStarted = false;
    this.#worker = new Worker(engine.url, { type: "module" });
    this.#worker.onmessage = ({ data: reply }) => {
      if (typeof reply !== "string") return this.stop(startFailed(reply.failure));
      isStarted = true;
      this.#waiting.shift()?.resolve(reply);
    };
    // A script that has not arrived gives an event with no message.
    this.#worker.onerror = ({ message }) => {
      if (isStarted) this.stop(closed(`Python has crashed: ${message}`));
      else this.stop(message ? startFailed(message) : downloadFailed(`${engine.url}: the worker did not load`));
    };
    this.started = this.answer(files);
  }

  /**
   * @param {unknown} request
   * @returns {Promise<string>}
   */
  answer(request) {
    return new Promise((resolve, reject) => {
      if (this.#end) return reject(this.#end);
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage(request);
    });
  }

  /** @param {Error} why */
  stop(why = closed("close() was called before the reply came")) {
    this.#end = why;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(why);
  }
}
