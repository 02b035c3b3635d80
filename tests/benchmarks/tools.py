"""Each tool's odds, at its usual inputs and at the slowest found among its largest."""

import re
import subprocess
import sys
from contextlib import suppress
from random import Random
from statistics import median
from time import perf_counter
from urllib.parse import parse_qs

from jinja2 import FileSystemLoader

from doorrules import InputError, systems
from doorrules.families import d20
from doorrules.kit.tool import FACES, SEED, DiceTool
from doorrules.sitegen.places import TEMPLATES
from doorrules.views.form import Form
from doorrules.views.html import environment
from tests.benchmarks.report import row, timed
from tests.support import chromium
from tests.support.hosting import Host
from tests.support.pages import ready
from tests.support.sizes import PHONE

SEARCHES = 25
RUNS = 5  # of each named question, each in a newly loaded page
HARD_BLOWS = f"hp={d20.MOST_POINTS}&disadvantage=yes" + "&attack=-20&damage=4d12-14" * 6
LONGEST_LOCK = "dc=30&successes=12&bonus=17&spares=10&knock=yes&aid=8&misfortune=yes"
# Questions that a random search does not come upon.
NAMED = {
    "superior lock, 3 spares": ("pf2", "pick", "lock=superior&bonus=27&spares=3&until-done=yes"),
    "longest lock, 60 tries": ("pf2", "pick", f"{LONGEST_LOCK}&tries=60"),
    "hardest door, until done": ("srd5", "break", f"{HARD_BLOWS}&until-done=yes"),
    "hardest door, 60 rounds": ("srd5", "break", f"{HARD_BLOWS}&tries=60"),
    "hardest door, 59 rounds": ("srd5", "break", f"{HARD_BLOWS}&tries=59"),
}
BIG_DICE = [
    *("d99+d100+1", "d30", "d30-6", "d20-5", "d20", "3d10", "10d20", "d8+2", "d4-3", "own=d20"),
    *("4d12-14", "4d8-9", "4d3-9", "d50"),
]

# Changes nothing but has the odds worked out, and times that until they are laid out.
REDRAW = """async (selector) => {
  const form = document.querySelector(selector);
  const drawn = new Promise((resolve) => new MutationObserver(resolve)
    .observe(form.querySelector("[data-slot=odds]"), { childList: true }));
  const start = performance.now();
  form.dispatchEvent(new Event("input", { bubbles: true }));
  await drawn;
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def extremes(entry):
    """Every text that the input takes, among its options, the numbers it names, and big dice."""
    named = re.findall(r"-?\d[\d,]*(?:/\d+)?", entry.kind.accepts)
    found = []
    for text in (*dict(entry.kind.options), *named, *BIG_DICE, "yes", "no"):
        with suppress(InputError):
            entry.read([text.rstrip(",")])
            found.append(text.rstrip(","))
    return found


def large_inputs(tool, random):
    texts = {}
    for entry in (entry for entry in tool.fields if entry not in (SEED, FACES)):
        choices = extremes(entry)
        if entry.name == "tries":
            texts[entry.name] = choices[-1:]
        elif entry.name == "until-done":
            texts[entry.name] = ["yes"] * (random.random() < 0.3)
        elif entry.most == 1 and choices and random.random() < 0.5:
            texts[entry.name] = [max(choices, key=lambda text: (text.isdigit(), len(text), text))]
        elif choices and (entry.least or random.random() < 0.7):
            alike = random.random() < 0.5
            count = random.choice([1, entry.most, entry.most])
            texts[entry.name] = random.choices(
                [random.choice(choices)] if alike else choices, k=count
            )
    return texts, {ruling.id: random.choice(ruling.readings).id for ruling in tool.rulings}


def slowest(form, searches=SEARCHES):
    random, worst, found = Random(form.tool.id), (0, {}, {}), 0
    for _ in range(searches * 20):
        texts, chosen = large_inputs(form.tool, random)
        with suppress(InputError):
            start = perf_counter()
            form.odds(form.rule_set.given(form.tool, texts, chosen))
            worst = max(worst, (perf_counter() - start, texts, chosen), key=lambda case: case[0])
            if (found := found + 1) == searches:
                break
    return worst[1:]


def by_command(form, texts, chosen):
    words = ["odds" if isinstance(form.tool, DiceTool) else "calc", form.rule_set.id, form.tool.id]
    for entry in form.tool.fields:
        for text in texts.get(entry.name, ()):
            is_flag = entry.kind.widget == "flag"
            words += (
                [f"--{entry.name}"] * entry.read([text]) if is_flag else [f"--{entry.name}={text}"]
            )
    words += [f"--ruling={name}={reading}" for name, reading in chosen.items()]
    subprocess.run([sys.executable, "-m", "doorrules", *words], check=True, capture_output=True)


def measure(page, address, form, texts, chosen):
    given = form.rule_set.given(form.tool, texts, chosen)
    selector = f'[data-tool="{form.rule_set.id}/{form.tool.id}"]'
    page.goto(address + form.link(given))
    ready(page)
    page.wait_for_function("!document.querySelector('[data-stale]')")
    return (
        timed(lambda: form.odds(given)),
        timed(lambda: by_command(form, texts, chosen)),
        page.evaluate(REDRAW, selector),
    )


def run(playwright, site):
    sys.set_int_max_str_digits(0)  # as the page and the command do
    host = Host(site)
    browser = playwright.chromium.launch(executable_path=chromium.executable())
    page = browser.new_page(viewport=PHONE)
    env = environment(FileSystemLoader(TEMPLATES))
    row("ms, usual / slowest", "Python", "command", "page")
    for rule_set in systems.load_all():
        for tool in rule_set.tools:
            form, address = Form(env, rule_set, tool), f"{host.url}rules/{rule_set.id}/"
            cases = [measure(page, address, form, *case) for case in (({}, {}), slowest(form))]
            row(
                f"{rule_set.id} {tool.id}",
                *(f"{a:.0f} / {b:.0f}" for a, b in zip(*cases, strict=True)),
            )
    for title, (system, tool, query) in NAMED.items():
        rule_set = systems.load(system)
        form = Form(env, rule_set, rule_set.tool(tool))
        asked = f"{host.url}rules/{system}/", form, parse_qs(query), {}
        runs = [measure(page, *asked) for _ in range(RUNS)]
        row(f"{system} {title}", *(f"{median(each):.0f}" for each in zip(*runs, strict=True)))
    browser.close()
    host.stop()
