import type { JSX } from "preact";
import type { Timeline } from "../engine/types";
import { useTexts } from "../i18n";
import { Table } from "../parts/controls";

const DAY = 86_400;
const POLICIES = ["google", "rfc9309"] as const;

type Phase = Timeline["phases"][number];

export function TimelineView({
  timeline,
  urls,
  statuses,
}: {
  timeline: Timeline;
  urls: string[];
  statuses: string[];
}): JSX.Element {
  const texts = useTexts();
  const t = texts.simulate;
  const status = ({ event }: Phase) => (statuses[event] === "0" ? t.down : (statuses[event] ?? ""));
  const time = (seconds: number) => {
    const clock = new Date(seconds * 1000).toISOString().slice(11, 16);
    return t.day(Math.floor(seconds / DAY)) + (seconds % DAY ? `, ${clock}` : "");
  };
  return (
    <>
      <div class="lanes" role="img" aria-label={t.picture}>
        <Lane title={t.columns.server} timeline={timeline} look={(phase) => ["", status(phase)]} />
        {POLICIES.map((policy) => (
          <Lane
            key={policy}
            title={t.columns[policy]}
            timeline={timeline}
            look={(phase) => [phase[policy].access, t.access[phase[policy].access]]}
          />
        ))}
        <div class="axis">
          {[0, 0.5, 1].map((part) => (
            <span key={part}>{t.day(Math.round((timeline.end * part) / DAY))}</span>
          ))}
        </div>
      </div>
      <Table label={t.timeline} class="phases" head={Object.values(t.columns)}>
        {timeline.phases.map((phase) => (
          <tr key={phase.start_seconds}>
            <th scope="row">{time(phase.start_seconds)}</th>
            <td data-label={t.columns.server}>{status(phase)}</td>
            {POLICIES.map((policy) => {
              const { access, why, verdicts } = phase[policy];
              return (
                <td key={policy} data-label={t.columns[policy]}>
                  <span class={`badge ${access}`}>{t.access[access]}</span>{" "}
                  <span class="help">{t.why[why]}</span>
                  {verdicts.map(({ verdict }, i) => (
                    <span key={i} class="reason">
                      <span class={`verdict ${verdict}`}>{texts.verdict[verdict]}</span>{" "}
                      <code>{urls[i]?.slice(0, 200)}</code>
                    </span>
                  ))}
                </td>
              );
            })}
          </tr>
        ))}
      </Table>
      <p class="help">{t.note}</p>
    </>
  );
}

/** A bar in which neighbouring phases with the same `look`, a class and a label, are one piece. */
function Lane({
  title,
  timeline,
  look,
}: {
  title: string;
  timeline: Timeline;
  look: (phase: Phase) => [string, string];
}): JSX.Element {
  const starts = timeline.phases.filter(
    (phase, i, all) => i === 0 || look(phase)[1] !== look(all[i - 1]!)[1],
  );
  return (
    <>
      <p>{title}</p>
      <div class="lane">
        {starts.map((phase, i) => {
          const [name, label] = look(phase);
          const length = (starts[i + 1]?.start_seconds ?? timeline.end) - phase.start_seconds;
          return (
            <span key={phase.start_seconds} class={name} title={label} style={{ flexGrow: length }}>
              <span>{label}</span>
            </span>
          );
        })}
      </div>
    </>
  );
}
