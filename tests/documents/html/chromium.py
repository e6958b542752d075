"""Drives headless Chromium over its DevTools pipe, with the standard library alone.

    with Chromium() as browser:
        browser.open(path)
        browser.evaluate("document.title")
"""

import base64
import fcntl
import json
import os
import select
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.cli.harness import HostTest

NAMES = ("chromium", "chromium-browser", "google-chrome")
FLAGS = ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--hide-scrollbars", "--remote-debugging-pipe")
PATIENCE_SECONDS = 120

# Chromium reads commands from descriptor 3 and answers on 4, which Popen cannot arrange.
LAUNCHER = "import os, sys; os.dup2(int(sys.argv[1]), 3); os.dup2(int(sys.argv[2]), 4); os.execv(sys.argv[3], sys.argv[3:])"


class BrowserError(Exception):
    pass


def above_the_pipe(descriptor):
    """Moves a descriptor to where the launcher will not write over it."""
    moved = fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, 5)
    os.close(descriptor)
    return moved


class Chromium:
    """One browser with one tab. `requests` and `errors` are those of the page that was opened last."""

    def __init__(self):
        program = next(filter(None, map(shutil.which, NAMES)), None)
        if not program:
            raise BrowserError('chromium is not on PATH: run "make setup test"')
        self._profile = tempfile.TemporaryDirectory(prefix="pbem-chromium-", ignore_cleanup_errors=True)
        commands, self._commands = os.pipe()
        self._answers, answers = os.pipe()
        ends = [above_the_pipe(commands), above_the_pipe(answers)]
        # Chromium's sandbox will not start as root.
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self._log = Path(self._profile.name) / "stderr"
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-c", LAUNCHER, *map(str, ends), program, *FLAGS, *as_root,
                 f"--user-data-dir={self._profile.name}", "about:blank"],
                pass_fds=ends, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        for end in ends:
            os.close(end)
        self._unread = bytearray()
        self._sent = 0
        self._session = None
        self._events = []
        try:
            tab = self.send("Target.createTarget", url="about:blank")["targetId"]
            self._session = self.send("Target.attachToTarget", targetId=tab, flatten=True)["sessionId"]
            for domain in ("Page", "Runtime", "Network", "Log"):
                self.send(f"{domain}.enable")
        except BaseException:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        # Chromium leaves when its pipe is closed.
        os.close(self._commands)
        os.close(self._answers)
        try:
            self._process.wait(10)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._profile.cleanup()

    def _receive(self):
        while b"\0" not in self._unread:
            ready = select.select([self._answers], [], [], PATIENCE_SECONDS)[0]
            chunk = os.read(self._answers, 1 << 20) if ready else b""
            if not chunk:
                raise BrowserError(f"Chromium does not answer:\n{self._log.read_text(errors='replace')[-2000:]}")
            self._unread += chunk
        message, _, self._unread = self._unread.partition(b"\0")
        message = json.loads(message)
        if "method" in message:
            self._events.append(message)
        return message

    def _seen(self, method):
        return [event["params"] for event in self._events if event["method"] == method]

    def send(self, method, **parameters):
        """Sends any command of the DevTools protocol, and returns its result."""
        self._sent += 1
        command = {"id": self._sent, "method": method, "params": parameters}
        if self._session:
            command["sessionId"] = self._session
        with open(self._commands, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(command).encode() + b"\0")
        while (answer := self._receive()).get("id") != self._sent:
            pass
        if "error" in answer:
            raise BrowserError(f"{method}: {answer['error']}")
        return answer["result"]

    def open(self, path):
        """Loads a file, and waits until it has loaded."""
        self.visit(Path(path).resolve().as_uri())

    def visit(self, address):
        self._events.clear()
        failure = self.send("Page.navigate", url=address).get("errorText")
        if failure:
            raise BrowserError(f"cannot open {address}: {failure}")
        while not self._seen("Page.loadEventFired"):
            self._receive()

    def evaluate(self, script):
        """The value of a script, after any promise has settled."""
        answer = self.send("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise BrowserError(answer["result"].get("description", answer["exceptionDetails"]["text"]))
        return answer["result"].get("value")

    def call(self, function, *arguments):
        """Calls the source of a JavaScript function with arguments that JSON can carry."""
        return self.evaluate(f"({function})(...{json.dumps(arguments)})")

    def wait_for(self, condition):
        self.evaluate(f"new Promise(done => (function poll() {{ ({condition}) ? done() : setTimeout(poll, 5); }})())")

    def choose_files(self, selector, *paths):
        """Picks files in an <input type=file>."""
        element = self.send("Runtime.evaluate", expression=f"document.querySelector({json.dumps(selector)})")
        self.send("DOM.setFileInputFiles", objectId=element["result"]["objectId"], files=[str(path) for path in paths])

    def set_viewport(self, width, height=800):
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)

    def set_dark_mode(self, dark=True):
        self.send("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": "dark" if dark else "light"}])

    def screenshot(self, path):
        """Writes the whole page as a PNG."""
        size = self.send("Page.getLayoutMetrics")["cssContentSize"]
        shot = self.send("Page.captureScreenshot", captureBeyondViewport=True, clip={**size, "scale": 1})
        Path(path).write_bytes(base64.b64decode(shot["data"]))

    @property
    def requests(self):
        """Every address that the page asked for, its own first."""
        return [event["request"]["url"] for event in self._seen("Network.requestWillBeSent")]

    @property
    def errors(self):
        """Uncaught exceptions, and errors in the console, such as a breach of the page's security policy."""
        thrown = [event["exceptionDetails"] for event in self._seen("Runtime.exceptionThrown")]
        logged = [event["entry"] for event in self._seen("Log.entryAdded")]
        return ([details.get("exception", {}).get("description", details["text"]) for details in thrown] +
                [entry["text"] for entry in logged if entry["level"] == "error"])


class ChromiumTest(HostTest):
    """One browser serves all the tests of a class."""

    @classmethod
    def setUpClass(cls):
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)
