import { headers } from "next/headers";
import type { ReactNode } from "react";
import { needsCreateKey, whyNoImportFromHere } from "@/lib/server/access/create-key";
import { gamesOfThisBrowser } from "@/lib/server/http/pages";
import { ImportForm, LandingForm, NewCampaignForm } from "./_home/forms";
import { OneBattle } from "./_home/one-battle";
import { Poster } from "./_home/poster";
import { YourGames } from "./_home/your-games";
import { CreateForm } from "./_ui/common/create-form";
import { Masthead, Page, Section } from "./_ui/common/page-parts";
import { Credits } from "./_ui/rulesets/time-conquistadors/credits";

export default async function Home(): Promise<ReactNode> {
  const games = await gamesOfThisBrowser();
  const needsKey = needsCreateKey();
  const noImport = whyNoImportFromHere(await headers());
  return (
    <>
      <Masthead
        tools={
          <a href="#games" className="button button-quiet no-underline hover:bg-white/15">
            Just one battle
          </a>
        }
      />
      <Page>
        <YourGames games={games} />
        <div className="mb-10 grid items-center gap-x-12 gap-y-5 md:grid-cols-[1fr_minmax(0,32rem)]">
          <div>
            <p className="display text-lg tracking-widest text-republic">Valencia, 23 July 1938</p>
            <h1 className="display text-5xl leading-[0.95] sm:text-7xl">The ship never reached Barcelona</h1>
            <p className="mt-2 font-roman text-lg font-bold text-rome sm:text-2xl">Hispania Citerior, 63 BC</p>
            <p className="mt-4 max-w-xl text-lg">
              Two tanks, two guns and a few platoons face the legions, and not one shell will ever be replaced. Win
              Iberians and Romans over before the stores run dry. This app keeps the campaign’s books and resolves its
              battles, beside your miniatures or on screen against the computer.
            </p>
            {/* It is for a stranger, who would not have the key. */}
            {!needsKey && (
              <div className="mt-5 max-w-xl">
                <LandingForm />
              </div>
            )}
          </div>
          <Poster />
        </div>
        <div className="grid items-start gap-x-10 gap-y-8 lg:grid-cols-[2fr_1fr]">
          <Section title="Start a campaign">
            <NewCampaignForm needsKey={needsKey} />
          </Section>
          <Section title="Look round first">
            <CreateForm url="/api/v1/campaigns/sample" submit="Open the sample" main={false} needsKey={needsKey}>
              <p>Your own copy of a campaign that is three battles in. Change whatever you like.</p>
            </CreateForm>
          </Section>
        </div>
        <OneBattle />
        <Section title="Bring one from another computer" className="mt-8 max-w-xl">
          {noImport ? <p>{noImport.detail}</p> : <ImportForm needsKey={needsKey} />}
        </Section>
        <Credits />
      </Page>
    </>
  );
}
