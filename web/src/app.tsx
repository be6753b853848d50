import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { browserLanguage, type Language, LanguageContext, TEXTS } from "./i18n";
import { ShareButton } from "./parts/share-button";
import { fromFragment } from "./share";
import { EXAMPLE, type State, type View, type ViewProps, VIEWS } from "./state";
import { Compare } from "./views/compare";
import { Generate } from "./views/generate";
import { Simulate } from "./views/simulate";
import { Test } from "./views/test";

const COMPONENTS: Record<View, (props: ViewProps) => JSX.Element> = {
  generate: Generate,
  test: Test,
  compare: Compare,
  simulate: Simulate,
};

/** `first` is what the address holds, or `undefined` if that is a damaged link. */
export function App({ first }: { first?: Partial<State> }): JSX.Element {
  const [state, setState] = useState({ ...EXAMPLE, ...first });
  const [language, setLanguage] = useState(browserLanguage);
  const [isLinkBroken, setLinkBroken] = useState(!first);
  const update = useCallback(
    (change: Partial<State>) => setState((old) => ({ ...old, ...change })),
    [],
  );
  const t = TEXTS[language];

  useEffect(() => {
    const open = () => {
      setLinkBroken(false);
      fromFragment(location.hash).then(update, () => setLinkBroken(true));
    };
    addEventListener("hashchange", open);
    // A file that misses its editor would replace the page, and all that was typed.
    for (const type of ["dragover", "drop"] as const) {
      addEventListener(
        type,
        (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
      );
    }
  }, []);
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `botrules: ${t.tagline}`;
  }, [language]);

  // A view that was left stays, hidden, and with it its editors' undo history.
  const visited = useRef(new Set<View>());
  visited.current.add(state.view);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (visited.current.size === 1) return;
    scrollTo(0, 0);
    heading.current?.focus();
  }, [state.view]);

  const other: Language = language === "en" ? "de" : "en";
  return (
    <LanguageContext.Provider value={language}>
      <header class="top">
        <p class="brand">
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <rect width="32" height="32" rx="8" />
            <path d="M8 17l6 6 10-13" />
          </svg>
          botrules
        </p>
        <nav aria-label={t.views}>
          {VIEWS.map((view) => (
            <a key={view} href={`#${view}`} aria-current={view === state.view ? "page" : undefined}>
              {t[view].name}
            </a>
          ))}
        </nav>
        <div class="tools">
          <ShareButton state={state} />
          <button class="quiet" lang={other} onClick={() => setLanguage(other)}>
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
      <main>
        <h1 ref={heading} tabIndex={-1}>
          {t[state.view].title}
        </h1>
        <p class="lead">{t[state.view].lead}</p>
        {isLinkBroken && (
          <p class="banner bad" role="alert">
            {t.share.broken}
          </p>
        )}
        {[...visited.current].map((view) => {
          const Component = COMPONENTS[view];
          return (
            <div key={view} class="stack" hidden={view !== state.view}>
              <Component state={state} update={update} />
            </div>
          );
        })}
      </main>
      <footer>{t.privacy}</footer>
    </LanguageContext.Provider>
  );
}

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}
