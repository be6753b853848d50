import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../engine/types";
import { de } from "./de";
import { en, type Texts } from "./en";

export type { Language };
export const TEXTS: Record<Language, Texts> = { en, de };

const NAMES_SHOWN = 12;

export const LanguageContext = createContext<Language>("en");

export function browserLanguage(): Language {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((name): name is Language => name in TEXTS) ?? "en";
}

export const useLanguage = (): Language => useContext(LanguageContext);
export const useTexts = (): Texts => TEXTS[useLanguage()];

export function list(language: Language, items: string[]): string {
  const rest = items.length - NAMES_SHOWN;
  return rest > 1
    ? TEXTS[language].andMore(items.slice(0, NAMES_SHOWN).join(", "), rest)
    : items.join(", ");
}
