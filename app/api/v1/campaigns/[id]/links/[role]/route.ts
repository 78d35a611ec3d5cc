import { linkRoute } from "@/lib/server/game-routes";

export const POST = linkRoute("campaigns");
