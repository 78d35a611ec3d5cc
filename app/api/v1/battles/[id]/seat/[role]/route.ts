import { seatRoute } from "@/lib/server/http/game-routes";

export const POST = seatRoute("battles");
