import type { Metadata } from "next";
import Link from "next/link";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { Masthead } from "@/app/_ui/common/masthead";
import { Page, PageTitle } from "@/app/_ui/common/page-parts";
import { Credits } from "@/app/_ui/rulesets/time-conquistadors/credits";
import { needsCreateKey } from "@/lib/server/create-gate";
import { OneOffForm } from "./one-off-form";

export const metadata: Metadata = { title: "A one-off battle" };

export default async function OneOffSetUp(): Promise<ReactNode> {
  // The create key is the running server's, not the build's.
  await connection();
  return (
    <>
      <Masthead />
      <Page>
        <PageTitle above="Each scenario’s armies are ready below. Change them if you like." title="A one-off battle">
          <Link prefetch={false} href="/print/time-conquistadors" className="button button-quiet">
            Print the rules
          </Link>
        </PageTitle>
        <OneOffForm needsKey={needsCreateKey()} />
        <Credits />
      </Page>
    </>
  );
}
