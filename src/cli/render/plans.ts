import type { PlanView } from '../../contracts/ledger/views.js';
import type { Render } from '../client/commands.js';
import { table } from '../client/output.js';

function describePlan({ id, status, due, currency, instalments }: PlanView): string {
  const rows = instalments.map(({ dueOn, amount, missed }) => [dueOn, amount, missed ? 'Missed' : '']);
  return `Plan ${id}: ${status}, ${due} ${currency} due\n${table(['Due on', 'Amount', ''], rows)}`;
}

export const renderPlans: Render<PlanView[]> = (plans) => plans.map(describePlan).join('\n');
