// What Safari allows only within the tap itself, which is over before Python has heard of it.
// Flet's client does open a file dialog within the tap. So a button asks it for a file with a made-up
// ending, and the page does what that ending names. See companion/ui/page/within_tap.py.

import { hold } from "./files.js";
import { tell } from "./link.js";
import { PHOTO_KINDS, reducedPhoto } from "./photos.js";
import { isSecondTap } from "./taps.js";

const actions = {
  file: (answer) => pick("", (file) => answer({ name: file.name, ...hold(file) })),
  photo: (answer) => pick(PHOTO_KINDS, (file) => reducedPhoto(file).then(answer)),
  paste: (answer) => navigator.clipboard.readText().then(answer, () => answer(null)),
};

export function actWithinTaps() {
  HTMLInputElement.prototype.click = function () {
    const name = this.type === "file" && Object.keys(actions).find((each) => this.accept.includes(`.${each}`));
    if (!name) return HTMLElement.prototype.click.call(this);
    this.dispatchEvent(new Event("cancel"));
    // Python cannot hold back a stray tap in time.
    if (!isSecondTap()) actions[name]((answer) => tell({ [name]: answer }));
  };
}

// The input stays in the page, as iOS may discard any other before a file is chosen.
function pick(accept, take) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.style.display = "none";
  input.addEventListener("change", () => input.files.length && take(input.files[0]));
  for (const end of ["change", "cancel"]) input.addEventListener(end, () => input.remove());
  document.body.append(input);
  input.click();
}
