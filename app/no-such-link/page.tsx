import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ErrorPage } from "@/app/_ui/common/page-parts";

export const metadata: Metadata = { title: "That link does not work" };

export default function NoSuchLink(): ReactNode {
  return (
    <ErrorPage title="That link does not work">
      <p>The GM may have replaced it, or it may have been cut short when it was copied. Ask the GM for it again.</p>
    </ErrorPage>
  );
}
