import { expect, test } from '@jest/globals';
import { useApi } from '../support/use-api.js';
import { DOCUMENT } from './validator.js';

const { url } = await useApi({ KAFKA_TOPIC_PREFIX: 'staging.' });

test("/asyncapi.json is the package's document with this installation's topics, and needs no token", async () => {
  const expected = structuredClone(DOCUMENT);
  for (const channel of Object.values<{ address: string }>(expected.channels))
    channel.address = `staging.${channel.address}`;

  expect(await (await fetch(`${url()}/asyncapi.json`)).json()).toEqual(expected);
});
