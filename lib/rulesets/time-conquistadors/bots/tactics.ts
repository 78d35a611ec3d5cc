/** The few numbers that make one way of playing differ from another. */
export interface Tactics {
  /** Guards go out to meet an enemy who is within this many inches of what they guard. */
  leash: number;
  /** The turns that it keeps in hand on its way to an objective. */
  slack: number;
  /** The least that a charge must be expected to gain. */
  caution: number;
  /** Whether shooters give ground to a charge that threatens. */
  evades: boolean;
  /** Whether an army with the better guns waits for the enemy to come. */
  waits: boolean;
  /** Which of several objectives it makes for, counting from the likeliest. */
  choice: number;
  /** It multiplies the price of ammunition. */
  thrift: number;
}

export const USUAL_TACTICS: Tactics = {
  leash: 9,
  slack: 2,
  caution: 0,
  evades: true,
  waits: true,
  choice: 0,
  thrift: 1,
};
