/** Whether crawlers read a file as the editor shows it. */
export function isUtf8(bytes: Uint8Array): boolean {
  try {
    return !new TextDecoder("utf-8", { fatal: true }).decode(bytes).slice(0, 2).includes("\0");
  } catch {
    return false;
  }
}
