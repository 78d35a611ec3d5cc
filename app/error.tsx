"use client";

import type { ReactNode } from "react";
import { ErrorPage } from "./_ui/common/page-parts";

const UNKNOWN =
  "Everything that was confirmed before now is saved. Check that the server is still running; its window will show the cause.";

export default function PageError({ error: { digest } }: { error: { digest?: string } }): ReactNode {
  return (
    <ErrorPage title="This page could not be shown">
      {/* A storage fault's digest is its explanation. Next.js's own are hashes, with no spaces. */}
      <p>{digest?.includes(" ") ? digest : UNKNOWN}</p>
      <button className="button" onClick={() => location.reload()}>
        Try again
      </button>
    </ErrorPage>
  );
}
