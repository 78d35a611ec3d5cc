import { viewRoute } from "@/lib/server/api";
import { deleteRoute } from "@/lib/server/game-routes";

export const GET = viewRoute("battles");
export const DELETE = deleteRoute("battles");
