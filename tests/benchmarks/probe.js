// Stopwatches that run inside the page, so that the time it takes to drive the browser is not counted.

const waiting = [];

new MutationObserver((changes) => {
  if (changes.some(({ target }) => target.dataset.state === "ready")) {
    for (const resolve of waiting.splice(0)) resolve(performance.now());
  }
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });

const nextAnswer = () => new Promise((resolve) => waiting.push(resolve));

/** A message sent from an animation frame arrives once that frame has been laid out and painted. */
const nextPaint = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    requestAnimationFrame(() => port2.postMessage(null));
  });

window.probe = { nextAnswer, firstAnswer: nextAnswer() };

/** The time, or null if the key gave no new results: a refusal, or no change, is quicker and must not count. */
async function keyToPaint({ target, timeStamp }) {
  const lab = target.closest("pw-lab");
  const before = shown.get(lab);
  const unanswered = new Promise((resolve) => setTimeout(resolve, 5000));
  const painted = await Promise.race([nextAnswer().then(nextPaint), unanswered]);
  // A game that is all but settled may show a draw only beside its buttons.
  shown.set(lab, lab.querySelector(target.localName === "button" ? ".pw-body" : ".pw-results").outerHTML);
  return painted && shown.get(lab) !== before && !lab.querySelector(".pw-stale") ? painted - timeStamp : null;
}

const shown = new WeakMap();

addEventListener("keydown", (key) => Object.assign(window.probe, { keyToPaint: keyToPaint(key) }), true);

/** Put in front of the worker's own source, to get at Python's memory. */
function keepMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    self.memory ??= (made.instance ?? made).exports.memory;
    return made;
  };
}

window.Worker = class extends Worker {
  constructor(address, options) {
    const prefix = encodeURIComponent(`(${keepMemory})();`);
    super(String(address).replace(/^data:text\/javascript,/, `$&${prefix}`), options);
    this.addEventListener("message", ({ data }) => {
      if (data.reply) window.probe.replyTime = performance.now() - this.asked;
    });
  }

  postMessage(message) {
    this.asked = performance.now();
    super.postMessage(message);
  }
};
