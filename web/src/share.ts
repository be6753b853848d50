/** The state in a link's fragment, which browsers send to no server. */
import { fromBase64, stateFrom, toBase64, toJson } from "./codec";
import { isBlank, pick, SHOWN_BY, type State, type View, VIEWS } from "./state";

/** Links that were shared must keep opening: a new form needs a new number. */
const VERSION = 2;
const STATE_LIMIT = 8 << 20;
/** What Chrome takes. Chat and mail programs may cut a link much sooner. */
const LINK_LIMIT = 2 << 20;

/**
 * A link to what `view` shows; the others' text is none of the recipient's business. `undefined` if
 * there is too much for a link.
 */
export async function shareLink(state: State, view: View): Promise<string | undefined> {
  const shown = pick(state, SHOWN_BY[view]);
  if ((shown.urls?.opened?.bytes.length ?? 0) > STATE_LIMIT) return undefined;
  const json = new Blob([toJson({ ...shown, view })]);
  const packed = json.stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = `${location.href.split("#")[0]}#${VERSION}.${code}`;
  return json.size <= STATE_LIMIT && link.length <= LINK_LIMIT ? link : undefined;
}

export interface Destination {
  view: View;
  /** What a shared link holds. */
  shared?: Partial<State>;
}

/** Where a fragment leads. It throws on a damaged link. */
export async function fromFragment(fragment: string): Promise<Destination> {
  const [prefix, version] = /^#(\d+)\./.exec(fragment) ?? [];
  if (!prefix) return { view: VIEWS.find((name) => `#${name}` === fragment) ?? VIEWS[0] };
  if (!["1", "2"].includes(version!)) throw new Error("unknown version");
  const code = fragment.slice(prefix.length).replaceAll("-", "+").replaceAll("_", "/");
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size > STATE_LIMIT) throw new Error("too large");
      out.enqueue(chunk);
    },
  });
  const packed = new Blob([fromBase64(code)]).stream();
  const text = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
  const json = await new Response(text).json();
  const view = VIEWS.find((name) => name === json.view);
  if (!view) throw new Error("unknown view");
  const shared = stateFrom(json, SHOWN_BY[view]);
  if (version === "1" && shared.form) {
    // The form had URLs of its own, and its choices for single crawlers counted only beside `custom`.
    shared.urls = { text: String(json.form?.samples ?? "") };
    if (shared.form.ai !== "custom") shared.form = { ...shared.form, agents: {} };
  }
  // A link without a list is no reason to take the recipient's own away.
  if (shared.urls && isBlank(shared.urls)) delete shared.urls;
  return { view, shared };
}
