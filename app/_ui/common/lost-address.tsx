import type { ReactNode } from "react";
import { Notice } from "./page-parts";

export function LostAddress({ address, children }: { address: string; children?: ReactNode }): ReactNode {
  return (
    <Notice>
      <b className="font-semibold">The phones must scan again.</b> They joined at {address}, and this computer’s address
      has changed since. Codes printed before then no longer work. {children}
    </Notice>
  );
}
