/** In the time zone of the computer that runs the app, such as “5 Mar 2026, 19:04”. */
export function dateAndTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}
