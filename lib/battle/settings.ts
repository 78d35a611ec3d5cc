interface Labelled {
  label: string;
  /** The heading that it stands under in the form. */
  group?: string;
  hint?: string;
}

export interface NumberSetting extends Labelled {
  kind: "number";
  min: number;
  max: number;
}

export interface SwitchSetting extends Labelled {
  kind: "switch";
}

export interface ChoiceSetting<Option extends string = string> extends Labelled {
  kind: "choice";
  options: Record<Option, string>;
}

/** One of our rulings that a GM may change. */
export type Setting = NumberSetting | SwitchSetting | ChoiceSetting;

/** A table with an entry for each of `Values`, so that no ruling can be left out of the form. */
export type Settings<Values> = {
  [Key in keyof Values]: [Values[Key]] extends [number]
    ? NumberSetting
    : [Values[Key]] extends [boolean]
      ? SwitchSetting
      : ChoiceSetting<Values[Key] & string>;
};

export function numberSetting(group: string, label: string, min: number, max: number, hint?: string): NumberSetting {
  return { kind: "number", group, label, min, max, hint };
}
