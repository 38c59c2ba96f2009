import { gauge } from './metrics.js';

export const restoreOpen = gauge(
  'rewards_restore_open',
  '1 from when the database may have lost writes until a person finishes the restore.',
);
