import type { JSX } from 'preact';
import { plain, type Code } from '../words/names.js';

export type Tone = 'good' | 'warning' | 'bad' | 'info' | 'neutral';

const STATUSES: [Tone, Code[]][] = [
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

/** `children` name it where its code means something else than it mostly does. */
export function Status({ of, children = plain(of) }: { of: Code; children?: string }): JSX.Element {
  const [tone] = STATUSES.find(([, statuses]) => statuses.includes(of)) ?? ['neutral'];
  return <Badge tone={tone}>{children}</Badge>;
}
