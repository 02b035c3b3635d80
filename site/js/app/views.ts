// Gives each view of a page its own entry in the history, and keeps its scroll and its typing.
// An entry's state holds its trail: the views that Back would pass through, and then its own.
import { freeBack, isAtTheStop, stopBackHere } from "../backstop.ts";

export type Fields = [string, unknown][];

const LONGEST_STEP = 1000; // ms. A browser forgets its oldest entries, and then Back does nothing
const PAINTED = 100; // ms for a view to reach the screen

export const trail = (): string[] => history.state?.trail ?? [];

const scrolls = new Map<string, number>();
let stepping: (() => void) | undefined;

const keyOf = (views: string[]) => `doorrules:typing ${location.pathname} ${views.join("/")}`;

export function keepTyping(views: string[], fields?: Fields) {
  try {
    if (fields) sessionStorage.setItem(keyOf(views), JSON.stringify(fields));
    else sessionStorage.removeItem(keyOf(views));
  } catch {
    // It is still in the form.
  }
}

export function typing(views: string[]): Fields {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(views)) ?? "[]");
  } catch {
    return [];
  }
}

export const keepScroll = (views: string[]) => void scrolls.set(keyOf(views), scrollY);
export const scrollOf = (views: string[]) => scrolls.get(keyOf(views)) ?? 0;

/** The trail once `view` is shown. A `home` view is one that Back leaves the page from. */
export function trailTo(view: string, home: boolean) {
  const now = trail();
  if (home) return [view];
  return now.includes(view) ? now.slice(0, now.indexOf(view) + 1) : [...now, view];
}

function stepBack() {
  return new Promise<boolean>((resolve) => {
    stepping = () => setTimeout(resolve, 0, true);
    setTimeout(() => resolve(false), LONGEST_STEP);
    history.back();
  }).finally(() => stepping = undefined);
}

/** Bring the history to `views`. A form that has been saved or cancelled is forgotten. */
export async function moveTo(views: string[]) {
  if (trail().length && views.length > trail().length) {
    scrolls.delete(keyOf(views));
    return history.pushState({ ...history.state, trail: views }, "");
  }
  let scroll: number | undefined; // reading it makes the browser lay the page out
  while (trail().length > views.length) {
    scroll ??= scrollY;
    keepTyping(trail());
    if (!await stepBack()) break;
    scrollTo(0, scroll); // the browser has put back the scroll of that entry
  }
  if (keyOf(views) !== keyOf(trail())) history.replaceState({ ...history.state, trail: views }, "");
}

/**
 * Give `view` an entry that Back cannot leave. A phone's gesture slides in a picture of the entry
 * before, taken as that was left, so the new one is added only once `view` is on the screen.
 */
export async function shutIn(view: string) {
  if (isAtTheStop()) return;
  if (!trail().length) await moveTo([view]);
  stopBackHere();
  await new Promise((resolve) => setTimeout(resolve, PAINTED));
  await moveTo([...trail(), view]);
  stopBackHere();
}

/** Undo `shutIn`, if it has been done. */
export async function letOut() {
  const [wasShutIn, now] = [isAtTheStop(), trail()];
  freeBack();
  if (!wasShutIn) return;
  const before = now.filter((view) => view !== now.at(-1));
  await moveTo(before.length ? before : now.slice(0, 1));
  history.replaceState({ ...history.state, trail: before }, "");
}

/** Call `listener` when the user, and not `moveTo`, goes back or forward. */
export function onStep(listener: () => void, signal: AbortSignal) {
  addEventListener("popstate", () => stepping ? stepping() : listener(), { signal });
}
