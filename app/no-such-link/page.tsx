import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeadEnd } from "@/app/_ui/common/dead-end";

export const metadata: Metadata = { title: "That link does not work" };

export default function NoSuchLink(): ReactNode {
  return (
    <DeadEnd title="That link does not work">
      <p>The GM may have replaced it, or it may have been cut short when it was copied. Ask the GM for it again.</p>
    </DeadEnd>
  );
}
