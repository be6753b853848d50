/** All that the user has entered. It lives in memory, and in a link if they ask for one. */
import type { Source, Treatment } from "./engine/types";

export const VIEWS = ["generate", "test", "compare"] as const;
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

export interface State {
  view: View;
  form: Form;
  file: Source;
  urls: Source;
  agents: string[];
  before: Source;
  after: Source;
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
};

export interface ViewProps {
  state: State;
  update: (change: Partial<State>) => void;
}
