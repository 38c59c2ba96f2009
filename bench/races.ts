import type { Figures } from './compare.js';
import type { ContenderName } from './installation.js';
import type { Target } from './interval.js';
import type { Mix } from './workload.js';

type Rounds = Record<ContenderName, Pick<Figures, Mix | 'heavyCpuMs'>>;

/** A ratio of the service to its rivals, of which each round of its mix gives one. */
interface Race {
  mix: Mix;
  rivals: ContenderName[];
  target: Target | null;
  ratios: (rounds: Rounds) => number[];
}

/** Taken round by round, because a shared machine's speed drifts more between rounds than within one. */
export function ratiosOf(ours: readonly number[], theirs: readonly number[]): number[] {
  return ours.slice(0, theirs.length).map((value, round) => value / (theirs[round] ?? NaN));
}

function throughput(mix: Mix, rival: ContenderName, target: Target | null): Race {
  return { mix, rivals: [rival], target, ratios: (rounds) => ratiosOf(rounds.service[mix], rounds[rival][mix]) };
}

export const RACES = {
  ofCeiling: throughput('usual', 'empty', { atLeast: 0.85 }),
  overTextbook: throughput('heavy', 'textbook', { atLeast: 2 }),
  overDbosHeavy: throughput('heavy', 'dbos', { atLeast: 0.9 }),
  nodeOverParts: {
    mix: 'heavy',
    rivals: ['plain', 'empty'],
    target: { atMost: 1.5 },
    ratios: ({ service, plain, empty }) =>
      ratiosOf(
        service.heavyCpuMs,
        plain.heavyCpuMs.map((ms, round) => ms + (empty.heavyCpuMs[round] ?? NaN)),
      ),
  },
  overDbos: throughput('usual', 'dbos', null),
  overPlain: throughput('usual', 'plain', null),
} satisfies Record<string, Race>;
