import type { ReactNode } from "react";
import { BattleLog } from "@/app/_ui/battle/battle-log";
import { CommandsProvider } from "@/app/_ui/common/commands";
import { Dialog } from "@/app/_ui/common/dialog";
import { ExportAndDelete } from "@/app/_ui/common/export-and-delete";
import { Masthead } from "@/app/_ui/common/masthead";
import { Page, Section } from "@/app/_ui/common/page-parts";
import { SeatTools } from "@/app/_ui/common/seat-tools";
import { ShareLinks } from "@/app/_ui/common/share-links";
import { GM } from "@/lib/battle/battle";
import type { Report } from "@/lib/battle/report";
import { invitations } from "@/lib/server/access/invitations";
import type { Seat } from "@/lib/server/http/pages";

interface Props {
  visit: { id: string; seat: Seat };
  log?: readonly Report[];
  over: boolean;
  rules: ReactNode;
  children: ReactNode;
}

const IN_MASTHEAD = "button-quiet no-underline hover:bg-white/15";

/** What surrounds any battle that has no campaign: its rules, its links and its log. */
export async function LoneFrame({ visit, log, over, rules, children }: Props): Promise<ReactNode> {
  const nav = (
    <div className="flex flex-wrap max-sm:order-last max-sm:-mt-2 max-sm:-ml-2 max-sm:w-full">
      <Dialog opener="Rules" title="The rules of this battle" className={IN_MASTHEAD} wide>
        {rules}
      </Dialog>
      <Dialog opener="Share" title="Links for other players" className={IN_MASTHEAD} wide>
        <ShareLinks {...await invitations(visit)} />
        {visit.seat.role === GM && (
          <Section title="Keep or move it" className="mt-6">
            <ExportAndDelete seat={visit.seat} noun="battle" />
          </Section>
        )}
      </Dialog>
      {log && (
        <a href="#log" className={`button ${IN_MASTHEAD}`}>
          Log
        </a>
      )}
    </div>
  );
  return (
    <CommandsProvider seat={visit.seat}>
      <Masthead nav={nav} tools={<SeatTools seat={visit.seat} />} />
      <Page>
        {children}
        <div id="log" className="mt-8">
          {log && <BattleLog log={log} latestFirst={!over} />}
        </div>
      </Page>
    </CommandsProvider>
  );
}
