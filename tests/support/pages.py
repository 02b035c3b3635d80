"""Working a page as its user does."""

import json

from playwright.sync_api import expect


def watch(context, host, faults):
    """Add to `faults` whatever a page throws, or asks for outside the site."""

    def check(request):
        if request.url.startswith("http") and not request.url.startswith(host.url):
            faults.append(request.url)

    context.on("weberror", lambda failure: faults.append(failure.error))
    context.on("request", check)


def uncovered(element):
    """Open the folds around it."""
    element.first.evaluate("""(inside) => {
      for (let fold; fold = inside.closest("details:not([open])"); inside = fold.parentElement) {
        fold.querySelector("summary").click();
      }
    }""")
    return element


def tool(page, name):
    return uncovered(page.locator(f'form[data-tool="{name}"]'))


def reading(page, label):
    """One of a ruling's switches."""
    return uncovered(page.get_by_label(label))


def ready(page):
    expect(page.locator("html")).to_have_attribute("data-python", "ready")


def unfold(form):
    if form.locator("details.more:not([open])").count():
        form.locator("details.more summary").click()


def roll(form, **typed):
    """Type any values, tap Roll, and give the new answer."""
    for name, value in typed.items():
        unfold(form)
        form.locator(f"[name={name}]").first.fill(str(value))
    form.locator("[data-outcome]").evaluate_all("old => old.forEach((each) => each.remove())")
    form.get_by_role("button", name="Roll").click()
    answer = form.locator("[data-outcome]")
    expect(answer).to_be_visible()
    return answer


def open_menu(page):
    page.get_by_role("banner").get_by_text("Menu", exact=True).click()


def go(page, name):
    """Move to another page through the menu."""
    open_menu(page)
    page.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()
    expect(page.locator("#menu [aria-current]")).to_have_text(name)


def tap(page, name):
    """Tap a button of the play or prep page, and wait for its answer."""
    page.get_by_role("button", name=name, exact=isinstance(name, str)).last.click()
    settled(page)


def button(page, *command):
    """By what it does, wherever it is and whatever it says."""
    value = json.dumps(command, separators=(",", ":"))
    return page.locator(f"button[value='{value}']:visible:not([inert] *, [aria-hidden])").last


def do(page, *command):
    button(page, *command).click()
    settled(page)


def set_door(page, *conditions):
    page.locator("[data-action=more]").click()
    tap(page, "Edit")
    while (ticked := page.locator("[name=conditions]:checked")).count():
        ticked.first.click()
    for each in conditions:
        page.locator(f"[name=conditions][value={each}]").check()
    tap(page, "Save")


def in_party(page, name):
    """Tap one of the Party tab's buttons."""
    tap(page, "Party")
    tap(page, name)


def use_real_dice(page):
    in_party(page, "Real dice")
    tap(page, "Door")


def settled(page):
    expect(page.locator("[data-python=ready] [data-app]:not([aria-busy=true])")).to_be_attached()


def double_tap(page, name, gap):
    """Two taps on one spot, `gap` milliseconds apart, whatever is there for the second."""
    button = page.get_by_role("button", name=name, exact=isinstance(name, str)).last
    button.hover()
    for pause in (gap, 0):
        page.mouse.down()
        page.mouse.up()
        page.wait_for_timeout(pause)
    settled(page)


def log(page):
    return page.locator("[data-log-entry]")


def start(page, game=None):
    """On the start screen, choose any game and tap Play."""
    if game:
        page.get_by_label("All games", exact=True).select_option(game)
        settled(page)
    tap(page, "Play")


def begin(page):
    """Wait for play to open. On a first visit, start AD&D with the sample party and one door."""
    expect(page.locator("[data-log-entry], .start").first).to_be_attached()
    settled(page)
    if page.locator(".start").count():
        chosen = page.evaluate("localStorage.getItem('doorrules:game')")
        start(page, None if chosen else "adnd")


def start_another(page, game):
    """From the Campaigns sheet."""
    do(page, "view", "start")
    start(page, game)


def about_this_campaign(page):
    in_party(page, "Campaigns")
    page.locator(".sheet .exit[aria-current] + button").click()
    settled(page)


def open_play(context):
    page = context.new_page()
    page.goto("play/")
    begin(page)
    return page


def stored(page):
    """Each campaign's records, as IndexedDB has them."""
    pairs = page.evaluate("""async () => {
      const result = (ask) => new Promise((done) => ask.onsuccess = () => done(ask.result));
      const database = await result(indexedDB.open("doorrules"));
      const records = database.transaction("records").objectStore("records");
      const both = await Promise.all([result(records.getAllKeys()), result(records.getAll())]);
      database.close();
      return JSON.stringify(both);
    }""")
    campaigns = {}
    for (campaign, name), text in zip(*json.loads(pairs), strict=True):
        campaigns.setdefault(campaign, {})[name] = text
    return campaigns


def screen_kept(page):
    """Wait until a reload would open on this very screen."""
    page.wait_for_function(
        "JSON.parse(sessionStorage['doorrules:screen'] ?? '{}').html"
        " === document.forms[0].innerHTML"
    )


def snapshot_kept(page, app=""):
    """Wait until Python's snapshot for that app, or for the other pages, is stored."""
    wait = """async (app) => {
      for (;; await new Promise((resolve) => setTimeout(resolve, 100))) {
        const name = (await caches.keys()).find((name) => name.endsWith(`/assets/${app}`));
        if (name && (await (await caches.open(name)).keys())[1]) return;
      }
    }"""
    page.evaluate(wait, app)


def run_first_in_the_worker(page, code):
    def prefix(route):
        response = route.fetch()
        route.fulfill(response=response, body=code + response.text())

    page.route("**/assets/worker.*", prefix)
