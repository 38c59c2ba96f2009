// Prints the C# types of every topic's messages. Run: npm run -s csharp [-- NAMESPACE] > Contracts.cs
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csharpOf } from './csharp-types.js';
import { root } from './fingerprint.js';

const [namespace, ...rest] = process.argv.slice(2);
if (rest.length > 0 || (namespace !== undefined && !/^[a-z_]\w*(\.[a-z_]\w*)*$/i.test(namespace))) {
  console.error('The only argument is a C# namespace, such as Acme.Rewards.');
  process.exit(1);
}
process.stdout.write(csharpOf(JSON.parse(readFileSync(join(root, 'dist/asyncapi.json'), 'utf8')), namespace));
