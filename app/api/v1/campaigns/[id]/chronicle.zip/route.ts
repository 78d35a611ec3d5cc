import { chronicleRoute } from "@/lib/server/http/campaign-routes";

export const GET = chronicleRoute("zip");
