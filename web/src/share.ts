/** The state in a link's fragment, which browsers send to no server. */
import { EXAMPLE, type State, VIEWS } from "./state";

/** Links that were shared must keep opening: a new form needs a new number. */
const PREFIX = "#1.";
const STATE_LIMIT = 8 << 20;
/** What Chrome takes. Chat and mail programs may cut a link much sooner. */
const LINK_LIMIT = 2 << 20;

/** What a view shows; the others' text is none of the recipient's business. */
const SHARED = {
  generate: ["form"],
  test: ["file", "urls", "agents"],
  compare: ["before", "after"],
  simulate: ["outage", "served"],
} as const satisfies Record<State["view"], (keyof State)[]>;

/** `undefined` if there is too much for a link. */
export async function shareLink(state: State): Promise<string | undefined> {
  const shared = Object.fromEntries(
    [...SHARED[state.view], "view" as const].map((key) => [key, state[key]]),
  );
  const json = new Blob([
    JSON.stringify(shared, (key, value) => (key === "opened" ? undefined : value)),
  ]);
  const packed = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = location.href.split("#")[0] + PREFIX + code;
  return json.size <= STATE_LIMIT && link.length <= LINK_LIMIT ? link : undefined;
}

/** What a fragment holds: a shared state, a view's name, or nothing. It throws on a damaged link. */
export async function fromFragment(fragment: string): Promise<Partial<State>> {
  if (!/^#\d+\./.test(fragment)) {
    const view = VIEWS.find((name) => `#${name}` === fragment);
    return { view: view ?? EXAMPLE.view };
  }
  if (!fragment.startsWith(PREFIX)) throw new Error("unknown version");
  const binary = atob(fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size > STATE_LIMIT) throw new Error("too large");
      out.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(binary, (c) => c.charCodeAt(0))]).stream();
  const json = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
  const state = shaped(await new Response(json).json(), EXAMPLE) as State;
  if (!VIEWS.includes(state.view)) throw new Error("unknown view");
  return Object.fromEntries(
    [...SHARED[state.view], "view" as const].map((key) => [key, state[key]]),
  );
}

/** `value` in the shape of `model`, which stands in for what is missing or of another type. */
function shaped(value: unknown, model: unknown, key = ""): unknown {
  if (typeof value !== typeof model || value === null) return model;
  if (typeof model !== "object") return value;
  const entries = Object.entries(value as object);
  const texts = entries.filter(([, item]) => typeof item === "string");
  if (Array.isArray(model)) return texts.map(([, item]) => item);
  if (key === "purposes" || key === "agents") return Object.fromEntries(texts);
  const given = new Map(entries);
  return Object.fromEntries(
    Object.entries(model!).map(([name, part]) => [name, shaped(given.get(name), part, name)]),
  );
}
