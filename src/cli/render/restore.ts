import type { RestoreView } from '../../contracts/restore.js';
import type { Render } from '../client/commands.js';
import { table } from '../client/output.js';

export const renderNextStep: Render<RestoreView> = ({ nextStep }) => nextStep;

export const renderRestore: Render<RestoreView> = ({ isOpen, nextStep, restore }) => {
  if (restore === null) return nextStep;
  const { stage, cause, since, noticedAt, finishedAt, finishedBy } = restore;
  const progress = isOpen
    ? [
        ['Consumers that wait', restore.consumersWaiting.join(', ') || 'none'],
        ['Consumers that are behind', restore.consumersBehind.join(', ') || 'none'],
        ['Missing events', stage === 'Suspected' || stage === 'Noticed' ? 'not read yet' : restore.missingEvents],
      ]
    : [['Finished', `${finishedAt}, by ${finishedBy}`]];
  const rows = [['Stage', stage], ['Noticed', `${noticedAt}: ${cause}`], ['Complete up to', since], ...progress];
  return `${table([], rows)}\n${isOpen ? 'Payouts and refunds are held. ' : ''}${nextStep}`;
};
