/** The state as JSON, for links and for the tab's storage. An opened file keeps its exact bytes. */
import { decode } from "./engine/start";
import type { Source } from "./engine/types";
import { EMPTY, type State } from "./state";

export function toBase64(bytes: Uint8Array): string {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += 0x8000)
    chunks.push(String.fromCharCode(...bytes.subarray(at, at + 0x8000)));
  return btoa(chunks.join(""));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}

export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, part: Partial<Source> | null) =>
    part?.opened
      ? { name: part.opened.name, bytes: toBase64(part.opened.bytes), column: part.column }
      : part,
  );
}

/** Those of `keys` in `json`, which anyone may have written. What does not fit is left empty. */
export function stateFrom(json: unknown, keys: readonly string[]): Partial<State> {
  const given = new Map(Object.entries(json ?? {}));
  const known = Object.entries(EMPTY).filter(([key]) => keys.includes(key));
  return Object.fromEntries(known.map(([key, model]) => [key, shaped(given.get(key), model, key)]));
}

/** `value` in the shape of `model`, which stands in for what is missing or of another type. */
function shaped(value: unknown, model: unknown, key: string): unknown {
  if (typeof value !== typeof model || value === null) return model;
  if (typeof model !== "object") return value;
  const entries = Object.entries(value as object);
  const texts = new Map<string, string>(entries.filter(([, item]) => typeof item === "string"));
  if (Array.isArray(model)) return [...texts.values()];
  if (key === "purposes" || key === "agents") return Object.fromEntries(texts);
  if ("text" in model!) {
    const [name = "", bytes, column] = ["name", "bytes", "column"].map((part) => texts.get(part));
    if (bytes === undefined) return { text: texts.get("text") ?? "", column };
    const opened = { name, bytes: fromBase64(bytes) };
    // The text comes from the bytes, so that the editor cannot show something else than is judged.
    return { text: key === "urls" ? "" : decode(opened.bytes), opened, column };
  }
  const given = new Map(entries);
  return Object.fromEntries(
    Object.entries(model!).map(([name, part]) => [name, shaped(given.get(name), part, name)]),
  );
}
