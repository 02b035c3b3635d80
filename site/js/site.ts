// What the theme tells the scripts about this site and this page.
import type { Download } from "./protocol.ts";

export const root = new URL(document.body.dataset.root!, location.href).href;

export const page = () => document.getElementById("page")!;

/** The bundles of Python that a page needs, beyond the core. */
export const bundles = (page: HTMLElement): Download[] => JSON.parse(page.dataset.bundles!);

export function all<T extends HTMLElement>(selector: string, within: ParentNode = document): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

/** Listen on the document, so that the listener outlives each page and each slot. */
export function on<T extends HTMLElement>(
  type: string,
  selector: string,
  listener: (element: T, event: Event) => void,
) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest<T>(selector);
    if (element) listener(element, event);
  });
}
