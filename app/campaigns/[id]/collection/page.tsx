import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Catalogue } from "@/app/_ui/campaign/collection/catalogue";
import { Frame } from "@/app/_ui/campaign/frame";
import { type CampaignPage, visitCampaign } from "@/app/_ui/campaign/visit";
import { Dialog } from "@/app/_ui/common/dialog";
import { PageTitle } from "@/app/_ui/common/page-parts";
import { owned } from "@/lib/campaign/roster/collection";
import { CollectionForm } from "./collection-form";
import { UnitTypeForm } from "./unit-type-form";

export const metadata: Metadata = { title: "Collection" };

export default async function CollectionPage(props: CampaignPage): Promise<ReactNode> {
  const visit = await visitCampaign(props);
  const { campaign, isGm } = visit;
  return (
    <Frame visit={visit} tab="Roster">
      <PageTitle above={campaign.name} title={isGm ? "What do you own?" : "The club’s collection"}>
        {isGm && (
          <Dialog opener="Add a unit type" title="Add a unit type">
            <UnitTypeForm campaign={campaign} />
          </Dialog>
        )}
      </PageTitle>
      {isGm ? (
        <CollectionForm campaign={campaign} />
      ) : (
        <Catalogue
          types={campaign.types.filter(
            ({ id }) => owned(campaign, id) > 0 || campaign.units.some(({ type }) => type === id),
          )}
          formula={campaign.pointsFormula}
          countOf={({ id }) => owned(campaign, id)}
        />
      )}
    </Frame>
  );
}
