/** What "Load an example" puts into each view. */
import { EMPTY, NOTHING, type State, type View } from "./state";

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
const URLS = "/products/shirt.html\n/admin/login\n/admin/help/faq.html\n/products/?sort=price";

export const EXAMPLES: Record<View, Partial<State>> = {
  generate: {
    base: NOTHING,
    form: {
      ...EMPTY.form,
      disallow: "/admin/\n/checkout/\n/*?sort=",
      allow: "/admin/help/",
      sitemaps: "https://example.com/sitemap.xml\nhttps://example.com/products.xml",
      ai: "block",
    },
    urls: { text: URLS },
  },
  test: { file: { text: PROPOSED }, urls: { text: URLS } },
  compare: { before: { text: SHOP }, after: { text: PROPOSED }, urls: { text: URLS } },
  simulate: {
    served: { text: SHOP },
    outage: { ...EMPTY.outage, urls: "/products/shirt.html\n/checkout/" },
  },
};
