import { theHost } from "@/lib/server/host";
import { respond } from "@/lib/server/http";

export function GET(): Response {
  // Opening the database throws if it is unusable.
  theHost();
  return respond({ status: "ok" });
}
