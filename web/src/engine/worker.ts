import { jobs, type Reply, type Request } from "./jobs";
import { initSync } from "./wasm/botrules";

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("module" in data) {
    initSync({ module: data.module });
    return;
  }
  let reply: Reply;
  try {
    reply = { result: (jobs[data.job] as (...args: unknown[]) => unknown)(...data.args) };
  } catch (error) {
    reply = { error: String(error) };
  }
  postMessage(reply);
});
