import Link from "next/link";
import type { ReactNode } from "react";
import { CommandsProvider } from "@/app/_ui/common/commands";
import { Masthead, Page, PageTitle } from "@/app/_ui/common/page-parts";
import { SeatTools } from "@/app/_ui/common/seat-tools";
import { SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import type { FightView } from "@/lib/server/games/fight-view";
import { AddPlayerForm } from "./add-player";
import type { CampaignVisit } from "./visit";

const TABS = {
  "War room": "",
  Roster: "/roster",
  Battles: "/battles",
  Stores: "/stores",
  Chronicle: "/chronicle",
  Rules: "/rules",
  Share: "/share",
};

interface Props {
  visit: CampaignVisit;
  tab: keyof typeof TABS;
  /** On the page of a fight under way. */
  fight?: FightView | null;
  children: ReactNode;
}

/** Each page draws its own frame, so that Undo always acts on the version that the page shows. */
export function Frame({ visit, tab, fight, children }: Props): ReactNode {
  const { role, player } = visit.seat;
  const side = SIDES.find((one) => one === role);
  const nav = (
    <nav
      aria-label="Campaign"
      className="flex flex-wrap justify-between max-lg:order-last max-lg:-mt-2 max-lg:w-full sm:justify-start sm:gap-x-5 xl:gap-x-6"
    >
      {Object.entries(TABS).map(([name, path]) => (
        <Link
          key={name}
          href={visit.home + path}
          prefetch={false}
          aria-current={name === tab ? "page" : undefined}
          className="flex min-h-11 min-w-11 shrink-0 items-center justify-center text-[0.95rem] whitespace-nowrap decoration-attention decoration-3 underline-offset-6 hover:underline aria-[current]:font-semibold aria-[current]:underline max-sm:font-display max-sm:font-bold max-sm:tracking-wide sm:text-base"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
  return (
    <CommandsProvider seat={visit.seat} fight={fight}>
      <Masthead
        nav={nav}
        tools={<SeatTools>{side && !player && <AddPlayerForm side={side} label="Add your name" />}</SeatTools>}
      />
      <Page>{children}</Page>
    </CommandsProvider>
  );
}

export function GmOnly({ visit, tab }: Omit<Props, "children">): ReactNode {
  return (
    <Frame visit={visit} tab={tab}>
      <PageTitle title="This page is the GM’s" />
      <Link href={visit.home} className="button button-main">
        To the war room
      </Link>
    </Frame>
  );
}
