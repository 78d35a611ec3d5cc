import { seatRoute } from "@/lib/server/seat-route";

export const POST = seatRoute("battles");
