import { phrases } from '../language/phrase.js';
import { MEANINGS, REJECTIONS } from './cancellation.js';

/** How a cancellation ended for an accrual, or why it was rejected. */
export const outcomeText = phrases({ ...MEANINGS, ...REJECTIONS });
