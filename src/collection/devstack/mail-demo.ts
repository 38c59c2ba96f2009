import { awaitAnswer, DEMO_AGENCY, DEMO_SECOND_AGENCY, type Demo } from '../../devstack/demo/demo.js';
import { systemActor } from '../../domain/audit.js';
import { perform } from '../../operations/work.js';
import { collectionSettings } from '../app/collection-settings.js';
import { reviewLetters } from '../operations/letters.js';
import { viewMails } from '../operations/mail/views.js';
import { mailsAfter } from '../store/mail/mails.js';

const MAILS_SHOWN = 5;

/** Issues the agencies' notices without waiting for their workflows, and waits until the service has mailed them. */
export const mailDemo: Demo = async (stage) => {
  const { context, service } = stage;
  for (const partyId of [DEMO_AGENCY, DEMO_SECOND_AGENCY])
    await perform(context, { actor: systemActor('workflow') }, (work) =>
      // Follow-ups would log into the user's terminal. The service's sweep delivers what they would have.
      reviewLetters({ ...work, afterCommit: () => undefined }, partyId, collectionSettings(service.environment)),
    );
  const mails = await awaitAnswer(stage, 'the mail of its notices', async () => {
    const latest = await viewMails(context.db, true, await mailsAfter(context.db, {}, undefined, MAILS_SHOWN));
    return latest.some(({ status, problem }) => status === 'Queued' && problem === null) ? undefined : latest;
  });
  const rows = mails.flatMap(({ status, paper, address }) => (status === 'Sent' ? { paper, to: address ?? '' } : []));
  return {
    ...(rows.length > 0 && { table: { title: 'Mailed to the mail catcher', rows } }),
    suggestions: [{ purpose: 'See what was mailed', args: 'mail list' }],
  };
};
