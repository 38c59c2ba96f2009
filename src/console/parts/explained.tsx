import type { JSX } from 'preact';
import { withMentions, withoutOwnId } from '../words/messages.js';
import { Mention } from './mention.js';

/** A message of the API, as a person reads it: with words for IDs. */
export function Explained({ message, ownId }: { message: string; ownId?: string }): JSX.Element {
  const parts = withMentions(ownId ? withoutOwnId(message, ownId) : message);
  return (
    <span class="lines">
      {parts.map((part, index) => (typeof part === 'string' ? part : <Mention key={index} of={part} />))}
    </span>
  );
}
