import type { ReactNode } from "react";
import { Masthead } from "./page-parts";
import { PrintButton } from "./print-button";

interface Props {
  back: string;
  title: string;
  /** On screen only. */
  tools?: ReactNode;
  /** Left off, for pages that are cut up. */
  aside?: string;
  children: ReactNode;
}

/** A page laid out to fit both A4 and Letter. */
export function Paper({ back, title, tools, aside, children }: Props): ReactNode {
  return (
    <>
      <Masthead />
      <main>
        <div className="mx-auto flex max-w-[210mm] flex-wrap items-center gap-3 p-3 print:hidden">
          <PrintButton />
          <a href={back} className="button button-quiet">
            Back
          </a>
          {tools}
        </div>
        <div
          role="group"
          aria-label="The page"
          tabIndex={0}
          className="overflow-x-auto pb-8 print:overflow-visible print:pb-0"
        >
          <div className="paper mx-auto box-content w-[190mm] bg-paper p-[10mm] text-ink shadow-xl print:p-0 print:shadow-none">
            <div
              className={`mb-2 flex items-baseline justify-between gap-4 border-b-2 border-ink ${aside ? "" : "print:hidden"}`}
            >
              <h1 className="display shrink-0 text-xl">{title}</h1>
              <p className="text-right text-[7.5pt] leading-tight">{aside}</p>
            </div>
            {children}
          </div>
        </div>
      </main>
    </>
  );
}
