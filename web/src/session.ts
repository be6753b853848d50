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
      other: stateFrom(step.other, Object.keys(step.other)),
    }));
    return { state: { ...EMPTY, ...stateFrom(stored, KEYS) }, steps };
  } catch {
    return { state: EMPTY, steps: [] };
  }
}

const isSmall = (value: unknown): boolean =>
  ((value as Partial<Source>).opened?.bytes.length ?? 0) <= BYTE_LIMIT;

/** The value that is stored under each key, or that did not fit. */
const tried = new Map<string, { value: unknown; isKept: boolean }>();

function keep(key: string, value: unknown, fits: boolean): boolean {
  const last = tried.get(key);
  if (last && last.value === value) return last.isKept;
  const store = () => remember(key, fits ? value : undefined) && fits;
  // The input matters more than the steps that could be undone.
  const isKept = store() || (fits && key !== "steps" && remember("steps", undefined) && store());
  tried.set(key, { value, isKept });
  return isKept;
}

/** Stores what has changed, and says whether all input is kept. */
export function rememberWork({ state, steps }: Work): boolean {
  const lost = KEYS.filter(
    (key) => !keep(key, state[key], isSmall(state[key])) && state[key] !== EMPTY[key],
  );
  keep(
    "steps",
    steps,
    steps.every((step) => Object.values(step.other).every(isSmall)),
  );
  return lost.length === 0;
}
