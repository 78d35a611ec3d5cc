"use client";

import { type ReactNode, use } from "react";
import { CommandButton } from "@/app/_ui/common/buttons";
import { CommandForm } from "@/app/_ui/common/command-form";
import { CloseDialog } from "@/app/_ui/common/dialog";
import { Field, textIn } from "@/app/_ui/common/fields";
import type { Evening } from "@/lib/campaign/evenings/schemas";
import { LIMITS } from "@/lib/util/limits";

/** By this device's clock, as its fields want it. */
function dayAndTime(instant: string): string[] {
  // Swedish dates are in the ISO order.
  return new Date(instant).toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short" }).split(" ");
}

function eveningIn(form: FormData): Evening {
  return {
    startsAt: new Date(`${form.get("day")}T${form.get("time")}`).toISOString(),
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    place: textIn(form, "place")?.trim() || undefined,
  };
}

/** The last evening's time and place are offered again. */
export function EveningForm({ last, isComing }: { last: Evening | null; isComing: boolean }): ReactNode {
  const closeDialog = use(CloseDialog) ?? undefined;
  const [day, time = "19:00"] = last ? dayAndTime(last.startsAt) : [];
  const callOff = (
    <CommandButton
      className="button-quiet"
      sends={{ type: "setNextEvening", evening: null }}
      options={{ anyVersion: true, onDone: closeDialog }}
    >
      Call it off
    </CommandButton>
  );
  return (
    <CommandForm
      submit="Set the evening"
      read={(form) => ({ type: "setNextEvening", evening: eveningIn(form) })}
      options={{ anyVersion: true }}
      beside={isComing && callOff}
    >
      <div className="grid grid-cols-[3fr_2fr] gap-3 *:min-w-0">
        <Field label="Day" name="day" type="date" max="2999-12-31" required defaultValue={isComing ? day : ""} />
        <Field label="Time" name="time" type="time" required defaultValue={time} />
      </div>
      <Field label="Place" hint="optional" name="place" maxLength={LIMITS.name} defaultValue={last?.place} />
    </CommandForm>
  );
}
