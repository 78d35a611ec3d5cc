import type { MouseEvent } from "react";
import type { Point } from "@/lib/campaign/map/projection";

/** Where a tap fell, in the drawing's own units. */
export function pointTapped({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  return { x, y };
}
