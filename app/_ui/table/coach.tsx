"use client";

import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from "react";
import { useStoredValue } from "@/app/_ui/common/stored-value";
import type { TableModel, Tip } from "./table-model";

/** What this browser has been taught. */
interface Taught {
  titles: string[];
  isOff?: boolean;
}

function useTaught(): [Taught, (taught: Taught | null) => void] {
  const [taught, store] = useStoredValue<Taught>("table.taught");
  return [taught ?? { titles: [] }, store];
}

/** The first of the tips that apply now and have not been taught. One counts as taught once play has moved past it. */
export function useTip({ tips }: TableModel, isAsked: boolean): Tip | undefined {
  const [{ titles, isOff }, store] = useTaught();
  const isOn = isAsked && !isOff;
  const tip = useMemo(() => (isOn && tips?.()) || [], [isOn, tips]).find(({ title }) => !titles.includes(title));
  const learn = useEffectEvent(
    (title: string) => titles.includes(title) || store({ titles: [...titles, title], isOff }),
  );
  const title = tip?.title;
  const last = useRef<string>(undefined);
  useEffect(() => {
    if (last.current && last.current !== title) learn(last.current);
    last.current = title;
  }, [title]);
  return tip;
}

export function TipCard({
  tip: { title, text },
  isLast,
}: {
  tip: { title: string; text: ReactNode };
  isLast?: boolean;
}): ReactNode {
  const [{ titles }, store] = useTaught();
  return (
    <aside
      aria-label={`Tip: ${title}`}
      className="flow-root border-l-4 border-attention bg-glow pl-2 text-sm leading-tight"
    >
      <p className="pt-1 pr-2">
        <b className="display tracking-wide">{title}.</b> {text}
      </p>
      <div className="-my-1.5 flex justify-end">
        {!isLast && (
          <button
            type="button"
            className="button button-quiet text-sm hover:bg-transparent"
            onClick={() => store({ titles, isOff: true })}
          >
            No more tips
          </button>
        )}
        <button
          type="button"
          className="button button-quiet text-sm font-semibold hover:bg-transparent"
          onClick={() => store({ titles: [...titles, title], isOff: isLast })}
        >
          Got it
        </button>
      </div>
    </aside>
  );
}

/** On a result's page, for a player who was coached through a battle. */
export function AftermathTip({ children }: { children: ReactNode }): ReactNode {
  const [{ titles, isOff }] = useTaught();
  return titles.length > 0 && !isOff && <TipCard tip={{ title: "The aftermath", text: children }} isLast />;
}

export function TipsAgain({ onPress }: { onPress?(): void }): ReactNode {
  const [{ titles, isOff }, store] = useTaught();
  function restart(): void {
    store(null);
    onPress?.();
  }
  return (
    (isOff || titles.length > 0) && (
      <button type="button" className="button" onClick={restart}>
        Show the tips again
      </button>
    )
  );
}
