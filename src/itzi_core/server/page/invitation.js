// Inviting others: the table's code, its link, a button to share that, and its QR code.

import { byId, setText, typedById } from "./dom.js";
import { call, qrCodeOf } from "./link.js";

const link = typedById("link", HTMLAnchorElement);

/** @param {string} code */
export async function drawInvitation(code) {
  setText("shown-code", code);
  setText("share-note", "");
  typedById("qr", HTMLImageElement).src = qrCodeOf(code);
  link.href = link.textContent = location.href;
  // This page may be open as "localhost", which is no use to a phone. The server knows a better address.
  const table = await call(`tables/${code}`).catch(() => null);
  if (table && byId("shown-code").textContent === code) link.href = link.textContent = table.link;
}

/** On a home network, with no HTTPS, a browser offers neither sharing nor `navigator.clipboard`. The old way works. */
function copyLink() {
  getSelection()?.selectAllChildren(link);
  const isCopied = document.execCommand("copy");
  setText("share-note", isCopied ? "Link copiato: incollalo in un messaggio." : "Tieni premuto sul link per copiarlo.");
}

byId("share").onclick = async () => {
  if (!navigator.share) return copyLink();
  try {
    await navigator.share({ title: "ITZI", text: "Vieni a giocare a ITZI!", url: link.href });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) copyLink();
  }
};
