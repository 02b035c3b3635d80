"""Play and prep, used clumsily at random in two tabs. What is stored must be what was asked for."""

import json
from random import Random

import pytest

from tests.support import targets
from tests.support.long import long_campaign
from tests.support.pages import begin, do, stored
from tests.support.sizes import DESKTOP, PHONE

STEPS = 60
SIZES = {1: DESKTOP, 2: PHONE}

# The lines that each command adds to the logs.
LINES = {
    **dict.fromkeys(("act", "keep", "search", "new-door", "declare", "show-door", "walk"), 1),
    **dict.fromkeys(("take", "wait", "light", "take-rest", "check", "set-aside", "sample"), 1),
    **dict.fromkeys(("face", "roll-the-rest", "roll", "roll-rest", "reroll", "remove-door"), 1),
    **dict.fromkeys(("delete-level", "redo"), 1),
    **dict.fromkeys(("view", "back", "look", "who", "help", "toggle", "add-hero"), 0),
    **dict.fromkeys(("edit", "edit-room", "work-on", "switch"), 0),
    "delete": None,  # which leaves none open if it was the last
    **dict.fromkeys(("edit-door", "edit-party", "edit-settings"), 0),  # with nothing typed
    "undo": -1,
}
SHUNNED = (["toggle", "players"], ["view", "share"])

AT_REST = """() => {
  const form = document.querySelector("[data-app]");
  return form?.dataset.view && !form.ariaBusy && location.pathname.endsWith(form.dataset.app + "/");
}"""
SHOWS_THE_FILE = (
    """() => document.querySelector("[data-log-entry]")?.textContent.includes("Line 2")"""
)
SEEN = """() => document.querySelector("[name=seen]").value"""
WAITING = """() => document.querySelector("[name=waiting]")?.value"""
OFFERED = """(buttons) => buttons.map((button) => button.value)"""
BUTTONS = "[data-app] button[value]:enabled:visible:not([inert] *, [aria-hidden], [data-canvas] *)"
NAMES = "[data-app] input:is([name=name], [name$='.name']):visible"
TIME_TAPS = """window.taps = [];
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => taps.push(performance.now()), true);
}"""
WAS_QUICK = "taps.at(-1) - taps.at(-2) < 300"  # a busy machine may turn one slip into two taps


SEEDED = """{
  let state = %d;
  const next = () => (state = state * 48271 %% 2147483647);
  crypto.getRandomValues = (array) => (array.forEach((_, n) => array[n] = next() >> 8), array);
}
"""


def seed_dice(context, random):
    """Each start of Python gets its own run of numbers, the same on every run of the test."""

    def serve(route):
        script = SEEDED % random.randrange(1, 2**30) + route.fetch().text()
        route.fulfill(body=script, content_type="text/javascript")

    context.route("**/assets/worker.*.js", serve)


def logs(records):
    return {
        (key, name): text
        for key, own in records.items()
        for name, text in own.items()
        if name.startswith("log/")
    }


class Hand:
    """Each method does something, and gives how many lines the logs may have gained by it."""

    def __init__(self, random, page):
        self.random, self.page = random, page

    def press(self):
        page, random = self.page, self.random
        values = page.locator(BUTTONS).evaluate_all(OFFERED)
        commands = {v: c for v in values if (c := json.loads(v))[0] in LINES and c not in SHUNNED}
        if not commands:
            return self.back()
        verb = random.choice(sorted({command[0] for command in commands.values()}))
        value = random.choice([value for value in commands if commands[value][0] == verb])
        button = page.locator(BUTTONS).nth(values.index(value))
        repeats, taps = button.get_attribute("data-repeats") is not None, random.choice((1, 2, 2))
        by_key = random.random() < 0.25
        self.doing, self.command = (value, taps, by_key), commands[value]
        if by_key:
            page.keyboard.press("Shift")  # so that this is no repeat of the last Enter
            button.focus()
        else:
            button.hover()
        for tap in range(taps):
            page.wait_for_timeout(random.choice((0, 40, 120)) * tap)
            if by_key:
                page.keyboard.press("Enter")
            else:
                page.mouse.down()
                page.mouse.up()
        page.wait_for_function(AT_REST)
        if taps == 2 and not page.evaluate(WAS_QUICK):
            return None
        if page.locator("[name=waiting]").count():  # the action waits for a real die
            return {0}
        lines = LINES[verb]
        if lines is None:
            return None
        if verb in ("undo", "redo"):  # which may run out
            return {lines, lines * taps}
        return {lines * (taps if repeats else 1)}

    def rename(self):
        """Type in a form, and press Enter twice."""
        if not self.page.locator(NAMES).count() or self.page.locator("[name=lasts]").count():
            return self.press()
        saving = self.page.locator(".dock [data-default]").get_attribute("value")
        self.command = json.loads(saving)
        self.page.locator(NAMES).first.fill(f"Name {self.random.random()}")
        self.page.keyboard.press("Enter")
        self.page.keyboard.press("Enter")
        self.page.wait_for_function(AT_REST)
        if not self.page.evaluate(WAS_QUICK):
            return None
        return {0} if self.page.locator("[name=waiting], .problem").count() else {1}

    def look_elsewhere(self):
        """Tap any pin on the map, however far it is from the party."""
        pins = self.page.locator("[data-pin]:not([inert] *)")
        if not pins.count():
            return self.press()
        pins.nth(self.random.randrange(pins.count())).dispatch_event("click")
        return {0}

    def bring_a_file(self):
        chooser = self.page.locator("""[data-command='["import"]']""")
        if not chooser.count():
            return self.press()
        self.command = ["import"]
        chooser.set_input_files({"name": "a.json", "mimeType": "", "buffer": long_campaign(2)})
        self.page.wait_for_function(SHOWS_THE_FILE)
        return {2}

    def back(self):
        address = self.page.url
        self.page.go_back()
        if self.page.url == "about:blank":
            self.page.goto(address)
        return {0}

    def reload(self):
        self.page.reload()
        return {0}


DEEDS = {
    Hand.press: 50,
    Hand.rename: 20,
    Hand.look_elsewhere: 12,
    Hand.bring_a_file: 10,
    Hand.back: 6,
    Hand.reload: 2,
}


@pytest.mark.parametrize(("seed", "second"), [(1, "play/"), (2, "prep/")])
def test_no_action_is_lost_and_none_is_done_unasked(profile, seed, second):
    context, random = profile.sized(SIZES[seed]), Random(seed)
    seed_dice(context, Random(seed))
    context.add_init_script(TIME_TAPS)
    hands = [Hand(random, context.new_page()) for _ in range(2)]
    for hand, address in zip(hands, ("play/", second), strict=True):
        hand.page.goto(address)
        hand.page.wait_for_function(AT_REST)
        if hand is hands[0]:
            begin(hand.page)
            do(hand.page, "sample")
    before, done, changes = stored(hands[0].page), [], 0
    for _ in range(STEPS):
        hand = random.choice(hands)
        (deed,) = random.choices(list(DEEDS), list(DEEDS.values()))
        hand.doing, hand.command = deed.__name__, ["look"]
        hand.page.bring_to_front()
        seen, waiting = hand.page.evaluate(SEEN), hand.page.evaluate(WAITING)
        gains = deed(hand)
        done.append((hands.index(hand), hand.doing))
        hand.page.wait_for_function(AT_REST)
        after = stored(hand.page)
        for each in hands:
            each.page.wait_for_function(AT_REST, polling=20)
        shorter, longer = sorted((logs(before), logs(after)), key=len)
        if gains is not None and not waiting:
            targets.check(hand.command, seen, before, after)
            assert len(logs(after)) - len(logs(before)) in gains, str(done[-6:])
            assert shorter.items() <= longer.items(), str(done[-6:])
            assert gains != {0} or after == before, str(done[-6:])
        changes += shorter != longer
        before = after
    assert changes > STEPS / 10
