/** A file as text, whether it is in UTF-8, UTF-16 or Windows-1252. The browser has the tables. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittle = (first === 0xff && second === 0xfe) || (second === 0 && bytes[3] === 0);
  const isBig = (first === 0xfe && second === 0xff) || (first === 0 && bytes[2] === 0);
  if (isLittle || isBig) return new TextDecoder(isLittle ? "utf-16le" : "utf-16be").decode(bytes);
  return new TextDecoder(isUtf8(bytes) ? "utf-8" : "windows-1252").decode(bytes);
}

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    return !new TextDecoder("utf-8", { fatal: true }).decode(bytes).slice(0, 2).includes("\0");
  } catch {
    return false;
  }
}

/** A list of URLs in UTF-8, unless it is gzipped or a workbook, which the engine tells apart. */
export function asUtf8(bytes: Uint8Array): Uint8Array {
  const start = String.fromCharCode(...bytes.subarray(0, 3));
  const isPacked = ["\x1f\x8b", "PK\x03", "\xd0\xcf\x11"].some((mark) => start.startsWith(mark));
  return isPacked ? bytes : new TextEncoder().encode(decode(bytes));
}
