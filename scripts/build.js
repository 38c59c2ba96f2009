// Builds what has changed into dist. With --types, also the declarations of the exported contracts.
import { build } from './build-steps.js';

await build({ types: process.argv.includes('--types') });
