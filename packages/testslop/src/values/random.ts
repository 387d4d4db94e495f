/** Gives a whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

/** The same seed gives the same numbers, so that two runs, or two shards, find the same witnesses. */
export function seededRandom(seed: string): Random {
  const modulus = 2 ** 31 - 1;
  let state = [...seed].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) % modulus, 7) || 1;
  return (limit) => {
    state = (state * 48271) % modulus;
    return Math.floor((state / modulus) * limit);
  };
}
