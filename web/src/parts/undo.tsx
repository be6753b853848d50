/** Taking back what replaced the input of a view. */
import type { JSX } from "preact";
import { useTexts } from "../i18n";
import type { View } from "../state";
import { type Action, stepsOf, type Work } from "../work";

interface Props {
  work: Work;
  view: View;
  dispatch: (action: Action) => void;
}

export function UndoButtons({ work, view, dispatch }: Props): JSX.Element | null {
  const t = useTexts().undo;
  const steps = stepsOf(work, view);
  const button = (label: string, isUndone: boolean) => {
    const step = steps.findLast((step) => step.isUndone === isUndone);
    // Not `disabled`, which would drop the focus after the last step.
    return (
      <button
        aria-disabled={!step}
        title={step && t.reasons[step.reason]}
        onClick={() => step && dispatch({ type: "swap", step })}
      >
        {label}
      </button>
    );
  };
  return steps.length ? (
    <>
      {button(t.undo, false)}
      {button(t.redo, true)}
    </>
  ) : null;
}

/** Says what has just been replaced, until the user types or closes it. */
export function UndoNotice({ work, view, dispatch }: Props): JSX.Element {
  const t = useTexts();
  const step = work.isNews ? work.steps.at(-1) : undefined;
  const dismiss = () => {
    dispatch({ type: "dismiss" });
    document.querySelector("h1")?.focus({ preventScroll: true });
  };
  return (
    <div class="undo" aria-live="polite">
      {step && stepsOf(work, view).includes(step) && (
        <div>
          <p>
            {step.isUndone && `${t.undo.undone} `}
            {t.undo.reasons[step.reason]}
          </p>
          <div class="actions">
            <button onClick={() => dispatch({ type: "swap", step })}>
              {step.isUndone ? t.undo.redo : t.undo.undo}
            </button>
            <button class="quiet" aria-label={t.undo.dismiss} onClick={dismiss}>
              ×
            </button>
          </div>
        </div>
      )}
    </div>
  );
}
