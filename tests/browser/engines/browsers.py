"""WebKit and Firefox as the system has them, started through Selenium.

Each driver is given by its path, so Selenium never runs Selenium Manager, which goes online.
"""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

# Safari's workers have this much. WebKit's one limit also binds the page, which has 1 MB on an
# iPhone, and where Flutter needs about 450 kB to build a score sheet at the start.
WORKER_STACK_KB = 512

# WebKitGTK 2.50 signals its threads for each WebAssembly function that it compiles. On x86-64 such
# a signal can overwrite a value that it keeps below the stack pointer, and the page crashes.
# Compiling only the hottest functions leaves about 200 of a start's 9,000 signals.
FEW_COMPILATIONS = {
    "JSC_thresholdForBBQOptimizeAfterWarmUp": "1000000",
    "JSC_thresholdForOMGOptimizeAfterWarmUp": "100000000",
}

# geckodriver itself turns off updates, telemetry, safe browsing and the other background traffic.
FIREFOX_PREFERENCES = {
    "intl.accept_languages": "en-GB",
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    # The browser's ordinary cache would hide a file that the app has failed to keep.
    "browser.cache.disk.enable": False,
    "browser.cache.memory.enable": False,
    # Whatever traffic is left finds no host.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


def program(*names):
    """Also looks in the folder where .ci/run puts geckodriver."""
    path = os.pathsep.join([*os.get_exec_path(), str(Path(sys.prefix, "geckodriver", "bin"))])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def mini_browser():
    places = ("lib/*/webkit*gtk-*", "lib/webkit*gtk-*", "libexec/webkit*gtk-*")
    found = (file for place in places for file in Path("/usr").glob(f"{place}/MiniBrowser"))
    return next(map(str, found), None)


def english_locale():
    """Under the C locale, WebKit reports a language tag that stops Flutter's start."""
    if not program("locale"):
        return None
    names = subprocess.run(["locale", "-a"], capture_output=True, check=True).stdout
    found = re.search(rb"(?im)^en_\w+\.utf-?8$", names)
    return found and found[0].decode()


def private_environment(home):
    """Keeps a browser away from the user's profile, display and downloads."""
    home.mkdir()
    kept = ("PATH", "SYSTEMROOT", "TEMP", "TMPDIR")
    return {name: os.environ[name] for name in kept if name in os.environ} | {"HOME": str(home)}


class Firefox:
    def __init__(self):
        self.needs = {
            "Firefox": program("firefox-esr", "firefox"),
            "geckodriver": program("geckodriver"),
        }

    @contextmanager
    def started(self, folder):
        self.downloads = folder / "downloads"
        self.downloads.mkdir()
        options = webdriver.FirefoxOptions()
        options.binary_location = self.needs["Firefox"]
        options.add_argument("--headless")
        options.preferences.update(FIREFOX_PREFERENCES)
        options.set_preference("browser.download.dir", str(self.downloads))
        service = webdriver.FirefoxService(
            self.needs["geckodriver"],
            env=private_environment(folder / "home"),
            log_output=subprocess.STDOUT,
        )
        with webdriver.Firefox(options, service) as driver:
            yield driver


class WebKit:
    def __init__(self, at_full_speed=False, stack_kb=WORKER_STACK_KB):
        self.stack_kb = stack_kb
        self.tuning = {} if at_full_speed else FEW_COMPILATIONS
        self.needs = {
            **{name: program(name) for name in ("WebKitWebDriver", "Xvfb")},
            "MiniBrowser": mini_browser(),
            "an English UTF-8 locale": english_locale(),
        }

    @contextmanager
    def started(self, folder):
        self.downloads = folder / "home"
        options = webdriver.WebKitGTKOptions()
        options.binary_location = self.needs["MiniBrowser"]
        options.add_argument("--automation")
        with virtual_display() as display:
            environment = private_environment(self.downloads) | {
                "DISPLAY": display,
                "LC_ALL": self.needs["an English UTF-8 locale"],
                "JSC_maxPerThreadStackUsage": str(self.stack_kb * 1024),
                **self.tuning,
            }
            service = webdriver.WebKitGTKService(
                self.needs["WebKitWebDriver"],
                env=environment,
                log_output=subprocess.STDOUT,
            )
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver


@contextmanager
def virtual_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start."
            yield f":{number}"
        finally:
            server.terminate()
