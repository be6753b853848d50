import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Finding } from "../engine/types";
import { de } from "./de";
import { en, type Texts } from "./en";
import findingsDe from "./findings.de.json";

export const TEXTS = { en, de };
export type Language = keyof typeof TEXTS;

/** The engine's English texts are the keys. */
const ENGINE_TEXTS: Record<Language, Record<string, string>> = { en: {}, de: findingsDe };
const NAMES_SHOWN = 12;

export const LanguageContext = createContext<Language>("en");

export function browserLanguage(): Language {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((name): name is Language => name in TEXTS) ?? "en";
}

export const useLanguage = (): Language => useContext(LanguageContext);
export const useTexts = (): Texts => TEXTS[useLanguage()];

export const translate = (language: Language, text: string): string =>
  ENGINE_TEXTS[language][text] ?? text;

export function list(language: Language, items: string[]): string {
  const rest = items.length - NAMES_SHOWN;
  return rest > 1
    ? TEXTS[language].andMore(items.slice(0, NAMES_SHOWN).join(", "), rest)
    : items.join(", ");
}

/** A finding's message in pieces, of which every second is code. */
export function message(language: Language, finding: Finding): string[] {
  const value = (_: string, name: string): string => {
    const argument = finding.arguments[name] ?? "";
    if (typeof argument === "number") return argument.toLocaleString(language);
    return typeof argument === "string"
      ? argument.slice(0, 200)
      : list(language, argument).slice(0, 600);
  };
  // Split before filling in, so that a backtick in the user's text is only text.
  const template = translate(language, finding.template).replace(/^\p{Ll}/u, (first) =>
    first.toUpperCase(),
  );
  return template.split("`").map((piece) => piece.replace(/\{(\w+)\}/g, value));
}
