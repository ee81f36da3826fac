"""The page in WebKit. Controls are found by the roles and names that WebKit itself gives them."""

import re
import time

from selenium.common import exceptions
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.pages import NAMED
from tests.browser.waiting import PATIENCE_S
from tests.webkit.browser import WIDTH

BETWEEN_TAPS_S = 0.4  # The page ignores a second tap in the same place within 350 ms.
# Each question to the driver is slow, so only these are asked for their role and name.
CANDIDATES = {
    "button": "button",
    "heading": "h1, h2, h3",
    "region": "section",
    "textbox": "input, textarea",
}
STILL_CHANGING = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)
# The driver would leave a control at the bottom edge, behind the bar that is docked there.
SCROLL_TO_MIDDLE = 'arguments[0].scrollIntoView({ block: "center", behavior: "instant" })'
AT_REST = """
return document.fonts.status === "loaded" && document.getAnimations().every(
  (each) => each.playState !== "running" || each.effect.getTiming().iterations === Infinity)
"""


class Phone:
    """A `control` is a key of the Chromium tests' `NAMED`, or a role and a name."""

    def __init__(self, driver, screenshots):
        self.driver = driver
        self._screenshots = screenshots
        self._tapped_s = 0.0

    def until(self, holds, what):
        wait = WebDriverWait(self.driver, PATIENCE_S, 0.05, STILL_CHANGING)
        try:
            return wait.until(lambda _: holds())
        except exceptions.TimeoutException:
            shown = self.driver.find_element(By.TAG_NAME, "body").text
            raise AssertionError(f"Waited {PATIENCE_S} s for {what}, and saw:\n{shown}") from None

    def find(self, control):
        return self.until(lambda: self._find(control), control)

    def press(self, control):
        def pressed():
            element = self._find(control)
            if not element or element.get_dom_attribute("aria-disabled") == "true":
                return False
            self.driver.execute_script(SCROLL_TO_MIDDLE, element)
            element.click()
            return True

        time.sleep(max(0, self._tapped_s + BETWEEN_TAPS_S - time.monotonic()))
        self.until(pressed, f"a tap on {control}")
        self._tapped_s = time.monotonic()

    def enter(self, control, text):
        self.find(control).send_keys(text, Keys.ENTER)

    def choose(self, control, value):
        """WebKit calls a drop-down a button and adds its value to its name, so go by its label."""
        path = f'//label[starts-with(normalize-space(), "{NAMED[control][1]}")]/select'
        menu = self.until(lambda: self.driver.find_element(By.XPATH, path), control)
        Select(menu).select_by_value(value)

    def write(self, *answers):
        """Enter moves on from each box to the next."""
        self.find("sheet").find_element(By.TAG_NAME, "input").click()
        for answer in answers:
            self.driver.switch_to.active_element.send_keys(answer, Keys.ENTER)

    def expect(self, selector, pattern):
        """Wait for one of these elements to hold `pattern`, whose spaces match any or none."""
        texts = "return [...document.querySelectorAll(arguments[0])].map((each) => each.innerText)"
        search = re.compile(pattern.replace(" ", r"\s*"), re.DOTALL).search
        self.until(lambda: any(map(search, self.driver.execute_script(texts, selector))), pattern)

    def look(self, name):
        """Keep a screenshot, and check that the page is no wider than the phone."""
        self.until(lambda: self.driver.execute_script(AT_REST), "the page to come to rest")
        self._screenshots.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(self._screenshots / f"{name}.png")
        width = self.driver.execute_script("return document.documentElement.scrollWidth")
        assert width <= WIDTH, f"{name} is {width} px wide"

    def take_faults(self):
        take = "const { faults } = sessionStorage; delete sessionStorage.faults; return faults"
        return (self.driver.execute_script(take) or "").splitlines()

    def _find(self, control):
        role, name = NAMED[control] if isinstance(control, str) else control
        matches = name.search if isinstance(name, re.Pattern) else name.__eq__
        for element in self.driver.find_elements(By.CSS_SELECTOR, CANDIDATES[role]):
            if matches(element.accessible_name) and element.aria_role == role:
                return element
        return None
