import { respond } from "@/lib/server/http/messages";
import { openApiDocument } from "@/lib/server/http/openapi";

export function GET(): Response {
  return respond(openApiDocument());
}
