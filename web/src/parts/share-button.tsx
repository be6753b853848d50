import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTexts } from "../i18n";
import { shareLink } from "../share";
import { NOTHING, type State, type View } from "../state";
import { CopyButton } from "./copy-button";
import { Dialog } from "./dialog";

/** The link stays out of the address bar, from where the browser's history would store it. */
export function ShareButton({ state, view }: { state: State; view: View }): JSX.Element {
  const t = useTexts();
  const [shared, setShared] = useState<{ link?: string; lacksList: boolean }>();
  const share = async () => {
    const whole = await shareLink(state, view);
    const link = whole ?? (await shareLink({ ...state, urls: NOTHING }, view));
    setShared({ link, lacksList: link !== whole });
  };
  const close = () => setShared(undefined);
  return (
    <>
      <button class="quiet" onClick={share}>
        {t.share.button}
      </button>
      {shared && (
        <Dialog title={t.share.title} onClose={close}>
          <p>
            {shared.link ? t.share.help : t.share.tooLarge}{" "}
            {shared.lacksList && <strong>{t.share.withoutList}</strong>}
          </p>
          <input
            type="text"
            readOnly
            aria-label={t.share.title}
            value={shared.link ?? ""}
            onFocus={(event) => event.currentTarget.select()}
          />
          <div class="actions">
            <CopyButton text={shared.link} />
            <button onClick={close}>{t.close}</button>
          </div>
        </Dialog>
      )}
    </>
  );
}
