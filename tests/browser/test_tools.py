import pytest
from playwright.sync_api import expect

from doorrules import systems
from doorrules.kit.tool import DiceTool
from tests.support.pages import go, reading, ready, roll, tool, uncovered, unfold

# These work a form from inside the page, as a hundred tools are slow to work from outside.
REDRAW_THE_ODDS = """async (form) => {
  const odds = form.querySelector("[data-slot=odds]"), built = odds.innerHTML;
  odds.replaceChildren();
  form.dispatchEvent(new Event("input", { bubbles: true }));
  for (let n = 0; n < 4000 && !odds.innerHTML; n++) await new Promise((go) => setTimeout(go, 5));
  return [built, odds.innerHTML];
}"""
ROLL = """async (form, [seed, untilDone]) => {
  for (let at = form; at = at.parentElement.closest("details"); ) at.open = true;
  if (untilDone) form.elements["until-done"].click();
  form.elements.seed.value = seed;
  const button = [...form.querySelectorAll("button")].find((each) => each.innerText === "Roll");
  button.click();
  const answer = () => form.querySelector("[data-outcome]");
  for (let n = 0; n < 4000 && !answer(); n++) await new Promise((go) => setTimeout(go, 5));
  return [button, answer()].every((each) => each.checkVisibility()) && {
    outcome: answer().dataset.outcome,
    seed: answer().dataset.seed,
    faces: [...answer().querySelectorAll("kbd")].map((face) => face.textContent),
  };
}"""


@pytest.mark.parametrize("rule_set", systems.load_all(), ids=lambda rule_set: rule_set.id)
def test_every_tool_runs_and_a_seed_rolls_as_on_the_command_line(page, command, rule_set):
    page.goto(f"rules/{rule_set.id}/")
    ready(page)
    for each in rule_set.tools:
        form = page.query_selector(f'form[data-tool="{rule_set.id}/{each.id}"]')
        built, redrawn = form.evaluate(REDRAW_THE_ODDS)
        assert redrawn.strip()
        assert redrawn == built
        if isinstance(each, DiceTool):
            until_done = bool(each.retry and each.open_ended)
            said = command.json(
                "roll", rule_set.id, each.id, "--seed", 7, *["--until-done"] * until_done
            )
            assert form.evaluate(ROLL, [7, until_done]) == {
                "outcome": said["outcome"],
                "seed": "7",
                "faces": [str(face) for throw in said["dice"] for face in throw["faces"]],
            }


@pytest.mark.parametrize("rule_set", systems.load_all(), ids=lambda rule_set: rule_set.id)
def test_every_ruling_redraws_what_depends_on_it(page, rule_set):
    page.goto(f"rules/{rule_set.id}/")
    for ruling in rule_set.rulings:
        uncovered(page.locator(f'[name="{rule_set.id}/{ruling.id}"]')).last.check()
        for each in (each for each in rule_set.tools if ruling in each.rulings):
            expect(tool(page, f"{rule_set.id}/{each.id}")).to_contain_text(
                ruling.readings[-1].label
            )
    expect(page.locator("[data-stale]")).to_have_count(0)


def test_the_home_page_rolls_a_door_in_one_tap(page):
    page.goto("")
    form = tool(page, "jarvis/door")
    seeds = {roll(form).get_attribute("data-seed") for _ in range(3)}
    assert len(seeds) == 3


def test_odds_follow_the_fields(page):
    page.goto("rules/lakofka/")
    form = tool(page, "lakofka/force")
    form.locator("[name=door]").select_option("13")
    form.locator("[name=strength]").first.fill("11")
    form.locator("[name=tries]").fill("3")
    expect(form.locator(".bars li").first).to_have_text("The door opens 65.7%")
    form.get_by_text("Exact odds").click()
    expect(form.get_by_text("657/1000")).to_be_visible()
    form.locator("[name=door]").select_option("14")
    expect(form.locator(".warning")).to_contain_text("Impossible")


def test_real_dice_light_up_their_row_and_are_used_once(page):
    page.goto("rules/jarvis/")
    form = tool(page, "jarvis/door")
    assert roll(form, faces=41).get_attribute("data-outcome") == "spiked-shut"
    expect(page.locator("tr[aria-current]")).to_have_text("41 Spiked shut 1%")
    expect(form.locator("[name=faces]")).to_have_value("")


@pytest.mark.parametrize(
    ("name", "field", "text", "message"),
    [
        ("lakofka/force", "strength", "40", "Strength: “40” will not do"),
        ("lakofka/bash", "damage", "999999999999d6", "Damage: “999999999999d6”"),
        ("jarvis/force", "faces", "7", "Real dice: a d6 has no 7"),
        ("jarvis/force", "chance", "<b>{{ x }}", "“<b>{{ x }}” will not do"),
    ],
)
def test_bad_input_is_refused_by_name_and_kept(page, name, field, text, message):
    page.goto(f"rules/{name.split('/')[0]}/")
    form = tool(page, name)
    unfold(form)
    box = form.locator(f"[name={field}]").first
    box.fill(text)
    form.get_by_role("button", name="Roll").click()
    expect(form.get_by_role("alert")).to_contain_text(message)
    expect(box).to_have_attribute("aria-invalid", "true")
    expect(box).to_have_value(text)
    expect(form.locator("[data-outcome]")).to_have_count(0)


def test_a_ruling_is_remembered_and_changes_odds_rolls_and_tables(page):
    page.goto("rulings/")
    reading(page, "Roll d4+4, as printed").check()
    go(page, "Lakofka’s AD&D doors")
    for _ in range(2):
        expect(page.get_by_label("Roll d4+4, as printed")).to_be_checked()
        expect(page.get_by_role("row", name="Temple").first).to_contain_text("d4+4")
        page.reload()
    form = tool(page, "lakofka/force")
    form.locator("[name=door]").select_option("temple")
    expect(roll(form, strength=10)).to_contain_text("d4+4")
    expect(form.locator(".bars li").first).to_have_text("The door opens certain")


def test_a_link_brings_back_inputs_rulings_and_dice(page, profile):
    page.goto("rules/jarvis/")
    reading(page, "Collect that many successes").check()
    form = tool(page, "jarvis/force")
    form.locator("[name=state]").select_option("barred")
    form.get_by_label("Until done").check()
    answer, link = roll(form, faces="1 2").text_content(), page.url

    other = profile.as_another_device().new_page()
    other.goto(link)
    again = tool(other, "jarvis/force")
    expect(again.locator("[data-outcome]")).to_have_text(answer)
    expect(again.locator("[name=state]")).to_have_value("barred")
    expect(other.get_by_label("Collect that many successes")).to_be_checked()
    expect(other.get_by_text("This link uses other rulings")).to_be_visible()
    other.goto("rules/jarvis/")
    expect(other.get_by_label("Divide the chance")).to_be_checked()


def test_a_damaged_link_opens_and_says_what_it_could_not_use(page):
    page.goto("rules/lakofka/?tool=force&door=13&strength=99&colour=red&ruling=nope=1&seed=4")
    form = tool(page, "lakofka/force")
    for word in ("99", "colour", "nope"):
        expect(form.get_by_role("alert")).to_contain_text(word)
    expect(form.locator("[name=door]")).to_have_value("13")
    expect(form.locator("[data-outcome]")).to_have_attribute("data-seed", "4")


def test_a_ruling_reaches_a_page_that_has_no_switch_for_it(page):
    page.goto("rulings/")
    reading(page, "Roll d4+4, as printed").check()
    page.goto("stronghold/")
    expect(page.get_by_label("Roll d4+4, as printed")).to_have_count(0)
    expect(tool(page, "lakofka/vault")).to_contain_text("Roll d4+4, as printed")


def test_a_newer_input_supersedes_those_that_python_has_not_reached(page):
    page.add_init_script("""const post = Worker.prototype.postMessage;
      window.asked = 0;
      Worker.prototype.postMessage = function (message, ...rest) {
        if (message.request) asked++;
        post.call(this, message, ...rest);
      };""")
    page.goto("rules/jarvis/")
    ready(page)
    form = tool(page, "jarvis/force")
    form.locator("[name=tries]").evaluate("""(field) => {
      for (let tries = 30; tries >= 2; tries--) {
        field.value = tries;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    }""")
    expect(form.locator(".bars li").first).to_have_text("The door opens 55.6%")
    assert page.evaluate("asked") == 2


def test_fractions_of_thousands_of_digits_work_on_the_shipped_bundle(page, command):
    inputs = ["door=gate", "points=50", "strength=1", "strength=1", "attacks=10", "ws=37"]
    inputs += ["tries=200", "ruling=extra-damage=allowed"]
    page.goto(f"rules/wfrp/?tool=batter&{'&'.join(inputs)}")
    said = command.json("odds", "wfrp", "batter", *(f"--{each}" for each in inputs))
    assert len(said["outcomes"]["broken"]) > 20_000
    expect(tool(page, "wfrp/batter").locator(".exact dd").first).to_have_text(
        said["outcomes"]["broken"]
    )


def test_securings_are_chosen_and_a_links_own_are_kept(page):
    page.goto("stronghold/?tool=vault&door=10&securing=own=2d8")
    form = tool(page, "lakofka/vault")
    securings = form.locator("select[name=securing]")
    expect(securings.first).to_have_value("own=2d8")
    securings.nth(1).select_option(label="Bolt +5")
    expect(form.locator(".figures dd").first).to_contain_text("17–31")


def test_every_tool_keeps_its_inputs_on_reload_and_back_but_not_on_a_new_visit(page):
    page.goto("stronghold/")
    door = tool(page, "lakofka/vault").locator("[name=door]")
    door.select_option("hut")
    page.wait_for_url("**door=hut**")
    distance = tool(page, "lakofka/network").locator("[name=distance]").first
    distance.fill("1234")
    page.wait_for_url("**distance=1234**")
    page.reload()
    expect(door).to_have_value("hut")
    go(page, "Credits")
    page.go_back()
    expect(door).to_have_value("hut")
    expect(distance).to_have_value("1234")
    go(page, "Credits")
    go(page, "Plan a stronghold")
    expect(door).to_have_value("treasure")


def test_until_done_needs_no_limit_and_is_offered_only_where_a_party_might_go_on(page):
    page.goto("rules/jarvis/")
    expect(tool(page, "jarvis/alarm").get_by_label("Until done")).to_have_count(0)
    form = tool(page, "jarvis/force")
    form.locator("[name=tries]").fill("")
    form.get_by_label("Until done").check()
    expect(form.locator("[name=tries]")).to_be_hidden()
    expect(roll(form)).to_have_attribute("data-outcome", "opens")


def test_the_link_to_a_roll_is_copied(profile):
    page = profile.with_clipboard().new_page()
    page.goto("")
    roll(tool(page, "jarvis/door"), seed=7).get_by_text("Copy link to this roll").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    assert page.url.endswith("?tool=door&seed=7")


def test_dice_fit_their_box_and_roll_covers_nothing(profile):
    page = profile.sized({"width": 320, "height": 480}).new_page()
    page.goto("rules/srd5/")
    form = tool(page, "srd5/break")
    box = form.locator("[name=damage]").first
    box.fill("10d10+10")
    assert box.evaluate("box => box.scrollWidth <= box.clientWidth")
    fields = form.locator("[data-slot=fields]").bounding_box()
    assert form.locator("button.main").bounding_box()["y"] >= fields["y"] + fields["height"]
