"use client";

import { createContext, type ReactNode, useEffect, useRef, useState } from "react";

export const CloseDialog = createContext<(() => void) | null>(null);

interface Props {
  opener: ReactNode;
  openerLabel?: string;
  title: string;
  className?: string;
  /** In place of the usual button's. */
  look?: string;
  wide?: boolean;
  /** Asked when the button is pressed. */
  mayOpen?(): boolean;
  children: ReactNode;
}

/** A button and the modal dialog that it opens. The contents are made afresh each time. */
export function Dialog({
  opener,
  openerLabel,
  title,
  className = "",
  look = "button",
  wide,
  mayOpen,
  children,
}: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();

  useEffect(() => {
    if (!open) return;
    dialog.current?.showModal();
    // The browser would pick the first button, which may be "Start again".
    dialog.current?.querySelector<HTMLElement>("form :is(input, select, textarea), [data-focus-first]")?.focus();
  }, [open]);

  return (
    <>
      <button
        type="button"
        className={`${look} ${className}`}
        aria-label={openerLabel}
        onClick={() => setOpen(mayOpen?.() ?? true)}
      >
        {opener}
      </button>
      {open && (
        <dialog
          ref={dialog}
          aria-label={title}
          // React passes a close up from a dialog inside this one.
          onClose={({ target }) => target === dialog.current && setOpen(false)}
          className={`m-auto w-full border-2 border-ink bg-paper p-4 text-left leading-normal font-normal text-ink backdrop:bg-black/60 **:focus-visible:outline-ink! sm:p-6 ${wide ? "max-w-[min(72rem,100vw-1rem)]" : "max-w-[min(32rem,100vw-1rem)]"}`}
        >
          <CloseDialog value={close}>
            <h2 className="display mb-4 pr-16 text-2xl">{title}</h2>
            {children}
            <button type="button" className="button button-quiet absolute top-2 right-2" onClick={close}>
              Close
            </button>
          </CloseDialog>
        </dialog>
      )}
    </>
  );
}
