"""The base of tests that use a page in Chromium, as a phone or a laptop."""

import os
import shutil
import tempfile

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from cli import CliTest

PHONE = (360, 640)
LAPTOP = (1280, 720)
FLAGS = ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--host-resolver-rules=MAP * ~NOTFOUND", "--disable-dev-shm-usage")


def start_chromium(profile):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in (*FLAGS, f"--user-data-dir={profile}", *["--no-sandbox"] * (os.geteuid() == 0)):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class BrowserTest(CliTest):
    """A test fails at any error or warning of the page, such as a request that it may not make."""

    @classmethod
    def setUpClass(cls):
        profile = cls.enterClassContext(tempfile.TemporaryDirectory(prefix="partita-"))
        cls.browser = start_chromium(profile)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.browser.execute_script("localStorage.clear()")
        self.assertEqual(self.browser.get_log("browser"), [])

    def devtools(self, command, **parameters):
        return self.browser.execute_cdp_cmd(command, parameters)

    def open(self, name, size=LAPTOP):
        self.is_phone = size[0] < 700
        self.devtools("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                      deviceScaleFactor=1, mobile=self.is_phone)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=self.is_phone)
        self.devtools("Browser.setDownloadBehavior", behavior="allow",
                      downloadPath=str(self.folder / "downloads"))
        self.browser.get((self.folder / name).as_uri())

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.all(selector)[0].get_attribute("textContent")

    def until(self, condition):
        return WebDriverWait(self.browser, 60, poll_frequency=0.02).until(lambda _: condition())

    def press(self, element):
        """With a finger on a phone, and otherwise with the mouse."""
        x, y = self.browser.execute_script(
            """const [element] = arguments;
               element.scrollIntoView({block: element.closest("#panel") ? "nearest" : "start"});
               const box = element.getBoundingClientRect();
               window.clicked = false;
               addEventListener("click", () => { window.clicked = true; }, {once: true});
               return [box.x + box.width / 2, box.y + box.height / 2];""", element)
        if self.is_phone:
            self.devtools("Input.dispatchTouchEvent", type="touchStart",
                          touchPoints=[{"x": x, "y": y}])
            self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        else:
            for kind in ("mousePressed", "mouseReleased"):
                self.devtools("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left",
                              clickCount=1)
        self.until(lambda: self.browser.execute_script("return window.clicked"))

    def keys(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def tap_task(self, index):
        self.press(self.all(".task .disc")[index])

    def assign(self, split):
        """`split` has a processor from 0 for each task. All start on the first."""
        for group in sorted(set(split) - {0}):
            self.press(self.all(".row")[group])
            for task in (task for task, each in enumerate(split) if each == group):
                self.tap_task(task)

    def loads(self):
        """The sum beside each bar that is on show."""
        return [cell.get_attribute("textContent") for cell in self.all(".row:not([hidden]) .sum")]
