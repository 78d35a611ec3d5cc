import Link from "next/link";
import type { ReactNode } from "react";
import { Section } from "@/app/_ui/common/page-parts";
import { MODULES } from "@/lib/rulesets/registry";

const LINKS = [
  {
    href: "/games/time-conquistadors",
    name: "Time Conquistadors",
    about: "Fight a one-off battle between the ship’s force and the legions.",
  },
  ...MODULES.map(({ id, name, about }) => ({ href: `/games/${id}`, name, about })),
  { href: "/odds", name: "Odds", about: "Exact chances from each of these games, as charts that you can share." },
];

export function OneBattle(): ReactNode {
  return (
    <div id="games" className="mt-10">
      <Section title="Just one battle" aside="no campaign needed">
        <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {LINKS.map(({ href, name, about }) => (
            <li key={href}>
              <Link href={href} prefetch={false} className="card block h-full p-3 hover:bg-glow">
                <span className="display block text-2xl leading-tight">{name}</span>{" "}
                <span className="hint">{about}</span>
              </Link>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
