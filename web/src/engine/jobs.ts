/** The engine's work that may take long, with its types. It runs in the worker. */
import type {
  Account,
  Finding,
  Flips,
  Generated,
  Grid,
  GridQuery,
  Language,
  Page,
  Part,
  PlacedFinding,
  ServerRules,
  Simulation,
  Source,
  Standing,
  Summary,
  Turn,
  Window,
} from "./types";

import * as wasm from "./wasm/botrules";

type Bytes = Uint8Array<ArrayBuffer>;

const bytes = (source: Source): Uint8Array =>
  source.opened?.bytes ?? new TextEncoder().encode(source.text);

/** A list's content, and how to read it. */
const list = (source: Source) => {
  const layout = { name: source.opened?.name, column: source.column?.trim() || undefined };
  return [bytes(source), JSON.stringify(layout)] as const;
};

/** The file that `old` becomes. It stays in the encoding in which `old` was opened. */
const changed = (old: Source, bytes: Uint8Array): Source => ({
  text: wasm.decode(bytes),
  opened: old.opened && { ...old.opened, bytes },
});

let last: { files: Uint8Array[]; comparison: wasm.Comparison } | undefined;

/** The proof is kept, since the summary and each page of a table all ask for it. */
function comparison(before: Source, after: Source): wasm.Comparison {
  const files = [bytes(before), bytes(after)] as const;
  const isSame = (old: Uint8Array, i: number) =>
    old.length === files[i]!.length && old.every((byte, at) => byte === files[i]![at]);
  if (!last?.files.every(isSame)) {
    last?.comparison.free();
    last = { files: [...files], comparison: new wasm.Comparison(...files) };
  }
  return last.comparison;
}

export const jobs = {
  generate: (base: Source, wishes: object, language: Language): Generated => {
    const generated = wasm.generate(bytes(base), JSON.stringify(wishes), language);
    const [file, findings] = [generated.bytes, JSON.parse(generated.findings)];
    generated.free();
    return { base, file: file && changed(base, file), findings };
  },
  serverRules: (file: Source, server: string, language: Language): ServerRules =>
    JSON.parse(wasm.serverRules(bytes(file), server, language)),

  lint: (file: Source, language: Language): PlacedFinding[] =>
    JSON.parse(wasm.lint(bytes(file), language)),
  /** Nothing if the fix fails its proof. */
  fix: (file: Source, index: number): Source | undefined => {
    const fixed = wasm.fix(bytes(file), index);
    return fixed && changed(file, fixed);
  },
  describe: (file: Source, language: Language): Account =>
    JSON.parse(wasm.describe(bytes(file), language)),
  report: (file: Source, language: Language) =>
    wasm.describeHtml(
      bytes(file),
      file.opened?.name ?? "robots.txt",
      language,
      Date.now(),
    ) as Bytes,
  overview: (file: Source): Standing[] => JSON.parse(wasm.overview(bytes(file))),
  closures: (file: Source, agents: string[], language: Language): Part[] =>
    JSON.parse(wasm.closures(bytes(file), JSON.stringify(agents), language)),
  grid: (file: Source, urls: Source, query: GridQuery, language: Language): Grid =>
    JSON.parse(wasm.grid(bytes(file), ...list(urls), JSON.stringify(query), language)),
  gridCsv: (file: Source, urls: Source, query: GridQuery): Uint8Array =>
    wasm.gridCsv(bytes(file), ...list(urls), JSON.stringify(query)),

  summary: (before: Source, after: Source, language: Language): Summary =>
    JSON.parse(comparison(before, after).summary(language)),
  /** The summary, and the mistakes that the edit brings. An edit that does nothing often has one. */
  compare: (before: Source, after: Source, language: Language) => {
    const summary: Summary = JSON.parse(comparison(before, after).summary(language));
    const found: Finding[] = JSON.parse(wasm.newProblems(bytes(before), bytes(after), language));
    const isTold = (finding: Finding) =>
      summary.unread[1].some(({ code }) => code === finding.code);
    return { summary, newProblems: found.filter((finding) => !isTold(finding)) };
  },
  changes: (before: Source, after: Source, window: Window, language: Language): Page<Turn> =>
    JSON.parse(comparison(before, after).changes(JSON.stringify(window), language)),
  flips: (before: Source, after: Source, urls: Source, window: Window, language: Language): Flips =>
    JSON.parse(comparison(before, after).flips(...list(urls), JSON.stringify(window), language)),
  flipsCsv: (before: Source, after: Source, urls: Source, window: Window): Uint8Array =>
    comparison(before, after).flipsCsv(...list(urls), JSON.stringify(window)),
  comparisonReport: (
    before: Source,
    after: Source,
    urls: Source,
    names: [string, string],
    language: Language,
  ) => comparison(before, after).html(...names, ...list(urls), language, Date.now()) as Bytes,

  simulate: (
    file: Source,
    events: [number, number][],
    agent: string,
    urls: string,
    language: Language,
  ): Simulation =>
    JSON.parse(wasm.simulate(bytes(file), JSON.stringify(events), agent, urls, language)),
};

export type Job = keyof typeof jobs;
export type Arguments<J extends Job> = Parameters<(typeof jobs)[J]>;
export type Result<J extends Job> = ReturnType<(typeof jobs)[J]>;

export type Request = { module: WebAssembly.Module } | { job: Job; args: unknown[] };
export type Reply = { result: unknown } | { error: string };
