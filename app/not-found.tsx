import type { ReactNode } from "react";
import { ErrorPage } from "./_ui/common/page-parts";

export default function NotFound(): ReactNode {
  return (
    <ErrorPage title="Nothing here for this browser">
      <p>
        Either this page does not exist, or it belongs to a game that this browser has not joined. Ask the GM for your
        link, and open it here.
      </p>
      <p>
        If you are the GM and have lost yours, run <code className="font-semibold">time-conquistadors links</code> on
        the computer that keeps the campaign. In a checkout, that is{" "}
        <code className="font-semibold">npm start -- links</code>.
      </p>
    </ErrorPage>
  );
}
