// Gets values to a SCORM 1.2 platform, and again if they were lost on the way.
//
// Moodle marks a value as sent before its request, and afterwards sends only values that have changed. So a lost value
// is first committed as something else: what the platform last stored, or a blank. With no network Moodle reports
// success all the same, so a commit counts only if its server can be reached.

window.Outbox = class Outbox {
  /** By the last word of their names, for elements that cannot be empty. Moodle reads an empty score as 0. */
  static BLANKS = {
    lesson_status: "browsed",
    raw: "0.01",
    min: "0.01",
    max: "0.01",
    id: "-",
    type: "likert",
    pattern: "-",
    weighting: "0",
    result: "neutral",
  };

  #call;
  #latest = new Map();
  #stored = new Map();
  #unsent = new Set();
  #lost = new Set();
  /** A platform's own app may have no server, or a policy may forbid asking it. The platform's word must do then. */
  #hasServer = false;

  /** `call` takes the name of a function of the platform, and its arguments. */
  constructor(call) {
    this.#call = call;
  }

  get hasNews() {
    return this.#unsent.size > 0;
  }

  get hasLost() {
    return this.#lost.size > 0;
  }

  /** The latest value, sent or not. A write-only element must have been put first. */
  get(name) {
    if (!this.#latest.has(name)) {
      const value = this.#call("LMSGetValue", name);
      this.#latest.set(name, value);
      if (value !== "not attempted") this.#stored.set(name, value);
    }
    return this.#latest.get(name);
  }

  put(name, value) {
    if (this.#latest.get(name) === String(value)) return;
    this.#latest.set(name, String(value));
    this.#unsent.add(name);
  }

  /** The platform has had every call by the time this returns. The promise is kept once the outcome is known. */
  async send() {
    const again = [...this.#lost].filter((name) => !this.#unsent.has(name));
    for (const name of again) this.#call("LMSSetValue", name, this.#stored.get(name) || Outbox.#blank(name));
    if (again.length) this.#call("LMSCommit", "");

    const values = [...this.#latest].filter(([name]) => this.#lost.has(name) || this.#unsent.has(name));
    this.#lost.clear();
    this.#unsent.clear();
    const taken = values.map(([name, value]) => this.#call("LMSSetValue", name, value) === "true");
    const arrived = this.#call("LMSCommit", "") === "true" && (await this.#inTouch());
    for (const [place, [name, value]] of values.entries()) {
      if (arrived && taken[place]) this.#stored.set(name, value);
      else if (taken[place] || !Outbox.#isOptional(name)) this.#lost.add(name);
    }
  }

  async #inTouch() {
    const asking = fetch(location.pathname, { method: "HEAD", cache: "no-store", redirect: "manual" });
    const reached = await asking.then(Boolean, () => false);
    this.#hasServer ||= reached;
    return reached || !this.#hasServer;
  }

  static #blank(name) {
    return Outbox.BLANKS[name.split(".").at(-1)] ?? "";
  }

  /** A platform need not take these. */
  static #isOptional(name) {
    return /^cmi\.(interactions|core\.score\.m)/.test(name);
  }
};
