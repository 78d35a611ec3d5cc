import { randomBytes, randomInt } from "node:crypto";
import { type Chance, chanceFrom } from "@/lib/chance/chance";

export const secureChance: Chance = chanceFrom((limit) => randomInt(limit));

export function newId(): string {
  return randomBytes(6).toString("hex");
}

export function newSecret(): string {
  return randomBytes(18).toString("base64url");
}

export function isSecret(text: string | undefined): text is string {
  return /^[\w-]{24}$/.test(text ?? "");
}
