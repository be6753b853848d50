/** Files that the user opens or saves. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Source } from "../engine/types";
import { useTexts } from "../i18n";
import { Failure } from "./controls";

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

/** The mark tells Excel that a CSV file is UTF-8. */
export const forExcel = (csv: Uint8Array): BlobPart[] =>
  [csv.some((byte) => byte > 127) ? "\uFEFF" : "", csv] as BlobPart[];

export const contentOf = (source: Source): BlobPart[] => [
  (source.opened?.bytes ?? source.text) as BlobPart,
];

/** A button that saves what a job makes, and says why if that fails. */
export function SaveButton(props: {
  label: string;
  name: string;
  type: string;
  make: () => Promise<BlobPart[]> | BlobPart[];
  isDisabled?: boolean;
  class?: string;
}): JSX.Element {
  const [error, setError] = useState<string>();
  const save = async () => download(props.name, props.type, await props.make());
  const click = () =>
    save().then(
      () => setError(undefined),
      (cause) => setError(String(cause)),
    );
  return (
    <>
      <button class={props.class} disabled={props.isDisabled} onClick={click}>
        {props.label}
      </button>
      <Failure error={error} />
    </>
  );
}

function download(name: string, type: string, content: BlobPart[]): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob(content, { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
