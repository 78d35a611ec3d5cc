import { sum } from "es-toolkit";
import type { ArmyList, Entry } from "@/lib/battle/module/army-lists";
import type { Army, EmptyBattle } from "@/lib/battle/module/module";
import { againstRule, type Refusal } from "@/lib/util/refusal";
import { counted } from "@/lib/util/words";
import { isAmbush } from "./battle";
import { type Caste, casteName, CASTES, MOVE_INCHES, profileOf, type Side, SIDES } from "./castes";
import { newBase } from "./losses";
import { AMBUSH_BASES, AMBUSH_YOUNG } from "./scenarios";
import type { Base, Battle } from "./schemas";
import type { Tables } from "./tables";

function entryFor(side: Side, kind: Caste): Entry {
  const { move, insects, hits, carapace, jaws, range, squirt } = profileOf({ side, kind });
  const squirts = range > 0 ? `, ${squirt} squirt ${range * MOVE_INCHES}″` : "";
  const carries = side === "termites" && kind === "worker";
  return {
    id: kind,
    name: casteName(side, kind),
    points: 0,
    note: `${insects} × ${counted(hits, "hit")}, move ${move * MOVE_INCHES}″, carapace ${carapace}, jaws ${jaws}${squirts}`,
    extras: carries ? [{ id: "young", name: "Young a base, in Ambush", points: 0, most: insects }] : [],
  };
}

export function lists(side: string): ArmyList[] {
  return [{ id: side, name: SIDES[side as Side], entries: CASTES.map((caste) => entryFor(side as Side, caste)) }];
}

/** AN-12. */
export function faults({ side, units }: Army, scenario: string): Refusal[] {
  if (!isAmbush({ scenario })) return [];
  const found = CASTES.flatMap((caste) => {
    const has = units.filter(({ entry }) => entry.id === caste).length;
    const wanted = AMBUSH_BASES[side as Side][caste];
    return has === wanted ? [] : [`In Ambush the ${side} have ${counted(wanted, `${caste} base`)}, not ${has}.`];
  });
  const young = sum(units.map(({ extras }) => extras.young ?? 0));
  if (side === "termites" && young !== AMBUSH_YOUNG)
    found.push(`The workers carry ${AMBUSH_YOUNG} young, not ${young}.`);
  return found.map((fault) => againstRule("AN-12", fault));
}

export function deploy(empty: EmptyBattle<Tables>, armies: readonly Army[]): Battle | Refusal {
  const ambush = isAmbush(empty);
  const units = armies
    .flatMap((army) => army.units)
    .map(({ id, name, side, entry, extras }): Base => ({
      ...newBase(id, name, side as Side, entry.id as Caste),
      place: ambush && side === "ants" ? "waiting" : "table",
      carrying: ambush ? (extras.young ?? 0) : 0,
    }));
  const young = sum(units.map((base) => base.carrying));
  if (ambush && young === 0) return againstRule("AN-16", "Ambush cannot be played with no young to save.");
  return { ...empty, units, young, phase: ambush ? "marking" : "termitesMove" };
}
