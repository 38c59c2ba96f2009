import type { ProposalKind } from '../../domain/compensation/adjustment.js';
import type { Kind } from './kind.js';
import { BANK_DETAILS } from './kinds/bank-details.js';
import { CONFIRMATION } from './kinds/confirmation.js';
import { ACCEPTANCE, DENIAL } from './kinds/conflict.js';
import { CORRECTION } from './kinds/correction.js';
import { DISMISSAL } from './kinds/dismissal.js';
import { OPENING } from './kinds/opening.js';
import { PLAN } from './kinds/plan.js';
import { REISSUE } from './kinds/reissue.js';
import { REVERSAL } from './kinds/reversal.js';
import { SETTLEMENT } from './kinds/settlement.js';
import { WAIVER } from './kinds/waiver.js';
import { WRITE_OFF } from './kinds/write-off.js';

export const KINDS: Record<ProposalKind, Kind> = {
  Correction: CORRECTION,
  Waiver: WAIVER,
  WriteOff: WRITE_OFF,
  Reversal: REVERSAL,
  Reissue: REISSUE,
  Settlement: SETTLEMENT,
  Dismissal: DISMISSAL,
  Plan: PLAN,
  Confirmation: CONFIRMATION,
  Acceptance: ACCEPTANCE,
  Denial: DENIAL,
  BankDetails: BANK_DETAILS,
  Opening: OPENING,
};
