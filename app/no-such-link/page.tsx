import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeadEnd } from "../_ui/dead-end";

export const metadata: Metadata = { title: "That link does not work" };

export default function NoSuchLink(): ReactNode {
  return (
    <DeadEnd title="That link does not work">
      <p>
        It matches no game on this server. It may have been cut short when it was copied, so ask the GM to send it
        again.
      </p>
    </DeadEnd>
  );
}
