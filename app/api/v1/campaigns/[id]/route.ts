import { viewRoute } from "@/lib/server/api";
import { deleteRoute } from "@/lib/server/game-routes";

export const GET = viewRoute("campaigns");
export const DELETE = deleteRoute("campaigns");
