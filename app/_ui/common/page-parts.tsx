import Link from "next/link";
import type { ReactNode } from "react";

export const SMALL_LINK = "button-quiet text-sm";

interface MastheadProps {
  nav?: ReactNode;
  tools?: ReactNode;
}

export function Masthead({ nav, tools }: MastheadProps): ReactNode {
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

export function Page({ children }: { children: ReactNode }): ReactNode {
  return <main className="mx-auto max-w-340 px-3 pt-4 pb-12 sm:px-8 sm:pt-6">{children}</main>;
}

export function PageTitle({
  above,
  title,
  children,
}: {
  above?: string;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="mb-6 flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <div>
        {above && <p className="hint">{above}</p>}
        <h1 className="display text-4xl leading-none sm:text-5xl">{title}</h1>
      </div>
      {children && <div className="flex flex-wrap gap-3 max-sm:w-full max-sm:*:grow print:hidden">{children}</div>}
    </div>
  );
}

interface SectionProps {
  title: string;
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Section({ title, aside, className, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} className={className}>
      <div className="mb-3 flex flex-wrap items-baseline justify-between gap-x-4 border-b-2 border-ink pb-1">
        <h2 className="display text-xl tracking-wide">{title}</h2>
        {aside && <span className="hint">{aside}</span>}
      </div>
      {children}
    </section>
  );
}

export function Notice({ children }: { children: ReactNode }): ReactNode {
  return <div className="border-l-4 border-attention bg-glow px-3 py-2">{children}</div>;
}

export function Problem({ children }: { children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p role="alert" className="border-2 border-rome bg-card px-3 py-2 font-semibold whitespace-pre-line">
      {children}
    </p>
  );
}

export function ErrorPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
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

export function Warning({ children }: { children: ReactNode }): ReactNode {
  return <p className="bg-glow px-2 py-1 text-sm font-semibold">{children}</p>;
}
