#!/usr/bin/env node
import { createRequire } from 'node:module';
import type * as Admin from './admin/load.js';
import type * as Program from './program.js';

const require = createRequire(import.meta.url);
const { version, description } = require('../../package.json') as Record<'version' | 'description', string>;

// `program.ts` and `admin/load.ts`, each as one file. `scripts/build-commands.js` says why.
const { runProgram } = require('../../dist/client.bundle.cjs') as typeof Program;
const loadAdmin = (): typeof Admin => require('../../dist/admin.bundle.cjs') as typeof Admin;

await runProgram({ version, description, loadAdmin });
