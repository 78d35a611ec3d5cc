import type { ComponentProps, ReactNode } from "react";

interface Labelled {
  label: string;
  hint?: string;
}

function Label({ label, hint, children }: Labelled & { children: ReactNode }): ReactNode {
  return (
    <label className="flex flex-col justify-end gap-0.5">
      <span className="text-sm leading-tight">
        <span className="font-semibold">{label}</span> {hint && <span className="text-muted">({hint})</span>}
      </span>
      {children}
    </label>
  );
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Label label={label} hint={hint}>
      <input className="input" autoComplete="off" {...input} />
    </Label>
  );
}

export function TextArea({ label, hint, ...area }: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Label label={label} hint={hint}>
      <textarea className="input py-2" {...area} />
    </Label>
  );
}

export function NumberField(props: Labelled & ComponentProps<"input">): ReactNode {
  return <Field type="number" inputMode="numeric" min={0} required {...props} />;
}

/** Each option's value and its words. */
export type Options = Readonly<Record<string, string>>;

export function optionsOf(items: readonly { id: string; name: string }[]): Map<string, string> {
  return new Map(items.map(({ id, name }) => [id, name]));
}

export function Select({
  label,
  hint,
  options,
  ...select
}: Labelled & ComponentProps<"select"> & { options: Options | Map<string, string> }): ReactNode {
  return (
    <Label label={label} hint={hint}>
      <select className="input" {...select}>
        {(options instanceof Map ? [...options] : Object.entries(options)).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </Label>
  );
}

export function Checkbox({ children, className = "", ...input }: ComponentProps<"input">): ReactNode {
  return (
    <label className={`flex min-h-11 items-center gap-2.5 ${className}`}>
      <input type="checkbox" {...input} />
      <span className="min-w-0 grow">{children}</span>
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  legend: string;
  name: string;
  options: Readonly<Record<Value, string>>;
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
              defaultChecked={value === initial}
              required
              onChange={onChoose && (() => onChoose(value))}
            />
            {options[value]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function FileField(props: Labelled & ComponentProps<"input">): ReactNode {
  const look =
    "file:mr-3 file:min-h-11 file:cursor-pointer file:border file:border-muted file:bg-card file:px-3 file:font-semibold";
  return <Field type="file" className={`min-h-12 w-full min-w-0 ${look}`} {...props} />;
}
