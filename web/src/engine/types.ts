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
  /** The field of the generator's form that it is about. */
  wish: string | null;
  line: number | null;
  also: number[];
  fix: { title: string; safe: boolean } | null;
}

export interface PlacedFinding {
  finding: Finding;
  columns: [number, number] | null;
}

export interface Generated {
  /** The file into which the wishes were merged. */
  base: Source;
  /** Nothing if the wishes are refused. */
  file?: Source;
  findings: Finding[];
}

export interface ServerRules {
  config: string | null;
  /** Why some blocked crawlers are not refused. */
  omissions: Pieces[];
}

/** A heading and its sentences. */
export interface Part {
  title: Pieces;
  sentences: Pieces[];
}

export interface Account {
  verdict: Pieces[];
  hasRobotsTxt: boolean;
  /** Whether Google or Bing may crawl nothing, or only some paths. */
  hidesSite: boolean;
  isComplete: boolean;
  brief: Part[];
  /** Empty if it would say no more. */
  full: Part[];
  /** Which crawlers may fetch what the file closes. */
  exemptions: Pieces[];
}

export interface Decision {
  verdict: "allow" | "disallow";
  line: number | null;
  rule: string | null;
}

/** Which rows of a table are wanted. */
export interface Window {
  filter: string;
  skip: number;
  take: number;
}

export interface Page<T> {
  rows: T[];
  /** The rows on all pages that pass the filter. */
  count: number;
}

export interface ListReport {
  total: number;
  skipped: number;
  skippedSamples: [number, string][];
  notes: [
    "chosen" | "doubtful" | "split" | "whole" | "encoding" | "literal" | "index" | "workbook",
    string,
  ][];
  /** Two of its origins, if it has several. */
  origins: [string, string] | null;
  error: Pieces | null;
}

export interface GridQuery {
  agents: string[];
  onlyClosed: boolean;
  /** The crawler that `onlyClosed` is about, or "" for any. */
  closedTo: string;
  window: Window;
}

export interface Grid {
  agents: string[];
  page: Page<{ url: string; cells: Decision[] }>;
  /** For each crawler, how many URLs are closed to it. */
  closed: number[];
  list: ListReport;
}

export interface Standing {
  agent: string;
  purpose: Purpose | null;
  access: Access;
}

export interface Summary {
  result: "equivalent" | "different" | "undecided";
  noRobotsTxt: boolean;
  /** Whether either file has a rule in a group. */
  hasRules: boolean;
  headline: Pieces[];
  /** Whether a search engine loses the whole site. */
  isHarmful: boolean;
  causes: { opens: boolean; sentence: Pieces }[];
  records: Pieces[];
  /** For the old and the new file: why crawlers read less than all of it. */
  unread: [Finding[], Finding[]];
}

/** A URL whose verdict turns. */
export interface Turn {
  url: string;
  whom: Pieces;
  old: Decision;
  new: Decision;
}

export interface Flips {
  page: Page<Turn>;
  tally: Pieces;
  list: ListReport;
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

export interface Simulation {
  timeline: Timeline | null;
  fault: "order" | "too-long" | null;
  urls: string[];
  list: ListReport;
  unread: Finding[];
}

/** A file as typed, or as opened: then its own bytes count until the first edit. */
export interface Source {
  text: string;
  opened?: { name: string; bytes: Uint8Array };
  /** For a list of URLs, the heading or number of the column to read. */
  column?: string;
}
