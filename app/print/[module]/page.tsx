import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { findModule } from "@/lib/rulesets/registry";
import { WithKeptTables } from "./with-kept-tables";

export const metadata: Metadata = { title: "The rules on one page" };

export default async function Reference({ params }: { params: Promise<{ module: string }> }): Promise<ReactNode> {
  const { id } = findModule((await params).module) ?? notFound();
  return <WithKeptTables moduleId={id} />;
}
