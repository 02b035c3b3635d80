// Moves between pages by swapping their content, so that Python keeps running.
import Swup, { Location, updateHistoryRecord } from "swup";
import { agrees } from "./python.ts";
import { reloadWhenAnswered } from "./reload.ts";
import { all, bundles, page, root } from "./site.ts";
import { guardFocus, guardLastTap, haltRepeats } from "./slips.ts";

export { guardFocus, guardLastTap, haltRepeats };

const scrolls = new Map<string, number>(); // where each address was left

const swup = new Swup({
  containers: ["#page"],
  animationSelector: false,
  cache: false,
  ignoreVisit: (url, { el } = {}) =>
    !new URL(url, root).href.startsWith(root) ||
    !!el?.matches('[data-no-swup], [download], [href^="#"]'),
  skipPopStateHandling: () => false, // the browser's own jumps to anchors are in the history too
});

let shown = swup.location.url; // the address changes before the content does
const remember = () => void scrolls.set(shown, scrollY);

export const navigate = (url: string) => swup.navigate(url);

export function setQuery(query: string) {
  if (Location.fromUrl(shown).pathname !== location.pathname) return; // the next page is on its way
  try {
    updateHistoryRecord(location.pathname + query + location.hash);
    swup.location = Location.fromUrl(location.href);
    shown = swup.location.url;
  } catch {
    // Safari limits how often the address may change. The roll's own link is still right.
  }
}

/** Was this page built with the Python that is running? After an update it may not be. */
function fits(next: HTMLElement | null | undefined) {
  return next?.dataset.shell === page().dataset.shell && bundles(next!).every(agrees);
}

/** Start the keyboard and screen readers where a full load would. */
function focus(hash = "") {
  const target = document.getElementById(hash.slice(1)) ?? page().querySelector("h1")!;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

export function keepPythonAcrossPages(onContent: () => void, onPage: () => void) {
  // These outlive the address that they are relative to.
  for (const link of all<HTMLLinkElement>("link[data-manifest], link[rel$=icon]")) {
    link.setAttribute("href", link.href);
  }
  // Just after `popstate` the browser scrolls the old content, and the visit may start after that.
  addEventListener("popstate", remember);
  swup.hooks.on("visit:start", ({ history }) => history.popstate || remember());
  swup.hooks.replace("content:replace", (visit, args, replace) => {
    if (fits(visit.to.document?.getElementById("page"))) return replace!(visit, args);
    reloadWhenAnswered();
    return new Promise(() => {});
  });
  swup.hooks.on("content:replace", onContent);
  swup.hooks.on("page:view", ({ history, to }) => {
    shown = to.url;
    // The browser tried this itself, but before the page was back.
    if (history.popstate && scrolls.has(to.url)) scrollTo(0, scrolls.get(to.url)!);
    focus(to.hash);
    guardLastTap();
    onPage();
  });
  swup.hooks.on("link:anchor", (_, { hash }) => focus(hash));
  addEventListener("hashchange", () => location.hash && focus(location.hash));
}
