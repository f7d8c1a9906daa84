// Times a tap without the accessibility tree: until the frame that follows Python's answer has ended.

let tappedAt = 0;
let isAnswered = false;
let finish;

addEventListener("pointerup", (event) => (tappedAt = event.timeStamp), true);

window.Worker = class extends Worker {
  constructor(...script) {
    super(...script);
    this.addEventListener("message", ({ data }) => {
      isAnswered ||= data.messages?.some((message) => message[0] === 0 && message[2] === 2);
    });
  }
};

// A message is delivered only after the browser has laid out and painted the frame.
const afterFrame = new MessageChannel();
afterFrame.port1.onmessage = () => finish?.(performance.now() - tappedAt);
const request = requestAnimationFrame;
window.requestAnimationFrame = (draw) =>
  request((time) => {
    draw(time);
    if (isAnswered) afterFrame.port2.postMessage(null);
    isAnswered = false;
  });

// Called before the tap. `frameResult` is awaited after it.
window.awaitFrame = () => {
  isAnswered = false;
  window.frameResult = new Promise((resolve) => (finish = resolve));
};
