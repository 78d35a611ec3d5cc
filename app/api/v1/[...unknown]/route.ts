import { respond } from "@/lib/server/http/messages";
import { refuse } from "@/lib/util/refusal";

function noSuchRoute(): Response {
  return respond(refuse("There is no such route. /api/v1/openapi.json lists them all.", "notFound"));
}

export { noSuchRoute as DELETE, noSuchRoute as GET, noSuchRoute as PATCH, noSuchRoute as POST, noSuchRoute as PUT };
