#!/usr/bin/env node
import { createRequire } from 'node:module';
import type * as Program from './program.js';

const require = createRequire(import.meta.url);
const { version, description } = require('../../package.json') as Record<'version' | 'description', string>;

// `program.ts`, as one CommonJS file. Loading it module by module would double what a client command costs.
const { runProgram } = require('../../dist/cli/client/program.bundle.cjs') as typeof Program;

await runProgram({ version, description, loadAdmin: () => import('./admin/load.js') });
