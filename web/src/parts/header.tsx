import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Language, TEXTS, useLanguage, useTexts } from "../i18n";
import { recall, remember } from "../session";
import { type State, type View, VIEWS } from "../state";
import { ShareButton } from "./share-button";

interface Props {
  view: View;
  state: State;
  onLanguage: (language: Language) => void;
}

export function Header({ view, state, onLanguage }: Props): JSX.Element {
  const t = useTexts();
  const other: Language = useLanguage() === "en" ? "de" : "en";
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = String(recall("theme") ?? "");
  }, []);
  return (
    <header class="top">
      <p class="brand">
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <rect width="32" height="32" rx="8" />
          <path d="M8 17l6 6 10-13" />
        </svg>
        botrules
      </p>
      <nav aria-label={t.views}>
        {VIEWS.map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === view ? "page" : undefined}>
            {t[name].name}
          </a>
        ))}
      </nav>
      <div class="tools">
        <ShareButton state={state} view={view} />
        <button class="quiet" lang={other} onClick={() => onLanguage(other)}>
          {TEXTS[other].languageName}
        </button>
        <button
          class="quiet"
          aria-label={t.switchTheme}
          title={t.switchTheme}
          onClick={switchTheme}
        >
          <svg viewBox="0 0 16 16" class="icon" aria-hidden="true">
            <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5" />
            <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" fill="currentColor" />
          </svg>
        </button>
      </div>
    </header>
  );
}

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  remember("theme", style.colorScheme);
}
