import type { ReactNode } from "react";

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
