import type { JSX } from "preact";
import type { PlacedFinding } from "../engine/types";
import type { Outcome } from "../engine/use-job";
import { list, useLanguage, useTexts } from "../i18n";
import { Card, Failure } from "../parts/controls";
import type { Underline } from "../parts/editor";
import { Advice, RANK, Words } from "../parts/finding";
import { PagedList } from "../parts/paging";
const UNDERLINED = 2000;

/** With their places in the engine's list, by which a fix is asked for. */
function worstFirst(findings: PlacedFinding[]): (PlacedFinding & { index: number })[] {
  const numbered = findings.map((placed, index) => ({ ...placed, index }));
  return numbered.toSorted((a, b) => RANK[a.finding.severity] - RANK[b.finding.severity]);
}

export function underlines(findings: PlacedFinding[], onFix: (index: number) => void): Underline[] {
  const all = worstFirst(findings).flatMap(({ finding, columns, index }) => {
    if (finding.line === null) return [];
    const mark = {
      severity: finding.severity === "note" ? ("info" as const) : finding.severity,
      message: finding.message.join(""),
      actions: finding.fix ? [{ name: finding.fix.title, apply: () => onFix(index) }] : [],
    };
    return [
      { ...mark, line: finding.line, columns: columns ?? undefined },
      ...finding.also.map((line) => ({ ...mark, line })),
    ];
  });
  return all.slice(0, UNDERLINED);
}

interface Props {
  outcome: Outcome<PlacedFinding[]>;
  /** Whether search engines are known to be let in. If not, a file without mistakes is no good news. */
  isFindable: boolean;
  onShow: (line: number) => void;
  onFix: (index: number) => void;
}

export function Findings({
  outcome: { result, error, isStale },
  isFindable,
  onShow,
  onFix,
}: Props): JSX.Element {
  const [t, language] = [useTexts(), useLanguage()];
  const findings = worstFirst(result ?? []);
  return (
    <Card title={t.test.findings} isBusy={isStale}>
      <Failure error={error} />
      {result?.length === 0 && (
        <p class={isFindable && !isStale ? "banner good" : "help"}>{t.test.nothingFound}</p>
      )}
      <PagedList
        label={t.test.findings}
        class="findings"
        size={15}
        items={findings}
        textOf={({ finding }) => `${finding.code} ${finding.message.join("")}`}
      >
        {({ finding, index }) => (
          <li key={`${finding.code} ${index}`}>
            <p>
              <span class={`badge ${finding.severity}`}>{t.severity[finding.severity]}</span>{" "}
              {finding.line !== null && (
                <button class="link" onClick={() => onShow(finding.line!)}>
                  {t.line(finding.line)}
                </button>
              )}{" "}
              <span class="code-name" lang="en">
                {finding.code}
              </span>
            </p>
            <p>
              <Words pieces={finding.message} />
            </p>
            {finding.also.length > 0 && (
              <p class="help">
                {t.test.alsoLines(list(language, finding.also.map(String)), finding.also.length)}
              </p>
            )}
            {finding.fix && (
              <p>
                <button disabled={isStale} onClick={() => onFix(index)}>
                  {finding.fix.title}
                </button>{" "}
                {!finding.fix.safe && <span class="help">{t.test.changesVerdicts}</span>}
              </p>
            )}
            <Advice finding={finding} />
          </li>
        )}
      </PagedList>
    </Card>
  );
}
