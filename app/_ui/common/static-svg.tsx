import type { Element } from "hast";
import { toHtml } from "hast-util-to-html";
import type { ReactNode } from "react";

/**
 * A drawing that the pages share with the exported chronicle. It is sent as markup, with users' words escaped by
 * `toHtml`, since React takes several times as long over its hundreds of elements.
 */
export function StaticSvg({ drawing }: { drawing: Element }): ReactNode {
  return <div className="contents" dangerouslySetInnerHTML={{ __html: toHtml(drawing) }} />;
}
