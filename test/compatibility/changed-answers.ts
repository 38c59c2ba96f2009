import type { Page } from '../../src/contracts/http.js';
import type { ProposalView } from '../../src/contracts/proposal.js';
import type { ApiClient } from '../support/api.js';

// Where today's answer differs on purpose from a stored one. The stored answers themselves are never edited.

interface SignOff extends Record<'id' | 'kind' | 'reference' | 'actedBy' | 'actedAt', string> {
  status: keyof typeof STATUSES;
  actorVerified: boolean;
}

const STATUSES = { Awaited: 'Planned', Confirmed: 'Approved', Reopened: 'Rejected' };

function asConfirmation({ kind, status, reference, actedBy, actorVerified, actedAt, ...same }: SignOff) {
  return {
    ...{ ...same, kind: 'Confirmation', status: STATUSES[status] },
    ...(kind === 'Settlement' ? { reference } : { correctionId: reference }),
    ...{ submittedBy: actedBy, submittedAt: actedAt, proposedBy: actorVerified ? actedBy : null },
  };
}

const REWORDED = {
  'was not signed off': 'was not confirmed',
  'until this letter is redriven or': 'until this letter is redriven unchanged or',
};

/** Of format 2: its correction is `InApproval`, and came by Update. */
const UNADOPTED = 'a1000000-0000-4000-8000-000000000134';

function withNextStep(_key: string, value: { accrualId?: string; nextStep?: string } | null) {
  const nextStep = 'Sign in and adopt the correction that came by signal, or withdraw it.';
  return value?.accrualId === UNADOPTED && value.nextStep ? { ...value, nextStep } : value;
}

/** Asks what a stored line asked, and gives today's answer beside the one that is right for it. */
export async function askAgain(api: ApiClient, line: string) {
  const reworded = Object.entries(REWORDED).reduce((text, [then, now]) => text.replaceAll(then, now), line);
  const { path, body } = JSON.parse(reworded, withNextStep);
  const isConfirmation = ({ kind }: ProposalView) => kind === 'Confirmation';

  if (path.startsWith('/v1/sign-offs')) {
    const answer = await api.get('/v1/adjustments?kind=Confirmation&limit=200');
    return { path, answer, expected: { ...body, items: body.items.map(asConfirmation) } };
  }
  if (path.startsWith('/v1/adjustments?')) {
    const page = await api.get<Page<ProposalView>>(path);
    const items = page.items.filter((proposal) => !isConfirmation(proposal) && proposal.kind !== 'Reissue');
    return { path, answer: { ...page, items }, expected: body };
  }
  if (body.signOffs) {
    const [{ signOffs, ...same }, story] = [body, await api.get<{ proposals: ProposalView[] }>(path)];
    const answer = { ...story, proposals: story.proposals.filter(isConfirmation) };
    return { path, answer, expected: { ...same, proposals: signOffs.map(asConfirmation) } };
  }
  if (path.startsWith('/v1/ledger/trial-balance'))
    body.accounts.push({ account: 'Opening', debit: '0.00', credit: '0.00' });
  if (body.open) {
    const { signOffs = 0, ...open } = body.open;
    body.open = { ...open, proposals: open.proposals + signOffs };
  }
  return { path, answer: await api.get(path), expected: body };
}
