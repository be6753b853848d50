/** All that the user has entered. It lives in memory, and in a link if they ask for one. */
import type { Source, Treatment } from "./engine/types";

export const VIEWS = ["generate", "test", "compare", "simulate"] as const;
export type View = (typeof VIEWS)[number];

export interface Form {
  default: string;
  preset: string;
  disallow: string;
  allow: string;
  crawlDelay: string;
  sitemaps: string;
  honeypots: string;
  contentSignal: string;
  /** A treatment, or `custom` for those in `purposes` and `agents`. */
  ai: string;
  purposes: Record<string, Treatment>;
  agents: Record<string, Treatment>;
  samples: string;
}

export interface Outage {
  /** From which day the server gives which status, as typed; 0 is no answer at all. */
  days: string[];
  statuses: string[];
  agent: string;
  urls: string;
}

export interface State {
  view: View;
  form: Form;
  file: Source;
  urls: Source;
  agents: string[];
  before: Source;
  after: Source;
  outage: Outage;
  served: Source;
}

const SHOP = `User-agent: *
Disallow: /admin/
Disallow: /checkout/
Disallow: /*?sort=
Allow: /admin/help/

User-agent: GPTBot
Disallow: /
`;
const PROPOSED = `${SHOP}
User-agent: Googlebot
Disallow: /*?sort=
Disallow: */feed/
`;
const SAMPLES = "/products/shirt.html\n/admin/login\n/admin/help/faq.html\n/products/?sort=price";

export const EXAMPLE: State = {
  view: "generate",
  form: {
    default: "allow",
    preset: "",
    disallow: "/admin/\n/checkout/\n/*?sort=",
    allow: "/admin/help/",
    crawlDelay: "",
    sitemaps: "https://example.com/sitemap.xml\nhttps://example.com/products.xml",
    honeypots: "",
    contentSignal: "",
    ai: "block",
    purposes: { "ai-training": "block" },
    agents: {},
    samples: SAMPLES,
  },
  file: { text: PROPOSED },
  urls: { text: SAMPLES },
  agents: ["Googlebot", "bingbot", "GPTBot"],
  before: { text: SHOP },
  after: { text: PROPOSED },
  outage: {
    days: ["0", "2", "40"],
    statuses: ["200", "503", "200"],
    agent: "Googlebot",
    urls: "/products/shirt.html\n/checkout/",
  },
  served: { text: SHOP },
};

export interface ViewProps {
  state: State;
  update: (change: Partial<State>) => void;
}
