import { decode } from "iconv-lite";
import { chardet } from "jschardet";

/** A file as an editor or a spreadsheet saved it. Null if it is not text. */
export function decodeText(bytes: Buffer, chosen?: string): { text: string; encoding: string } | null {
  const includeEncodings = ["ascii", "utf-8", "utf-16", "cp1252"];
  // Without the line end, a last byte such as “é” would pass for UTF-8 that was cut short.
  const ended = Buffer.concat([bytes, Buffer.from("\n")]);
  const encoding = chosen ?? chardet.detect(ended, { includeEncodings, maxBytes: ended.length }).encoding;
  return encoding ? { text: decode(bytes, encoding), encoding } : null;
}
