// Fetching the bundle's large files in a browser. A file counts only once it has arrived whole.

/** @import { BundledFile } from "itzi:files" */
/** @import { FileCache } from "./api.js" */
import { described, downloadFailed } from "./errors.js";

/** After so many milliseconds without a byte, a download has failed. A slow one may take as long as it needs. */
const LONGEST_STALL = 30000;

/**
 * @param {BundledFile} file
 * @param {string} type Its media type. The host's is not trusted, as many do not know that of WebAssembly.
 * @param {{cache?: FileCache, signal: AbortSignal, onBytes: (count: number) => void}} options
 */
export async function download({ url, bytes, sha256 }, type, { cache, signal, onBytes }) {
  // A cache that is forbidden or full only means that the file is fetched again next time.
  const kept = await cache
    ?.match(url.href)
    .then((response) => response?.blob())
    .catch(() => undefined);
  if (kept?.size === bytes) {
    onBytes(bytes);
    return new Blob([kept], { type });
  }
  try {
    const file = new Blob(await fetchPieces(url, signal, onBytes), { type });
    if (file.size !== bytes || (await isAltered(file, sha256))) {
      // The browser may have kept the wrong reply, and would give it again to the next try.
      await fetch(url, { cache: "reload", signal }).then((response) => response.body?.cancel());
      throw new Error(`its ${file.size} bytes are not the ${bytes} that were built`);
    }
    await cache?.put(url.href, new Response(file)).catch(() => {});
    return file;
  } catch (error) {
    throw downloadFailed(`${url}: ${described(error)}`);
  }
}

/**
 * Browsers can hash only on a page with HTTPS. Without it there is no cache either, so a bad file is not kept.
 * @param {Blob} file
 * @param {string} sha256
 */
async function isAltered(file, sha256) {
  if (!crypto.subtle) return false;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256;
}

/**
 * @param {URL} url
 * @param {AbortSignal} signal
 * @param {(count: number) => void} onBytes
 */
async function fetchPieces(url, signal, onBytes) {
  const stop = new AbortController();
  signal.addEventListener("abort", () => stop.abort());
  const giveUpLater = () => setTimeout(() => stop.abort(new Error("the download has stalled")), LONGEST_STALL);
  let timer = giveUpLater();
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
    const reader = response.body.getReader();
    const pieces = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = giveUpLater();
      pieces.push(read.value);
      onBytes(read.value.length);
    }
    return pieces;
  } finally {
    clearTimeout(timer);
  }
}
