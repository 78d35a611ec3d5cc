/** What the host would type, going by how they started the app. */
export function commandToRun(words: string): string {
  return process.env.npm_lifecycle_event === "start" ? `npm start -- ${words}` : `time-conquistadors ${words}`;
}
