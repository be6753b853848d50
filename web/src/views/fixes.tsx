/** Applying a finding's fix. One that changes verdicts first shows what it opens and closes. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { run } from "../engine/start";
import type { PlacedFinding, Source } from "../engine/types";
import { useJob } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import { Causes, Headline } from "../parts/changes";
import { Failure } from "../parts/controls";
import { Dialog } from "../parts/dialog";

interface Proposal {
  title: string;
  line: number;
  /** Nothing if the fix failed its proof. */
  fixed?: Source;
  error?: string;
}

/** A function that starts the fix of the finding at an index, and the dialog that may follow. */
export function useFixes(
  file: Source,
  findings: PlacedFinding[],
  onFixed: (fixed: Source, line: number) => void,
): [(index: number) => void, JSX.Element | undefined] {
  const t = useTexts();
  const [proposal, setProposal] = useState<Proposal>();
  const current = useRef(file);
  current.current = file;

  const start = async (index: number) => {
    const finding = findings[index]?.finding;
    const { fixed, error }: Pick<Proposal, "fixed" | "error"> = await run("fix", [
      file,
      index,
    ]).then(
      (fixed) => ({ fixed }),
      (cause) => ({ error: String(cause) }),
    );
    // A fix is for the file that was linted, and must not undo what was typed since.
    if (current.current !== file || !finding?.fix) return;
    const line = finding.line ?? 1;
    if (fixed && finding.fix.safe) onFixed(fixed, line);
    else setProposal({ title: finding.fix.title, line, fixed, error });
  };
  const close = () => setProposal(undefined);
  const fixed = proposal?.fixed;
  const dialog = proposal && (
    <Dialog title={proposal.title} onClose={close}>
      {fixed ? (
        <Preview
          file={file}
          fixed={fixed}
          onCancel={close}
          onApply={() => {
            close();
            onFixed(fixed, proposal.line);
          }}
        />
      ) : (
        <>
          <Failure error={proposal.error} />
          {!proposal.error && <p class="banner bad">{t.test.fixUnproved}</p>}
          <button onClick={close}>{t.close}</button>
        </>
      )}
    </Dialog>
  );
  return [start, dialog];
}

function Preview(props: {
  file: Source;
  fixed: Source;
  onApply: () => void;
  onCancel: () => void;
}): JSX.Element {
  const t = useTexts().test;
  const { result: summary, error } = useJob("summary", props.file, props.fixed, useLanguage());
  return (
    <>
      <Failure error={error} />
      <div aria-live="polite">
        {summary && <Headline summary={summary} />}
        {summary && <Causes summary={summary} />}
      </div>
      <div class="actions">
        <button class="primary" disabled={!summary} onClick={props.onApply}>
          {t.applyFix}
        </button>
        <button onClick={props.onCancel}>{t.cancel}</button>
      </div>
    </>
  );
}
