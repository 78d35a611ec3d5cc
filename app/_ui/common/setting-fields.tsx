import type { ReactNode } from "react";
import type { Setting, Settings } from "@/lib/battle/settings";
import { Checkbox, NumberField, Select } from "./fields";
import { numberIn, textIn } from "./form-data";

export function SettingField({ name, setting, value }: { name: string; setting: Setting; value: unknown }): ReactNode {
  const { label, hint } = setting;
  if (setting.kind === "number") {
    return <NumberField {...{ name, label, hint }} min={setting.min} max={setting.max} defaultValue={Number(value)} />;
  }
  return (
    <div className="col-span-full">
      {setting.kind === "switch" ? (
        <Checkbox name={name} defaultChecked={Boolean(value)}>
          {label} {hint && <span className="hint">({hint})</span>}
        </Checkbox>
      ) : (
        <Select {...{ name, label, hint }} options={setting.options} defaultValue={String(value)} />
      )}
    </div>
  );
}

interface Props {
  settings: Readonly<Record<string, Setting>>;
  values: object;
  group: string;
}

export function SettingFields({ settings, values, group }: Props): ReactNode {
  const current = new Map(Object.entries(values));
  return Object.entries(settings)
    .filter(([, setting]) => setting.group === group)
    .map(([name, setting]) => <SettingField key={name} name={name} setting={setting} value={current.get(name)} />);
}

export function settingsIn<Values>(form: FormData, settings: Settings<Values>): Values {
  const read = ([name, { kind }]: [string, Setting]): [string, unknown] => {
    if (kind === "switch") return [name, form.has(name)];
    return [name, kind === "number" ? numberIn(form, name) : textIn(form, name)];
  };
  return Object.fromEntries(Object.entries<Setting>(settings).map(read)) as Values;
}
