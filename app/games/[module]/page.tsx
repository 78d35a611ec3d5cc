import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Masthead } from "@/app/_ui/common/masthead";
import { Page, PageTitle } from "@/app/_ui/common/page-parts";
import { findModule } from "@/lib/rulesets/registry";
import { needsCreateKey } from "@/lib/server/create-gate";
import { ModuleSetUp } from "./module-set-up";

interface Props {
  params: Promise<{ module: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: findModule((await params).module)?.name };
}

export default async function ModulePage({ params }: Props): Promise<ReactNode> {
  const { game, odds } = findModule((await params).module) ?? notFound();
  return (
    <>
      <Masthead />
      <Page>
        <PageTitle title={game.name}>
          <a href="#rules" className="button">
            Rules
          </a>
          {Object.entries({ "Print the rules": `/print/${game.id}`, ...game.printables }).map(([name, href]) => (
            <a key={href} href={href} className="button button-quiet max-sm:order-last">
              {name}
            </a>
          ))}
          {Object.keys(odds).length > 0 && (
            <Link href={`/odds/${game.id}`} className="button">
              Odds
            </Link>
          )}
        </PageTitle>
        <p className="max-w-3xl text-lg">{game.about}</p>
        <p className="hint mt-1 mb-8 max-w-3xl">
          {game.credit} This is an unofficial aid. A campaign’s GM can also play it as an episode, from the war room.
        </p>
        <ModuleSetUp moduleId={game.id} needsKey={needsCreateKey()} />
      </Page>
    </>
  );
}
