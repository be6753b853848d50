/** The user's input, with the replacements that can be undone. */
import { toJson } from "./codec";
import type { Source } from "./engine/types";
import { EMPTY, type Form, pick, type Reason, SHOWN_BY, type State, type View } from "./state";

const STEP_LIMIT = 20;

/** One replacement. Undoing and redoing swap values with it, so that what was typed since is kept too. */
export interface Step {
  reason: Reason;
  /** For each part that was replaced, the value that is not in use now. */
  other: Partial<State>;
  /** The fields of the form that were replaced. The others are not its business. */
  fields: (keyof Form)[];
  isUndone: boolean;
}

export interface Work {
  state: State;
  /** In the order in which they were last done or undone. */
  steps: Step[];
  /** Whether the last step is news: nothing was typed since, and its notice was not closed. */
  isNews?: boolean;
}

export type Action =
  | { type: "update"; change: Partial<State> }
  | { type: "replace"; change: Partial<State>; reason: Reason }
  | { type: "swap"; step: Step }
  | { type: "dismiss" };

const keysOf = <T extends object>(parts: T) => Object.keys(parts) as (keyof T)[];

const touches = (step: Step, keys: readonly string[]): boolean =>
  keysOf(step.other).some((key) => keys.includes(key));

/** The steps that replaced something which `view` shows. */
export const stepsOf = ({ steps }: Work, view: View): Step[] =>
  steps.filter((step) => touches(step, SHOWN_BY[view]));

/** Two files that were opened are never compared, since they may be large. */
const isSame = (a: unknown, b: unknown): boolean =>
  a === b || (![a, b].some((it) => (it as Partial<Source>).opened) && toJson(a) === toJson(b));

export function reduce(work: Work, action: Action): Work {
  const { state, steps } = work;
  switch (action.type) {
    case "update":
      return { state: { ...state, ...action.change }, steps };
    case "replace":
      return replaced(work, action.change, action.reason);
    case "swap": {
      const { step } = action;
      const swapped = { ...step, other: pick(state, keysOf(step.other)), isUndone: !step.isUndone };
      const fields = step.fields.map((field) => [field, step.other.form?.[field]]);
      return {
        state: { ...state, ...step.other, form: { ...state.form, ...Object.fromEntries(fields) } },
        steps: [...steps.filter((other) => other !== step), swapped],
        isNews: true,
      };
    }
    case "dismiss":
      return { state, steps };
  }
}

function replaced({ state, steps }: Work, change: Partial<State>, reason: Reason): Work {
  const next = { ...state, ...change };
  const keys = keysOf(change).filter((key) => !isSame(state[key], next[key]));
  const fields = keysOf(state.form).filter((field) => !isSame(state.form[field], next.form[field]));
  // What was undone cannot be redone over something newer.
  const kept = steps.filter((step) => !(step.isUndone && touches(step, keys)));
  // To fill what was empty loses nothing, though an example or a preset is worth taking back.
  const losesNothing =
    !["example", "preset"].includes(reason) && keys.every((key) => isSame(state[key], EMPTY[key]));
  if (keys.length === 0 || losesNothing) return { state: next, steps: kept };
  const step = { reason, other: pick(state, keys), fields, isUndone: false };
  return { state: next, steps: [...kept, step].slice(-STEP_LIMIT), isNews: true };
}
