import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './fingerprint.js';

const write = (path, json) => writeFileSync(join(root, path), `${JSON.stringify(json, null, 2)}\n`);

/** The AsyncAPI document, and each of its schemas as a file. It loads the built modules, so it comes after them. */
export const topicContracts = {
  name: 'topic-contracts',
  inputs: ['src/contracts', 'src/domain', 'src/language', 'src/messages'],
  output: 'dist/asyncapi.json',
  async run() {
    const { asyncApiDocument } = await import('../dist/contracts/asyncapi/document.js');
    const { TOPICS } = await import('../dist/contracts/topics.js');
    const document = asyncApiDocument(TOPICS);
    rmSync(join(root, 'dist/schemas'), { recursive: true, force: true });
    mkdirSync(join(root, 'dist/schemas'));
    for (const [name, { headers, bindings }] of Object.entries(document.components.messages)) {
      const parts = { '': document.components.schemas[name], '.headers': headers, '.key': bindings.kafka.key };
      for (const [part, schema] of Object.entries(parts))
        write(`dist/schemas/${name}${part}.json`, { $schema: 'http://json-schema.org/draft-07/schema#', ...schema });
    }
    write(this.output, document);
  },
};
