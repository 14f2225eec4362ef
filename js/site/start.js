// Starting the judge for a page of the static site, with a panel that shows how far it has got, or why it has failed.

/** @import { Itzi, Progress } from "../src/api.js" */
import { byId, setText, typedById } from "../../src/itzi_core/server/page/dom.js";
import { ItziError, loadItzi } from "../src/itzi.js";
import { cacheName } from "./cache.js";

const FOLDER = new URL(".", location.href);
const bar = typedById("loading-bar", HTMLProgressElement);

/** The judge. After a failure this goes on waiting, until a later try succeeds. */
export const started = startUntilItWorks();

/** @returns {Promise<Itzi>} */
async function startUntilItWorks() {
  // The files go straight into the service worker's cache, so that a first visit fetches them only once.
  const cache = await globalThis.caches?.open(cacheName(FOLDER)).catch(() => undefined);
  for (;;) {
    try {
      const itzi = await loadItzi({ cache, onProgress: showProgress });
      await itzi.offer(); // this imports the game, which both pages need before they can show anything
      byId("loading").hidden = true;
      keepForOffline();
      return itzi;
    } catch (error) {
      console.warn(error instanceof ItziError ? error.detail : error);
      await showFailure(error instanceof ItziError ? error.message : "L'arbitro non parte: riprova.");
    }
  }
}

/** @param {Progress} progress */
function showProgress({ stage, loaded, total }) {
  byId("retry").hidden = true;
  bar.hidden = false;
  setText(
    "loading-note",
    stage === "download" ? "Scarico l'arbitro: serve solo la prima volta." : "Preparo l'arbitro…",
  );
  if (stage === "download") bar.value = loaded / total;
  else bar.removeAttribute("value"); // the bar then moves to and fro
}

/**
 * Waits until the player asks for another try.
 * @param {string} message
 */
function showFailure(message) {
  setText("loading-note", message);
  bar.hidden = true;
  byId("retry").hidden = false;
  return new Promise((resolve) => {
    // While this page was open the site may have been updated, and only a new page knows the new files. With no
    // network, though, a reload would only show the browser's own error.
    byId("retry").onclick = async () => ((await isOutdated()) ? location.reload() : resolve(undefined));
  });
}

/** Whether the host now serves a page that does not name this script. */
async function isOutdated() {
  const script = import.meta.url.slice(FOLDER.href.length);
  try {
    const response = await fetch(location.href, { cache: "no-cache", signal: AbortSignal.timeout(5000) });
    return response.ok && !(await response.text()).includes(script);
  } catch {
    return false;
  }
}

async function keepForOffline() {
  const isKept = await installServiceWorker().catch(() => false);
  const why = isSecureContext ? "non ho potuto salvare tutto su questo dispositivo" : "il sito non usa HTTPS";
  setText("offline-note", isKept ? "Pronto anche senza rete." : `Per aprire questa pagina serve la rete: ${why}.`);
}

/** Gives whether the site now works offline. */
async function installServiceWorker() {
  const script = new URL("service-worker.js", FOLDER).href;
  // Once ours is in place, the browser looks for updates by itself. Another may be there, from a folder further up.
  if (navigator.serviceWorker.controller?.scriptURL === script) return true;
  const { active, installing, waiting } = await navigator.serviceWorker.register(script);
  const worker = active ?? waiting ?? installing;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state === "activated";
}
