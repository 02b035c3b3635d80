// The script of a page that is one big form. Each button's value is a command for Python:
// a JSON list of a verb and its arguments.
import type { Services } from "../page.ts";
import { freeBack } from "../backstop.ts";
import { setGame, setPlayed } from "../game.ts";
import { showBackdrops } from "../pictures/backdrops.ts";
import { prepare } from "../pictures/bringing.ts";
import { saveFile } from "../save.ts";
import { copy, shareFile, shareLink } from "./output.ts";
import { followHandle } from "./handle.ts";
import { keepPrefs, readPrefs } from "./prefs.ts";
import { catchUp, onOtherTabs, readAhead, type Reply, settle } from "./python.ts";
import { drawn } from "./redraw.ts";
import { pointCommand, showPlan, zoomPlan } from "./plan.ts";
import { keepScreen, WIDE } from "./last-screen.ts";
import { show } from "./show.ts";
import { stayAwake, takeKeys, typeDigit } from "./table.ts";
import { allSaved, takeLoss } from "./store.ts";
import * as views from "./views.ts";

interface Command {
  command: string;
  fields: views.Fields;
  files?: File[];
  /** The revision of the campaign on the last screen, if that is what was tapped. */
  resumed?: string;
  /** Those of the campaign, if it is known that Python will ask for them. */
  records?: Promise<object[]>;
  /** Its button takes every tap, however quick. */
  repeats?: boolean;
  /** The GM asked for it, and may think better of that while it is being worked out. */
  cancellable?: boolean;
}

const PLAYERS = "players"; // the tab that no step through the history may leave
const USUAL_WAIT = 100; // ms. An answer that comes sooner has cost no restyling of Cancel

let queue: Promise<unknown> = Promise.resolve();

export default function (site: Services) {
  const form = document.querySelector<HTMLFormElement>("[data-app]")!;
  const app = form.dataset.app!;
  const address = location.pathname;
  const isHere = () => form.isConnected && location.pathname === address;
  const fields = (): views.Fields => [...new FormData(form)];
  const tapped = (command: string) => ({
    command,
    fields: fields(),
    resumed: form.dataset.resumed,
  });
  const waiting = new Set<string>(); // the commands not yet answered
  const editedAfter = new WeakMap<Element, number>();
  let newest = 0; // commands are numbered as they are given
  let steps = 0; // of Back and Forward
  let shown: string[] = []; // the trail of the view on screen
  let openedAt: string | undefined; // the revision in the first reply
  let halted: { command: string; until: number } | undefined; // its repeats are slips until then
  let tick: ReturnType<typeof setTimeout> | undefined; // set while the screen will go out of date
  let cancelling: AbortController | undefined; // for the command that is being worked out
  const leaving = new AbortController();
  const { signal } = leaving;
  document.addEventListener("swup:content:replace", () => leaving.abort(), { signal });
  document.addEventListener("swup:visit:start", freeBack, { signal }); // a link was followed

  /** The command that draws the last of these views as it was left. */
  function reopening(trail: string[]): Command {
    if (!trail.length) {
      return { command: '["open"]', fields: [...new URLSearchParams(location.search)] };
    }
    return {
      command: JSON.stringify(["open", ...JSON.parse(trail.at(-1)!)]),
      fields: views.typing(trail),
    };
  }

  /** A link that holds a level or a campaign is offered once, and leaves the address. */
  function offerLink() {
    const link = location.hash;
    if (!link.startsWith("#open=")) return;
    history.replaceState({ ...history.state, url: address, trail: shown }, "", address);
    run(() => ({ command: '["offer"]', fields: [["link", link]] }));
  }

  const goingBack = () => reopening(shown.length > 1 ? shown.slice(0, -1) : ["[]"]);

  /** A view may have a button for Back to press, where just leaving it would lose something. */
  function insteadOfBack() {
    const button = form.querySelector<HTMLButtonElement>("[data-on-back]");
    return button && tapped(button.value);
  }

  async function ask({ command, fields, files, resumed, records }: Command) {
    const { signal } = cancelling = new AbortController();
    const limits = { bytes: +form.dataset.mostBytes!, pixels: +form.dataset.mostPixels! };
    const upload = files && await prepare(site.root, files, limits);
    signal.throwIfAborted();
    const asked = {
      app,
      command,
      fields,
      files: upload?.files,
      prefs: readPrefs(app),
      drawn: drawn(form),
      blank: form.dataset.view === undefined,
      wide: WIDE.matches,
      resumed: form.dataset.resumed,
      outdated: !!resumed && resumed !== openedAt,
    };
    return settle(site, asked, upload?.data, await records);
  }

  function showUnsaved() {
    form.querySelector("[data-unsaved]")?.toggleAttribute("hidden", allSaved());
    form.classList.toggle("unsaved", !allSaved());
    if (takeLoss()) site.notify("lines-lost");
  }

  function saveWhatIsUnsaved() {
    queue = queue.then(catchUp).then(showUnsaved);
  }

  async function draw(reply: Reply, number: number, stepped: boolean) {
    const isNewer = (field: Element) => editedAfter.get(field)! >= number;
    if (reply.tab === PLAYERS) {
      show(form, reply, isNewer, 0);
      showBackdrops(site.root, form);
      site.guardLastTap();
      site.guardFocus();
      await views.shutIn(reply.view!);
      shown = views.trail();
      return;
    }
    if (reply.view !== undefined) await views.letOut();
    const trail = reply.view === undefined ? shown : views.trailTo(reply.view, !!reply.home);
    const leaves = trail.join() !== shown.join();
    if (leaves && !stepped && shown.join() === views.trail().join()) views.keepScroll(shown);
    // The browser notes the scroll of the entry that is left, so a new entry comes before its view.
    const deeper = trail.length > views.trail().length;
    if (deeper && !stepped) await views.moveTo(trail);
    show(form, reply, isNewer, views.scrollOf(trail));
    showPlan(form);
    showBackdrops(site.root, form);
    site.guardLastTap();
    site.guardFocus();
    shown = trail;
    if (reply.view !== undefined) views.keepTyping(trail, fields());
    if (!deeper && !stepped && trail.length) await views.moveTo(trail);
  }

  async function carryOut(next: Command, number: number) {
    const stepsBefore = steps;
    const working = form.querySelector(":scope > .working"); // marking the form would restyle it all
    const late = setTimeout(
      () => working?.toggleAttribute("data-cancellable", !!next.cancellable),
      USUAL_WAIT,
    );
    const reply = await ask(next).finally(() => {
      clearTimeout(late);
      working?.removeAttribute("data-cancellable");
    });
    if (reply.back) return carryOut(reopening(views.trail().slice(0, -1)), number);
    if (reply.prefs) keepPrefs(app, reply.prefs, !/^\["(open|follow|tick)"/.test(next.command));
    if (reply.playPrefs) keepPrefs("play", { ...readPrefs("play"), ...reply.playPrefs }, true);
    if (reply.game) setGame(reply.game);
    if (reply.played !== undefined) setPlayed(reply.played);
    if (!isHere()) return reply;
    showUnsaved();
    openedAt ??= reply.revision;
    delete form.dataset.resumed;
    const moves = reply.view !== undefined && reply.view !== form.dataset.view;
    halted = reply.halts || next.repeats && moves
      ? { command: next.command, until: site.haltRepeats(next.command) }
      : undefined;
    await draw(reply, number, steps !== stepsBefore);
    keepScreen(form, allSaved() ? reply : {});
    if (reply.view !== undefined || reply.askAgainIn === 0) {
      clearTimeout(tick);
      tick = reply.askAgainIn ? setTimeout(askAgain, reply.askAgainIn) : undefined;
    }
    if (reply.link !== undefined) site.setQuery(reply.link);
    if (reply.print) print();
    if (reply.goto) {
      form.inert = true;
      site.navigate(site.root + reply.goto);
    }
    return reply;
  }

  /** Commands run one at a time, in the order given. Each is made up when its turn comes. */
  function run(make: (isNewest: boolean) => Command | false): Promise<Reply | undefined> {
    const number = ++newest;
    form.ariaBusy = "true";
    return queue = queue.then(() => {
      const next = make(number === newest);
      return next ? carryOut(next, number) : undefined;
    }).catch((error) => {
      return void (cancelling?.signal.aborted || site.notify("python-error", error.message));
    }).finally(() => number === newest && (form.ariaBusy = null));
  }

  /** A form that is being filled in is left alone, and leaving it draws the screen afresh. */
  function askAgain() {
    const follows = () => isHere() && !document.hidden && !!form.querySelector("[data-follows]");
    // A command that is answered first may leave nothing to ask for.
    if (follows()) run(() => !!tick && follows() && { command: '["tick"]', fields: fields() });
  }

  function press(button: HTMLButtonElement) {
    const command = button.value;
    site.dismiss("copied");
    const [repeats, at] = ["repeats" in button.dataset, performance.now()];
    if (waiting.has(command) && !repeats) return;
    waiting.add(command);
    const isBack = command === '["back"]';
    const next = isBack ? goingBack() : { ...tapped(command), repeats, cancellable: true };
    const output = run(() => {
      if (halted?.command === command && at < halted.until) return false;
      return isBack && insteadOfBack() || next;
    }).then((reply) => reply?.download);
    output.then(() => waiting.delete(command));
    if ("copies" in button.dataset) copy(output).then((done) => done && site.notify("copied"));
    else if ("shares" in button.dataset) output.then((file) => file && shareFile(file));
    else output.then((file) => file && saveFile(file.name, file.text));
  }

  /** Enter in a field presses the form's first button, which stands for the nearest default. */
  function defaultButton() {
    return document.activeElement?.closest(":has([data-default])")
      ?.querySelector<HTMLButtonElement>("[data-default]");
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    const button = event.submitter as HTMLButtonElement | null;
    const meant = button?.value ? button : defaultButton();
    if (meant) press(meant);
  };
  form.onclick = (event) => {
    const { target } = event;
    if ((target as Element).matches("[data-cancel]")) {
      cancelling?.abort();
      return site.cancel();
    }
    // Buttons that come in thousands do not submit, as Chromium takes quadratic time to add those.
    const plain = (target as Element).closest<HTMLButtonElement>("button[type=button][value]");
    if (plain) return press(plain);
    const control = (target as Element).closest<HTMLElement>(
      "[data-zoom], [data-types], [data-shares-link], path[data-command], [data-point]",
    );
    const { zoom, types, sharesLink, point } = control?.dataset ?? {};
    const command = point ? pointCommand(control!, event) : control?.dataset.command;
    if (sharesLink) shareLink(sharesLink).then((copied) => copied && site.notify("copied"));
    if (zoom) zoomPlan(form, zoom);
    if (types !== undefined) typeDigit(form, types);
    const next = command && tapped(command);
    if (next) run(() => next);
  };
  form.oninput = ({ target }) => {
    const field = target as HTMLInputElement;
    const files = [...field.files ?? []];
    editedAfter.set(field, newest);
    if (files.length) {
      const next = { command: field.dataset.command!, fields: fields(), files, cancellable: true };
      run(() => next);
      field.value = "";
      return;
    }
    const { checks } = field.dataset; // a menu may stand for a set of radio buttons
    if (checks) (form.elements.namedItem(checks) as RadioNodeList).value = field.value;
    if (shown.length) views.keepTyping(shown, fields());
    if (
      "live" in form.dataset || "redraws" in field.dataset || field.name === form.dataset.redrawOn
    ) {
      // Of several redraws only the last runs, with whatever earlier answers have filled in.
      run((isNewest) => isNewest && { command: '["show"]', fields: fields() });
    }
  };
  onOtherTabs((id) => {
    // A form that is being filled in is left alone.
    const follows = () => isHere() && form.querySelector("[data-follows]");
    if (follows()) {
      run(() => !!follows() && { command: JSON.stringify(["follow", id]), fields: fields() });
    }
    saveWhatIsUnsaved(); // that tab may have put back an older state than this one holds
  });
  WIDE.addEventListener("change", () => {
    run(() => !!form.querySelector("[data-follows]") && { command: '["show"]', fields: fields() });
  }, { signal });
  takeKeys(form, signal);
  followHandle(form);
  if ("awake" in form.dataset) stayAwake(signal);
  views.onStep(() => {
    if (!isHere() || !views.trail().length) return;
    steps++;
    views.keepScroll(shown);
    run(() => {
      const isBack = views.trail().length < shown.length;
      return isHere() && (isBack && insteadOfBack() || reopening(views.trail()));
    });
  }, signal);
  // Space is most likely to have been freed while the user was elsewhere.
  document.addEventListener("visibilitychange", saveWhatIsUnsaved, { signal });
  // Timers stand still while a phone sleeps.
  document.addEventListener("visibilitychange", () => tick && askAgain(), { signal });

  site.showWaiting(form.querySelector("[data-waiting]"));
  showPlan(form); // of the last screen, if there is one
  showBackdrops(site.root, form);
  const { resumed, wanted } = form.dataset;
  const opening = reopening(views.trail());
  if (resumed) opening.records = readAhead(resumed, JSON.parse(wanted!));
  run(() => opening);
  offerLink();
  addEventListener("hashchange", offerLink, { signal });
}
