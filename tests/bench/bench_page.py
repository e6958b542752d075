"""The order page in Chromium, at a phone's size and with the processor slowed four times."""

import itertools
import json
import statistics
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2]))

from tests.documents.html.chromium import Chromium  # noqa: E402
from tests.documents.html.order_page import OrderPage  # noqa: E402
from tests.documents.html.tapper import Tapper  # noqa: E402

SLOWER = 4
FILES_TRIED = (0, 2, 5, 8)
ORDERS = 4

# For each tap, the milliseconds until the frame that answers it has been painted, and until the last button is in place.
STOPWATCH = """window.taps = [];
for (const type of ["pointerup", "click"]) addEventListener(type, ({timeStamp, target}) => {
  if ((type === "click") === MAP.contains(target))
    return;
  const tap = {};
  taps.push(tap);
  requestAnimationFrame(() => setTimeout(() => {
    tap.answered = performance.now() - timeStamp;
    (function poll() {
      tap.finished = performance.now() - timeStamp;
      if (byId("panel").getAttribute("aria-busy") === "true")
        setTimeout(poll);
    })();
  }));
}, {capture: true});"""


def try_page(browser, path, seat):
    """The milliseconds from the start of loading until it has nothing more to draw, and its taps, of which the first is on nothing."""
    browser.send("Storage.clearDataForOrigin", origin="file://", storageTypes="local_storage")
    page = OrderPage(browser).open(path)
    usable = browser.evaluate("performance.now()")
    browser.evaluate(STOPWATCH)
    page.tap_element("#who")
    Tapper(page, 1).answer(seat, (), ORDERS)
    page.tab("send")
    browser.wait_for("taps.every(tap => tap.finished)")
    return usable, browser.evaluate("taps")


def middle_and_worst(times):
    return f"{statistics.median(times):.0f} ms (worst {max(times):.0f})"


def order_page(bench):
    with Chromium() as browser:
        browser.send("Emulation.setCPUThrottlingRate", rate=SLOWER)
        for scenario in json.loads(bench.pbem(bench.folder, "scenarios", "--json")):
            folder = bench.fresh()
            bench.new(folder, "--from", "host@example.org", "--no-pictures", scenario=scenario["name"])
            loads, idle_taps, taps, sizes = [], [], [], []
            for number, name in enumerate(itertools.islice(bench.files(folder), max(FILES_TRIED) + 1)):
                seat = json.loads(bench.pbem(folder, "status", "g", "--json"))["waiting"][0]["seat"]
                if number in FILES_TRIED:
                    sizes.append((folder / "page.html").write_text(bench.pbem(folder, "form", "g", seat, "--format", "html")))
                    usable, tapped = try_page(browser, folder / "page.html", seat)
                    loads.append(usable)
                    idle_taps.append(tapped[0]["answered"])
                    taps += tapped[1:]
                bench.pbem(folder, "submit", name)
            yield (f"order page, {scenario['name']}",
                   f"{max(sizes) / 1024:.0f} KiB; usable in {middle_and_worst(loads)}; {len(taps)} taps answered in "
                   f"{middle_and_worst([tap['answered'] for tap in taps])}, "
                   f"and finished in {middle_and_worst([tap['finished'] for tap in taps])}; "
                   f"{sum(tap['answered'] > 100 for tap in taps)} answers over 100 ms; a tap on nothing, {middle_and_worst(idle_taps)}")


ROWS = [order_page]
