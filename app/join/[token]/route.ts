import { NextResponse } from "next/server";
import { isSecret, newSecret } from "@/lib/server/access/random";
import { BROWSER_COOKIE, join } from "@/lib/server/access/seats";
import { pagePathOf } from "@/lib/server/games/deciders";
import { theHost } from "@/lib/server/host";
import { withStorageFaults } from "@/lib/server/http/api";
import { credentialsOf, originAskedFor } from "@/lib/server/http/messages";

// Browsers keep a cookie for 400 days at most.
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** A relative address, since the server does not know the name that it was reached by. */
function redirect(page: string): NextResponse {
  return new NextResponse(null, { status: 303, headers: { Location: page, "Cache-Control": "no-store" } });
}

export const GET = withStorageFaults<{ token: string }>(async (request, { params }) => {
  const known = credentialsOf(request).browser;
  const browser = isSecret(known) ? known : newSecret();
  const asked = originAskedFor(request.headers);
  const game = join(theHost(), browser, (await params).token, asked);
  if (!game) return redirect("/no-such-link");
  const response = redirect(pagePathOf(game.decider.id, game.id));
  // Phones on a club's network use plain http, where a Secure cookie would be dropped.
  const secure = asked.protocol === "https:";
  response.cookies.set(BROWSER_COOKIE, browser, { httpOnly: true, sameSite: "lax", secure, maxAge: COOKIE_SECONDS });
  return response;
});
