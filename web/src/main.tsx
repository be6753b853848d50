import { render } from "preact";
import { App } from "./app";
import { start } from "./engine/start";
import { browserLanguage, TEXTS } from "./i18n";
import { fromFragment } from "./share";
import "./style.css";

const root = document.getElementById("app")!;
try {
  await start();
  render(<App first={await fromFragment(location.hash).catch(() => undefined)} />, root);
} catch (error) {
  const text = TEXTS[browserLanguage()].cannotStart;
  render(<main class="card">{`${text} (${String(error)})`}</main>, root);
}
