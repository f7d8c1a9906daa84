// Prints an HTML file from a frame that lies out of sight and runs no script.

import { isAndroid, isSafari } from "./phone.js";

const KEPT_MS = 600_000;
let dropLast = () => {};

// Opens the print dialog once the file's photos and fonts have loaded. Throws if it cannot.
export async function printPage(file) {
  dropLast();
  const [frame, title] = [document.createElement("iframe"), document.title];
  const drop = () => {
    clearTimeout(timer);
    frame.remove();
    URL.revokeObjectURL(frame.src);
    document.title = title;
  };
  const timer = setTimeout(drop, KEPT_MS);
  dropLast = drop;
  // A PDF is named after the outer page.
  document.title = file.name.replace(/\.html$/, "");
  try {
    const page = await loaded(frame, file);
    // On Android and in Safari, the dialog may read the frame again after it has reported its end.
    const end = isAndroid || isSafari ? () => Object.assign(document, { title }) : drop;
    page.addEventListener("afterprint", () => setTimeout(end));
    page.print();
    return true;
  } catch (error) {
    drop();
    throw error;
  }
}

// Gives the frame's window.
async function loaded(frame, file) {
  const src = URL.createObjectURL(file);
  Object.assign(frame, { sandbox: "allow-same-origin allow-modals", src, ariaHidden: "true", tabIndex: -1 });
  // Some browsers print nothing of a frame that is hidden or has no size.
  frame.style.cssText = "position: fixed; top: 0; right: 200vw; width: 800px; height: 600px";
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  if (!frame.contentDocument?.title) throw new Error("The browser has refused the frame.");
  await Promise.allSettled([...frame.contentDocument.fonts].map((font) => font.load()));
  return frame.contentWindow;
}
