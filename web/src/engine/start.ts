/** Loads the engine, and runs its jobs in a worker, one at a time. */
import type { Arguments, Job, Reply, Result } from "./jobs";
import type { Crawler } from "./types";
import init, * as wasm from "./wasm/botrules";
import wasmUrl from "./wasm/botrules_bg.wasm?url";
// As a blob, the worker is bound by the page's Content-Security-Policy.
// oxlint-disable-next-line import/default
import EngineWorker from "./worker?worker&inline";

let module: WebAssembly.Module;
let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

export let crawlers: Crawler[] = [];

export async function start(): Promise<void> {
  // Not compiled while streaming, which fails on hosts that lack the type for `.wasm`.
  module = await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
  await init({ module_or_path: module });
  crawlers = JSON.parse(wasm.crawlers());

  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content =
    "connect-src 'none'; script-src 'wasm-unsafe-eval'; worker-src blob:; style-src-elem 'unsafe-inline'";
  document.head.append(policy);
}

/** The coloured parts of a line. This is quick, and so done on the page's own thread. */
export const highlight = (line: string): [number, number, string][] =>
  JSON.parse(wasm.highlight(line));

/** Whether this is a name such as `__usage_ai-training`, which states a wish and is no crawler. */
export const isDraftGroup = (token: string): boolean => token.startsWith("__");

export const { agentName, decode } = wasm;

/** Rejects without running the job if `signal` is aborted before its turn. */
export function run<J extends Job>(
  job: J,
  args: Arguments<J>,
  signal?: AbortSignal,
): Promise<Result<J>> {
  const result = queue.then(async () => {
    signal?.throwIfAborted();
    const reply = await ask(job, args);
    if ("result" in reply) return reply.result as Result<J>;
    // An engine that has run out of memory is of no more use.
    worker?.terminate();
    worker = undefined;
    throw new Error(reply.error);
  });
  queue = result.catch(() => {});
  return result;
}

function ask(job: Job, args: unknown[]): Promise<Reply> {
  if (!worker) {
    worker = new EngineWorker();
    worker.postMessage({ module });
  }
  const done = new AbortController();
  return new Promise<Reply>((resolve) => {
    worker!.addEventListener("message", (event) => resolve(event.data), done);
    worker!.addEventListener("error", (event) => resolve({ error: event.message }), done);
    worker!.postMessage({ job, args });
  }).finally(() => done.abort());
}
