import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EditorPage } from "../../_editor/editor-page";
import type { MissionPage } from "../../visit-mission";

export const metadata: Metadata = { title: "Edit a mission" };

export default function EditMission({ params }: MissionPage): ReactNode {
  return <EditorPage params={params} isCopy={false} />;
}
