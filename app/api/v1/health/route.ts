import { health } from "@/lib/server/health";
import { respond } from "@/lib/server/http/messages";

export function GET(): Response {
  return respond(health());
}
