// Shows and hides the theme's notices.
import { on } from "./site.ts";

const find = (name: string) => document.querySelector<HTMLElement>(`[data-notice="${name}"]`)!;

export function notify(name: string, cause = "") {
  const notice = find(name);
  notice.querySelector("[data-cause]")?.replaceChildren(cause);
  notice.hidden = false;
}

export function dismiss(name: string) {
  find(name).toggleAttribute("hidden", true); // which restyles nothing if it is hidden already
}

on("click", "[data-dismiss]", (button) => button.closest<HTMLElement>(".notice")!.hidden = true);
