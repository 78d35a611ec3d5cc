import { chronicleRoute } from "@/lib/server/chronicle-routes";

export const GET = chronicleRoute("md");
