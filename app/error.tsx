"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "./_ui/dead-end";

export default function PageError(): ReactNode {
  return (
    <DeadEnd title="This page could not be shown">
      <p>
        Everything that was confirmed before now is saved. Check that the server is still running; its window will show
        the cause.
      </p>
      <button className="button" onClick={() => location.reload()}>
        Try again
      </button>
    </DeadEnd>
  );
}
