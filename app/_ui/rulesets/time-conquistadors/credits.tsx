import type { ReactNode } from "react";

export function Credits(): ReactNode {
  return (
    <p className="hint mt-10 border-t border-line pt-4">
      <i>Time Conquistadors</i> is a game by Vicki (2017). This is an unofficial aid, and the units’ numbers are ours.
      Towns are from Pleiades (CC BY 3.0), by the Ancient World Mapping Center and the Institute for the Study of the
      Ancient World. The coast is from Natural Earth.
    </p>
  );
}
