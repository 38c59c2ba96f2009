import type { TaskTotals } from '../../contracts/compensation/views.js';

export type Total = TaskTotals['totals'][number];

export const AGES: Record<Total['age'], string> = {
  'under-1d': 'Under 1 day',
  '1-3d': '1 to 3 days',
  '3-7d': '3 to 7 days',
  '7-30d': '7 to 30 days',
  'over-30d': 'Over 30 days',
};
