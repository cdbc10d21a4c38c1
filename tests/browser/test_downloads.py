"""The copy of the course that the teachers' page offers as a zip."""

import shutil

from tests.browser import homework
from tests.browser.support import posterior, ready


def test_the_downloaded_zip_works_from_a_folder_and_gives_away_no_path(new_page, site, tmp_path):
    folder = tmp_path / "private folder"
    shutil.unpack_archive(site / "downloads/priorwise-offline.zip", folder)
    page = new_page(offline=True)
    page.goto((folder / "index.html").as_uri())
    page.get_by_role("link", name="Labs", exact=True).first.click()
    page.get_by_role("link", name="Update lab").click()
    lab = ready(page)
    for box, text in homework.BOXES.items():
        lab.locator(box).fill(text)
    assert posterior(ready(lab)) == homework.POSTERIOR
    lab.get_by_role("button", name="Embed").click()
    snippet = ready(lab).get_by_label("Embed code").input_value()
    assert 'src="embed/update.html#v=2' in snippet
    assert "private" not in snippet
