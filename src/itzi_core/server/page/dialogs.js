// The menu, the rules, and a question that must be confirmed.

import { byId, typedById } from "./dom.js";

const question = typedById("dialog", HTMLDialogElement);

/**
 * Asks the player to confirm something.
 * @param {string} text
 * @param {string} yes The label of the button that confirms.
 * @param {boolean} mayRelease Whether to offer also "Ridai il posto".
 * @returns {Promise<string>} "yes", "release", or "" if the player cancels.
 */
export function ask(text, yes, mayRelease = false) {
  byId("dialog-text").textContent = text;
  byId("confirm").textContent = yes;
  byId("release").hidden = !mayRelease;
  question.returnValue = "";
  question.showModal();
  return new Promise((resolve) => {
    question.onclose = () => {
      if (question.returnValue) closeDialogs();
      resolve(question.returnValue);
    };
  });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

for (const button of document.querySelectorAll("button")) {
  const { opens } = button.dataset;
  if (opens) button.onclick = () => typedById(opens, HTMLDialogElement).showModal();
}
// A dialog's content fills it, so a click on the dialog itself is one on the dark ground around it.
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
}
