// Tells the page around an embedded widget how tall its frame should be, in the message that Canvas understands.

import { parsed } from "./site.js";

function report() {
  // The root's own box, unlike its scroll height, shrinks below the height that the frame has now.
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  if (height > 0) parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

export async function reportHeight() {
  if (parent === window) return;
  await parsed;
  new ResizeObserver(report).observe(document.documentElement);
  // Browsers hold observers back in a frame that is off the screen.
  addEventListener("load", report);
}
