"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { battlePage } from "@/app/_ui/campaign/paths";
import { useCommands } from "@/app/_ui/common/commands";
import { Notice } from "@/app/_ui/common/page-parts";

/** Hides the form once the battle that it was opened for has a result, so that the result is not entered twice. */
export function SameBattle({ number, children }: { number: number; children: ReactNode }): ReactNode {
  const { seat } = useCommands();
  const [meant, setMeant] = useState(number);
  if (number < meant) setMeant(number);
  if (number <= meant) return children;
  return (
    <div className="max-w-xl space-y-4">
      <Notice>Battle {meant} went into the books while this page was open.</Notice>
      <div className="flex flex-wrap gap-3">
        <Link href={battlePage(seat.page, meant)} className="button button-main">
          See battle {meant}
        </Link>
        <button type="button" className="button" onClick={() => setMeant(number)}>
          Go on to battle {number}
        </button>
      </div>
    </div>
  );
}
