"use client";

import { type ComponentProps, type ReactNode, use, useLayoutEffect, useRef } from "react";
import { Clash, DraftContext, type DraftField } from "./draft";

interface Labelled {
  label: string;
  hint?: string;
}

interface BoundField<Value> extends DraftField<Value> {
  /** Only a form that edits something shows clashes in its plain fields. In others a default is just a suggestion. */
  editing: boolean;
}

/** In a DraftForm, the draft holds each field that has a name, and `saved` is what it shows until it is changed. */
function useBoundField<Value>(name: string | undefined, saved: Value): BoundField<Value> | null {
  const draft = use(DraftContext);
  return draft && name ? { ...draft.field(name, saved), editing: draft.editing } : null;
}

function Label({ label, hint, clash, children }: Labelled & { clash: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col justify-end has-data-clash:col-span-full">
      <label className="flex grow flex-col justify-end gap-0.5">
        <span className="text-sm leading-tight">
          <span className="font-semibold">{label}</span> {hint && <span className="text-muted">({hint})</span>}
        </span>
        {children}
      </label>
      {clash}
    </div>
  );
}

/** The props that tie a text control to its draft. */
function boundProps(bound: BoundField<string> | null): object | null {
  return (
    bound && {
      defaultValue: undefined,
      value: bound.value,
      onChange: ({ target }: { target: { value: string } }) => bound.set(target.value),
    }
  );
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  const storable = input.value === undefined && input.type !== "file" && input.type !== "password";
  const bound = useBoundField(storable ? input.name : undefined, String(input.defaultValue ?? ""));
  const element = useRef<HTMLInputElement>(null);
  const first = useRef(bound);
  // On a slow phone, typing can begin before the page's script has loaded.
  useLayoutEffect(() => {
    const typed = element.current;
    if (typed && typed.value !== typed.defaultValue) first.current?.set(typed.value);
  }, []);
  return (
    <Label label={label} hint={hint} clash={bound?.editing && <Clash field={bound} now={bound.saved} />}>
      <input ref={element} className="input" autoComplete="off" {...input} {...boundProps(bound)} />
    </Label>
  );
}

export function TextArea({ label, hint, ...area }: Labelled & ComponentProps<"textarea">): ReactNode {
  const bound = useBoundField(area.name, String(area.defaultValue ?? ""));
  const clash = bound?.editing && <Clash field={bound} now={bound.saved} both={`${bound.saved}\n\n${bound.value}`} />;
  return (
    <Label label={label} hint={hint} clash={clash}>
      <textarea className="input py-2" {...area} {...boundProps(bound)} />
    </Label>
  );
}

export function NumberField(props: Labelled & ComponentProps<"input">): ReactNode {
  return <Field type="number" inputMode="numeric" min={0} required {...props} />;
}

/** Each option's value and its words. */
type Options = Readonly<Record<string, string>>;

export function optionsOf(items: readonly { id: string; name: string }[]): Map<string, string> {
  return new Map(items.map(({ id, name }) => [id, name]));
}

interface SelectProps extends Labelled, ComponentProps<"select"> {
  options: Options | Map<string, string>;
  /** Its default is someone's choice, so it shows a clash even in a form that adds something. */
  watched?: boolean;
}

export function Select({ label, hint, options, watched, ...select }: SelectProps): ReactNode {
  const words = options instanceof Map ? options : new Map(Object.entries(options));
  const [firstValue = ""] = words.keys();
  const bound = useBoundField(
    select.value === undefined ? select.name : undefined,
    String(select.defaultValue ?? firstValue),
  );
  const clash = bound && (bound.editing || watched) && <Clash field={bound} now={words.get(bound.saved) ?? ""} />;
  return (
    <Label label={label} hint={hint} clash={clash}>
      <select className="input" {...select} {...boundProps(bound)}>
        {[...words].map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </Label>
  );
}

/** It has only two values, so it cannot clash. */
export function Checkbox({ children, className = "", ...input }: ComponentProps<"input">): ReactNode {
  const name = input.name && [input.name, input.value ?? []].flat().join(" ");
  const bound = useBoundField(input.checked === undefined ? name : undefined, input.defaultChecked ?? false);
  const props = bound && { defaultChecked: undefined, checked: bound.value, onChange: () => bound.set(!bound.value) };
  return (
    <label className={`flex min-h-11 items-center gap-2.5 ${className}`}>
      <input type="checkbox" {...input} {...props} />
      <span className="min-w-0 grow">{children}</span>
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  legend: string;
  name: string;
  options: Readonly<Record<Value, string>>;
  /** What is chosen until the user chooses. */
  initial?: NoInfer<Value>;
  onChoose?(value: NoInfer<Value>): void;
}

/** Radio buttons, big enough for a thumb. */
export function Choice<Value extends string>({
  legend,
  name,
  options,
  initial,
  onChoose,
}: ChoiceProps<Value>): ReactNode {
  const bound = useBoundField(name, initial);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-0.5 text-sm leading-tight font-semibold">{legend}</legend>
      <div className="flex flex-wrap gap-2">
        {(Object.keys(options) as Value[]).map((value) => (
          <label
            key={value}
            className="flex min-h-11 grow items-center gap-2 border border-muted bg-card px-3 has-checked:bg-glow has-checked:font-semibold"
          >
            <input
              type="radio"
              name={name}
              value={value}
              {...(bound ? { checked: value === bound.value } : { defaultChecked: value === initial })}
              required
              onChange={() => {
                bound?.set(value);
                onChoose?.(value);
              }}
            />
            {options[value]}
          </label>
        ))}
      </div>
      {bound?.editing && <Clash field={bound} now={initial ? options[initial] : ""} />}
    </fieldset>
  );
}

export function FileField(props: Labelled & ComponentProps<"input">): ReactNode {
  const look =
    "file:mr-3 file:min-h-11 file:cursor-pointer file:border file:border-muted file:bg-card file:px-3 file:font-semibold";
  return <Field type="file" className={`min-h-12 w-full min-w-0 ${look}`} {...props} />;
}

interface StepperProps {
  /** What is counted, for screen readers: "fire from 1st Platoon". */
  of: string;
  value: number;
  min?: number;
  max: number;
  step?: number;
  onChange(value: number): void;
}

export function Stepper({ of, value, min = 0, max, step = 1, onChange }: StepperProps): ReactNode {
  const look = "button border-muted w-11 border px-0 text-2xl";
  return (
    <span className="flex shrink-0 items-center">
      <button
        type="button"
        className={look}
        aria-label={`Less: ${of}`}
        disabled={value <= min}
        onClick={() => onChange(value - step)}
      >
        −
      </button>
      <output aria-label={of} className="figure w-9 text-center text-2xl">
        {value}
      </output>
      <button
        type="button"
        className={look}
        aria-label={`More: ${of}`}
        disabled={value >= max}
        onClick={() => onChange(value + step)}
      >
        +
      </button>
    </span>
  );
}

/** Undefined for a field that is blank, disabled or absent. */
export function textIn(form: FormData, name: string): string | undefined {
  const value = form.get(name);
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function numberIn(form: FormData, name: string): number | undefined {
  const text = textIn(form, name);
  return text === undefined ? undefined : Number(text);
}
