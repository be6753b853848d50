import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTexts } from "../i18n";

export function CopyButton({ text }: { text: string | undefined }): JSX.Element {
  const t = useTexts();
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  useEffect(() => {
    const timer = outcome === "copied" ? setTimeout(setOutcome, 2000) : undefined;
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => setOutcome((await write(text ?? "")) ? "copied" : "refused");
  return (
    <>
      <button disabled={text === undefined} aria-live="polite" onClick={copy}>
        {outcome === "copied" ? t.copied : t.copy}
      </button>
      {outcome === "refused" && (
        <span class="doubtful help" role="alert">
          {isSecureContext ? t.copyRefused : t.copyNeedsHttps}
        </span>
      )}
    </>
  );
}

/** Whether `text` has reached the clipboard. */
async function write(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page that comes over plain HTTP has no `navigator.clipboard`, but may use the older command.
    let isWritten = false;
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
      isWritten = true;
    };
    addEventListener("copy", fill, true);
    const isDone = document.execCommand("copy");
    removeEventListener("copy", fill, true);
    return isDone && isWritten;
  }
}
