/** A side's paint on the table, which is always light, and its lettering on the page, which may be dark. */
export const COLOURS = {
  purple: { ink: "#55286b", lettering: "text-republic" },
  blue: { ink: "#1c4587", lettering: "text-blue-side" },
  red: { ink: "#a23b1e", lettering: "text-rome" },
} as const;

export type Colours = readonly [keyof typeof COLOURS, keyof typeof COLOURS];

/** By the place of the side among the two. Unless a game says otherwise, they are the Republic's and Rome's. */
export function colourOf(seat: number, [first, second]: Colours = ["purple", "red"]): (typeof COLOURS)[Colours[0]] {
  return COLOURS[seat === 0 ? first : second];
}
