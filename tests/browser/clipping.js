// Notes each text that is painted cut short, or with a word broken. The accessibility tree shows neither.

// Gets the renderer that Safari gets, whose texts a script can see.
Object.defineProperty(navigator, "vendor", { value: "" });

window.clipping = { painted: 0, found: new Set() };
const texts = new WeakMap();

function after(kind, name, note) {
  const plain = kind.prototype[name];
  kind.prototype[name] = function (...given) {
    const result = plain.apply(this, given);
    note(this, given[0], result);
    return result;
  };
}

function watch({ ParagraphBuilder, Canvas }) {
  after(ParagraphBuilder, "addText", (builder, text) => texts.set(builder, (texts.get(builder) ?? "") + text));
  after(ParagraphBuilder, "build", (builder, _, paragraph) => texts.set(paragraph, texts.get(builder) ?? ""));
  after(Canvas, "drawParagraph", (_, paragraph) => {
    const text = texts.get(paragraph);
    const lines = paragraph.getLineMetrics();
    const breaksAWord = lines.slice(1).some(({ startIndex }) => /^\p{L}{2}/u.test(text.slice(startIndex - 1)));
    clipping.painted += 1;
    if (paragraph.didExceedMaxLines() || breaksAWord) clipping.found.add(text);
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
