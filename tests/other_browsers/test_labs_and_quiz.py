"""Both labs and a quiz, in Firefox and WebKit."""

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import homework


def ready(driver, selector):
    widget = driver.find_element(By.CSS_SELECTOR, selector)
    driver.execute_script("arguments[0].scrollIntoView()", widget)
    WebDriverWait(driver, 120, 0.05).until(lambda _: widget.get_attribute("data-state") in ("ready", "failed"))
    assert widget.get_attribute("data-state") == "ready", widget.text
    return widget


def find(widget, selector):
    found = widget.find_element(By.CSS_SELECTOR, selector)
    widget.parent.execute_script("arguments[0].scrollIntoView({ block: 'center' })", found)
    return found


def type_over(widget, selector, *keys):
    """By a click and real keys: in a sandbox, WebKit lets no script take the focus unbidden."""
    box = find(widget, selector)
    box.click()
    widget.parent.execute_script("arguments[0].select()", box)
    ActionChains(widget.parent).send_keys(*keys).perform()


def test_the_update_lab_solves_a_new_problem(driver, visit):
    # Material itself cannot run in a sandbox, which is why the embed pages are bare.
    visit("embed/update.html" if visit.place == "sandbox" else "lab/update.html")
    lab = ready(driver, "pw-lab")
    for box, text in homework.BOXES.items():
        type_over(lab, box, text)
        ready(driver, "pw-lab")
    assert find(lab, "[data-result=posterior]").get_attribute("data-exact") == homework.POSTERIOR


def test_the_rate_lab_opens_a_link_and_counts_each_click(driver, visit):
    visit("embed/rate.html#points=3&data=success")
    lab = ready(driver, "pw-lab")
    for _ in range(4):
        find(lab, "[name=observe][value=success]").click()
    # The weights are 0, 1/32 and 1.
    assert find(ready(driver, "pw-lab"), "[data-result=mean]").get_attribute("data-exact") == "65/66"


def test_a_quiz_marks_an_answer(driver, visit):
    visit("embed/quizzes/updating.html")
    quiz = ready(driver, "pw-quiz")
    assert find(quiz, "[data-score]").get_attribute("data-score") == "0"
    type_over(quiz, f'[id$="-{homework.QUESTION}-text"]', homework.ANSWER, Keys.ENTER)
    assert find(ready(driver, "pw-quiz"), "[data-score]").get_attribute("data-score") == "1"
