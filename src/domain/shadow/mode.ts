import { forOperator } from '../../messages/operator.js';
import { Refusal } from '../refusal.js';

export const MODES = ['live', 'shadow'] as const;
export type Mode = (typeof MODES)[number];

export interface StoredMode {
  mode: Mode;
  cutOverAt: Date | null;
}

/** Why a process with this setting must not work on the database. Null if it may. */
export function whyOtherMode(stored: StoredMode | null, setting: Mode): Refusal | null {
  if (stored === null || stored.mode === setting) return null;
  const message =
    stored.mode === 'shadow'
      ? 'The installation runs in shadow, but REWARDS_MODE is not shadow. Set REWARDS_MODE=shadow, or go live with `rewards shadow cut-over`. If this is a backup from before the cut-over, run `rewards restore run`.'
      : stored.cutOverAt
        ? `The installation was cut over at ${stored.cutOverAt.toISOString()}, but REWARDS_MODE is still shadow. Set REWARDS_MODE=live, and start again.`
        : 'The installation is live, but REWARDS_MODE is shadow. A shadow run needs a new database.';
  return new Refusal('conflict', 'REWARDS_OTHER_MODE', forOperator(message));
}
