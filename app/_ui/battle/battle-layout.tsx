import {
  createContext,
  type ReactNode,
  type RefObject,
  use,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { UndoAndRedo } from "@/app/_ui/common/buttons";
import { useCommands } from "@/app/_ui/common/commands";
import { CloseDialog } from "@/app/_ui/common/dialog";
import { seatTitle } from "@/app/_ui/common/seat-title";
import { ReadyTicks } from "./ready-ticks";

const HasPicks = createContext<RefObject<boolean> | null>(null);

/** Picks stay on one device until they are confirmed, so their player is told when another device moves play on. */
export function LostPicksWarning({ phaseKey, children }: { phaseKey: string; children: ReactNode }): ReactNode {
  const { sentCount, showToast } = useCommands();
  const hasPicks = useRef(false);
  const last = useRef({ phaseKey, sentCount });
  // A layout effect runs before the new phase's panel reports that nothing is picked.
  useLayoutEffect(() => {
    if (hasPicks.current && last.current.phaseKey !== phaseKey && last.current.sentCount === sentCount)
      showToast("Play moved on while you were choosing. Only what is in the log was done.");
    last.current = { phaseKey, sentCount };
  });
  return <HasPicks value={hasPicks}>{children}</HasPicks>;
}

function useReportPicks(anyPicked: boolean): void {
  const hasPicksRef = use(HasPicks);
  useEffect(() => {
    if (hasPicksRef) hasPicksRef.current = anyPicked;
  });
}

/** A ref for the panel. The pressed button is often unmounted with its phase, and the panel then takes the keyboard's focus. */
export function usePanelFocus(): RefObject<HTMLElement | null> {
  const { seat, sentCount } = useCommands();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (sentCount > 0 && document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [sentCount, seat.changes]);
  return panel;
}

interface LayoutProps {
  armies: ReactNode;
  heading: string;
  /** The goal and the score. */
  goal?: ReactNode;
  /** Given while units are picked. Cancel then replaces Undo, which would take back the previous step instead. */
  onCancel?: (() => void) | false;
  afterUndo: string;
  /** On a phone, puts one army above the other. */
  stacked?: boolean;
  children: ReactNode;
}

/** The two armies at a real table, and the panel that says what to do next: under the thumb on a phone, beside them on a desk. */
export function BattleLayout({
  armies,
  heading,
  goal,
  onCancel,
  afterUndo,
  stacked,
  children,
}: LayoutProps): ReactNode {
  const panel = usePanelFocus();
  useReportPicks(Boolean(onCancel));
  return (
    <div className="grid grow items-start gap-x-8 gap-y-1 max-lg:content-between lg:grid-cols-[minmax(0,1fr)_28rem]">
      <div className={`grid min-w-0 sm:grid-cols-2 sm:gap-5 ${stacked ? "gap-0.5" : "grid-cols-2 gap-2"}`}>
        {armies}
      </div>
      <section
        ref={panel}
        tabIndex={-1}
        aria-label="What to do next"
        aria-live="polite"
        className="sticky bottom-0 -mx-3 max-h-[60dvh] min-w-0 space-y-1 overflow-y-auto border-t-2 border-ink bg-card px-3 pb-2 sm:-mx-8 sm:space-y-2 sm:px-8 lg:top-4 lg:mx-0 lg:max-h-[calc(100dvh-2rem)] lg:space-y-3 lg:border-2 lg:p-5"
      >
        <div className="-mr-2 mb-0 flex min-h-9 items-center justify-between">
          <h2 className="display leading-none tracking-wide lg:text-xl">{heading}</h2>
          {onCancel ? (
            <button type="button" className="button button-quiet -my-1 shrink-0 text-sm" onClick={onCancel}>
              Cancel
            </button>
          ) : (
            <div className="-my-1 flex justify-end">
              <UndoAndRedo className="text-sm" spelledOut afterwards={afterUndo} />
            </div>
          )}
        </div>
        {goal}
        {children}
        {!onCancel && <ReadyTicks />}
      </section>
    </div>
  );
}

interface UnitButtonProps {
  name: ReactNode;
  /** Shown where there is room. */
  symbol?: ReactNode;
  note: ReactNode;
  /** Its hits, models or pins, drawn. */
  state?: ReactNode;
  lost: boolean;
  /** For a third of a phone's width. */
  dense?: boolean;
  selected: boolean;
  /** Left out when the unit cannot be picked; the note says why. */
  onTap?: (() => void) | false;
}

export type Card = Omit<UnitButtonProps, "name">;

export function UnitButton({ name, symbol, note, state, lost, dense, selected, onTap }: UnitButtonProps): ReactNode {
  const look = selected
    ? "border-attention bg-glow ring-attention ring-2"
    : onTap
      ? "border-muted bg-card hover:bg-glow"
      : "border-line cursor-default";
  return (
    <button
      type="button"
      disabled={!onTap}
      aria-pressed={selected}
      onClick={onTap || undefined}
      className={`flex size-full scroll-mt-14 items-center gap-3 border text-left lg:scroll-mb-0 lg:py-1.5 ${look} ${lost ? "border-dashed" : ""} ${dense ? "min-h-11 px-1 sm:min-h-12 sm:scroll-mb-[60dvh] sm:px-2 sm:py-1" : "min-h-12 scroll-mb-[60dvh] px-2 py-1"}`}
    >
      {symbol && <span className="shrink-0 max-sm:hidden">{symbol}</span>}
      <span className="min-w-0 grow">
        <span
          className={`${dense ? "unit-name" : "block text-[0.95rem] leading-tight sm:text-base"} ${lost ? "line-through" : ""}`}
        >
          {name}
        </span>{" "}
        <span className="flex items-center justify-between gap-1">
          <span className={dense ? "unit-note" : "text-[0.8rem] leading-tight text-muted sm:text-sm"}>{note}</span>{" "}
          <span className="flex max-w-1/2 shrink-0">{state}</span>
        </span>
      </span>
    </button>
  );
}

interface TitleProps {
  title: string;
  turn: string;
  children: ReactNode;
}

/** A real table's heading. Its tools are one tap away, and on a phone so is the rest of the campaign. */
export function BattleTitle({ title, turn, children }: TitleProps): ReactNode {
  const { seat } = useCommands();
  const [isOpen, setOpen] = useState(false);
  // The result takes the battle's place on the same page, and would otherwise be scrolled out of sight.
  useEffect(() => () => scrollTo(0, 0), []);
  return (
    <>
      <div className={`battle-bar ${isOpen ? "" : "without-masthead"}`}>
        <h1 className="display text-xl leading-none max-sm:truncate sm:text-4xl">
          {title} <span className="whitespace-nowrap text-muted max-sm:hidden">· {turn}</span>
        </h1>
        <span className="ml-auto max-w-24 shrink-0 truncate text-sm sm:hidden">
          {seatTitle(seat)}
          {seat.player?.away && " (away)"}
        </span>
        <button
          type="button"
          className="button button-quiet shrink-0"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          More
        </button>
      </div>
      {isOpen && (
        <div className="-mx-2 flex flex-wrap max-sm:*:text-sm sm:justify-end">
          <CloseDialog value={() => setOpen(false)}>{children}</CloseDialog>
        </div>
      )}
    </>
  );
}
