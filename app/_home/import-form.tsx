"use client";

import type { ReactNode } from "react";
import { CreateForm } from "@/app/_ui/common/create-form";
import { FileField } from "@/app/_ui/common/fields";

export function ImportForm({ needsKey }: { needsKey: boolean }): ReactNode {
  return (
    <CreateForm
      url="/api/v1/import"
      submit="Import it"
      main={false}
      needsKey={needsKey}
      read={(form) => form.get("file") as File}
    >
      <FileField label="An exported campaign or battle" name="file" accept=".json" required />
    </CreateForm>
  );
}
