import { linkRoute } from "@/lib/server/http/game-routes";

export const POST = linkRoute("campaigns");
