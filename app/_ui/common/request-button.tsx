"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, use, useState } from "react";
import { CloseDialog } from "./dialog";
import { Problem } from "./page-parts";
import { request } from "./post";

interface Props {
  method?: "POST" | "DELETE";
  url: string;
  goTo?: string;
  className?: string;
  children: ReactNode;
}

/** For what is done to a game from outside its log: its links, and its deletion. */
export function RequestButton({ method = "POST", url, goTo, className = "", children }: Props): ReactNode {
  const router = useRouter();
  const closeDialog = use(CloseDialog);
  const [problem, setProblem] = useState<string | null>(null);

  async function press(): Promise<void> {
    const answer = await request(url, { method });
    if (!answer.ok) return setProblem(answer.detail);
    closeDialog?.();
    if (goTo) router.push(goTo);
    router.refresh();
  }

  return (
    <>
      <Problem>{problem}</Problem>
      <button type="button" className={`button ${className}`} onClick={(click) => click.detail < 2 && press()}>
        {children}
      </button>
    </>
  );
}
