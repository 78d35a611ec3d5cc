import type { Force } from "./forces";
import type { Stakes } from "./link";

export interface Scenario {
  id: string;
  name: string;
  /** The story, in a sentence or two. */
  briefing: string;
  /** How to lay the table out. */
  table: string;
  victory: string;
  forces: Readonly<Record<string, Force>>;
  /** LK-1: what it suggests when a campaign plays it. */
  stakes: Stakes;
  /** Marks the module's ready episode, which is played only from a campaign. */
  ripple?: {
    side: string;
    /** The campaign's unit types that it suggests taking, one entry a unit. */
    guests: readonly string[];
  };
}
