// "Keep on this device". It shows how its keeper stands, as `data-offline`. The words for each state are in the page.
// See kept_copy.py.

import { parsed } from "../site.js";
import { canKeep, keeperOf } from "./keeper.js";

export class Keep extends HTMLElement {
  #keeper;

  async connectedCallback() {
    if (!canKeep()) return;
    await parsed;
    this.#keeper = keeperOf(new URL(this.dataset.root, location.href).href);
    this.#keeper.addEventListener("change", this.#show);
    this.querySelector("[name=keep]").onclick = () => {
      navigator.storage?.persist?.();
      this.#keeper.keep();
    };
    for (const button of this.querySelectorAll("[name=remove]")) button.onclick = () => this.#keeper.remove();
    if (this.#keeper.state === "paused") this.#show();
    this.#keeper.carryOn();
  }

  disconnectedCallback() {
    this.#keeper?.removeEventListener("change", this.#show);
  }

  #show = () => {
    const { state, share } = this.#keeper;
    const hadFocus = this.contains(document.activeElement);
    this.dataset.offline = state;
    this.hidden = false;
    for (const part of this.querySelectorAll("[data-when]"))
      part.hidden = !part.dataset.when.split(" ").includes(state);
    if (hadFocus) this.querySelector("button:not([hidden])").focus({ preventScroll: true });
    this.querySelector("progress").value = share;
  };
}
