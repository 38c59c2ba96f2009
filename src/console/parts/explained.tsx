import type { JSX } from 'preact';
import { inWords, withMentions, type Labels } from '../words/messages.js';
import { Mention } from './mention.js';

/** A message of the API, as a person reads it: with words for IDs, local times, and the form's own labels. */
export function Explained({
  message,
  labels,
  ownId,
}: {
  message: string;
  labels?: Labels;
  ownId?: string;
}): JSX.Element {
  const parts = withMentions(inWords(message, labels, ownId));
  return (
    <span class="lines">
      {parts.map((part, index) => (typeof part === 'string' ? part : <Mention key={index} of={part} />))}
    </span>
  );
}
