// Notes each text that is painted cut short or with a word broken, and how large each is.
// The accessibility tree shows none of that, and knows no label that is drawn on a canvas.

// Gets the renderer that Safari gets, whose texts a script can see.
Object.defineProperty(navigator, "vendor", { value: "" });

window.clipping = { found: new Set(), sizes: new Map() };
const texts = new WeakMap();
const fontSizes = new WeakMap();
// For each canvas, the boxes that it is clipped to, the innermost last.
const clips = new WeakMap();
// For each canvas and picture, the texts on it with their sizes.
const written = new WeakMap();
// A clip from this height on is a column that scrolls.
const COLUMN = 120;
// Letters do not reach the edges of their boxes.
const SLACK = 1.5;

function after(kind, name, note) {
  const plain = kind.prototype[name];
  kind.prototype[name] = function (...given) {
    const result = plain.apply(this, given);
    note(this, given, result);
    return result;
  };
}

// Returns a box's left, top, right and bottom in the canvas's own pixels.
function placed(canvas, box) {
  const [scaleX, , shiftX, , scaleY, shiftY] = canvas.getTotalMatrix();
  return [...box].map((edge, side) => (side % 2 ? edge * scaleY + shiftY : edge * scaleX + shiftX));
}

function leaves([left, top, right, bottom], { box, isColumn }) {
  const upright = isColumn ? [] : [box[1] - top, bottom - box[3]];
  return Math.max(box[0] - left, right - box[2], ...upright) > SLACK;
}

function inspect(canvas, [paragraph, x, y]) {
  const [text, size, lines] = [texts.get(paragraph), fontSizes.get(paragraph), paragraph.getLineMetrics()];
  if (!text.trim()) return;
  const breaksAWord = lines.slice(1).some(({ startIndex }) => /^[\p{L}\d]{2}/u.test(text.slice(startIndex - 1)));
  const isCut = lines.some(({ left, width, baseline }) => {
    const letters = placed(canvas, [x + left, y + baseline - 0.7 * size, x + left + width, y + baseline]);
    return clips.get(canvas)?.some((clip) => leaves(letters, clip));
  });
  if (paragraph.didExceedMaxLines() || breaksAWord || isCut) clipping.found.add(text);
  written.set(canvas, [...(written.get(canvas) ?? []), [text, size * canvas.getTotalMatrix()[0]]]);
}

function watch({ ParagraphBuilder, PictureRecorder, Canvas }) {
  after(ParagraphBuilder, "addText", (builder, [text]) => texts.set(builder, (texts.get(builder) ?? "") + text));
  after(ParagraphBuilder, "pushStyle", (builder, [style]) => fontSizes.set(builder, style.fontSize));
  after(ParagraphBuilder, "build", (builder, _, paragraph) => {
    texts.set(paragraph, texts.get(builder) ?? "");
    fontSizes.set(paragraph, fontSizes.get(builder));
  });
  after(Canvas, "clipRect", (canvas, [box]) => {
    const clip = { box: placed(canvas, box), isColumn: box[3] - box[1] >= COLUMN, depth: canvas.getSaveCount() };
    clips.set(canvas, [...(clips.get(canvas) ?? []), clip]);
  });
  const unclip = (canvas) => {
    const holding = clips.get(canvas)?.filter(({ depth }) => depth <= canvas.getSaveCount());
    clips.set(canvas, holding);
  };
  after(Canvas, "restore", unclip);
  after(Canvas, "restoreToCount", unclip);
  after(Canvas, "drawParagraph", inspect);
  // A zoomed picture gets its size only as it is put on the screen.
  const canvases = new WeakMap();
  after(PictureRecorder, "beginRecording", (recorder, _, canvas) => canvases.set(recorder, canvas));
  after(PictureRecorder, "finishRecordingAsPicture", (recorder, _, picture) => {
    written.set(picture, written.get(canvases.get(recorder)));
  });
  after(Canvas, "drawPicture", (canvas, [picture]) => {
    const zoom = canvas.getTotalMatrix()[0] / devicePixelRatio;
    for (const [text, size] of written.get(picture) ?? []) clipping.sizes.set(text, size * zoom);
  });
}

let canvasKit;
Object.defineProperty(window, "flutterCanvasKit", {
  get: () => canvasKit,
  set(loaded) {
    if (loaded !== canvasKit) watch(loaded);
    canvasKit = loaded;
  },
});
