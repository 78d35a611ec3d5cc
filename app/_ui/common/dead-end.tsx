import Link from "next/link";
import type { ReactNode } from "react";
import { Masthead } from "./masthead";
import { Page, PageTitle } from "./page-parts";

export function DeadEnd({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <>
      <Masthead />
      <Page>
        <PageTitle title={title} />
        <div className="max-w-prose space-y-4">
          {children}
          <p>
            <Link href="/" className="button button-main">
              To the home page
            </Link>
          </p>
        </div>
      </Page>
    </>
  );
}
