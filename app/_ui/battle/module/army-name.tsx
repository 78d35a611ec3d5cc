import { type KeyboardEvent, type ReactNode, use, useState } from "react";
import { CloseDialog } from "@/app/_ui/common/dialog";
import { Field } from "@/app/_ui/common/fields";
import { Problem } from "@/app/_ui/common/page-parts";
import type { Refusal } from "@/lib/util/refusal";

interface Props {
  initial?: string;
  submit: string;
  onName(name: string): Refusal | null;
  /** Another way to save, which needs no name. */
  instead?: { words: string; onPress(): Refusal | null };
}

/** The inside of a dialog that names an army. It is not a form, since it may be inside the one that begins a battle. */
export function ArmyName({ initial = "", submit, onName, instead }: Props): ReactNode {
  const closeDialog = use(CloseDialog);
  const [name, setName] = useState(initial);
  const [problem, setProblem] = useState<string | null>(null);

  function finish(refusal: Refusal | null): void {
    if (refusal) setProblem(refusal.detail);
    else closeDialog?.();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    finish(onName(name));
  }

  return (
    <div className="space-y-4">
      {instead && (
        <button type="button" className="button button-main w-full" onClick={() => finish(instead.onPress())}>
          {instead.words}
        </button>
      )}
      <Field
        label={instead ? "Or name a new army" : "Name"}
        data-focus-first
        value={name}
        onChange={({ target }) => setName(target.value)}
        onKeyDown={onKeyDown}
      />
      <Problem>{problem}</Problem>
      <button
        type="button"
        className={`button w-full ${instead ? "" : "button-main"}`}
        onClick={() => finish(onName(name))}
      >
        {submit}
      </button>
    </div>
  );
}
