// What can keep Python from answering, in words for the reader.

const WORDS = {
  unsupported: "This browser cannot run Python: WebAssembly or web workers are switched off, or too old.",
  policy:
    "The Content-Security-Policy of this page’s host does not let Python run. Its administrator can allow data: " +
    "workers, and data: and 'wasm-unsafe-eval' scripts.",
  missing: "Python could not be loaded. Check your connection; if the site has just been updated, reload the page.",
  damaged: "Python arrived damaged or cut short.",
  start: "Python could not start.",
  stopped: "Python stopped answering.",
  engine: "A step could not be worked out, through a fault in this site.",
};

export class Fault extends Error {
  constructor(kind, detail = "") {
    super(WORDS[kind]);
    this.kind = kind;
    this.detail = detail;
  }
}
