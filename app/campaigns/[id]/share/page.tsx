import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DispatchLink, TakeHome } from "@/app/_ui/campaign/evenings/evenings";
import { Frame } from "@/app/_ui/campaign/frame";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { PageTitle, Section } from "@/app/_ui/common/page-parts";
import { ExportAndDelete } from "@/app/_ui/common/seat-tools";
import { ShareLinks } from "@/app/_ui/common/share-links";
import { invitations } from "@/lib/server/access/invitations";
import { Players } from "./players";

export const metadata: Metadata = { title: "Share" };

function Links({ links }: { links: Record<string, string> }): ReactNode {
  return (
    <ul>
      {Object.entries(links).map(([words, href]) => (
        <li key={href}>
          <a href={href} className="link flex min-h-11 items-center">
            {words}
          </a>
        </li>
      ))}
    </ul>
  );
}

export default async function Share(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { home, seat } = visit;
  return (
    <Frame visit={visit} tab="Share">
      <PageTitle above={visit.campaign.name} title="Share">
        <a href={`${home}/screen`} className="button">
          Big screen
        </a>
        <DispatchLink visit={visit} />
        {!visit.isGm && <TakeHome visit={visit} />}
      </PageTitle>
      <ShareLinks {...await invitations(visit)}>{visit.isGm && <Players visit={visit} />}</ShareLinks>
      <p className="hint mt-2 print:hidden">
        For a display in the room, open the spectator’s link on it, then Share, then Big screen.
      </p>
      <div className="mt-8 grid items-start gap-x-10 gap-y-8 md:grid-cols-2 xl:grid-cols-4 print:hidden">
        <Section title="Print">
          <Links
            links={{
              "Roster cards": `${home}/print/roster`,
              "A battle sheet": `${home}/print/battle-sheet`,
              "The rules on one page": `${home}/print/reference`,
            }}
          />
        </Section>
        <Section title="Spreadsheets">
          <Links
            links={{ "The roster, as CSV": `${seat.api}/roster.csv`, "The ledger, as CSV": `${seat.api}/ledger.csv` }}
          />
        </Section>
        {visit.isGm && (
          <Section title="Use its set-up again">
            <Links
              links={{
                "Start another campaign from it": `/new?from=${visit.id}`,
                "Save it as a template file": `${seat.api}/template`,
              }}
            />
            <p className="hint">
              A template has the miniatures, stocks, map and house rules, but no battle, link or secret.
            </p>
          </Section>
        )}
        {visit.isGm && (
          <Section title="Keep or move it">
            <ExportAndDelete noun="campaign" />
          </Section>
        )}
      </div>
    </Frame>
  );
}
