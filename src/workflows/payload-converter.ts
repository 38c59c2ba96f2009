import { defaultPayloadConverter, type PayloadConverter } from '@temporalio/workflow';

/**
 * Reads what cannot be decoded as `undefined`, which a signal's handler then refuses. By default one such signal would
 * fail every later task of its workflow.
 */
export const payloadConverter: PayloadConverter = {
  toPayload: (...args) => defaultPayloadConverter.toPayload(...args),
  fromPayload: (...args) => {
    try {
      return defaultPayloadConverter.fromPayload(...args);
    } catch {
      return undefined as never;
    }
  },
};
