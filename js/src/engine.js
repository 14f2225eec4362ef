// The script that runs Python. Node.js imports it. A browser runs it as a worker, so that the page never waits: its
// first message has the files, each later one is a request, and every message gets one reply, in order.

import { startPython } from "./python.js";

export { startPython };

/** @param {{wasm: Blob, stdlib: Blob, archives: Blob[]}} files */
async function startFromBlobs({ wasm, stdlib, archives }) {
  const [wasmURL, stdLibURL] = [URL.createObjectURL(wasm), URL.createObjectURL(stdlib)];
  try {
    // After the "#", the name that Pyodide adds makes no difference.
    return await startPython({ indexURL: `${wasmURL}#`, stdLibURL, archives: archives.map(gunzipped) });
  } finally {
    for (const url of [wasmURL, stdLibURL]) URL.revokeObjectURL(url);
  }
}

/** @param {Blob} file */
async function gunzipped(file) {
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

if ("WorkerGlobalScope" in globalThis) {
  /** @param {unknown} error */
  const fail = (error) => postMessage({ failure: String(error) });
  // If Python's WebAssembly cannot be compiled, Pyodide only warns, and its promise is never settled.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const outcome = instantiate(...given);
    outcome.catch(fail);
    return outcome;
  };
  onmessage = ({ data: files }) =>
    startFromBlobs(files).then((answer) => {
      onmessage = ({ data: request }) => postMessage(answer(request));
      postMessage("");
    }, fail);
}
