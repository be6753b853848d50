import type { JSX } from "preact";
import { useTexts } from "../i18n";
import type { View } from "../state";
import type { Action, Step } from "../work";

interface Props {
  steps: Step[];
  view: View;
  dispatch: (action: Action) => void;
}

/** Says what last replaced the input of `view`, and offers to take that back. */
export function UndoBar({ steps, view, dispatch }: Props): JSX.Element {
  const t = useTexts();
  const own = steps.filter((step) => step.view === view);
  const last = own.at(-1);
  const button = (label: string, step?: Step) =>
    step && <button onClick={() => dispatch({ type: "swap", step })}>{label}</button>;
  return (
    <div class="undo" aria-live="polite">
      {last && (
        <div>
          <p>{last.isUndone ? t.undo.undone : t.undo.reasons[last.reason]}</p>
          <div class="actions">
            {button(
              t.undo.undo,
              own.findLast((step) => !step.isUndone),
            )}
            {button(
              t.undo.redo,
              own.findLast((step) => step.isUndone),
            )}
            <button
              class="quiet"
              aria-label={t.undo.dismiss}
              title={t.undo.dismiss}
              onClick={() => dispatch({ type: "forget", view })}
            >
              ×
            </button>
          </div>
        </div>
      )}
    </div>
  );
}
