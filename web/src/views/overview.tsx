import type { JSX } from "preact";
import { isDraftGroup } from "../engine/start";
import type { Access, Source, Standing } from "../engine/types";
import { useJob } from "../engine/use-job";
import { list, useLanguage, useTexts } from "../i18n";
import { WhatIsClosed } from "../parts/account";
import { Card, Failure } from "../parts/controls";

const ORDER: Access[] = ["open", "partly-closed", "closed", "undecided"];

/** The draft's group says nothing unless the file has it. */
const isWorthShowing = ({ agent, access }: Standing): boolean =>
  !isDraftGroup(agent) || access !== "open";

/** For whom the site is open, partly closed or closed, by purpose. */
export function Overview({ file }: { file: Source }): JSX.Element {
  const [t, language] = [useTexts(), useLanguage()];
  const { result, error, isStale } = useJob("overview", file);
  return (
    <Card
      title={t.test.overview}
      isBusy={isStale}
      actions={<span class="help">{t.test.overviewHelp}</span>}
    >
      <Failure error={error} />
      <div class="overview">
        {result &&
          Object.entries(t.purpose).map(([purpose, title]) => {
            const standings = result
              .filter(isWorthShowing)
              .filter((standing) => (standing.purpose ?? "other") === purpose);
            const parts = ORDER.map((access) => {
              const alike = standings.filter((standing) => standing.access === access);
              return {
                access,
                agents: alike.map(({ agent }) => agent),
                names: alike.map(({ agent }) => (agent === "*" ? t.anyOther : agent.slice(0, 60))),
              };
            }).filter(({ names }) => names.length);
            return (
              <div key={purpose}>
                <h3>{title}</h3>
                <div class="meter" aria-hidden="true">
                  {parts.map(({ access, names }) => (
                    <span key={access} class={access} style={{ flexGrow: names.length }} />
                  ))}
                </div>
                {parts.map(({ access, agents, names }) => {
                  const summary = (
                    <>
                      <span class={`badge ${access}`}>{t.access[access]}</span>{" "}
                      {names.length > 1 ? t.test.crawlerCount(names.length) : names.join(", ")}
                    </>
                  );
                  return access === "partly-closed" ? (
                    <WhatIsClosed key={access} file={file} agents={agents}>
                      {summary}
                    </WhatIsClosed>
                  ) : (
                    <details key={access}>
                      <summary>{summary}</summary>
                      <p class="help">
                        {names.length > 200 ? list(language, names) : names.join(", ")}
                      </p>
                    </details>
                  );
                })}
              </div>
            );
          })}
      </div>
    </Card>
  );
}
