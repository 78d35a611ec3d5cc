import { computerRoute } from "@/lib/server/http/game-routes";

export const POST = computerRoute("battles");
