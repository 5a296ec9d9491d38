export interface Ranking {
  /** 1, plus the wrong candidates that score higher, plus half of those that tie. */
  rank: number;
  /** The score of the best right candidate. */
  right: number;
  /** The score of the best wrong one: what the screen would score without its counterpart. */
  wrong: number;
}

export function rankingOf(scores: readonly number[], correct: readonly number[]): Ranking {
  const right = Math.max(...scores.filter((_, at) => correct.includes(at)));
  const others = scores.filter((_, at) => !correct.includes(at));
  // Sums in another order must not break a tie.
  const tied = others.filter(score => Math.abs(score - right) < 1e-9).length;
  const higher = others.filter(score => score - right >= 1e-9).length;
  return { rank: 1 + higher + tied / 2, right, wrong: Math.max(0, ...others) };
}
