/** The user's input, with the replacements that can be undone. */
import { toJson } from "./codec";
import type { Source } from "./engine/types";
import { EMPTY, pick, type Reason, type State, type View } from "./state";

const STEP_LIMIT = 20;

/** One replacement. Undoing and redoing swap values with it, so that what was typed since is kept too. */
export interface Step {
  view: View;
  reason: Reason;
  /** The values that are not in use now. */
  other: Partial<State>;
  isUndone: boolean;
}

export interface Work {
  state: State;
  /** The oldest first. */
  steps: Step[];
}

export type Action =
  | { type: "update"; change: Partial<State> }
  | { type: "replace"; change: Partial<State>; reason: Reason; view: View }
  | { type: "swap"; step: Step }
  | { type: "forget"; view: View };

const keysOf = (change: Partial<State>) => Object.keys(change) as (keyof State)[];

const isUntouched = (state: State, key: keyof State): boolean =>
  !(state[key] as Partial<Source>).opened && toJson(state[key]) === toJson(EMPTY[key]);

export function reduce({ state, steps }: Work, action: Action): Work {
  switch (action.type) {
    case "update":
      return { state: { ...state, ...action.change }, steps };
    case "replace": {
      const { change, reason, view } = action;
      const keys = keysOf(change);
      const step = { view, reason, other: pick(state, keys), isUndone: false };
      // To fill what was empty loses nothing, though an example or a preset is worth taking back.
      const losesNothing =
        !["example", "preset"].includes(reason) && keys.every((key) => isUntouched(state, key));
      // An undone step stays, since it may hold what was typed before it was undone.
      const all = losesNothing ? steps : [...steps, step].slice(-STEP_LIMIT);
      return { state: { ...state, ...change }, steps: all };
    }
    case "swap": {
      const { step } = action;
      const swapped = { ...step, other: pick(state, keysOf(step.other)), isUndone: !step.isUndone };
      return {
        state: { ...state, ...step.other },
        steps: [...steps.filter((other) => other !== step), swapped],
      };
    }
    case "forget":
      return { state, steps: steps.filter((step) => step.view !== action.view) };
  }
}
