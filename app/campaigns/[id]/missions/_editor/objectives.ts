import type { Mission } from "@/lib/campaign/missions/schemas";
import type { MarkerKind, MissionRole } from "@/lib/rulesets/time-conquistadors/missions/constants";
import type { Objective } from "@/lib/rulesets/time-conquistadors/missions/schemas";
import { LIMITS } from "@/lib/util/limits";
import { withMarker } from "./things";

function otherRole(role: MissionRole): MissionRole {
  return role === "attacker" ? "defender" : "attacker";
}

export function markerKindFor({ kind }: Objective): MarkerKind | null {
  if (kind === "hold") return "flag";
  return kind === "destroyMarkers" ? "stores" : null;
}

/** What an objective of this kind is when first picked. */
export function firstObjective(mission: Mission, kind: Objective["kind"], by: MissionRole): Objective {
  if (kind === "hold") return { kind, by, count: 1, turns: 1 };
  if (kind === "destroyMarkers") return { kind, by, count: 1 };
  if (kind === "destroyUnits") return { kind, by, units: "gunsAndVehicles", percent: 50 };
  return { kind, by, edge: mission[otherRole(by)].edge, units: "formed", percent: 50 };
}

/** Any marker that it needs is added, on the enemy's ground. */
export function withObjective(mission: Mission, objective: Objective): Mission {
  const kind = markerKindFor(objective);
  const isShort = "count" in objective && mission.markers.filter((one) => one.kind === kind).length < objective.count;
  if (!kind || !isShort || mission.markers.length >= LIMITS.markers) return { ...mission, objective };
  return withObjective(withMarker(mission, kind, mission[otherRole(objective.by)].zones[0]), objective);
}
