// What a widget says about itself: that Python is loading, that something failed, and one sentence an update.

import { button, element } from "./elements.js";

const STALLED_AFTER_MS = 20_000;

export class Status {
  #words = element("span");
  #bar = element("progress", { ariaLabel: "Loading Python" });
  #again;
  #loading;
  #notice = element("div", { className: "pw-notice", role: "alert" });
  #live = element("div", { className: "pw-unseen", role: "status" });
  #share = null;
  #stall = 0;

  constructor(widget, onStalledRetry) {
    this.#again = button("Retry", onStalledRetry);
    this.#loading = element("div", { className: "pw-loading", hidden: true }, this.#words, this.#bar, this.#again);
    widget.prepend(element("div", { className: "pw-status" }, this.#loading, this.#notice, this.#live));
  }

  /** `share` is how much of Python has arrived, from 0 to 1, or null when nothing is loading. */
  loading(share) {
    if (share === this.#share) return;
    this.#share = share;
    this.#loading.hidden = share === null;
    this.#again.hidden = true;
    clearTimeout(this.#stall);
    if (share === null) return;
    this.#words.textContent = share < 1 ? "Loading Python" : "Starting Python";
    this.#bar.value = share;
    this.#stall = setTimeout(() => {
      this.#words.textContent = share < 1 ? "Still loading Python" : "Still starting Python";
      this.#again.hidden = false;
    }, STALLED_AFTER_MS);
  }

  /** Shows a sentence with one button, and perhaps a text to copy by hand. The button takes the notice away. */
  notice(sentence, { label = "Close", action, text } = {}) {
    const press = button(label, () => {
      this.clear();
      action?.();
    });
    this.#notice.replaceChildren(element("p", {}, sentence), press);
    if (text === undefined) return;
    const box = element("textarea", { className: "pw-input", readOnly: true, ariaLabel: "Text to copy", value: text });
    this.#notice.append(box);
    box.focus();
    box.select();
  }

  clear() {
    this.#notice.replaceChildren();
  }

  announce(sentence) {
    this.#live.replaceChildren(element("p", {}, sentence));
  }
}
