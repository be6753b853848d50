/** All that the user has entered. It lives in the tab, and in a link if they ask for one. */
import type { Source, Treatment } from "./engine/types";

export const VIEWS = ["generate", "test", "compare", "simulate"] as const;
export type View = (typeof VIEWS)[number];

export interface Form {
  /** `allow` or `block`; "" leaves it to the preset or the existing file. */
  default: string;
  preset: string;
  disallow: string;
  allow: string;
  crawlDelay: string;
  sitemaps: string;
  honeypots: string;
  contentSignal: string;
  /** A treatment, or `custom` for those in `purposes`. */
  ai: string;
  purposes: Record<string, Treatment>;
  /** The choices for single crawlers, which win over `ai` and `purposes`. */
  agents: Record<string, Treatment>;
}

export interface Outage {
  /** From which day the server gives which status, as typed; 0 is no answer at all. */
  days: string[];
  statuses: string[];
  agent: string;
  urls: string;
}

export interface State {
  form: Form;
  /** The existing file into which the form is merged. */
  base: Source;
  file: Source;
  /** The list that Generate, Test and Compare share. */
  urls: Source;
  agents: string[];
  before: Source;
  after: Source;
  outage: Outage;
  served: Source;
}

/** What each view shows. */
export const SHOWN_BY = {
  generate: ["form", "base", "urls", "agents"],
  test: ["file", "urls", "agents"],
  compare: ["before", "after", "urls"],
  simulate: ["outage", "served"],
} as const satisfies Record<View, (keyof State)[]>;

export const NOTHING: Source = { text: "" };

/** Nothing of an example is here, so that none can end up in the user's file. */
export const EMPTY: State = {
  form: {
    default: "",
    preset: "",
    disallow: "",
    allow: "",
    crawlDelay: "",
    sitemaps: "",
    honeypots: "",
    contentSignal: "",
    ai: "inherit",
    purposes: { "ai-training": "block" },
    agents: {},
  },
  base: NOTHING,
  file: NOTHING,
  urls: NOTHING,
  agents: ["Googlebot", "bingbot", "GPTBot"],
  before: NOTHING,
  after: NOTHING,
  outage: {
    days: ["0", "2", "40"],
    statuses: ["200", "503", "200"],
    agent: "Googlebot",
    urls: "/",
  },
  served: NOTHING,
};

/** A file that was opened is something, even if it is empty. */
export const isBlank = (source: Source): boolean => !source.opened && !source.text.trim();

export function pick(state: State, keys: readonly (keyof State)[]): Partial<State> {
  return Object.fromEntries(keys.map((key) => [key, state[key]]));
}

/** A robots.txt that the user has brought to some view, for another view to offer. */
export function fileElsewhere(state: State, here: View): { view: View; file: Source } | undefined {
  const files = [
    { view: "test", file: state.file },
    { view: "generate", file: state.base },
    { view: "compare", file: state.before },
    { view: "simulate", file: state.served },
  ] as const;
  return files.find(({ view, file }) => view !== here && !isBlank(file));
}

/** Why some input was replaced as a whole. */
export type Reason =
  "clear" | "conversion" | "example" | "file" | "fix" | "handover" | "link" | "list" | "preset";

export interface ViewProps {
  state: State;
  /** For what the user types or chooses. */
  update: (change: Partial<State>) => void;
  /** For what takes the place of their input. It can be undone in each view that shows that input. */
  replace: (reason: Reason, change: Partial<State>) => void;
}
