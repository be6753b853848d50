/** The engine's work that may take long, with its types. It runs in the worker. */
import type {
  Comparison,
  Generated,
  Grid,
  GridQuery,
  Language,
  PlacedFinding,
  Simulation,
  Source,
  Standing,
} from "./types";

import * as wasm from "./wasm/botrules";

const CHANGES_SHOWN = 100;

const bytes = (source: Source): Uint8Array =>
  source.opened?.bytes ?? new TextEncoder().encode(source.text);

export const jobs = {
  generate: (wishes: object, server: string, language: Language): Generated =>
    JSON.parse(wasm.generate(JSON.stringify(wishes), server, language)),
  lint: (file: Source, language: Language): PlacedFinding[] =>
    JSON.parse(wasm.lint(bytes(file), language)),
  /** Null if the fix fails its proof. */
  fix: (file: Source, index: number): Source | null => {
    const fixed = wasm.fix(bytes(file), index);
    if (!fixed) return null;
    return { text: wasm.decode(fixed), opened: file.opened && { ...file.opened, bytes: fixed } };
  },
  simulate: (file: Source, events: [number, number][], agent: string, urls: string): Simulation =>
    JSON.parse(wasm.simulate(bytes(file), JSON.stringify(events), agent, urls)),
  overview: (file: Source): Standing[] => JSON.parse(wasm.overview(bytes(file))),
  grid: (file: Source, list: Source, query: GridQuery): Grid =>
    JSON.parse(wasm.grid(bytes(file), bytes(list), JSON.stringify(query))),
  csv: (file: Source, list: Source, query: GridQuery): string =>
    JSON.parse(wasm.csv(bytes(file), bytes(list), JSON.stringify(query))),
  compare: (before: Source, after: Source, language: Language): Comparison =>
    JSON.parse(wasm.compare(bytes(before), bytes(after), CHANGES_SHOWN, language)),
};

export type Job = keyof typeof jobs;
export type Arguments<J extends Job> = Parameters<(typeof jobs)[J]>;
export type Result<J extends Job> = ReturnType<(typeof jobs)[J]>;

export type Request = { module: WebAssembly.Module } | { job: Job; args: unknown[] };
export type Reply = { result: unknown } | { error: string };
