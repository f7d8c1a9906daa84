// Prints an HTML file from a frame that lies out of sight and runs no script.

import { isAndroid, isSafari } from "./phone.js";

const KEPT_MS = 600_000;
let dropLast = () => {};

// Opens the print dialog once the file's photos and fonts have loaded. Throws if it cannot.
export async function printPage(file) {
  dropLast();
  const frame = document.createElement("iframe");
  const drop = () => {
    frame.remove();
    URL.revokeObjectURL(frame.src);
  };
  dropLast = drop;
  setTimeout(drop, KEPT_MS);
  Object.assign(frame, { sandbox: "allow-same-origin allow-modals", src: URL.createObjectURL(file) });
  Object.assign(frame, { ariaHidden: "true", tabIndex: -1 });
  // Some browsers print nothing of a frame that is hidden or has no size.
  frame.style.cssText = "position: fixed; top: 0; right: 200vw; width: 800px; height: 600px";
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const { title } = document;
  try {
    const page = frame.contentDocument;
    if (!page?.title) throw new Error("The browser has refused the frame.");
    await Promise.allSettled([...page.fonts].map((font) => font.load()));
    // On Android and in Safari, the dialog reads the frame again after it has reported its end.
    if (!(isAndroid || isSafari)) frame.contentWindow.addEventListener("afterprint", () => setTimeout(drop));
    // A PDF is named after the outer page.
    document.title = file.name.replace(/\.html$/, "");
    frame.contentWindow.print();
    return true;
  } catch (error) {
    drop();
    throw error;
  } finally {
    document.title = title;
  }
}
