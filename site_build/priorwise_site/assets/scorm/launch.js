// The page that a platform opens. It stays for the whole sitting, shows the site in a frame, and is the site's store.

{
  const UNCONNECTED =
    "This window is not connected to the course platform, so your work here is not being kept or marked. " +
    "Open the course from its page on the platform.";
  const REFUSED = "The course platform has not stored your latest work. It will be sent again with your next answer.";
  const { start, topics } = document.body.dataset;
  const TO_COMPLETE = topics
    ? `To complete the course, finish ${topics}, with any quiz. The rest is optional.`
    : "To complete the course, tick every lesson and finish every quiz.";

  const frame = document.querySelector("iframe");
  const line = document.querySelector("[role=status]");
  const pages = JSON.parse(document.body.dataset.pages);
  const root = new URL("../../", location.href).href;

  let platform = window.CoursePlatform.connect();
  let entries = platform?.entries ?? {};

  const say = (trouble = platform ? "" : UNCONNECTED) => {
    line.classList.toggle("trouble", Boolean(trouble));
    line.textContent = trouble || `Score: ${platform.score}%. ${platform.complete ? "Course complete." : TO_COMPLETE}`;
  };

  /** A bookmark may be from an earlier package, whose pages were different. */
  const isPage = (place) => pages.some((page) => encodeURI(page) === place?.split("#")[0]);

  const markPlace = () => {
    const address = frame.contentDocument?.location;
    const place = address && (address.href.split(/[?#]/)[0] + address.hash).slice(root.length);
    if (platform && isPage(place)) platform.bookmark = place;
  };

  const checkpoint = () => {
    markPlace();
    platform?.commit();
  };

  window.priorwiseStore = {
    course: JSON.parse(document.body.dataset.course),
    read: () => entries,
    /** `standing` is the engine's, for the entries with these changes made. */
    write(changes, standing) {
      entries = Object.fromEntries(Object.entries({ ...entries, ...changes }).filter(([, text]) => text !== null));
      if (!platform) return;
      markPlace();
      const stored = [platform.keep(entries), platform.report(standing), platform.commit()].every(Boolean);
      say(stored ? "" : REFUSED);
    },
  };

  // Scores sent on "unload" are lost, and a phone may end a hidden page with no event at all.
  addEventListener("pagehide", () => {
    markPlace();
    platform?.finish();
    platform = null;
    say();
  });
  document.addEventListener("visibilitychange", () => document.hidden && checkpoint());
  frame.addEventListener("load", checkpoint);

  say();
  frame.src = root + ([location.hash.slice(1), platform?.bookmark].find(isPage) ?? start);
}
