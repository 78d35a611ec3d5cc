import type { CSSProperties, ReactNode } from "react";
import { usePanelFocus } from "@/app/_ui/battle/battle-layout";
import { ZOOM_STEP } from "./camera";
import type { Viewing } from "./framing";

export const BAR_BUTTON =
  "button-quiet min-w-11 shrink-0 px-1.5 text-sm no-underline hover:bg-white/15 lg:px-3 lg:text-base";

function ViewButton({
  label,
  path,
  className = "",
  onPress,
}: {
  label: string;
  path: string;
  className?: string;
  onPress(): void;
}): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={`button ${BAR_BUTTON} ${className}`}
      onClick={onPress}
    >
      <svg aria-hidden viewBox="0 0 24 24" className="size-5" fill="none" stroke="currentColor" strokeWidth={2.2}>
        <path d={path} />
      </svg>
    </button>
  );
}

const LENS = "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l7 7M6.5 10h7";

/** A phone has room for one button, which goes closer and then back. */
export function ViewButtons({ viewing: { camera, isManual } }: { viewing: Viewing }): ReactNode {
  return (
    <>
      <ViewButton label="Zoom out" path={LENS} className="max-lg:hidden" onPress={() => camera.zoomBy(1 / ZOOM_STEP)} />
      <ViewButton
        label="Zoom in"
        path={`${LENS}M10 6.5v7`}
        className={isManual ? "max-lg:hidden" : ""}
        onPress={() => camera.zoomBy(ZOOM_STEP)}
      />
      <ViewButton
        label="Show the armies"
        path="M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6"
        className={isManual ? "" : "max-lg:hidden"}
        onPress={() => camera.release()}
      />
    </>
  );
}

interface Props {
  viewing: Viewing;
  /** How long each animation takes, against the usual. */
  pace: number;
  isHidden: boolean;
  title: string;
  goal: ReactNode;
  score: ReactNode;
  tools: ReactNode;
  table: ReactNode;
  /** The phase, and what has happened. */
  news: ReactNode;
  /** What the player can do. */
  children: ReactNode;
  onTap(): void;
}

/**
 * The table fills the window, under a slim bar. The panel lies over its foot on an upright screen, and over its right
 * side on a wide one. The rest is the room, in which the camera keeps whatever matters.
 */
export function TableLayout({
  viewing,
  pace,
  isHidden,
  title,
  goal,
  score,
  tools,
  table,
  news,
  children,
  onTap,
}: Props): ReactNode {
  const { camera, room, isHeld } = viewing;
  const { measure } = camera;
  const panel = usePanelFocus();
  // While a finger is on the table the panel keeps its height, so that it cannot grow over what is being dragged.
  const rows = isHeld ? `${room.height}px minmax(0, 1fr)` : undefined;
  return (
    <div hidden={isHidden} className="table-screen" style={{ "--pace": pace, "--rows": rows } as CSSProperties}>
      <div className="table-bar">
        <div className="flex min-w-0 items-center gap-x-5 pl-2 lg:pl-4">
          <h1 className="display max-w-1/2 shrink-0 truncate text-2xl tracking-wide max-xl:sr-only">{title}</h1>
          <p
            role="group"
            aria-label="The mission"
            className="line-clamp-3 text-xs leading-[1.1] lg:text-sm lg:leading-tight"
          >
            {goal}
          </p>
        </div>
        <div className="flex items-center landscape:order-last">{tools}</div>
        {score}
      </div>
      <div className="table-stage">
        <div ref={measure} className="pointer-events-none" />
        {table}
        <section
          ref={panel}
          tabIndex={-1}
          aria-label="What to do next"
          aria-live="polite"
          className="table-panel"
          onClick={({ target }) => (target as Element).closest("button") || onTap()}
        >
          <div className="table-card shrink-0 landscape:shrink landscape:lg:min-h-13">{news}</div>
          <div className="table-card table-actions space-y-1 overflow-y-auto pb-2 empty:hidden lg:space-y-2">
            {children}
          </div>
        </section>
      </div>
    </div>
  );
}
