import type { Stock } from "@/lib/battle/schemas";
import { byId } from "@/lib/util/lists";
import { type Refusal, refuse } from "@/lib/util/refusal";
import { inSentence, listed } from "@/lib/util/words";
import type { Profile, Weapon, WeaponClass } from "./schemas";

/** TC-8: the classes of 20th-century weapon that every game has. A campaign may add its own. */
export const STANDARD_WEAPON_CLASSES: readonly WeaponClass[] = [
  { id: "rifle", name: "Rifles", stock: "smallArms" },
  { id: "machineGun", name: "Machine guns", stock: "smallArms" },
  { id: "artillery", name: "Artillery", stock: "artilleryShells" },
  { id: "tank", name: "Tanks", stock: "tankShells" },
];

/** An anti-tank gun shares the tank's class, and is not one. */
export function isTank({ arm, weapon }: Profile): boolean {
  return arm === "vehicle" && weapon === "tank";
}

/** A campaign or a battle. */
export interface HasWeaponClasses {
  weaponClasses: readonly WeaponClass[];
}

export function weaponIds({ weaponClasses }: HasWeaponClasses): Weapon[] {
  return weaponClasses.map(({ id }) => id);
}

/** As it reads in mid-sentence. */
export function weaponName({ weaponClasses }: HasWeaponClasses, weapon: Weapon): string {
  return inSentence(byId(weaponClasses, weapon).name);
}

export function ammunitionOf({ weaponClasses }: HasWeaponClasses, weapon: Weapon): Stock {
  return byId(weaponClasses, weapon).stock;
}

/** For classes that a request names, since its schema cannot know a campaign's own. */
export function whyUnknownWeapon(game: HasWeaponClasses, named: readonly Weapon[]): Refusal | null {
  const known = weaponIds(game);
  const unknown = named.find((weapon) => !known.includes(weapon));
  if (unknown === undefined) return null;
  return refuse(`There is no weapon class “${unknown.slice(0, 40)}”. There are ${listed(known)}.`, "malformed");
}
