import type { DeadLetterView, RedriveReport } from '../../contracts/recovery.js';
import type { Action } from '../actions/action.js';
import { plainOutcome } from '../words/names.js';

export const redrive = ({ id }: DeadLetterView): Action<RedriveReport> => ({
  label: 'Redrive',
  explanation: "Handles the message again. Nothing is written to its producer's topic.",
  permission: 'dead-letters:redrive',
  path: `/v1/dead-letters/${id}/redrive`,
  fields: [
    {
      name: 'payload',
      label: 'Corrected message',
      kind: 'long-text',
      hint: 'Optional. The whole JSON object, handled in place of the original. Give real values for masked fields',
    },
    { name: 'messageId', label: 'New message ID', hint: 'Only if the producer had used its ID before' },
  ],
  effect: ({ outcomes }) => (
    <ul>
      {outcomes.map((outcome, index) => (
        <li key={index}>
          <strong>{plainOutcome(outcome)}</strong>
        </li>
      ))}
    </ul>
  ),
  refusal: ({ result, rejection, dryRun }) => {
    if (result === 'already-closed') return 'This message has gone through already.';
    return rejection ? `It ${dryRun ? 'would be' : 'was'} rejected again: ${rejection.reason}.` : undefined;
  },
  done: 'The message has gone through.',
});

export const dismiss = ({ id }: DeadLetterView): Action => ({
  label: 'Dismiss',
  explanation: 'Closes a dead letter that needs no handling. It can still be redriven later.',
  permission: 'dead-letters:redrive',
  path: `/v1/dead-letters/${id}/dismiss`,
  fields: [{ name: 'reason', label: 'Why it needs no handling', required: true }],
  done: 'The dead letter is dismissed.',
});
