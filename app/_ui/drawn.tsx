import type { Element } from "hast";
import { toJsxRuntime } from "hast-util-to-jsx-runtime";
import type { ReactNode } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";

/** A drawing that the pages share with the exported chronicle. */
export function Drawn({ drawing }: { drawing: Element }): ReactNode {
  return toJsxRuntime(drawing, { Fragment, jsx, jsxs });
}
