import type { Element } from "hast";
import { type Child, h } from "hastscript";
import { GM, type Role } from "@/lib/battle/battle";
import { type Side, SIDE_TITLES, SIDES } from "@/lib/rulesets/time-conquistadors/constants";
import { figuresOf, specialRulesOf } from "@/lib/rulesets/time-conquistadors/unit-card";
import { byId } from "@/lib/util/lists";
import { formatNumber, listed } from "@/lib/util/words";
import { type Campaign, inBattleOrder, isWaiting, livingUnits } from "../campaign";
import { type Block, CREDITS, type PhotoSource } from "../chronicle/document";
import { elementOf, htmlPage } from "../chronicle/export-formats";
import { paragraph } from "../chronicle/phrasing";
import { fightTitle } from "../fights/fights";
import { describeAnswerAhead } from "../interval/answer-words";
import { bestTarget } from "../interval/computer";
import { honoursToGive } from "../interval/honours";
import { openInterval, waitingEvents } from "../interval/interval";
import { describeOrder, orderTitle } from "../interval/interval-words";
import { orderChoices } from "../interval/order-choices";
import { textOfEvent } from "../interval/story-events";
import { describeYield } from "../interval/town-yields";
import { attackArrows, describeHoldings, drawMap } from "../map/drawing";
import { decidedTown, describeWay, marchTo, nextTown } from "../map/march";
import { describeMissionAt, describeNextAttack } from "../map/next-attack";
import { yieldOf } from "../map/towns";
import { openTowns, verdictHeadline, verdictOf } from "../map/verdict";
import { ownAndRest } from "../players";
import { currentReadiness } from "../roster/current-readiness";
import { limitsOf, whereabouts } from "../roster/glance";
import type { Offer, Player, Unit } from "../schemas";
import { gaugesOf } from "../stores/stores";
import { decisionsOwed, isAwaitedIn, type OwedDecision } from "../waiting";
import { progressOf } from "./dispatch";
import { comingEvening, eveningAndPlace, realDayAt, realDayInWords } from "./real-dates";

const STYLE = `
body { font: 1rem/1.4 system-ui, sans-serif }
header { background: var(--color-ink); color: var(--color-card); border-bottom: 6px solid var(--color-attention) }
header div { max-width: 44rem; margin: auto; padding: .75rem 1rem .25rem; overflow-wrap: anywhere }
header p, h1 { margin: 0 }
h1 { font-size: 2.25rem }
nav { display: flex; flex-wrap: wrap; gap: 0 1.25rem }
nav a { color: inherit; line-height: 2.75rem }
main { padding-top: 0 }
h2 { margin: 1.2em 0 .4em }
p, ul { margin: .4em 0 }
summary { padding: .7rem 0; font-weight: 600; cursor: pointer }
mark, .notice { background: var(--color-glow); color: inherit }
.notice { margin: .75rem 0; padding: .5rem .75rem; border-left: 4px solid var(--color-attention) }
.decision, .unit { margin: .5rem 0; padding: .4rem .75rem; border: 1px solid var(--color-line); background: var(--color-card) }
.decision summary { padding: .3rem 0 }
.decision ul { padding-left: 1.1rem }
.decision li { margin: .4em 0 }
.unit p { margin: .15em 0; font-size: .875rem }
.unit h3, .store p { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 .75rem; margin: 0; font-size: 1rem }
.republic h3 { color: var(--color-republic) }
.rome h3 { color: var(--color-rome); font-family: Georgia, serif }
.unit h3 span { color: var(--color-ink); font: .875rem/1.6 system-ui, sans-serif }
.unit i.box { display: inline-block; width: .6em; height: .6em; margin-left: .2em; border: 1.5px solid }
.unit i.left { background: currentColor }
dl { display: grid; grid-template-columns: repeat(5, 1fr); margin: .2em 0; text-align: center }
dt { font-size: .75rem; color: var(--color-muted) }
dd, .store b { margin: 0; font: 700 1.3rem/1.1 "Barlow Condensed", "Arial Narrow", sans-serif }
dd s { font-size: 1rem; color: var(--color-muted) }
.store div { height: .7rem; margin: .15rem 0 .6rem; background: var(--color-well) }
.store div div { margin: 0; background: var(--color-republic) }
.store.low div div { background: var(--color-attention) }
article { font-family: Georgia, serif; line-height: 1.55 }
article h2 { font-size: 1.25rem; border-width: 1px }
`;

/** Whose page it is. */
export interface Reader {
  role: Role;
  player?: Pick<Player, "id" | "name">;
}

export function readerName({ role, player }: Reader): string {
  const side = SIDES.find((one) => one === role);
  return player?.name ?? (side ? SIDE_TITLES[side] : role === GM ? "The GM" : "A spectator");
}

const folded = (summary: string, content: Child): Element => h("details", h("summary", summary), content);

function section(id: string, title: string, ...content: Child[]): Element {
  return h("section", { id }, h("h2", title), ...content);
}

function unitCard(campaign: Campaign, unit: Unit): Element {
  const readiness = currentReadiness(campaign, unit);
  const { profile, today, hits, costs } = readiness;
  const cut = new Map(figuresOf(today));
  const left = Math.max(0, profile.strength - hits);
  const boxes = Array.from({ length: profile.strength }, (_, place) => h(place < left ? "i.box.left" : "i.box"));
  const limits = limitsOf(readiness).join(" ");
  return h(
    `div.unit.${unit.side}`,
    h("h3", h("bdi", unit.name), h("span", `${left} of ${profile.strength} left `, boxes)),
    h(
      "p.aside",
      paragraph(`${profile.name}${unit.commander ? `, led by ${unit.commander}` : ""}.`, whereabouts(campaign, unit)),
    ),
    h(
      "dl",
      figuresOf(profile).map(([label, value]) =>
        h("div", h("dt", label), h("dd", cut.get(label) === value ? null : [h("s", value), " "], cut.get(label))),
      ),
    ),
    specialRulesOf(profile).map(([name, rule]) => h("p", name ? [h("b", name), `: ${rule}.`] : h("i", rule))),
    costs ? h("p.aside", costs) : null,
    limits ? h("p", h("mark", limits)) : null,
  );
}

function units(campaign: Campaign, { role, player }: Reader): Child[] {
  const cards = (army: Unit[]): Child =>
    army.length > 0 ? army.map((unit) => unitCard(campaign, unit)) : h("p", "No unit is in the field.");
  const fold = (title: string, army: Unit[]): Child => folded(`${title} (${army.length})`, cards(army));
  const [first, second] = role === "rome" ? (["rome", "republic"] as const) : SIDES;
  const [own, rest] = ownAndRest(campaign, first, player?.id);
  return [
    cards(own.length > 0 ? own : rest),
    own.length > 0 && rest.length > 0 ? fold("The rest of the side", rest) : null,
    fold(`${SIDE_TITLES[second]}’s units`, inBattleOrder(campaign, livingUnits(campaign, second))),
  ];
}

const option = (name: string, words: string): Element => h("li", h("b", name), words && `. ${words}`);

function offerOption(campaign: Campaign, offer: Offer): Element {
  if (offer.kind === "locals")
    return option(offer.types.map((id) => byId(campaign.types, id).name).join(" or "), "Offered by the local people.");
  const words = offer.status === "open" ? "It offers to come over." : "It routed, and may change sides.";
  return option(byId(campaign.units, offer.unitId).name, words);
}

/** What there is to choose from, so that it can be thought over at home. */
function optionsFor(campaign: Campaign, side: Side, { kind }: OwedDecision): Child {
  switch (kind) {
    case "orders":
      return h(
        "ul",
        orderChoices(campaign, side).map(({ order, targets, whyNot }) => {
          const given = !whyNot && { order, target: bestTarget(campaign, order, targets) };
          return given ? option(orderTitle(campaign, given), describeOrder(campaign, given)) : null;
        }),
      );
    case "event":
      return waitingEvents(campaign)
        .filter(({ event }) => event.side === side)
        .flatMap((drawn) => [
          h("p", h("b", `${drawn.event.title}. `), textOfEvent(campaign, drawn)),
          h(
            "ul",
            ([0, 1] as const).map((answer) =>
              option(drawn.event.answers[answer].label, describeAnswerAhead(campaign, drawn, answer)),
            ),
          ),
        ]);
    case "offers":
      return h(
        "ul",
        campaign.offers.filter(isWaiting).map((offer) => offerOption(campaign, offer)),
      );
    case "town":
      return h(
        "ul",
        openTowns(campaign).map((town) => {
          const [march, gives] = [side === "republic" && marchTo(campaign, town), yieldOf(campaign, town)];
          const way = march && `It is ${describeWay(march)}, for ${march.fuel} fuel a vehicle.`;
          const reward = gives && `While the Republic holds it: ${describeYield(campaign, gives)}.`;
          return option(town, paragraph(way, describeMissionAt(campaign, town), reward));
        }),
      );
  }
}

function decisions(campaign: Campaign, side: Side, { role, player }: Reader): Element[] {
  const label = (words: string): string => (role === side ? words : `${SIDE_TITLES[side]}: ${words.toLowerCase()}`);
  const card = (words: string, content: Child): Element => h("details.decision", h("summary", label(words)), content);
  const tables = campaign.openFights.filter((fight) => isAwaitedIn(campaign, fight, side, player?.id));
  const given = openInterval(campaign)?.given[side] ?? [];
  return [
    ...tables.map((fight) =>
      h("p.decision", h("b", `${label("Your move")}. `), `${fightTitle(fight)} stands at turn ${fight.state.turn}.`),
    ),
    ...decisionsOwed(campaign, side).map((owed) => card(owed.prompt, optionsFor(campaign, side, owed))),
    ...honoursToGive(campaign, side).map((honour) =>
      card("Honour a unit", h("p", `One of ${listed(honour.units.map(({ name }) => name))}.`)),
    ),
    // Folded, so that a preview in a chat does not show them.
    ...given.map((one) =>
      card(
        "An order given, and still secret",
        h("ul", option(orderTitle(campaign, one), describeOrder(campaign, one))),
      ),
    ),
  ];
}

/** The cards below have this battle's figures, so a town that is only suggested is named as such. */
function nextBattle(campaign: Campaign): Element {
  const town = nextTown(campaign);
  const mission = describeMissionAt(campaign, town);
  const lead = town && decidedTown(campaign) === null ? `If it picks ${town}:` : "The mission:";
  return h("p", paragraph(describeNextAttack(campaign), mission && `${lead} ${mission}`));
}

function waits(campaign: Campaign, reader: Reader): Child {
  const verdict = campaign.openFights.length === 0 && verdictOf(campaign);
  if (verdict) return h("p", `${verdictHeadline(verdict)}. ${verdict.why}`);
  const sides = SIDES.filter((side) => reader.role === side || reader.role === GM);
  const cards = sides.flatMap((side) => decisions(campaign, side, reader));
  return [
    campaign.openFights.length === 0 ? nextBattle(campaign) : null,
    ...cards,
    h("p.aside", cards.length > 0 ? "Think it over here, and enter it in the app." : "Nothing waits for you."),
  ];
}

function stores(campaign: Campaign): Child {
  return gaugesOf(campaign).map(({ name, held, cargo, share, isLow }) =>
    h(
      isLow ? "div.store.low" : "div.store",
      h(
        "p",
        h("span", name, isLow ? [" ", h("mark", "low")] : null),
        " ",
        h("span", h("b", formatNumber(held)), ` of ${formatNumber(cargo)}`),
      ),
      h("div", h("div", { style: `width: ${Math.round(100 * share)}%` })),
    ),
  );
}

function map(campaign: Campaign): Element {
  const arrows = attackArrows(campaign);
  const caption = paragraph(describeHoldings(campaign), arrows.length > 0 && "A dashed line is an attack.");
  return h("figure.map", drawMap(campaign, arrows), h("figcaption", caption));
}

interface Contents {
  /** As the reader may see it. */
  campaign: Campaign;
  reader: Reader;
  story: readonly Block[];
  photo: PhotoSource;
  /** Rules that embed the lettering. */
  fontFaces: string;
  now: number;
}

/** One seat's page, to read with the server off. */
export function takeHomePage({ campaign, reader, story, photo, fontFaces, now }: Contents): string {
  const saved = realDayInWords(realDayAt(campaign, now));
  const evening = comingEvening(campaign, now);
  const hasMap = campaign.rules.map;
  const links = { units: "Units", stores: "Stores", ...(hasMap && { map: "Map" }), story: "Story" };
  const isPlayer = SIDES.some((side) => side === reader.role);
  const header = h(
    "div",
    h("p", campaign.name),
    h("h1", readerName(reader)),
    h("p", `As it stood on ${saved}. ${progressOf(campaign)}.`),
    h(
      "nav",
      Object.entries(links).map(([id, words]) => h("a", { href: `#${id}` }, words)),
    ),
  );
  const main = h(
    "main",
    reader.role === GM ? h("p.notice", "This copy holds both sides’ secrets. Keep it out of the club’s chat.") : null,
    evening && h("p.notice", h("b", "Next evening: "), `${eveningAndPlace(campaign, evening)}.`),
    section("waiting", "What waits", waits(campaign, reader)),
    section("units", isPlayer ? "Your units" : "The Republic’s units", ...units(campaign, reader)),
    section("stores", "The Republic’s stores", stores(campaign)),
    hasMap ? section("map", "The map", map(campaign)) : null,
    section(
      "story",
      "The story so far",
      h(
        "article",
        story.map((block) => elementOf(block, photo)),
      ),
    ),
    h("p.aside", CREDITS),
  );
  return htmlPage(`${campaign.name}: ${readerName(reader)}, ${saved}`, [h("header", header), main], fontFaces + STYLE);
}
