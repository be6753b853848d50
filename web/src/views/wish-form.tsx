import type { JSX } from "preact";
import type { Finding, Treatment } from "../engine/types";
import { useTexts } from "../i18n";
import { Card, Field, Radios, Remarks, Select } from "../parts/controls";
import { EXAMPLE, type Form } from "../state";

export const AI_PURPOSES = ["ai-training", "ai-search", "ai-user"] as const;

/** The wishes that have a place in the form for their findings. */
export const FIELDS = [
  "disallow",
  "allow",
  "sitemaps",
  "crawl-delay",
  "honeypots",
  "content-signal",
  "preset",
  "agents",
];

/** These presets close the site unless a default is given. */
const CLOSING_PRESETS = ["staging", "retired"];

export interface FormProps {
  form: Form;
  set: (change: Partial<Form>) => void;
}

const lines = (text: string): string[] => text.split("\n").filter((line) => line.trim());

/** The form as `botrules_write::Wishes`. */
export function wishesOf(form: Form): object {
  const agents = Object.entries(form.agents).map(([name, access]) => [name, { access }]);
  return {
    default: form.default,
    preset: form.preset || undefined,
    disallow: lines(form.disallow),
    allow: lines(form.allow),
    sitemaps: lines(form.sitemaps),
    honeypots: lines(form.honeypots),
    "crawl-delay": lines(form.crawlDelay)[0],
    "content-signal": lines(form.contentSignal),
    ...(form.ai === "custom"
      ? { purposes: form.purposes, agents: Object.fromEntries(agents) }
      : { ai: form.ai }),
  };
}

export function WishForm({
  form,
  set,
  findings,
}: FormProps & { findings: Finding[] }): JSX.Element {
  const texts = useTexts();
  const t = texts.generate;
  const about = (wish: string) => findings.filter((finding) => finding.arguments.wish === wish);
  const field = (
    key: "disallow" | "allow" | "sitemaps" | "honeypots" | "crawlDelay" | "contentSignal",
    wish: string = key,
  ) => ({
    label: t[key],
    value: form[key],
    onInput: (value: string) => set({ [key]: value }),
    findings: about(wish),
  });
  const choosePreset = (preset: string) => {
    const [closes, closed] = [preset, form.preset].map((name) => CLOSING_PRESETS.includes(name));
    // What is left of the example is not this site's.
    const example = (["disallow", "allow", "sitemaps"] as const).filter(
      (key) => form[key] === EXAMPLE.form[key],
    );
    set({
      ...Object.fromEntries(example.map((key) => [key, ""])),
      preset,
      default: closes ? "block" : closed ? "allow" : form.default,
    });
  };
  return (
    <div class="stack">
      <Card title={t.rules}>
        <div class="pair">
          <Radios
            label={t.default}
            value={form.default}
            options={t.defaults}
            onChange={(value) => set({ default: value })}
          />
          <Select
            label={t.preset}
            value={form.preset}
            options={t.presets}
            onChange={choosePreset}
          />
        </div>
        <Remarks findings={about("preset")} />
        <Field {...field("disallow")} help={t.disallowHelp} rows={4} />
        <Field {...field("allow")} help={t.allowHelp} rows={2} />
        <Field {...field("sitemaps")} help={t.sitemapsHelp} rows={2} />
        <Field {...field("crawlDelay", "crawl-delay")} />
        <details open={form.honeypots || form.contentSignal ? true : undefined}>
          <summary>{t.more}</summary>
          <Field {...field("honeypots")} help={t.honeypotsHelp} rows={2} />
          <Field {...field("contentSignal", "content-signal")} help={t.contentSignalHelp} />
        </details>
      </Card>
      <Card title={t.ai}>
        <Radios
          isBare
          label={t.ai}
          value={form.ai}
          options={t.aiChoices}
          onChange={(ai) => set({ ai })}
        />
        <p class="help">{t.aiHelp[form.ai as keyof typeof t.aiHelp]}</p>
        {form.ai === "custom" && (
          <div class="pair">
            {AI_PURPOSES.map((purpose) => (
              <Select
                key={purpose}
                label={texts.purpose[purpose]}
                value={form.purposes[purpose] ?? "inherit"}
                options={t.treatment}
                onChange={(value) =>
                  set({ purposes: { ...form.purposes, [purpose]: value as Treatment } })
                }
              />
            ))}
          </div>
        )}
        <Remarks findings={about("agents")} />
      </Card>
    </div>
  );
}
