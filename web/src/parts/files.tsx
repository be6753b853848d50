/** Files that the user opens or saves. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Source } from "../engine/types";
import { useTexts } from "../i18n";

type Opened = NonNullable<Source["opened"]>;

/** A function that reads a file of at most so many `megabytes`, and why the last one was not read. */
export function useOpener(
  megabytes: number,
  onOpen: (file: Opened) => void,
): [(file?: File) => void, JSX.Element | null] {
  const t = useTexts();
  const [fault, setFault] = useState<File>();
  const isTooLarge = (file: File) => file.size > megabytes << 20;
  const open = (file?: File) => {
    setFault(file && isTooLarge(file) ? file : undefined);
    if (!file || isTooLarge(file)) return;
    file.arrayBuffer().then(
      (bytes) => onOpen({ name: file.name, bytes: new Uint8Array(bytes) }),
      () => setFault(file),
    );
  };
  const text =
    fault &&
    (isTooLarge(fault) ? t.file.tooLarge(fault.name, megabytes) : t.file.unreadable(fault.name));
  return [
    open,
    text ? (
      <p class="banner bad" role="alert">
        {text}
      </p>
    ) : null,
  ];
}

export function OpenButton({
  label,
  open,
}: {
  label: string;
  open: (file?: File) => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    open(currentTarget.files?.[0]);
    // Or the same file could not be opened again.
    currentTarget.value = "";
  };
  return (
    <>
      <button onClick={() => input.current?.click()}>{label}</button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}

/** The handler that makes an element take dropped files, before an editor in it does. */
export function dropping(open: (file?: File) => void): {
  onDropCapture: (event: DragEvent) => void;
} {
  return {
    onDropCapture(event) {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      open(event.dataTransfer.files[0]);
    },
  };
}

export function download(name: string, type: string, content: string | Uint8Array): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
