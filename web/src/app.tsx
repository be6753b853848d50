import type { JSX } from "preact";
import {
  useCallback,
  useEffect,
  useLayoutEffect,
  useReducer,
  useRef,
  useState,
} from "preact/hooks";
import { EXAMPLES } from "./examples";
import { browserLanguage, type Language, LanguageContext, TEXTS } from "./i18n";
import { Header } from "./parts/header";
import { UndoButtons, UndoNotice } from "./parts/undo";
import { recall, recallWork, remember, rememberWork } from "./session";
import { type Destination, fromFragment } from "./share";
import { EMPTY, pick, SHOWN_BY, type State, type View, type ViewProps, VIEWS } from "./state";
import { Compare } from "./views/compare";
import { Generate } from "./views/generate";
import { Simulate } from "./views/simulate";
import { Test } from "./views/test";
import { reduce, type Work } from "./work";

const COMPONENTS: Record<View, (props: ViewProps) => JSX.Element> = {
  generate: Generate,
  test: Test,
  compare: Compare,
  simulate: Simulate,
};

/** `first` is where the address leads, or `undefined` if that is a damaged link. */
export function App({ first }: { first?: Destination }): JSX.Element {
  const [work, dispatch] = useReducer(reduce, undefined, recallWork);
  const [view, setView] = useState<View>(first?.view ?? VIEWS[0]);
  const [language, setLanguage] = useState(firstLanguage);
  const [isLinkBroken, setLinkBroken] = useState(!first);
  const isKept = useSession(work);
  const update = useCallback((change: Partial<State>) => dispatch({ type: "update", change }), []);
  const t = TEXTS[language];

  useLayoutEffect(() => {
    const go = ({ view, shared }: Destination) => {
      setView(view);
      if (!shared) return;
      dispatch({ type: "replace", reason: "link", change: shared });
      // Or a reload would open the link again, over what was typed since.
      history.replaceState(null, "", `#${view}`);
    };
    if (first) go(first);
    addEventListener("hashchange", () => {
      setLinkBroken(false);
      fromFragment(location.hash).then(go, () => setLinkBroken(true));
    });
    // A file that misses its editor would replace the page.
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

  // A view that was left stays, hidden, and with it its editors' undo history. It keeps the state
  // that it last showed, so that it starts no job.
  const visited = useRef(new Map<View, State>());
  visited.current.set(view, work.state);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (visited.current.size === 1) return;
    scrollTo(0, 0);
    heading.current?.focus();
  }, [view]);

  const replace: ViewProps["replace"] = (reason, change) =>
    dispatch({ type: "replace", reason, change });
  const undoProps = { work, view, dispatch };
  const chooseLanguage = (chosen: Language) => {
    setLanguage(chosen);
    remember("language", chosen);
  };
  return (
    <LanguageContext.Provider value={language}>
      <Header view={view} state={work.state} onLanguage={chooseLanguage} />
      <main>
        <div class="intro">
          <div>
            <h1 ref={heading} tabIndex={-1}>
              {t[view].title}
            </h1>
            <p class="lead">{t[view].lead}</p>
          </div>
          <div class="actions">
            <button onClick={() => replace("example", EXAMPLES[view])}>{t.example}</button>
            <button onClick={() => replace("clear", pick(EMPTY, SHOWN_BY[view]))}>{t.clear}</button>
            <UndoButtons {...undoProps} />
          </div>
        </div>
        {isLinkBroken && (
          <p class="banner bad" role="alert">
            {t.share.broken}
          </p>
        )}
        {!isKept && (
          <p class="banner changed" role="status">
            {t.notKept}
          </p>
        )}
        {[...visited.current].map(([name, state]) => {
          const Component = COMPONENTS[name];
          return (
            <div key={name} class="stack" hidden={name !== view}>
              <Component state={state} update={update} replace={replace} />
            </div>
          );
        })}
        <UndoNotice {...undoProps} />
      </main>
      <footer>{t.privacy}</footer>
    </LanguageContext.Provider>
  );
}

function firstLanguage(): Language {
  const chosen = recall("language");
  return chosen === "en" || chosen === "de" ? chosen : browserLanguage();
}

/** Keeps `work` in the tab. If that fails, the browser asks before the page is left. */
function useSession(work: Work): boolean {
  const [isKept, setKept] = useState(true);
  useLayoutEffect(() => setKept(rememberWork(work)), [work]);
  useEffect(() => {
    const done = new AbortController();
    if (!isKept) addEventListener("beforeunload", (event) => event.preventDefault(), done);
    return () => done.abort();
  }, [isKept]);
  return isKept;
}
