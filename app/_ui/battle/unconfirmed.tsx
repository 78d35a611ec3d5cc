import { createContext, type ReactNode, type RefObject, use, useEffect, useLayoutEffect, useRef } from "react";
import { useCommands } from "@/app/_ui/common/commands";

const Choosing = createContext<RefObject<boolean> | null>(null);

/** Picks stay on one device until they are confirmed, so their player is told when another device moves play on. */
export function Unconfirmed({ moment, children }: { moment: string; children: ReactNode }): ReactNode {
  const { landed, tell } = useCommands();
  const choosing = useRef(false);
  const last = useRef({ moment, landed });
  // A layout effect runs before the new phase's panel reports that nothing is picked.
  useLayoutEffect(() => {
    if (choosing.current && last.current.moment !== moment && last.current.landed === landed)
      tell("Play moved on while you were choosing. Only what is in the log was done.");
    last.current = { moment, landed };
  });
  return <Choosing value={choosing}>{children}</Choosing>;
}

export function useUnconfirmed(anyPicked: boolean): void {
  const choosingRef = use(Choosing);
  useEffect(() => {
    if (choosingRef) choosingRef.current = anyPicked;
  });
}
