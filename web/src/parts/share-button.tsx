import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useTexts } from "../i18n";
import { shareLink } from "../share";
import type { State } from "../state";
import { CopyButton } from "./controls";

/** The link stays out of the address bar, from where the browser's history would store it. */
export function ShareButton({ state }: { state: State }): JSX.Element {
  const t = useTexts();
  const dialog = useRef<HTMLDialogElement>(null);
  const [link, setLink] = useState<string>();
  const share = async () => {
    setLink(await shareLink(state));
    dialog.current?.showModal();
  };
  return (
    <>
      <button class="quiet" onClick={share}>
        {t.share.button}
      </button>
      <dialog ref={dialog} aria-label={t.share.title}>
        <h2>{t.share.title}</h2>
        <p>
          {link ? t.share.help : t.share.tooLarge}{" "}
          {state.view === "test" && state.urls.opened && t.share.withoutList}
        </p>
        <input
          type="text"
          readOnly
          aria-label={t.share.title}
          value={link ?? ""}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="actions">
          <CopyButton text={link} />
          <button onClick={() => dialog.current?.close()}>{t.close}</button>
        </div>
      </dialog>
    </>
  );
}
