// The page's one script. It runs from the head, before any widget is parsed, so no click or keystroke comes too early.

import { Widget } from "./widget/element.js";

for (const name of ["lab", "quiz", "guess", "practice", "progress", "finish", "report"]) {
  if (!customElements.get(`pw-${name}`)) customElements.define(`pw-${name}`, class extends Widget {});
}
