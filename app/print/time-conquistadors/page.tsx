import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ConquistadorsReference } from "@/app/_ui/rulesets/time-conquistadors/printed-rules";
import { HOUSE_RULES } from "@/lib/campaign/house-rules";
import { UNIT_TYPES } from "@/lib/rulesets/time-conquistadors/unit-types";

export const metadata: Metadata = { title: "The rules on one page" };

export default function Reference(): ReactNode {
  return <ConquistadorsReference back="/games/time-conquistadors" rules={HOUSE_RULES} types={UNIT_TYPES} />;
}
