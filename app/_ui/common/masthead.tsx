import Link from "next/link";
import type { ReactNode } from "react";

interface Props {
  nav?: ReactNode;
  tools?: ReactNode;
}

export function Masthead({ nav, tools }: Props): ReactNode {
  return (
    <header className="bg-night text-chalk **:focus-visible:-outline-offset-3 **:focus-visible:outline-attention print:hidden">
      <div className="mx-auto flex max-w-340 flex-wrap items-center gap-x-6 px-3 sm:px-8">
        <Link href="/" className="display flex min-h-12 items-center text-xl tracking-wider sm:text-2xl">
          Time Conquistadors
        </Link>
        {nav}
        <div className="ml-auto flex flex-wrap items-center justify-end gap-1">{tools}</div>
      </div>
      <div className="grid h-1.5 grid-cols-3">
        <div className="bg-flag-red" />
        <div className="bg-attention" />
        <div className="bg-flag-purple" />
      </div>
    </header>
  );
}
