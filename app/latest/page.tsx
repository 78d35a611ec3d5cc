import { redirect } from "next/navigation";
import { gamesOfThisBrowser } from "@/lib/server/http/pages";

/** Where the icon on a home screen leads: the campaign whose link this browser opened last. */
export default async function Latest(): Promise<never> {
  const games = await gamesOfThisBrowser();
  redirect(games.find(({ isCampaign, deleted, fault }) => isCampaign && !deleted && !fault)?.page ?? "/");
}
