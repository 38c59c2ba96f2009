import { guid, typedText } from '../primitives.js';

/** A document's ID in the approval service. One that is a GUID may be spelt in any way; any other must match exactly. */
export const approvalId = typedText(200).overwrite((text) => guid.safeParse(text).data ?? text);
