import { takeSeat } from "./access";
import { gameRoute, type Route } from "./api";
import { theHost } from "./host";
import { credentialsOf } from "./http";
import type { Collection } from "./kinds";

export function seatRoute(collection: Collection): Route<{ id: string; role: string }> {
  return gameRoute(collection, (visit, request, { role }) => {
    const { bearer, browser } = credentialsOf(request);
    return takeSeat(theHost(), visit, bearer ? undefined : browser, role);
  });
}
