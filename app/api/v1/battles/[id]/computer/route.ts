import { computerRoute } from "@/lib/server/computer-route";

export const POST = computerRoute("battles");
