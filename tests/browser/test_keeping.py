"""Keeping the course on a device, and an iPhone's progress."""

import re
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from priorwise.study.homework.assignment import Assignment
from priorwise.study.homework.assignment_file import write_assignment_link
from priorwise_site.kept_copy import offer_to_keep
from priorwise_site.runtime import browser_files
from tests.browser.hosting import Handler, serving
from tests.browser.support import PATIENCE_MS, control, posterior, ready
from tests.engine.study.homework.week import OWN_SCREENING

WORKERS = "navigator.serviceWorker.getRegistrations().then((all) => all.length)"
IPHONE = {
    "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)",
    "viewport": {"width": 360, "height": 740},
}


def stands(page, state):
    expect(page.locator("pw-keep")).to_have_attribute("data-offline", state, timeout=PATIENCE_MS)


def keep(page, url, state="ready"):
    page.goto(url + "course.html")
    page.get_by_role("button", name="Keep on this device").click()
    stands(page, state)


def publish(folder, version):
    """A site of little more than the button. Its map is only the end of one, which is all that the build looks for."""
    shutil.rmtree(folder, ignore_errors=True)
    script, files = browser_files()
    pages = {
        script: files[script].read_text("utf-8"),
        f"assets/priorwise/part.{version}.js": version,
        "course.html": f'<script src="{script}"></script><article class="md-content__inner"></pw-progress></article>',
        "plain.html": f'<script src="{script}"></script>',
        "lesson.html": version,
        "long.html": "unchanged " * 100_000,
    }
    (folder / script).parent.mkdir(parents=True)
    for name, text in pages.items():
        (folder / name).write_text(text, "utf-8")
    offer_to_keep(folder)
    return folder


@pytest.fixture
def host(tmp_path):
    """Serves a small site. It lists what it is `asked`, and drops the line for any file in `dropped`."""

    class Host(Handler):
        asked, dropped = [], set()

        def do_GET(self):  # noqa: N802
            name = self.path.partition("?")[0].rpartition("/")[2]
            self.asked.append(name)
            self.close_connection = True
            if not self.dropped & {name, "all"}:
                del self.headers["If-Modified-Since"]  # Two versions may be published in one second.
                super().do_GET()

    with serving(publish(tmp_path / "site", "one"), Host) as Host.url:
        yield Host


def text_of(page, path):
    return page.evaluate("(path) => fetch(path).then((response) => response.text())", path)


def test_the_kept_course_works_with_no_network_and_can_be_taken_off(new_page, site):
    page = new_page(expect_errors=True)

    class Once(Handler):
        protocol_version = "HTTP/1.0"  # No connection outlives the server.

    with ExitStack() as online:
        url = online.enter_context(serving(site, Once))
        page.goto(url + "course.html")
        expect(page.locator("pw-keep")).to_contain_text(re.compile(r"a download of \d+ MB"))
        assert page.evaluate(WORKERS) == 0
        keep(page, url)
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    page.goto(url + "lab/update.html#prior=1+2")
    assert posterior(ready(page)) == "1/3"
    for path, widget in (("lessons/explaining-away.html", "lab"), ("practice.html#topic=two-groups", "practice")):
        page.goto(url + path)
        ready(page, f"pw-{widget}")
    page.goto(url + "homework.html#" + write_assignment_link(Assignment("k3x9", "Week 2", items=(OWN_SCREENING,))))
    expect(ready(page, "pw-homework")).to_contain_text("Week 2")
    page.goto(url)
    page.locator(".md-search__input").press_sequentially("likelihood")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    assert not [address for address in failed if "/engine-" in address or address.endswith((".css", ".woff2"))]
    page.goto(url + "course.html")
    page.get_by_role("button", name="Take it off this device").click()
    page.wait_for_function("caches.keys().then((names) => names.length === 0)")
    stands(page, "none")
    assert page.evaluate(WORKERS) == 0


def test_a_dropped_line_carries_on_from_where_it_stopped(new_page, host):
    page = new_page(expect_errors=True)
    host.dropped.add("lesson.html")
    keep(page, host.url, "paused")
    page.reload()
    stands(page, "paused")
    host.dropped.clear()
    stands(page, "ready")
    assert host.asked.count("long.html") == 1


def test_a_download_carries_on_from_any_page(new_page, host):
    page = new_page(expect_errors=True)
    host.dropped.add("long.html")
    keep(page, host.url, "paused")
    page.goto(host.url + "plain.html")
    host.dropped.clear()
    page.wait_for_function("navigator.serviceWorker.controller")
    host.dropped.add("all")
    assert text_of(page, "lesson") == "one"


def test_a_copy_that_served_the_page_can_be_taken_off_and_kept_again(new_page, host):
    page = new_page(expect_errors=True)
    keep(page, host.url)
    page.reload()
    page.get_by_role("button", name="Take it off this device").click()
    page.evaluate("async () => { while ((await caches.keys()).length); }")
    page.get_by_role("button", name="Keep on this device").click()
    stands(page, "ready")
    host.dropped.add("all")
    assert text_of(page, "lesson.html") == "one"


def test_a_deploy_during_the_download_gives_the_new_version_whole(new_page, host, tmp_path):
    page = new_page(expect_errors=True)
    (tmp_path / "site/lesson.html").write_text("two")
    keep(page, host.url, "paused")
    publish(tmp_path / "site", "two")
    stands(page, "ready")
    host.dropped.add("all")
    assert [text_of(page, path) for path in ("lesson.html", "assets/priorwise/part.two.js")] == ["two", "two"]


def test_a_new_version_arrives_by_itself_and_an_open_page_keeps_its_own_parts(new_page, host, tmp_path):
    page = new_page(expect_errors=True)
    keep(page, host.url)
    page.evaluate("() => { window.renewed = new Promise((then) => navigator.serviceWorker.oncontrollerchange = then) }")
    publish(tmp_path / "site", "two")
    tab = page.context.new_page()
    tab.goto(host.url + "lesson.html")
    page.evaluate("renewed.then(() => null)")
    host.dropped.add("all")
    assert [text_of(page, path) for path in ("lesson.html", "assets/priorwise/part.one.js")] == ["two", "one"]
    assert host.asked.count("long.html") == 1


def test_a_site_that_drops_the_worker_is_free_of_it(new_page, host, tmp_path):
    page = new_page(expect_errors=True)
    keep(page, host.url)
    (tmp_path / "site/keep.js").unlink()
    (tmp_path / "site/lesson.html").write_text("two")
    page.goto(host.url + "lesson.html")
    page.evaluate("async () => { while ((await caches.keys()).length); }")
    assert (page.evaluate(WORKERS), text_of(page, "lesson.html")) == (0, "two")


def test_a_full_disk_is_told_and_no_half_copy_is_left(new_page, host):
    page = new_page(expect_errors=True)
    page.goto(host.url + "lesson.html")
    origin = page.evaluate("origin")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 500_000})
    keep(page, host.url, "full")
    assert page.evaluate("caches.keys()") == []
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    page.get_by_role("button", name="Keep on this device").click()
    stands(page, "ready")


def test_two_sites_at_one_address_leave_each_other_alone(new_page, host, tmp_path):
    page, inner = new_page(expect_errors=True), host.url + "other/"
    publish(tmp_path / "site/other", "other")
    keep(page, host.url)
    keep(page, inner)
    page.get_by_role("button", name="Take it off this device").click()
    page.evaluate("async () => { while ((await caches.keys()).length > 1); }")
    host.dropped.add("all")
    page.goto(host.url + "course.html")
    stands(page, "ready")


def test_an_iphones_owner_is_told_once_when_they_have_progress_to_lose(new_page, site_url):
    page = new_page(**IPHONE)
    page.goto(site_url + "lessons/odds.html")
    tip = page.locator("pw-iphone-tip:visible")
    finish = ready(page, "pw-finish")
    expect(tip).to_have_count(0)
    control(finish, "done").click()
    expect(tip).to_contain_text("Add to Home Screen")
    tip.scroll_into_view_if_needed()
    page.wait_for_function("Object.keys(localStorage).some((key) => key.includes('told'))")
    page.reload()
    ready(page, "pw-finish")
    expect(tip).to_have_count(0)
    page.goto(site_url + "course.html")
    expect(tip.get_by_text("Add to Home Screen")).to_be_hidden()
    page.locator("pw-progress + pw-iphone-tip summary").click()
    expect(tip.get_by_text("Add to Home Screen")).to_be_visible()


def test_a_new_home_screen_copy_says_how_to_bring_progress_in(new_page, site_url):
    page = new_page(**IPHONE)
    page.add_init_script("navigator.standalone = true")
    page.goto(site_url + "index.html")
    expect(page.locator("pw-iphone-tip:visible")).to_contain_text("Did you begin in Safari?")
    manifest = page.evaluate("fetch(document.querySelector('[rel=manifest]').href).then((found) => found.json())")
    assert (manifest["name"], manifest["display"]) == ("Priorwise", "standalone")
