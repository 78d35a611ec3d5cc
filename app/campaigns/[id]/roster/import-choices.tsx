import type { ReactNode } from "react";
import { Select } from "@/app/_ui/common/fields";
import {
  type Choices,
  type Encoding,
  ENCODINGS,
  type Field,
  FIELDS,
  type Layout,
} from "@/lib/server/files/roster-import/choices";
import { counted } from "@/lib/util/words";

export type TypeNames = Readonly<Record<string, string>>;

interface ChoicesProps {
  layout: Layout;
  choices: Choices;
  onChoose(choices: Choices): void;
}

const FIELD_NAMES: Record<Field, string> = {
  name: "Name",
  type: "Type",
  quantity: "Quantity",
  side: "Side",
  status: "Status",
  hits: "Hits",
  commander: "Commander",
  hidden: "Hidden",
};

const [UNCHOSEN, NONE] = ["", "none"];
const TYPES_SHOWN = 50;

export function FileChoices({ layout: { encoding, sheets, sheet }, choices, onChoose }: ChoicesProps): ReactNode {
  return (
    <>
      {encoding && (
        <Select
          label="Encoding"
          hint="try another if the accents look wrong"
          options={ENCODINGS}
          value={choices.encoding ?? encoding}
          onChange={({ target }) => onChoose({ ...choices, encoding: target.value as Encoding })}
        />
      )}
      {sheets.length > 1 && (
        <Select
          label="Sheet"
          options={new Map(sheets.map((name) => [name, name]))}
          value={choices.sheet ?? sheet ?? ""}
          onChange={({ target }) => onChoose({ sheet: target.value, types: choices.types })}
        />
      )}
    </>
  );
}

export function ColumnChoices({ layout, choices, onChoose }: ChoicesProps): ReactNode {
  const columns = { ...layout.columns, ...choices.columns };
  const rows = layout.topRows.map(({ number, text }) => [String(number), `Row ${number}: ${text}`] as const);

  function optionsFor(field: Field): Map<string, string> {
    return new Map([
      ...(columns[field] === undefined ? [[UNCHOSEN, "Choose…"] as const] : []),
      ...layout.columnNames.map(({ index, name }) => [String(index), name] as const),
      ...(field === "type" ? [] : [[NONE, field === "name" ? "None: name by type" : "None"] as const]),
    ]);
  }

  return (
    <div className="grid grid-cols-2 gap-3 pb-2 *:min-w-0">
      <div className="col-span-2">
        <Select
          label="Headings"
          options={new Map([...rows, ["0", "There are none"]])}
          value={choices.headingRow ?? layout.headingRow}
          onChange={({ target }) => onChoose({ ...choices, headingRow: Number(target.value), columns: undefined })}
        />
      </div>
      {FIELDS.map((field) => (
        <Select
          key={field}
          label={`${FIELD_NAMES[field]} column`}
          options={optionsFor(field)}
          value={columns[field] === null ? NONE : (columns[field] ?? UNCHOSEN)}
          onChange={({ target: { value } }) =>
            onChoose({ ...choices, columns: { ...choices.columns, [field]: value === NONE ? null : Number(value) } })
          }
        />
      ))}
    </div>
  );
}

export function TypeChoices({ layout, choices, onChoose, typeNames }: ChoicesProps & { typeNames: TypeNames }): ReactNode {
  const chosen = new Map(Object.entries(choices.types ?? {}));
  return layout.unknownTypes.slice(0, TYPES_SHOWN).map(({ text, blank, rows }) => {
    const type = chosen.get(text);
    const leaveOut = rows > 1 ? "Leave these rows out" : "Leave this row out";
    return (
      <Select
        key={text}
        label={blank ? `The type of “${text}”` : `The type for “${text}”`}
        hint={rows > 1 ? counted(rows, "row") : undefined}
        options={{ ...(type === undefined && { [UNCHOSEN]: "Choose…" }), ...typeNames, [NONE]: leaveOut }}
        value={type === null ? NONE : (type ?? UNCHOSEN)}
        onChange={({ target: { value } }) =>
          onChoose({ ...choices, types: { ...choices.types, [text]: value === NONE ? null : value } })
        }
      />
    );
  });
}
