import { readdirSync, readFileSync } from "node:fs";

const SOURCES = ["botrules-lint/src/checks", "botrules-write/src/generate"];
/** These write the file itself, whose comments are the same in every language. */
const WITHOUT_MESSAGES = ["mod.rs@botrules-lint/src/checks", "edit.rs@botrules-write/src/generate"];

/** A comment, a character, or a string with its `b` if it has one. */
const TOKEN = /\/\/.*|'(?:[^'\\]|\\.[^']*)'|(b?)"((?:[^"\\]|\\[\s\S])*)"/g;

/**
 * Every text in the engine's source that reads like a sentence. It errs towards too many: a text
 * that is wrongly taken for a message fails the test, and so is seen.
 */
export function rustMessages(): string[] {
  const messages = SOURCES.flatMap((folder) => {
    const url = new URL(`../../crates/${folder}/`, import.meta.url);
    return readdirSync(url)
      .filter((name) => !WITHOUT_MESSAGES.includes(`${name}@${folder}`))
      .flatMap((name) => sentences(readFileSync(new URL(name, url), "utf8")));
  });
  return [...new Set(messages)];
}

function sentences(source: string): string[] {
  const code = source.replace(/Check::new\([\s\S]*?^\)|#\[error.*/gm, "");
  return [...code.matchAll(TOKEN)]
    .filter(([, isBytes, text]) => !isBytes && text !== undefined)
    .map(([, , text]) => text!.replace(/\\\n\s*/g, "").replace(/\\(.)/g, "$1"))
    .filter((text) => /(^|\s)[a-z]{2,}[ ,;:]+[a-zA-Z`{]/.test(text));
}
