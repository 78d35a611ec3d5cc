/** Stated in docs/api.md. Each sits well above what a table of miniatures needs. */
export const LIMITS = {
  name: 120,
  reason: 500,
  stock: 1_000_000,
  countersOfAColour: 1_000,
  draw: 30,
  dice: 200,
  throws: 2_000,
  factor: 30,
  inches: 999,
  army: 100,
  roster: 1_000,
  unitTypes: 200,
  shockSteps: 100,
  battles: 2_000,
  commands: 200_000,
  requestBytes: 256 * 1024,
} as const;
