import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { crawlers } from "../engine/start";
import type { Comparison } from "../engine/types";
import { useJob } from "../engine/use-job";
import { type Language, list, TEXTS, useLanguage, useTexts } from "../i18n";
import { Card, Failure, Reason, Table } from "../parts/controls";
import type { ShownLine } from "../parts/editor";
import { FileCard } from "../parts/file-card";
import type { ViewProps } from "../state";

export function Compare({ state: { before, after }, update }: ViewProps): JSX.Element {
  const [t, language] = [useTexts().compare, useLanguage()];
  const { result: diff, error, isStale } = useJob("compare", before, after, useLanguage());
  const [shownBefore, showBefore] = useState<ShownLine>();
  const [shownAfter, showAfter] = useState<ShownLine>();
  return (
    <>
      <div class="columns">
        <FileCard
          title={t.before}
          source={before}
          onChange={(before) => update({ before })}
          shown={shownBefore}
          remarks={diff?.unread[0]}
        />
        <FileCard
          title={t.after}
          source={after}
          onChange={(after) => update({ after })}
          shown={shownAfter}
          remarks={diff?.unread[1]}
        />
      </div>
      <div class="stack" aria-busy={isStale}>
        <Failure error={error} />
        <div role="status">{diff && <Headline diff={diff} />}</div>
        {diff?.cohorts.map(({ agents, changes, total }) => {
          const title = t.for(who(language, agents, diff.agents));
          return (
            <Card key={agents[0]} title={title}>
              <Table label={title} class="changes" head={Object.values(t.columns)}>
                {changes.map((change, i) => (
                  <tr key={i}>
                    <td>
                      <span class={`badge ${change.new.verdict}`}>{t.now[change.new.verdict]}</span>
                    </td>
                    <th scope="row">
                      <code>{change.witness.slice(0, 300)}</code>
                    </th>
                    <td data-label={t.columns.before}>
                      <Reason
                        decision={change.old}
                        onShow={(line) => showBefore({ line, reach: "page" })}
                      />
                    </td>
                    <td data-label={t.columns.after}>
                      <Reason
                        decision={change.new}
                        onShow={(line) => showAfter({ line, reach: "page" })}
                      />
                    </td>
                  </tr>
                ))}
              </Table>
              {total > changes.length && <p>{t.more(total - changes.length)}</p>}
            </Card>
          );
        })}
        {diff && diff.cohortCount > diff.cohorts.length && (
          <p>{t.more(diff.cohortCount - diff.cohorts.length)}</p>
        )}
        {diff && diff.records.length > 0 && <Records diff={diff} />}
      </div>
    </>
  );
}

function Headline({ diff }: { diff: Comparison }): JSX.Element {
  const t = useTexts().compare;
  if (diff.noRobotsTxt) return <p class="banner bad">{t.noRobotsTxt}</p>;
  if (diff.result === "equivalent") return <p class="banner good">{t.equivalent}</p>;
  return (
    <p class="banner changed">
      {diff.result === "different" && t.different(diff.changed, diff.agents.length)}{" "}
      {diff.undecided.length > 0 && t.undecided}
    </p>
  );
}

function Records({ diff }: { diff: Comparison }): JSX.Element {
  const [t, language] = [useTexts().compare, useLanguage()];
  return (
    <Card title={t.records}>
      <dl class="helps">
        {diff.records.slice(0, 100).map(({ record, agents, removed, added }, i) => (
          <div key={i}>
            <dt>{record}</dt>
            {agents && <dd>{t.for(who(language, agents, diff.agents))}</dd>}
            {removed.length > 0 && (
              <dd>
                {t.removed}: <code>{list(language, removed)}</code>
              </dd>
            )}
            {added.length > 0 && (
              <dd>
                {t.added}: <code>{list(language, added)}</code>
              </dd>
            )}
          </div>
        ))}
      </dl>
    </Card>
  );
}

/** `agents` out of `all`: by who is missing, where any other crawler is among them. */
function who(language: Language, agents: string[], all: string[]): string {
  const t = TEXTS[language].compare;
  if (!agents.includes("*")) return list(language, agents);
  const among = new Set(agents);
  const missing = all.filter((name) => !among.has(name));
  const ignoring = crawlers.filter((crawler) => crawler.ignores_star).map(({ token }) => token);
  const isStar = ignoring.every((name) => !among.has(name));
  const named = isStar ? missing.filter((name) => !ignoring.includes(name)) : missing;
  const everyone = isStar ? t.everyoneHeeding : t.everyone;
  return named.length ? t.except(everyone, list(language, named)) : everyone;
}
