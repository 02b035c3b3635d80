"""From a tap to its answer laid out on the page: median and 95th percentile."""

from statistics import median, quantiles

from doorrules import systems
from doorrules.kit.tool import DiceTool
from tests.benchmarks.report import row
from tests.support import chromium
from tests.support.hosting import Host
from tests.support.pages import ready
from tests.support.sizes import PHONE

# Each tap comes at the start of a frame, and is timed until the changed page has been laid out.
# One that follows news, such as a monster, is taken for a slip and gets no answer.
TAPS = """async ([selector, watched, times]) => {
  const taken = [], changes = { childList: true, characterData: true, subtree: true };
  for (let n = 0; n < times; n++) {
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 30));
    await new Promise((resolve) => setTimeout(resolve));
    const changed = new Promise((resolve) => new MutationObserver((_, observer) => {
      observer.disconnect();
      resolve(true);
    }).observe(document.querySelector(watched), changes));
    const buttons = document.querySelectorAll(selector), button = buttons[n * 7 % buttons.length];
    const start = performance.now();
    button.click();
    const slip = new Promise((resolve) => setTimeout(resolve, 1000));
    if (!await Promise.race([changed, slip])) {
      const isStuck = document.querySelector("[aria-busy]") || n > 2 * taken.length + 4;
      if (isStuck) throw new Error(`No answer to ${selector}`);
      continue;
    }
    document.body.offsetHeight;
    taken.push(performance.now() - start);
  }
  return taken;
}"""


def report(title, taken):
    row(title, f"{median(taken):.1f} ms", f"p95 {quantiles(taken, n=20)[-1]:.1f} ms")


def run(playwright, site):
    host = Host(site)
    browser = playwright.chromium.launch(executable_path=chromium.executable())
    page = browser.new_page(viewport=PHONE)
    every = []
    for rule_set in systems.load_all():
        page.goto(f"{host.url}rules/{rule_set.id}/")
        ready(page)
        page.wait_for_selector("html[data-offline=ready]")
        page.locator(".fold").evaluate_all("folds => folds.forEach((fold) => fold.open = true)")
        taken = []
        for tool in (tool for tool in rule_set.tools if isinstance(tool, DiceTool)):
            form = f'[data-tool="{rule_set.id}/{tool.id}"]'
            taken += page.evaluate(TAPS, [f"{form} .main", f"{form} [data-slot=answer]", 15])
        report(f"Roll, every tool of {rule_set.id}", taken)
        every += taken
    report("Roll, all tools", every)
    browser.close()
    host.stop()
