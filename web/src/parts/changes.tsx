/** What changes between two files, and for whom: in Compare, after a merge, and before a fix. */
import type { JSX } from "preact";
import type { Summary } from "../engine/types";
import { useTexts } from "../i18n";
import { Sentences, Words } from "./finding";
import { PagedList } from "./paging";

export function Headline({
  summary,
  hasNewProblems,
}: {
  summary: Summary;
  hasNewProblems?: boolean;
}): JSX.Element {
  const t = useTexts().changes;
  if (summary.noRobotsTxt) return <p class="banner bad">{t.noRobotsTxt}</p>;
  if (!summary.hasRules) return <p class="banner changed">{t.noRules}</p>;
  if (summary.result !== "equivalent")
    return (
      <p class={`banner ${summary.isHarmful ? "bad" : "changed"}`}>
        <Sentences all={summary.headline} />
      </p>
    );
  const caveats = [
    summary.unread.flat().length > 0 && t.notAllRead,
    hasNewProblems && t.newProblems,
    summary.records.length > 0 && t.recordsChange,
  ].filter(Boolean);
  return (
    <p class={`banner ${caveats.length ? "changed" : "good"}`}>
      {[t.equivalent, ...caveats].join(" ")}
    </p>
  );
}

/** A sentence for each cause, and then the changes that open and close nothing. */
export function Causes({ summary: { causes, records } }: { summary: Summary }): JSX.Element {
  const t = useTexts().changes;
  const items = [
    ...causes.map(
      ({ opens, sentence }) => ({ kind: opens ? "allow" : "disallow", sentence }) as const,
    ),
    ...records.map((sentence) => ({ kind: "note", sentence }) as const),
  ];
  return (
    <PagedList label={t.title} class="causes" items={items} textOf={(it) => it.sentence.join("")}>
      {({ kind, sentence }) => (
        <li>
          <span class={`badge ${kind}`}>{t.kinds[kind]}</span> <Words pieces={sentence} />
        </li>
      )}
    </PagedList>
  );
}
