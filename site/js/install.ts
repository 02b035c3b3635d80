// Picks the install hint that suits this browser, and asks it to keep what is stored.
import { on } from "./site.ts";

const UNTIL_ANSWERED = 2000; // ms. The browser's work on the manifest would slow the first answer
const IS_APPLES = navigator.vendor.startsWith("Apple");

const html = document.documentElement;
let offer: Event & { prompt(): void };

function kind() {
  if (matchMedia("(display-mode: standalone)").matches) return "done";
  if (IS_APPLES) return navigator.maxTouchPoints ? "ios" : "safari";
  return navigator.userAgent.includes("Firefox") ? "firefox" : "menu";
}

/** Chromium heeds only a new link, and not a change to an old one. */
function offerManifest() {
  const link = document.querySelector("link[data-manifest]")!;
  link.replaceWith(Object.assign(link.cloneNode(), { rel: "manifest" }));
}

html.dataset.install = kind();
if (IS_APPLES) offerManifest(); // Safari may look for it only as the page loads
else setTimeout(offerManifest, UNTIL_ANSWERED);
addEventListener("beforeinstallprompt", (event) => {
  offer = event as typeof offer;
  html.dataset.install = "button";
});
addEventListener("appinstalled", () => html.dataset.install = "done");
on("click", "[data-install-now]", () => offer.prompt());

document.addEventListener("stored", () => navigator.storage?.persist?.(), { once: true });
