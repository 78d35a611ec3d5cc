import type { CommanderId, TroopId } from "./tables";

export const ARMS = ["infantry", "cavalry", "artillery", "tank"] as const;
export type Arm = (typeof ARMS)[number];

export const TRAITS = {
  flexible: "flexible",
  skirmishers: "skirmishers",
  shock: "shock",
  slow: "slow",
  heavy: "allows no saves",
  piercing: "shots take 1 off saves",
  legion: "legion",
  hired: "hired",
  trained: "trained",
  light: "light infantry",
} as const;
export type Trait = keyof typeof TRAITS;

export const KINDS: Record<TroopId, readonly [Arm, ...Trait[]]> = {
  footKnights: ["infantry", "shock", "slow"],
  poleArms: ["infantry", "flexible"],
  allmoge: ["infantry", "flexible", "piercing"],
  archers: ["infantry", "flexible"],
  ambushers: ["infantry", "flexible", "skirmishers"],
  handGunners: ["infantry", "flexible", "skirmishers", "piercing"],
  knights: ["cavalry", "shock", "slow"],
  smasvenner: ["cavalry", "shock"],
  skyttar: ["cavalry", "skirmishers"],
  artillery: ["artillery", "heavy", "slow"],
  veterans: ["infantry", "legion"],
  legion: ["infantry", "legion"],
  auxiliaries: ["infantry"],
  romanScreen: ["infantry", "skirmishers"],
  romanHorse: ["cavalry"],
  warriors: ["infantry"],
  hillScreen: ["infantry", "skirmishers"],
  hillHorse: ["cavalry"],
  scorpion: ["artillery", "piercing"],
  riflemen: ["infantry", "flexible", "piercing"],
  gunners: ["infantry", "slow", "piercing"],
  tank: ["tank", "shock", "heavy"],
  fieldGun: ["artillery", "heavy", "slow"],
};

export const GENERALS: readonly string[] = ["general", "swedishGeneral"];

export const LISTS: Record<string, { name: string; commanders: CommanderId[]; troops: TroopId[] }> = {
  roman: {
    name: "Late Republican Roman",
    commanders: ["general", "leader"],
    troops: ["legion", "veterans", "auxiliaries", "romanScreen", "romanHorse"],
  },
  celtiberian: {
    name: "Celtiberian",
    commanders: ["general", "leader"],
    troops: ["warriors", "hillScreen", "hillHorse"],
  },
  swedish: {
    name: "Medieval Swedish",
    commanders: ["swedishGeneral", "noble", "swedishLeader"],
    // prettier-ignore
    troops: [
      "allmoge", "footKnights", "poleArms", "archers", "ambushers", "handGunners", "knights", "smasvenner", "skyttar",
      "artillery",
    ],
  },
};

export function isTroop(id: string): id is TroopId {
  return Object.hasOwn(KINDS, id);
}
