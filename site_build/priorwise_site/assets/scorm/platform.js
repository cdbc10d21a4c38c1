// One sitting with a course platform, in the words of SCORM 1.2. These scripts are classic ones, because old platforms
// serve modules with the wrong type.

window.CoursePlatform = class CoursePlatform {
  static LONGEST_DATA = 4096;
  static LONGEST_BOOKMARK = 255;
  /** A sitting's length is written as a time of day. */
  static LONGEST_SITTING_MS = 86_399_000;

  #api;
  #began = Date.now();

  /** Null where there is no platform, or it will not start a sitting. */
  static connect() {
    const api = CoursePlatform.#find(window);
    return api && String(api.LMSInitialize("")) === "true" ? new CoursePlatform(api) : null;
  }

  /** Up the parents, and then from whichever window opened the topmost. */
  static #find(frame, opened = false) {
    try {
      if (frame.API?.LMSInitialize) return frame.API;
    } catch {
      // A frame of another origin. One above it may still be of ours.
    }
    if (frame.parent && frame.parent !== frame) return CoursePlatform.#find(frame.parent, opened);
    return frame.opener && !opened ? CoursePlatform.#find(frame.opener, true) : null;
  }

  constructor(api) {
    this.#api = api;
    // Moodle turns a status that was never set into "completed".
    if (!this.complete) this.#set("cmi.core.lesson_status", "incomplete");
    // Without this, a platform may start the next sitting afresh.
    this.#set("cmi.core.exit", "suspend");
    this.commit();
  }

  get complete() {
    return ["completed", "passed"].includes(this.#get("cmi.core.lesson_status"));
  }

  get score() {
    return Number(this.#get("cmi.core.score.raw"));
  }

  get bookmark() {
    return this.#get("cmi.core.lesson_location");
  }

  /** A fragment that does not fit is left off whole, since part of one would be a broken link. */
  set bookmark(place) {
    const fitting = [place, place.split("#")[0]].find(({ length }) => length <= CoursePlatform.LONGEST_BOOKMARK);
    this.#set("cmi.core.lesson_location", fitting ?? "");
  }

  /** The reader's progress. It is form-encoded, so it has no quotes or line ends for a platform to mangle. */
  get entries() {
    return Object.fromEntries(new URLSearchParams(this.#get("cmi.suspend_data")));
  }

  /** Whether the entries fitted and were taken. */
  keep(entries) {
    const text = String(new URLSearchParams(entries));
    return text.length <= CoursePlatform.LONGEST_DATA && this.#set("cmi.suspend_data", text);
  }

  /** What a student has once earned stays in the grade book, though they start a quiz again or reset their progress. */
  report({ score, complete }) {
    return [
      this.#set("cmi.core.score.min", 0),
      this.#set("cmi.core.score.max", 100),
      this.#set("cmi.core.score.raw", Math.max(score, this.score)),
      this.complete || !complete || this.#set("cmi.core.lesson_status", "completed"),
    ].every(Boolean);
  }

  /** Whether the platform stored all that was set. */
  commit() {
    const sitting = new Date(Math.min(Date.now() - this.#began, CoursePlatform.LONGEST_SITTING_MS));
    this.#set("cmi.core.session_time", sitting.toISOString().slice(11, 19));
    return String(this.#api.LMSCommit("")) === "true";
  }

  finish() {
    this.commit();
    this.#api.LMSFinish("");
  }

  #get(name) {
    return String(this.#api.LMSGetValue(name) ?? "");
  }

  #set(name, value) {
    return String(this.#api.LMSSetValue(name, String(value))) === "true";
  }
};
