// Written into the play page. It puts back the last screen, and has that painted before the page's
// other scripts take up the processor.
import { showLastScreen } from "./app/last-screen.ts";
import { wasTouched } from "./early.ts";

const form = document.querySelector<HTMLElement>("[data-app]")!;
const scripts = document.getElementById("scripts") as HTMLTemplateElement;
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

// On a slow line the bare form may show first, and the last screen would replace a button just tapped.
if (!wasTouched()) showLastScreen(form);

// A script that we add would not wait for the rest of the page. A hidden tab is never painted.
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
Promise.all([parsed, form.dataset.resumed && !document.hidden && painted()])
  .then(() => scripts.replaceWith(scripts.content));
