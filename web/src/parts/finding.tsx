/** The words of a finding, which the engine gives in the page's language. */
import type { JSX } from "preact";
import type { Finding, Pieces, Severity } from "../engine/types";
import { useTexts } from "../i18n";

/** The worse, the lower. */
export const RANK: Record<Severity, number> = { error: 0, warning: 1, note: 2 };

export function Words({ pieces }: { pieces: Pieces }): JSX.Element {
  return <span>{pieces.map((piece, i) => (i % 2 ? <code key={i}>{piece}</code> : piece))}</span>;
}

/** The remedy and the explanation, which the reader opens. */
export function Advice({ finding }: { finding: Finding }): JSX.Element {
  const t = useTexts().finding;
  return (
    <details class="advice">
      <summary>{t.open}</summary>
      <p>
        <strong>{t.remedy}</strong> <Words pieces={finding.remedy} />
      </p>
      <p>
        <strong>{t.why}</strong> <Words pieces={finding.summary} />
      </p>
      {finding.explanation?.split("\n\n").map((block, i) => (
        <Block key={i} markdown={block} />
      ))}
    </details>
  );
}

/** An indented example, or a paragraph. */
function Block({ markdown }: { markdown: string }): JSX.Element {
  if (markdown.startsWith("    ")) return <pre>{markdown.replace(/^ {4}/gm, "")}</pre>;
  return (
    <p>
      <Words pieces={markdown.split("`")} />
    </p>
  );
}

/** Several sentences as running text. */
export function Sentences({ all }: { all: Pieces[] }): JSX.Element {
  return <>{all.flatMap((pieces, i) => [i ? " " : "", <Words key={i} pieces={pieces} />])}</>;
}
