import { respond } from "@/lib/server/http";
import { openApiDocument } from "@/lib/server/openapi";

export function GET(): Response {
  return respond(openApiDocument());
}
