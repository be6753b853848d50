import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { agentName, crawlers } from "../engine/start";
import { useJob } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import { Card, Failure, Field, PRIVATE, Select } from "../parts/controls";
import { FileCard } from "../parts/file-card";
import { ListNotes } from "../parts/url-list";
import { isBlank, type Outage, type ViewProps } from "../state";
import { TimelineView } from "./timeline";

const ANSWER_LIMIT = 12;

export function Simulate(props: ViewProps): JSX.Element {
  const { outage, served } = props.state;
  const [t, language] = [useTexts().simulate, useLanguage()];
  const { days, statuses } = outage;
  const set = (change: Partial<Outage>) => props.update({ outage: { ...outage, ...change } });
  const events = useMemo(
    () => days.map((day, i): [number, number] => [Number(day) || 0, Number(statuses[i]) || 0]),
    [days, statuses],
  );
  const { result, error, isStale } = useJob(
    "simulate",
    served,
    events,
    outage.agent,
    outage.urls,
    language,
  );
  const isKnown = crawlers.some(({ token }) => token === agentName(outage.agent));
  const leftOut = result ? result.list.total - result.urls.length : 0;
  const add = () =>
    set({ days: [...days, String((events.at(-1)?.[0] ?? 0) + 7)], statuses: [...statuses, "200"] });
  return (
    <>
      <div class="columns">
        <Card title={t.answers}>
          {days.map((day, i) => (
            <div key={i} class="answer">
              <div class="field">
                <label for={`day-${i}`}>{t.fromDay}</label>
                <input
                  {...PRIVATE}
                  id={`day-${i}`}
                  type="number"
                  min={0}
                  step="any"
                  value={day}
                  disabled={i === 0}
                  onInput={(event) => set({ days: days.with(i, event.currentTarget.value) })}
                />
              </div>
              <Select
                label={t.answer}
                value={statuses[i] ?? "0"}
                options={t.statuses}
                onChange={(status) => set({ statuses: statuses.toSpliced(i, 1, status) })}
              />
              <button
                disabled={i === 0}
                aria-label={`${t.remove}: ${t.day(Number(day))}`}
                onClick={() =>
                  set({ days: days.toSpliced(i, 1), statuses: statuses.toSpliced(i, 1) })
                }
              >
                ×
              </button>
            </div>
          ))}
          <button disabled={days.length >= ANSWER_LIMIT} onClick={add}>
            {t.add}
          </button>
          <div class="pair">
            <Field label={t.agent} value={outage.agent} onInput={(agent) => set({ agent })} />
            <Field label={t.urls} rows={2} value={outage.urls} onInput={(urls) => set({ urls })} />
          </div>
          <div aria-live="polite">
            <div class="remarks">
              {!isKnown && <p class="warning">{t.unknownAgent}</p>}
              {leftOut > 0 && <p class="warning">{t.leftOut(leftOut)}</p>}
            </div>
            {result && outage.urls.trim() && <ListNotes list={result.list} />}
          </div>
        </Card>
        <FileCard
          {...props}
          view="simulate"
          name="served"
          title={t.file}
          help={isBlank(served) ? t.withoutFile : undefined}
          remarks={result?.unread}
        />
      </div>
      <Card title={t.timeline} isBusy={isStale}>
        <Failure error={error} />
        {result?.fault && (
          <p class="banner bad" role="alert">
            {t.faults[result.fault]}
          </p>
        )}
        {result?.timeline && (
          <TimelineView timeline={result.timeline} urls={result.urls} statuses={statuses} />
        )}
      </Card>
    </>
  );
}
