// A button that works while it is held down, by finger, mouse, Space or Enter.

/**
 * @param {HTMLElement} button
 * @param {() => void} down
 * @param {() => void} up Also called when the button loses the focus, so it may come with no `down` before it.
 */
export function whileHeld(button, down, up) {
  /** @param {KeyboardEvent} event */
  const isTalkKey = (event) => event.key === " " || event.key === "Enter";

  button.onpointerdown = (event) => {
    button.setPointerCapture(event.pointerId); // so that a finger which slides off the button still ends the press
    down();
  };
  button.onkeydown = (event) => {
    if (isTalkKey(event) && !event.repeat) down();
  };
  button.onkeyup = (event) => {
    if (isTalkKey(event)) up();
  };
  for (const type of ["pointerup", "pointercancel", "blur"]) button.addEventListener(type, up);
  // A long press must neither take the focus from the answer box nor open a menu.
  for (const type of ["mousedown", "contextmenu"]) button.addEventListener(type, (event) => event.preventDefault());
}
