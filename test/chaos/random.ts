import { createHash } from 'node:crypto';
import { v4 as uuid } from 'uuid';

export interface Random {
  /** From 0 up to, but not including, `limit`. */
  below: (limit: number) => number;
  chance: (probability: number) => boolean;
  pick: <T>(choices: readonly T[]) => T;
  shuffled: <T>(items: readonly T[]) => T[];
  id: () => string;
}

/** The same seed gives the same sequence. */
export function seededRandom(seed: string): Random {
  let draws = 0;
  const bytes = (): Buffer => createHash('sha256').update(`${seed}/${draws++}`).digest();
  const fraction = (): number => bytes().readUInt32BE() / 2 ** 32;
  const below = (limit: number): number => Math.floor(fraction() * limit);
  return {
    below,
    chance: (probability) => fraction() < probability,
    pick: (choices) => choices[below(choices.length)]!,
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: fraction() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
    id: () => uuid({ random: bytes() }),
  };
}
