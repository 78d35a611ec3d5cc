"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";

/** Keeps the page's address in step with its fields, so that the address can always be shared. */
export function LiveForm({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();

  function ask(form: HTMLFormElement): void {
    const query = new URLSearchParams([...new FormData(form)] as [string, string][]);
    router.replace(`?${query}`, { scroll: false });
  }

  return (
    <form
      noValidate
      className="space-y-3"
      onChange={(event) => ask(event.currentTarget)}
      onSubmit={(event) => event.preventDefault()}
    >
      {children}
    </form>
  );
}
