/** Keeps the work in the tab's own storage, which the browser empties when the tab is closed. */
import { stateFrom, toJson } from "./codec";
import type { Source } from "./engine/types";
import { EMPTY, type State } from "./state";
import type { Step, Work } from "./work";

/** A new form of the stored values needs a new number. */
const PREFIX = "botrules.1.";
/** Browsers give a tab about 5 MB, so a larger file is not even tried. */
const BYTE_LIMIT = 4 << 20;
const KEYS = Object.keys(EMPTY) as (keyof State)[];

/** `undefined` if nothing is stored, or the browser forbids storage. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/** Whether `value` was stored. If not, no older value stays to pass for it. */
export function remember(key: string, value: unknown): boolean {
  try {
    sessionStorage.removeItem(PREFIX + key);
    if (value !== undefined) sessionStorage.setItem(PREFIX + key, toJson(value));
    return true;
  } catch {
    return false;
  }
}

export function recallWork(): Work {
  try {
    const stored = Object.fromEntries(KEYS.map((key) => [key, recall(key)]));
    const steps = ((recall("steps") ?? []) as Step[]).map((step) => ({
      ...step,
      fields: [...step.fields],
      other: stateFrom(step.other, Object.keys(step.other)),
    }));
    return { state: { ...EMPTY, ...stateFrom(stored, KEYS) }, steps };
  } catch {
    return { state: EMPTY, steps: [] };
  }
}

const isSmall = (value: unknown): boolean =>
  ((value as Partial<Source>).opened?.bytes.length ?? 0) <= BYTE_LIMIT;

/** What was last given to be stored, and the keys of the input that did not fit. */
let last: Work | undefined;
const lost = new Set<keyof State>();

/** Stores what has changed, and says whether all input is kept. */
export function rememberWork(work: Work): boolean {
  const { state, steps } = work;
  let haveStepsGone = false;
  for (const key of KEYS.filter((key) => state[key] !== last?.state[key])) {
    const store = () => remember(key, isSmall(state[key]) ? state[key] : undefined);
    // The input matters more than the steps that could be undone.
    const isStored = store() || ((haveStepsGone = remember("steps", undefined)) && store());
    if ((isStored && isSmall(state[key])) || state[key] === EMPTY[key]) lost.delete(key);
    else lost.add(key);
  }
  if (haveStepsGone || steps !== last?.steps) rememberSteps(steps);
  last = work;
  return lost.size === 0;
}

const having = (step: Step, keeps: (part: [string, unknown]) => boolean) => ({
  ...step,
  other: Object.fromEntries(Object.entries(step.other).filter(keeps)),
});

/** Stores all steps, or else the last one, or else that without its list. A large file is still on disk. */
function rememberSteps(steps: Step[]): void {
  const small = steps.map((step) => having(step, ([, value]) => isSmall(value)));
  const newest = small.slice(-1);
  const withoutList = newest.map((step) => having(step, ([key]) => key !== "urls"));
  [small, newest, withoutList].some((choice) => remember("steps", choice));
}
