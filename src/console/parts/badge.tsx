import type { JSX } from 'preact';
import { plain } from '../words/names.js';

export type Tone = 'good' | 'warning' | 'bad' | 'info' | 'neutral';

const STATUSES: [Tone, string[]][] = [
  [
    'good',
    [
      'Resolved',
      'Approved',
      'Fresh',
      'Redriven',
      'Handled',
      'COMPLETED',
      'Succeeded',
      'Repaired',
      'Passed',
      'Matched',
      'Closed',
      'Kept',
    ],
  ],
  [
    'warning',
    [
      'Open',
      'Planned',
      'InApproval',
      'PENDING',
      'Stale',
      'Unknown',
      'Found',
      'Running',
      'Waiting',
      'NeedsAttention',
      'PartlyChecked',
    ],
  ],
  ['bad', ['Rejected', 'REJECTED', 'FAILED', 'Failed', 'Behind']],
  ['info', ['Paid', 'MoneyReceived', 'Confirmed', 'Sent']],
];

export function Badge({ tone, children }: { tone: Tone; children: string }): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Status({ of }: { of: string }): JSX.Element {
  const [tone] = STATUSES.find(([, statuses]) => statuses.includes(of)) ?? ['neutral'];
  return <Badge tone={tone}>{plain(of)}</Badge>;
}
