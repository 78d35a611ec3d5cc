import type { ReactNode } from "react";
import { Notice } from "@/app/_ui/common/page-parts";
import type { Campaign } from "@/lib/campaign/campaign";
import { lastBattleDecides } from "@/lib/campaign/fights/next-battle";
import { lastBattleTerms } from "@/lib/campaign/map/last-battle";
import { attacksLeft, describeVictoryCondition, verdictOf, whyVictoryIsGone } from "@/lib/campaign/map/verdict";
import { counted } from "@/lib/util/words";

function finalAssault({ held, results, rules }: Campaign): string {
  if (held.length > 0) return "The last battle is Rome’s assault.";
  return results.length < rules.battles - 1 ? "Rome will end with an assault, if there is a town to win back." : "";
}

/** BB-8 */
function LastBattle({ campaign }: { campaign: Campaign }): ReactNode {
  const { headline, terms } = lastBattleTerms(campaign);
  return (
    <details aria-label="The last battle" className="mt-3 border-t border-line">
      <summary className="disclosure py-1">
        <span>
          Battle {campaign.rules.battles} decides the campaign{" "}
          <span className="hint block font-normal">{headline}</span>
        </span>
      </summary>
      <dl className="space-y-1 pt-1 text-sm">
        {Object.entries(terms).map(([what, words]) => (
          <div key={what} className="*:inline">
            <dt className="font-semibold">{what}.</dt> <dd>{words}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** What it takes to win, and how that stands. */
export function Aim({ campaign }: { campaign: Campaign }): ReactNode {
  const { rules, held } = campaign;
  if (!rules.map || verdictOf(campaign)) return null;
  if (lastBattleDecides(campaign)) return <LastBattle campaign={campaign} />;
  const aim = `To win, the Republic must ${describeVictoryCondition(campaign)}.`;
  if (rules.victory === "battles") return <p className="hint mt-3">{aim}</p>;
  const attacks = attacksLeft(campaign);
  const words = `${aim} It holds ${held.length}, and has ${attacks === 0 ? "no attack" : `at most ${counted(attacks, "attack")}`} left. ${finalAssault(campaign)}`;
  const gone = whyVictoryIsGone(campaign);
  if (!gone) return <p className="hint mt-3">{words}</p>;
  return (
    <div className="mt-3">
      <Notice>
        <b className="font-semibold">Victory is out of reach.</b> {words} {gone} Under Rules, the GM can change the
        house rules so that the last battle decides, which gives the Republic a way back.
      </Notice>
    </div>
  );
}
