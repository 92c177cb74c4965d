const FORM_KEEP = 0.99;
/** How far the form may fall by bad luck alone. */
const PATIENCE = 6;
/** Real losses beyond these count against the form, each `PENALTY` times over. */
const FREE_LOSSES = 4;
const PENALTY = 6;
/** Old winnings excuse only so many new losses. */
const MOST_SAVED = 30;

/** Decides when the AI is being read, and should throw at random, which nobody can beat. */
export class Retreat {
  /** What the predictions have lately netted, or would have if they had been played. */
  private form = 0;
  /**
   * What they netted when they were played. Form alone is not enough: a player who reads the AI
   * cannot read its random throws, so form recovers in a retreat, only to be lost again.
   */
  private savings = FREE_LOSSES;

  get isOn(): boolean {
    return this.form + PENALTY * Math.min(0, this.savings) < -PATIENCE;
  }

  /** `payoff` is what this round's predicted throw earned, or would have. */
  record(payoff: number): void {
    if (!this.isOn) this.savings = Math.min(MOST_SAVED, this.savings + payoff);
    this.form = this.form * FORM_KEEP + payoff;
  }
}
