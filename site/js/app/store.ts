// Keeps campaigns in IndexedDB, as labelled sets of text records. This tab also holds in memory
// each one that it has opened, so that nothing on screen is lost when storage fails or is cleared.
import { type IDBPDatabase, openDB, unwrap } from "idb";
import { type Counts, covers, oneMore } from "./counts.ts";

/**
 * `birth` tells a campaign from a later one with its id. A copy names the id that it came `from`.
 * `run` and `counts` are added as it is written.
 */
interface Label {
  id: string;
  revision: string;
  birth?: string;
  from?: string;
  erased?: boolean;
  run?: string;
  counts?: Counts;
}

type Changes = Record<string, string | null>;

export interface Save {
  label: Label;
  base: string | null;
  changes: Changes;
}

/**
 * `unsaved` is what storage lacks, if it is still at the revision `base`. When that is the `whole`
 * campaign, it replaces all that is there. `unread` is the ranges of records that this tab has yet
 * to read. `counts` is as it stood at the revision `counted`, the last that was read or written.
 */
interface Held {
  label: Label;
  records: Map<string, string>;
  base: string | null;
  unsaved?: Changes;
  whole?: boolean;
  unread: IDBKeyRange[];
  counts: Counts;
  counted?: string;
}

/** A campaign's records, `except` those whose names start so, `but` with these all the same. */
export interface Wanted {
  id: string;
  except: string[];
  but: string[];
}

const SHORTEST_WAIT = 50; // ms between tries, while storage fails or another tab is ahead
const LONGEST_WAIT = 600_000;
const FIRST_ANSWER = 250; // ms for which Python has the processor to itself, on opening a campaign
const AT_A_TIME = 250; // records, so that no tap waits for long

const held = new Map<string, Held>();
let opened: Promise<IDBPDatabase> | undefined;
let hasLost = false;

function open(): Promise<IDBPDatabase> {
  return openDB("doorrules", 1, {
    upgrade(database) {
      database.createObjectStore("labels", { keyPath: "id" });
      database.createObjectStore("records");
    },
    blocking(_from, _to, { target }) {
      (target as IDBDatabase).close();
      opened = undefined;
    },
    terminated: () => opened = undefined,
  });
}

/** Safari drops connections at will, so a failed one is never used again. */
export async function using<T>(job: (database: IDBPDatabase) => Promise<T>) {
  try {
    return await job(await (opened ??= open()));
  } catch (error) {
    opened = undefined;
    throw error;
  }
}

/** A damaged label may have lost its revision. */
const revisionOf = ({ revision }: Label) => typeof revision === "string" ? revision : "";

const rangeOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

export const allSaved = () => [...held.values()].every((each) => !each.unsaved);

const token = () => Math.random().toString(36).slice(2);

/** Have any records gone from storage unread, since this was last asked? */
export function takeLoss() {
  const had = hasLost;
  hasLost = false;
  return had;
}

function markStored(ours: Held, counts: Counts) {
  const base = revisionOf(ours.label);
  Object.assign(ours, { base, counted: base, counts, unsaved: undefined, whole: false });
}

/** Mark it to be written whole, over the revision `base` or over nothing. */
function rewrite(ours: Held, base: string | null = null) {
  if (ours.unread.length) {
    // What is left must not pass for the campaign that another tab may still hold whole.
    hasLost = true;
    Object.assign(ours, { label: { ...ours.label, revision: token() }, counts: {}, unread: [] });
  }
  Object.assign(ours, { base, whole: true, unsaved: Object.fromEntries(ours.records) });
}

/**
 * Whichever of storage and this tab has all that the other has, wins. Where each has something that
 * the other lacks, ours becomes a copy.
 */
function reconcile(ours: Held, stored?: Label) {
  if (!stored) return rewrite(ours);
  if (revisionOf(stored) === ours.base) return;
  const { id, birth } = ours.label;
  const isSame = (stored.birth ?? "") === (birth ?? "");
  const hasActed = revisionOf(ours.label) !== ours.counted;
  if (isSame && !hasActed && covers(stored.counts ?? {}, ours.counts)) {
    return markStored(ours, ours.counts); // `load` reads it again, if storage is further on
  }
  if (isSame && !ours.unread.length && stored.counts && covers(ours.counts, stored.counts)) {
    return rewrite(ours, revisionOf(stored));
  }
  held.delete(id);
  ours.label = { ...ours.label, id: ours.label.revision, from: id };
  rewrite(ours);
  held.set(ours.label.id, ours);
}

export async function labels(): Promise<Label[]> {
  const stored = await using<Label[]>((database) => database.getAll("labels")).catch(() => null);
  const found = new Map(stored?.map((label) => [label.id, label]));
  if (stored) { for (const [id, ours] of [...held]) reconcile(ours, found.get(id)); }
  for (const [id, ours] of held) if (ours.unsaved || !stored) found.set(id, ours.label);
  // A copy is for the tab that made it to carry on in, and not for one that holds the original.
  const isAnothers = ({ id, from }: Label) => from && held.has(from) && !held.has(id);
  return [...found.values()].map((label) => isAnothers(label) ? { ...label, from: "" } : label);
}

/** The ranges of names that start in these ways, and the ranges around those. */
function split(id: string, starts: string[]) {
  const edges = [[id], ...starts.toSorted().flatMap((s) => [[id, s], [id, s + "\uffff"]]), [
    id,
    [],
  ]];
  const ranges = edges.slice(1).map((end, n) => IDBKeyRange.bound(edges[n], end, false, true));
  return [1, 0].map((odd) => ranges.filter((_, n) => n % 2 === odd));
}

/** The label, and the records in each range, as they all stood at one moment. */
function read(id: string, ranges: IDBKeyRange[], most?: number) {
  return using(async (database) => {
    const reading = database.transaction(["labels", "records"]);
    const records = reading.objectStore("records");
    const [label, ...found] = await Promise.all([
      reading.objectStore("labels").get(id),
      ...ranges.map((range) =>
        Promise.all([records.getAllKeys(range, most), records.getAll(range, most)])
      ),
    ]);
    const pairs = found.flatMap(([keys, texts]) =>
      keys.map((key, n): [string, string] => [(key as string[])[1], texts[n]])
    );
    return { label: label as Label | undefined, pairs };
  });
}

/** Add to what this tab holds. Gives the names found, or nothing if storage has moved on. */
async function readMore(ours: Held, ranges: IDBKeyRange[], most?: number) {
  const { base } = ours;
  const { label, pairs } = await read(ours.label.id, ranges, most);
  if (!label || revisionOf(label) !== base || ours.base !== base) return;
  for (const [key, text] of pairs) if (!(key in (ours.unsaved ?? {}))) ours.records.set(key, text);
  return pairs.map(([key]) => key);
}

/** A few at a time, until this tab could save the whole campaign again if storage lost it. */
async function readTheRest(ours: Held, wait = SHORTEST_WAIT) {
  const [{ id }, [range]] = [ours.label, ours.unread];
  if (!range || held.get(id) !== ours) return;
  const names = await readMore(ours, [range], AT_A_TIME).catch(() => {});
  if (names && ours.unread[0] === range) {
    if (names.length < AT_A_TIME) ours.unread.shift();
    else ours.unread[0] = IDBKeyRange.bound([id, names.at(-1)], range.upper, true);
  }
  if (names) setTimeout(readTheRest, 0, ours);
  else setTimeout(readTheRest, wait, ours, Math.min(wait * 2, LONGEST_WAIT));
}

export async function load(label: Label, wanted: Wanted) {
  const { id, except, but } = wanted;
  const named = but.map((key) => IDBKeyRange.only([id, key]));
  let ours = held.get(id);
  if (!ours || revisionOf(ours.label) !== revisionOf(label)) {
    const [unread, ranges] = split(id, except);
    const { label, pairs } = await read(id, [...ranges, ...named]);
    if (!label) return null;
    const [base, counts] = [revisionOf(label), label.counts ?? {}];
    held.set(id, ours = { label, records: new Map(pairs), base, unread, counts, counted: base });
    setTimeout(readTheRest, FIRST_ANSWER, ours);
  } else if (ours.unread.length) {
    if (!await readMore(ours, except.length ? named : ours.unread)) return null;
    if (!except.length) ours.unread = [];
  }
  const names = new Set(but);
  const isWanted = (key: string) => names.has(key) || !except.some((s) => key.startsWith(s));
  const records = Object.fromEntries([...ours.records].filter(([key]) => isWanted(key)));
  return { ...wanted, revision: revisionOf(ours.label), records };
}

/** All of it or none. Gives its counts, or false if storage is no longer at our `base`. */
function write(ours: Held, label: Label, changes: Changes) {
  return using(async (database) => {
    const writing = database.transaction(["labels", "records"], "readwrite");
    const labels = writing.objectStore("labels");
    const records = unwrap(writing.objectStore("records")); // a level would be thousands of promises
    writing.done.catch(() => {}); // awaited below, unless a request has already failed
    const stored = await labels.get(label.id);
    if ((stored ? revisionOf(stored) : null) !== ours.base) return false;
    const run = stored?.run ?? token();
    const known = { ...stored?.counts, ...ours.counts };
    const counts = label.revision === ours.counted ? known : oneMore(known, run);
    try {
      if (label.erased || ours.whole) records.delete(rangeOf(label.id));
      for (const [key, text] of Object.entries(changes)) {
        if (text === null) records.delete([label.id, key]);
        else records.put(text, [label.id, key]);
      }
      const last = labels.put({ ...label, run, counts });
      writing.commit(); // which saves waiting for each request's answer first
      await Promise.all([last, writing.done]);
    } catch (error) {
      writing.abort();
      throw error;
    }
    return counts;
  });
}

/** False means that the action must be done again, on what storage now has. */
export async function save({ label, base, changes }: Save): Promise<boolean> {
  if (label.erased) held.delete(label.id);
  const ours: Held = held.get(label.id) ??
    { label, records: new Map(), base, unread: [], counts: {} };
  const unsaved = { ...ours.unsaved, ...changes };
  const written = await write(ours, label, unsaved).catch(() => null);
  if (written === false) return false;
  for (const [key, text] of Object.entries(changes)) {
    if (text === null) ours.records.delete(key);
    else ours.records.set(key, text);
  }
  held.set(label.id, Object.assign(ours, { label, unsaved }));
  if (written) markStored(ours, written);
  return true;
}

/** Try again to store whatever could not be stored. Gives the ids that now are. */
export async function catchUp(): Promise<string[]> {
  const behind = [...held.values()].filter((ours) => ours.unsaved);
  for (const { label, base } of behind) await save({ label, base, changes: {} });
  return behind.map(({ label }) => label.id).filter((id) => !held.get(id)!.unsaved);
}
