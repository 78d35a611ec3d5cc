/** Battles go by number, so a form knows the address of the one that it is about to make. */
export function battlePage(home: string, number: number): string {
  return `${home}/battles/${number}`;
}
