import pytest
from playwright.sync_api import expect

from tests.support.holding import held_back
from tests.support.pages import go, open_menu, roll, tool, uncovered


def test_python_keeps_running_from_page_to_page(page):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto("")
    roll(tool(page, "jarvis/door"))
    go(page, "AD&D doors")
    roll(tool(page, "adnd/force"))
    assert (len(workers), page.title()) == (1, "AD&D doors · Door rules")


@pytest.mark.parametrize("service_workers", ["block", "allow"])
def test_back_and_forward_restore_the_page_its_scroll_and_its_roll(new_context, service_workers):
    page = new_context(service_workers=service_workers).new_page()
    page.goto("rules/jarvis/")
    if service_workers == "allow":
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    seed = roll(tool(page, "jarvis/sprung")).get_attribute("data-seed")
    open_menu(page)
    left_at = page.evaluate("scrollY")
    page.get_by_role("navigation").get_by_role("link", name="Credits").click()
    expect(page.get_by_role("heading", name="Credits")).to_be_focused()
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect(page.locator("[data-outcome]")).to_have_attribute("data-seed", seed)
    assert abs(page.evaluate("scrollY") - left_at) < 300
    page.go_forward()
    expect(page.get_by_role("heading", name="Credits")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("then", "script"), [("rules/bx/", "page"), ("play/", "page"), ("play/", "app")]
)
def test_back_before_a_reloaded_pages_script_has_come_shows_the_page_before(page, then, script):
    page.goto("credits/")
    expect(page.locator("[data-started]")).to_be_attached()
    page.locator(f"#menu a[href='../{then}']").dispatch_event("click")
    expect(page.get_by_role("heading", name="Credits")).to_have_count(0)
    with held_back(page, script):
        with page.expect_request(f"**/assets/{script}.*.js"):
            page.reload(wait_until="commit")
        page.evaluate("history.back()")
        page.wait_for_url("**/credits/", wait_until="commit")
    expect(page.get_by_role("heading", name="Credits")).to_be_visible()
    go(page, "The d100 door table")
    roll(tool(page, "jarvis/door"))


def test_an_anchor_takes_the_view_and_the_focus_and_back_returns(page):
    page.goto("rules/jarvis/")
    page.get_by_text("On this page").click()
    page.get_by_role("link", name="Alarms").click()
    heading = page.get_by_role("heading", name="Alarms")
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()


def test_going_back_the_moment_a_page_shows_keeps_the_scroll_of_both(page):
    page.goto("rules/jarvis/")
    page.evaluate("""() => {
      scrollTo(0, 2000);
      // Slow frames keep the first move from finishing before the second begins.
      window.requestAnimationFrame = (then) => setTimeout(then, 200);
      document.addEventListener("swup:page:view", () => history.back(), { once: true });
      window.moves = 0;
      document.addEventListener("swup:visit:end", () => moves++);
      document.querySelector("#menu a[href$='credits/']").click();
    }""")
    page.wait_for_function("moves == 2 && scrollY == 2000")
    page.go_forward()
    page.wait_for_function("moves == 3")
    expect(page.get_by_role("heading", name="Credits")).to_be_in_viewport()


@pytest.mark.parametrize("scripts", [True, False])
def test_the_tap_that_closes_the_menu_presses_nothing(new_context, scripts):
    page = new_context(java_script_enabled=scripts, has_touch=True).new_page()
    page.goto("rules/jarvis/")
    reading = uncovered(page.get_by_label("Roll that many dice"))
    reading.scroll_into_view_if_needed()
    box = reading.bounding_box()
    page.touchscreen.tap(360, 24)  # Menu
    expect(page.get_by_role("navigation")).to_be_visible()
    page.touchscreen.tap(box["x"] + 5, box["y"] + 5)
    expect(page.get_by_role("navigation")).to_be_hidden()
    expect(reading).not_to_be_checked()
    page.touchscreen.tap(box["x"] + 5, box["y"] + 5)
    expect(reading).to_be_checked()


def test_the_menu_closes_on_this_pages_link_on_escape_and_when_the_keyboard_leaves(page):
    page.goto("credits/")
    menu = page.get_by_role("navigation")
    for close in (
        menu.get_by_role("link", name="Credits").click,
        lambda: page.keyboard.press("Escape"),
        lambda: menu.get_by_text("For developers").press("Tab"),
    ):
        open_menu(page)
        expect(menu).to_be_visible()
        close()
        expect(menu).to_be_hidden()
