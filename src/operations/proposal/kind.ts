import type { Decision } from '../../domain/compensation/adjustment.js';
import type { Phrase } from '../../language/phrase.js';
import type { Commission, Deal, Referral } from '../../store/accrual/deals.js';
import type { Queries } from '../../store/database.js';
import type { Proposal } from '../../store/proposals.js';
import type { Trace } from '../accrual/transition.js';
import type { Work } from '../work.js';

/** What one kind of proposal adds to the mechanism. Its file also has the operation that proposes it. */
export interface Kind<Own extends Proposal = Proposal, Checked = unknown> {
  /** Takes every lock that deciding it needs, in their order. */
  lock(work: Work, proposal: Own): Promise<unknown>;
  /** Refuses what cannot take effect now. It runs when the proposal is made, and again when it is approved. */
  check(work: Work, proposal: Own): Promise<Checked>;
  /** Runs in the transaction of the approval. `checked` is what `check` has just returned, before the decision was stored. */
  takeEffect(work: Work, proposal: Own, trace: Trace, checked: Checked): Promise<unknown>;
  /** Runs once it has been made, adopted or decided in any way. */
  follow?(work: Work, proposal: Own): Promise<unknown>;
  /** Refuses a decision that the rules for all kinds would allow. */
  requireDecider?(proposal: Own, decision: Decision, actorId: string): void;
  /** Of a kind that can be about more deals than its own: all of them. */
  dealsOf?(db: Queries, proposal: Own): Promise<string[]>;
  /** Of a kind that is about whole deals: which accruals of each. */
  accrualsOf?(deal: Deal, proposal: Own): (Commission | Referral)[];
  /** Where one party and one amount do not say it: what it is about, in words. `describe` gets it as `money`. */
  termsOf?(db: Queries, proposal: Own): Promise<Phrase>;
  /** What approving it does, in one sentence. `money` names its amounts, and whose they are. */
  describe(proposal: Own, money: Phrase, dealIds: string[]): Phrase;
}
