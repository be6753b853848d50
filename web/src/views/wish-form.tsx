import type { JSX } from "preact";
import type { Finding, Treatment } from "../engine/types";
import { useTexts } from "../i18n";
import { Card, Field, Radios, Remarks, Select } from "../parts/controls";
import type { Form } from "../state";

const AI_PURPOSES = ["ai-training", "ai-search", "ai-user"] as const;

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
  /** Whether the wishes are merged into an existing file. */
  hasBase: boolean;
}

const lines = (text: string): string[] => text.split("\n").filter((line) => line.trim());

/** The form as `botrules_write::Wishes`. */
export function wishesOf(form: Form): object {
  const agents = Object.entries(form.agents).map(([name, access]) => [name, { access }]);
  return {
    default: form.default || undefined,
    preset: form.preset || undefined,
    disallow: lines(form.disallow),
    allow: lines(form.allow),
    sitemaps: lines(form.sitemaps),
    honeypots: lines(form.honeypots),
    "crawl-delay": lines(form.crawlDelay)[0],
    "content-signal": lines(form.contentSignal),
    agents: Object.fromEntries(agents),
    ...(form.ai === "custom" ? { purposes: form.purposes } : { ai: form.ai }),
  };
}

/** The names of the treatments. With an existing file, to write no group is to leave it as it is. */
export function useTreatments(hasBase: boolean): Record<Treatment, string> {
  const t = useTexts().generate;
  return { ...t.treatment, ...(hasBase && { inherit: t.asInFile }) };
}

/** `form.agents` with a choice for `token`, or with none if `value` is "". */
export function withChoice(form: Form, token: string, value: string): Partial<Form> {
  const { [token]: _, ...agents } = form.agents;
  return { agents: value ? { ...agents, [token]: value as Treatment } : agents };
}

interface Props extends FormProps {
  findings: Finding[];
  onPreset: (change: Partial<Form>) => void;
}

export function WishForm({ form, set, hasBase, findings, onPreset }: Props): JSX.Element {
  const treatments = useTreatments(hasBase);
  const texts = useTexts();
  const t = texts.generate;
  const about = (wish: string) => findings.filter((finding) => finding.wish === wish);
  const field = (
    key: "disallow" | "allow" | "sitemaps" | "honeypots" | "crawlDelay" | "contentSignal",
    wish: string = key,
  ) => ({
    label: t[key],
    value: form[key],
    onInput: (value: string) => set({ [key]: value }),
    findings: about(wish),
  });
  const implied = CLOSING_PRESETS.includes(form.preset) ? "block" : hasBase ? "" : "allow";
  const access = form.default || implied;
  // What holds anyway is not stored, so that it overrides no file that is pasted later.
  const chooseDefault = (value: string) => set({ default: value === implied ? "" : value });
  const choosePreset = (preset: string) =>
    onPreset({
      preset,
      default: CLOSING_PRESETS.includes(preset) && form.default === "allow" ? "" : form.default,
    });
  return (
    <>
      <Card title={t.rules}>
        <div class="pair">
          <Radios
            label={t.default}
            value={access}
            options={{ ...(implied === "" && { "": t.asInFile }), ...t.defaults }}
            onChange={chooseDefault}
          />
          <Select
            label={t.preset}
            value={form.preset}
            options={t.presets}
            onChange={choosePreset}
          />
        </div>
        {access === "block" && (
          <div class="remarks">
            <p class="warning">{t.closedHelp}</p>
          </div>
        )}
        <Remarks findings={about("preset")} />
        <Field
          {...field("disallow")}
          help={t.disallowHelp}
          rows={4}
          placeholder={t.suchAs("/admin/")}
        />
        <Field
          {...field("allow")}
          help={t.allowHelp}
          rows={2}
          placeholder={t.suchAs("/admin/help/")}
        />
        <Field
          {...field("sitemaps")}
          help={t.sitemapsHelp}
          rows={2}
          placeholder={t.suchAs("https://example.com/sitemap.xml")}
        />
        <details open={form.crawlDelay || form.honeypots || form.contentSignal ? true : undefined}>
          <summary>{t.more}</summary>
          <Field {...field("crawlDelay", "crawl-delay")} />
          <Field {...field("honeypots")} help={t.honeypotsHelp} rows={2} />
          <Field {...field("contentSignal", "content-signal")} help={t.contentSignalHelp} />
        </details>
      </Card>
      <Card title={t.ai}>
        <Radios
          isBare
          label={t.ai}
          value={form.ai}
          options={{ ...t.aiChoices, ...(hasBase && { inherit: t.asInFile }) }}
          onChange={(ai) => set({ ai })}
        />
        <p class="help">
          {hasBase && form.ai === "inherit"
            ? t.aiAsInFile
            : t.aiHelp[form.ai as keyof typeof t.aiHelp]}
        </p>
        {form.ai === "custom" && (
          <div class="pair">
            {AI_PURPOSES.map((purpose) => (
              <Select
                key={purpose}
                label={texts.purpose[purpose]}
                value={form.purposes[purpose] ?? "inherit"}
                options={treatments}
                onChange={(value) =>
                  set({ purposes: { ...form.purposes, [purpose]: value as Treatment } })
                }
              />
            ))}
          </div>
        )}
        {Object.keys(form.agents).length > 0 && (
          <>
            <p class="help below">{t.singleChoices}</p>
            <ul class="chips">
              {Object.entries(form.agents).map(([token, treatment]) => (
                <li key={token}>
                  {token.slice(0, 40)}: {treatments[treatment]}
                  <button
                    aria-label={texts.test.remove(token)}
                    onClick={() => set(withChoice(form, token, ""))}
                  >
                    ×
                  </button>
                </li>
              ))}
            </ul>
          </>
        )}
        <Remarks findings={about("agents")} />
      </Card>
    </>
  );
}
