import { CONTRACT_VERSION, MAX_VALUE_BYTES } from '../envelope.js';
import { capitalised } from '../schema-names.js';
import type { Topics } from '../topics.js';
import { jsonSchemaOf } from './json-schema.js';
import { TOPIC_CONTRACTS, type MessageContract, type TopicContract } from './messages.js';

const DESCRIPTION = [
  `A value is a JSON object in UTF-8, which the service reads up to ${MAX_VALUE_BYTES} bytes. Keys and headers are text.`,
  'Delivery is at least once, and a repeat has the same MessageId.',
  'A later release may add fields, event types, and names to an x-extensible-enum. Skip those that you do not know.',
].join(' ');

/** The AsyncAPI document of an installation whose topics have these names. */
export function asyncApiDocument(topics: Topics): object {
  const contracts = Object.entries(topics).map(([id, address]) => {
    const contract = (TOPIC_CONTRACTS as Partial<Record<string, TopicContract>>)[id];
    if (!contract) throw new Error(`The topic ${address} has no contract in src/contracts/asyncapi/messages.ts.`);
    return { id, address, ...contract };
  });
  const messages = [...new Map(contracts.flatMap((contract) => Object.entries(contract.messages)))];
  return {
    asyncapi: '3.0.0',
    info: { title: 'pin-rewards', version: CONTRACT_VERSION, description: DESCRIPTION },
    defaultContentType: 'application/json',
    channels: Object.fromEntries(
      contracts.map(({ id, address, messages }) => {
        const references = Object.keys(messages).map(
          (name) => [name, { $ref: `#/components/messages/${name}` }] as const,
        );
        return [id, { address, messages: Object.fromEntries(references) }];
      }),
    ),
    operations: Object.fromEntries(
      contracts.map(({ id, action }) => [action + capitalised(id), { action, channel: { $ref: `#/channels/${id}` } }]),
    ),
    components: {
      messages: Object.fromEntries(messages.map(([name, message]) => [name, describeMessage(name, message)])),
      schemas: Object.fromEntries(
        messages.map(([name, { value, summary }]) => [
          name,
          { ...jsonSchemaOf(value), title: name, description: summary },
        ]),
      ),
    },
  };
}

function describeMessage(name: string, { summary, key, headers, contentType }: MessageContract): object {
  return {
    ...{ name, summary, contentType },
    headers: jsonSchemaOf(headers),
    payload: { $ref: `#/components/schemas/${name}` },
    bindings: { kafka: { key: jsonSchemaOf(key), bindingVersion: '0.5.0' } },
  };
}
