import { copyFileSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { folder } from "./club";
import { viewing } from "./sabotage";

/** What a copy of this one file holds. */
export function stepsIn(file: string) {
  const copy = join(mkdtempSync(join(folder, "copy-")), "copy.sqlite");
  copyFileSync(file, copy);
  return viewing(copy, (sqlite) => sqlite.prepare("select count(*) from entries").pluck().get());
}
