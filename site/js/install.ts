// Picks the install hint that suits this browser, and asks it to keep what is stored.
import { on } from "./site.ts";

const UNTIL_ANSWERED = 2000; // ms. The browser's work on the manifest would slow the first answer

const html = document.documentElement;
let offer: Event & { prompt(): void };

function kind() {
  if (matchMedia("(display-mode: standalone)").matches) return "done";
  if (navigator.vendor.startsWith("Apple")) return navigator.maxTouchPoints ? "ios" : "safari";
  return navigator.userAgent.includes("Firefox") ? "firefox" : "menu";
}

html.dataset.install = kind();
setTimeout(() => {
  document.querySelector<HTMLLinkElement>("link[data-manifest]")!.rel = "manifest";
}, UNTIL_ANSWERED);
addEventListener("beforeinstallprompt", (event) => {
  offer = event as typeof offer;
  html.dataset.install = "button";
});
addEventListener("appinstalled", () => html.dataset.install = "done");
on("click", "[data-install-now]", () => offer.prompt());

document.addEventListener("stored", () => navigator.storage?.persist?.(), { once: true });
