import { unique } from "@/lib/battle/lists";
import { type Refusal, refuse } from "@/lib/battle/refusal";

export interface Town {
  name: string;
  today: string;
  people: string;
  /** The unit type that a win here brings. */
  recruit: string;
}

// Places are from Pleiades (CC BY 3.0). Their peoples and recruits are plausible, not researched.
export const TOWNS: readonly Town[] = [
  { name: "Emporiae", today: "Empúries", people: "Indigetes", recruit: "scutarii" },
  { name: "Gerunda", today: "Girona", people: "Ausetani", recruit: "caetrati" },
  { name: "Baetulo", today: "Badalona", people: "Laietani", recruit: "caetrati" },
  { name: "Tarraco", today: "Tarragona", people: "Cessetani", recruit: "scutarii" },
  { name: "Dertosa", today: "Tortosa", people: "Ilercavones", recruit: "scutarii" },
  { name: "Ildum", today: "Vilanova d’Alcolea", people: "Ilercavones", recruit: "caetrati" },
  { name: "Saguntum", today: "Sagunt", people: "Edetani", recruit: "scutarii" },
  { name: "Valentia", today: "València", people: "Edetani", recruit: "scutarii" },
  { name: "Sucro", today: "Alzira", people: "Edetani", recruit: "scutarii" },
  { name: "Saetabis", today: "Xàtiva", people: "Contestani", recruit: "scutarii" },
  { name: "Dianium", today: "Dénia", people: "Contestani", recruit: "slingers" },
  { name: "Lucentum", today: "Alicante", people: "Contestani", recruit: "slingers" },
  { name: "Ilici", today: "Elche", people: "Contestani", recruit: "slingers" },
  { name: "Carthago Nova", today: "Cartagena", people: "Mastieni", recruit: "slingers" },
  { name: "Saltigi", today: "Chinchilla", people: "Bastetani", recruit: "cavalry" },
  { name: "Ilerda", today: "Lleida", people: "Ilergetes", recruit: "cavalry" },
  { name: "Osca", today: "Huesca", people: "Ilergetes", recruit: "cavalry" },
  { name: "Celsa", today: "Velilla de Ebro", people: "Sedetani", recruit: "cavalry" },
  { name: "Salduie", today: "Zaragoza", people: "Sedetani", recruit: "cavalry" },
  { name: "Bilbilis", today: "Calatayud", people: "Celtiberi", recruit: "scutarii" },
];

export const LANDING_TOWN = "Saguntum";

export const LOCAL_TYPES: readonly string[] = unique(TOWNS.map((town) => town.recruit));

export function townNamed(name: string | null): Town | undefined {
  return TOWNS.find((town) => town.name.toLowerCase() === name?.toLowerCase());
}

/** The town's own spelling, or null for a battle in open country. */
export function checkedTown(name: string | null | undefined): string | null | Refusal {
  if (!name) return null;
  return (
    townNamed(name)?.name ??
    refuse(`“${name}” is not one of the campaign’s towns: ${TOWNS.map((town) => town.name).join(", ")}.`)
  );
}
