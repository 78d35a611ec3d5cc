import { createRoute } from "@/lib/server/api";
import { createBattle } from "@/lib/server/create";

export const POST = createRoute(createBattle);
