// The custom element behind every widget. It joins the controls, the conversation with the engine and the page.

import { Fragment, linkInAddress } from "../fragment.js";
import { applyTheme, offerInsteadOfFile, reportHeight, watchForBlocks } from "../frame.js";
import { abandonStart, fetchAhead, progress, python, running, start } from "../python/session.js";
import { outdated, parsed, pathInSite, platformStore, publicRoot } from "../site.js";
import { onProgress } from "../store.js";
import { broughtFields } from "../switching.js";
import { say } from "../words.js";
import { listen, setsValue } from "./controls.js";
import { Conversation } from "./conversation.js";
import { copy, download, fetched } from "./effects.js";
import { button } from "./elements.js";
import { checksum, forget, frameNumber, keepLink, lastLink, recall, remember } from "./memory.js";
import { patch } from "./patch.js";
import { Prepared, played } from "./prepared.js";
import { Presenter } from "./presenting.js";
import { drawQrCode } from "./qr-code.js";
import { Status } from "./status.js";

const PRESENTABLE = ["lab", "guess", "quiz", "homework"];
/** Events that come closer than this are a run of typing, dragging or pressing. */
const HURRIED_MS = 400;
/** A button with `data-after-pause` stands for slow work, and is pressed once the reader has been still for this long. */
const PAUSE_MS = 700;

const nearScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) target.wake();
  },
  { rootMargin: "600px" },
);

export class Widget extends HTMLElement {
  #conversation;
  #status;
  #presenter = null;
  #link = null;
  #fragment = null;
  #connection;
  #awake = false;
  #answered = false;
  #shownFault = null;
  #fetchedAhead = false;
  #prepared = null;
  /** The events that prepared replies have answered. */
  #answeredEarly = new Map();
  #lastUsed = null;
  #lastSent = -Infinity;
  #pause = 0;

  connectedCallback() {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    if (!this.#status) this.#begin();
    this.#conversation.view = this;
    const page = location.pathname;
    if (this.#owner)
      this.#fragment = new Fragment((link) => this.#send({ kind: "link", name: "", value: link }), signal);
    remember(() => [this.#place(page, this.#fragment?.current), this.#conversation], signal);
    python.addEventListener("change", () => this.onChange(), { signal });
    nearScreen.observe(this);
    // The head, which names the engine that this page was built for, changes just after the body.
    queueMicrotask(() => {
      if (outdated()) location.reload();
      // A page that is there for its one widget need not wait to be drawn.
      else if (this.#owner && parent === window) start(this.#conversation.needs);
      else this.#fetchAhead();
    });
  }

  disconnectedCallback() {
    this.#presenter?.close();
    this.#connection.abort();
    this.#conversation.view = null;
    this.#awake = false;
    nearScreen.unobserve(this);
  }

  get #owner() {
    return "owner" in this.dataset;
  }

  /** Its fields as JSON, if they are no longer those that the page gave it. */
  get changedFields() {
    const [now, given] = [this.#conversation.request, JSON.parse(this.dataset.request)].map(({ fields }) => fields);
    return Object.keys({ ...now, ...given }).some((name) => now[name] !== given[name]) ? JSON.stringify(now) : null;
  }

  /** Whether work in hand outlasts a change of link. The engine then judges whether the link leads away from it. */
  get #resumes() {
    return this.localName === "pw-practice";
  }

  /** Whether Python is up, with all that this widget is known to need. */
  get #running() {
    return running(this.#conversation.needs);
  }

  /** Once Python is up, a widget further down the page is made ready too, in case the line drops. */
  #fetchAhead() {
    if (this.#fetchedAhead || !running()) return;
    this.#fetchedAhead = true;
    fetchAhead(this.#conversation.needs);
  }

  #isLabPage({ widget, page }) {
    return widget === "lab" && this.#owner && !page.bare;
  }

  #place(page, hash) {
    return `${frameNumber} ${page} ${this.id} ${checksum(this.dataset.request)} ${this.#owner && !this.#resumes ? hash : ""}`;
  }

  #begin() {
    this.#status = new Status(this, abandonStart);
    listen(
      this,
      (event) => this.#send(event),
      (sentence) => this.#status.notice(sentence),
    );
    for (const type of ["pointerdown", "focusin"]) this.addEventListener(type, () => this.wake());
    const note = ({ target }) => {
      this.#lastUsed = target;
    };
    for (const type of ["click", "input", "paste", "change"]) this.addEventListener(type, note, { capture: true });

    const request = JSON.parse(this.dataset.request);
    request.page = { ...request.page, public: request.page?.public || publicRoot(request.page) };
    if (request.page.bare) {
      applyTheme();
      reportHeight();
      watchForBlocks(this, (sentence, text) => this.#status.notice(sentence, { text }));
    } else if (PRESENTABLE.includes(request.widget)) this.#offerPresenting(request);
    // A lab that is reached with no link, as by the tabs, takes up the problem that it last had.
    if (this.#isLabPage(request) && !location.hash && lastLink())
      history.replaceState(history.state, "", `#${lastLink()}`);
    // Whoever opens homework may not be who last had it in this tab. Only a reload takes it up as it stood.
    const isHomework = request.widget === "homework";
    const reopened = isHomework && performance.getEntriesByType("navigation")[0]?.type !== "reload";
    const earlier = isHomework && platformStore ? null : recall(this.#place(location.pathname, location.hash));
    const needs = this.dataset.needs.split(" ");
    this.#conversation = earlier instanceof Conversation ? earlier : new Conversation(earlier ?? { request, needs });
    const fields = broughtFields(this.id);
    if (fields)
      this.#conversation = new Conversation({ request: { ...request, fields, state: {} }, needs, touched: true });
    if ((earlier || fields) && !this.#owner && request.widget === "lab") this.#offerFreshStart(request);
    // Until the page is parsed, a heading's name looks like a link. Hiding too much for a moment does no harm.
    const linked = () => (!earlier || this.#resumes || reopened) && this.#owner && linkInAddress();
    this.toggleAttribute("data-pending", Boolean(linked()));
    parsed.then(() => {
      this.#conversation.dropErased();
      const { events, html } = this.#conversation;
      if (fields) this.wake();
      else if (earlier) patch(this.#body, html ?? this.#body.innerHTML, events);
      this.#answerEarly();
      if (linked()) events[earlier ? "push" : "unshift"]({ kind: "link", name: "", value: linked() });
      this.onChange();
    });
  }

  /** A lesson's lab comes back as it was left, though the text around it describes it as it began. */
  #offerFreshStart(request) {
    const restart = () => {
      forget(this.#place(location.pathname));
      const { needs } = this.#conversation;
      this.#conversation.view = null;
      this.#conversation = Object.assign(new Conversation({ request, needs }), { view: this });
      offer.remove();
      this.#ask();
    };
    const offer = button(say("As you left it. Start afresh"), restart, "pw-afresh");
    this.append(offer);
  }

  /** Only the engine can write the link of a lab or of homework. Any other widget's is its place in the page. */
  #offerPresenting({ widget, page }) {
    this.#presenter = new Presenter(this, {
      send: (event) => this.#send(event),
      link: () => (["lab", "homework"].includes(widget) ? this.#link : `${page.public}${pathInSite(page)}#${this.id}`),
      changed: (presenting) => {
        this.#conversation.request.page.presenting = presenting;
        if (!this.#awake) this.wake();
        else if (presenting) this.#ask();
      },
    });
  }

  get #body() {
    return this.querySelector(".pw-body");
  }

  /** Starts Python if need be, and asks it for this widget as it stands. */
  wake() {
    if (this.#awake) return;
    this.#awake = true;
    nearScreen.unobserve(this);
    onProgress(() => this.#conversation.ask(), this.#connection.signal);
    this.#ask();
  }

  #send(event) {
    this.#conversation.add(event);
    // A notice may hold a hand-in, which must not stay on show for the next student.
    if (event.kind === "press" && !this.#shownFault) this.#status.clear();
    this.toggleAttribute("data-hurried", performance.now() - this.#lastSent < HURRIED_MS);
    this.#lastSent = performance.now();
    if (isLink(event)) this.toggleAttribute("data-pending", true);
    // While Python is out of reach, work piles up for Retry. Trying at each keystroke would flood a poor line.
    if (!this.#awake) this.wake();
    else if (!this.#conversation.fault || this.#running) this.#ask();
    if (this.#running || isLink(event)) return;
    this.#answerEarly(event);
    if (!this.#answeredEarly.has(event)) this.#status.waiting(this.#lastUsed ?? this);
  }

  /** Shows what the build has worked out for the events so far, of which `newest` has just happened. */
  #answerEarly(newest) {
    const conversation = this.#conversation;
    if (this.dataset.games && conversation.html === null) this.#playEarly(newest);
    if (!this.dataset.prepared || conversation.html !== null) return;
    this.#prepared ??= new Prepared(this.dataset.prepared);
    if (!conversation.events.length && !this.#running) Object.assign(conversation, this.#prepared.retrace());
    this.#awaitMarks(this.#prepared.hidesMarks(conversation.keptEarly));
    if (!conversation.events.length || !this.#prepared.holds(conversation.keptEarly)) return;
    const { latest, answered } = this.#prepared.follow(conversation.events);
    this.#answeredEarly = answered;
    const reply = answered.get(newest);
    if (newest && !reply) return;
    patch(this.#body, this.#prepared.html(this.#body, latest), conversation.events);
    conversation.keptEarly = this.#prepared.keep(latest, conversation.ask);
    if (reply) this.#cue(reply, []);
    this.#presenter?.refresh();
  }

  #playEarly(newest) {
    const { events, seed } = this.#conversation;
    const reply = played(this.dataset.games, events, seed);
    if (!reply) return;
    this.#conversation.seed = reply.seed;
    this.#answeredEarly.set(events.at(-1), reply);
    patch(this.#body, reply.html, []);
    if (newest) this.#cue(reply, []);
    this.#presenter?.refresh();
  }

  /** A quiz whose stored marks only the engine can show says so, and takes no second answer meanwhile. */
  #awaitMarks(waiting) {
    if (waiting) this.dataset.resuming = say("Your earlier answers are kept. They appear once Python has started.");
    else delete this.dataset.resuming;
    this.#body.inert = waiting;
  }

  async #ask() {
    this.dataset.state = this.#running ? "busy" : "loading";
    start(this.#conversation.needs);
    this.#showLoading();
    await parsed;
    if (!outdated()) this.#conversation.ask();
  }

  onChange() {
    const { asking, events, fault } = this.#conversation;
    this.#fetchAhead();
    if (document.readyState !== "loading") {
      this.toggleAttribute("data-pending", events.some(isLink));
    }
    // Another widget's Retry has brought Python back.
    if (fault && !["engine", "stopped"].includes(fault.kind) && this.#running) return this.#conversation.ask();
    if (fault) this.dataset.state = "failed";
    else if (asking) this.dataset.state = this.#running ? "busy" : "loading";
    else if (this.#answered) this.dataset.state = "ready";
    this.#showLoading();
    if (fault !== this.#shownFault) this.#showFault(fault);
  }

  #showLoading() {
    this.#status.loading(this.dataset.state === "loading" ? () => progress(this.#conversation.needs) : null);
  }

  #showFault(fault) {
    this.#shownFault = fault;
    if (!fault) return this.#status.clear();
    console.error("Priorwise:", fault.message, fault.detail ?? fault);
    const consequence =
      "pending" in this.dataset
        ? say("The problem in this link cannot be shown yet.")
        : say("What you entered is kept, but the results do not reflect it yet.");
    this.#status.notice(`${fault.message} ${consequence}`, { label: say("Retry"), action: () => this.#ask() });
  }

  onDropped(fault) {
    console.error("Priorwise:", fault.detail);
    this.#status.notice(`${fault.message} ${say("It was left out.")}`);
  }

  onReply(reply, answered) {
    const { events } = this.#conversation;
    this.#answered = true;
    this.#awaitMarks(false);
    patch(this.#body, reply.html, events);
    this.toggleAttribute("data-pending", events.some(isLink));
    // A reader who has had this answer already may have read on since.
    const isNews = !this.#answeredEarly.has(answered.at(-1));
    if (isNews) this.#cue(answered.length ? reply : { ...reply, announce: "" }, events);
    this.#link = reply.link;
    this.#presenter?.refresh();
    for (const box of this.querySelectorAll("[data-qr]")) drawQrCode(box, box.dataset.qr);
    // A new address makes the browser lay the page out, so it follows every change to the page.
    if (reply.fragment !== null && !events.some(isLink)) this.#writeAddress(reply.fragment);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.querySelector("[data-after-pause]")?.click(), PAUSE_MS);
    if (reply.download) this.#save(reply.download);
    if (reply.fetch.length) this.#fetch(reply.fetch);
    if (reply.copy !== null) this.#copy(reply.copy);
  }

  /** A host reloads its frame at the snippet's own address, so an embedded lab's work must stay filed under that. */
  #writeAddress(link) {
    const { request } = this.#conversation;
    if (this.#isLabPage(request)) keepLink(link);
    else if (request.widget === "lab" && parent !== window) return;
    this.#fragment?.write(link);
  }

  /** Takes the reader to what a reply says, unless they have done more since. */
  #cue({ announce, focus, reveal }, since) {
    if (announce && !since.length) this.#status.announce(announce);
    // A reader who has typed on since is not pulled away from it.
    if (focus && !since.some(setsValue)) document.getElementById(focus)?.focus();
    if (reveal && !since.length) document.getElementById(reveal)?.scrollIntoView({ block: "nearest" });
  }

  #save(file) {
    download(file);
    offerInsteadOfFile(file, (sentence, text) => this.#status.notice(sentence, { text }));
  }

  async #fetch(paths) {
    for (const event of await Promise.all(paths.map(fetched))) this.#conversation.add(event);
    this.#ask();
  }

  async #copy(text) {
    if (await copy(text)) {
      this.querySelector(".pw-copied")?.removeAttribute("hidden");
      this.#status.announce(say("Copied."));
    } else this.#status.notice(say("The browser did not allow copying. Copy it from here."), { text });
  }
}

const isLink = ({ kind }) => kind === "link";
