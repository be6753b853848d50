/** The JSON that crates/botrules-wasm reads and writes. */

export type Language = "en" | "de";
export type Treatment = "inherit" | "block" | "allow";
export type Stance = "yes" | "partly" | "no" | "unknown";
export type Severity = "note" | "warning" | "error";
export type Access = "open" | "partly-closed" | "closed" | "undecided";
export type Purpose =
  | "search"
  | "ai-training"
  | "ai-search"
  | "ai-user"
  | "ads"
  | "service"
  | "seo"
  | "archive"
  | "preview";

export interface Crawler {
  token: string;
  operator: string;
  purpose: Purpose;
  obeys: Stance;
  sends_token: boolean;
  ignores_star: boolean;
  page: string | null;
  confirmed: boolean;
}

/** A text in pieces, of which every second is code. */
export type Pieces = string[];

/** Its texts are in the language that the job was given. */
export interface Finding {
  code: string;
  severity: Severity;
  message: Pieces;
  remedy: Pieces;
  /** What findings with this code mean. */
  summary: Pieces;
  /** Why they matter, in Markdown. */
  explanation: string | null;
  arguments: Record<string, string | number | string[]>;
  line: number | null;
  also: number[];
  fix: { title: string; safe: boolean } | null;
}

export interface PlacedFinding {
  finding: Finding;
  columns: [number, number] | null;
}

export interface Generated {
  robots: string | null;
  server: string | null;
  findings: Finding[];
}

export interface Decision {
  verdict: "allow" | "disallow";
  line: number | null;
  rule: string | null;
}

export interface Check extends Decision {
  url: string;
  agent: string;
}

export interface GridQuery {
  agents: string[];
  listName: string;
  onlyClosed: boolean;
  skip: number;
  take: number;
}

export interface Grid {
  rows: { url: string; cells: Check[] }[];
  total: number;
  closed: number;
  skipped: number;
  skippedSamples: [number, string][];
  notes: ["chosen" | "doubtful" | "split" | "whole" | "index" | "workbook", string][];
  error: string | null;
}

export interface Standing {
  agent: string;
  purpose: Purpose | null;
  access: Access;
}

export interface Change {
  witness: string;
  old: Decision;
  new: Decision;
}

export interface Comparison {
  result: "equivalent" | "different" | "undecided";
  agents: string[];
  cohorts: { agents: string[]; changes: Change[]; total: number }[];
  cohortCount: number;
  noRobotsTxt: boolean;
  changed: number;
  /** For the old and the new file: why crawlers read less than all of it. */
  unread: [Finding[], Finding[]];
  records: { record: string; agents: string[] | null; removed: string[]; added: string[] }[];
  undecided: string[];
}

export interface Stand {
  access: "rules" | "allow-all" | "disallow-all";
  why:
    | "fetched"
    | "cached"
    | "unavailable"
    | "unreachable"
    | "last-good-copy"
    | "no-copy"
    | "given-up"
    | "site-down";
  verdicts: Decision[];
}

export interface Timeline {
  /** Times are in seconds. */
  phases: { start_seconds: number; event: number; google: Stand; rfc9309: Stand }[];
  end: number;
}

export type Simulation = { timeline: Timeline; urls: string[] } | { fault: "order" | "too-long" };

/** A file as typed, or as opened: then its own bytes count until the first edit. */
export interface Source {
  text: string;
  opened?: { name: string; bytes: Uint8Array };
}
