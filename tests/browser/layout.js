// What is cut off, too small or out of the mouse's reach under an element, each as a sentence.
(root) => {
  const SMALLEST = 11.95;
  const SLACK = 1;
  const MARGIN = 3;
  const CONTROLS = "a[href], button, input, select, summary, textarea";
  // Text for screen readers only, and a formula's raised and lowered parts.
  const EXEMPT = ".pw-unseen, .katex, math, sub, sup, option, textarea, script, style, title, .md-skip";
  const faults = new Set();
  const range = document.createRange();
  const pen = document.createElement("canvas").getContext("2d");

  const nameOf = (element) => `${element.localName}.${element.getAttribute("name") ?? element.classList[0] ?? ""}`;
  const report = (fault, element, words) => {
    const place = element.closest("[class*=pw-]:not(text, span, .pw-input)") ?? element;
    faults.add(`${fault}: “${words.trim().slice(0, 40)}” in ${nameOf(element)} of ${nameOf(place)}`);
  };
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const overlap = (one, other, from, to) => Math.min(one[to], other[to]) - Math.max(one[from], other[from]);

  /** The part of the page in which an element's content can be seen. Text must keep clear of the screen's edges. */
  const windows = new Map([[document.body, { left: MARGIN, right: document.documentElement.clientWidth - MARGIN }]]);
  function windowOf(element) {
    if (!windows.has(element)) {
      const outer = windowOf(element.parentElement);
      const { overflowX, overflowY, clipPath } = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      let own = outer;
      if (clipPath === "inset(50%)" || (overflowX === "auto" && !element.closest(".pw-widget"))) own = {};
      else if (overflowX !== "visible" || element.matches(".pw-widget, .pw-tile, .pw-button, .pw-graph-box"))
        own = { left: Math.max(outer.left, box.left), right: Math.min(outer.right, box.right) };
      if (overflowY === "hidden" && "left" in own) own = { ...own, top: box.top, bottom: box.bottom };
      windows.set(element, own);
    }
    return windows.get(element);
  }

  function checkText(node, labels) {
    const element = node.parentElement;
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()].filter((line) => line.width);
    const { left, right, top, bottom } = windowOf(element);
    const cut = (line) =>
      line.left < left - SLACK ||
      line.right > right + SLACK ||
      line.top + line.height / 4 < top ||
      line.bottom - line.height / 4 > bottom;
    if (lines.some(cut)) report("Cut off", element, node.data);

    const matrix = element.getScreenCTM?.();
    const size = parseFloat(getComputedStyle(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (lines.length && size < SMALLEST) report(`Only ${size.toFixed(1)} px`, element, node.data);

    if (matrix && lines.length) labels.push({ element, line: lines[0] });
    if (lines.length > 1 && element.closest(".pw-widget"))
      for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+([./][\d]+)*/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (word.length <= 20 && range.getClientRects().length > 1) report("Broken in two", element, word);
      }
  }

  /** A line's box is taller than its letters, so two may share some of their height. */
  function checkLabels(labels) {
    for (const [place, { element, line }] of labels.entries())
      for (const other of labels.slice(0, place))
        if (
          overlap(line, other.line, "left", "right") > SLACK &&
          overlap(line, other.line, "top", "bottom") > 0.4 * Math.min(line.height, other.line.height)
        )
          report(`Over “${other.element.textContent}”`, element, element.textContent);
  }

  function checkField(field) {
    const style = getComputedStyle(field);
    if (field.localName === "select" && style.appearance !== "base-select") {
      const { text } = field.selectedOptions[0];
      pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - 16;
      if (pen.measureText(text).width > room + SLACK) report("Cut off", field, text);
    } else if (!field.readOnly) {
      const scrolls = field.offsetHeight >= parseFloat(style.maxHeight);
      if (
        field.scrollWidth > field.clientWidth + SLACK ||
        (field.scrollHeight > field.clientHeight + SLACK && !scrolls)
      )
        report("Cut off", field, field.value);
    }
  }

  /** Sliders that share a chart each have only their own part of it, so the place to press is the handle. */
  function checkReach(control) {
    const hit = () => {
      const box = [...control.getClientRects()].find((each) => each.width);
      if (!box) return false;
      const along = control.type === "range" ? (control.value - control.min) / (control.max - control.min || 1) : 0.5;
      const middle = box.left + 16 + (box.width - 32) * along;
      return (control.type === "range" ? [middle - 8, middle + 8] : [middle]).some((x) => {
        const found = document.elementFromPoint(x, box.top + box.height / 2);
        return control.contains(found) || found?.closest("label")?.control === control;
      });
    };
    // A column that follows the reader moves on as the page scrolls, so it can take several turns to reach its foot.
    for (let turn = 0; turn < 8; turn++) {
      if (hit()) return;
      control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    }
    report("Out of reach", control, control.ariaLabel ?? control.textContent);
  }

  /** Whatever floats must start in a place of its own. */
  function checkFloating(headline, controls) {
    const box = headline.getBoundingClientRect();
    for (const control of controls) {
      const other = control.getBoundingClientRect();
      if (overlap(box, other, "left", "right") > 0 && overlap(box, other, "top", "bottom") > 0)
        report("Under the headline", control, control.ariaLabel ?? control.textContent);
    }
  }

  for (const fold of root.querySelectorAll("details")) fold.open = true;
  scrollTo({ top: 0, left: 0, behavior: "instant" });
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`The page is ${scrollWidth - clientWidth} px too wide`);

  const labels = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (data.trim() && !parentElement.closest(EXEMPT) && shown(parentElement)) checkText(texts.currentNode, labels);
  }
  checkLabels(labels);

  const controls = [...root.querySelectorAll(CONTROLS)].filter(
    (control) => shown(control) && !control.closest(".pw-unseen, .md-skip, .md-search, .md-option"),
  );
  for (const field of controls.filter((control) => control.matches(".pw-input"))) checkField(field);
  for (const headline of root.querySelectorAll(".pw-glance")) checkFloating(headline, controls);
  for (const control of controls) checkReach(control);
  return [...faults];
};
