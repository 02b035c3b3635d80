// Holds whatever is tapped, typed or chosen before the page's scripts can hear it, and then tells
// them once. Left alone, a form would reload the page, and the rest would be dropped.

const HELD = {
  submit: "main form",
  click: "main :is(button[type=button], path[data-command])",
  input: "main *",
  change: "main *",
};

const page = () => document.getElementById("page")!;

/** Has the user begun a tap, or pressed a key, since this page was loaded? */
export const wasTouched = () => "touched" in document.documentElement.dataset;

/** Call this once the page's scripts are listening. */
export function releaseEarlyInput() {
  page().dataset.started = "";
  document.dispatchEvent(new Event("started"));
}

function replayOf(event: Event) {
  const target = event.target as HTMLFormElement;
  if (event instanceof SubmitEvent) return () => target.requestSubmit(event.submitter);
  const { checked, selectedIndex, value } = target;
  return () => {
    // As they start, the scripts set these to what was stored.
    if (target.matches("[type=radio]")) target.checked = checked;
    if (target.matches("select")) target.selectedIndex = selectedIndex;
    if (target.matches("[data-house-rules] input")) target.value = value;
    target.dispatchEvent(new Event(event.type, { bubbles: true }));
  };
}

export function holdEarlyInput() {
  const replays: (() => void)[] = [];
  for (const [type, selector] of Object.entries(HELD)) {
    addEventListener(type, (event) => {
      const isOurs = event.target instanceof Element && event.target.closest(selector);
      if (!isOurs || "started" in page().dataset) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      replays.push(replayOf(event));
    }, true);
  }
  document.addEventListener("started", () => replays.splice(0).forEach((replay) => replay()));
  document.addEventListener("swup:content:replace", () => replays.length = 0);
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => document.documentElement.dataset.touched = "", true);
  }
}

/** After a reload, Back may lead to another of our pages, with no script yet there to fetch it. */
export function heedEarlySteps() {
  const loaded = location.pathname;
  const follow = () => location.pathname !== loaded && location.reload();
  addEventListener("popstate", follow);
  document.addEventListener("started", () => removeEventListener("popstate", follow));
}
