// Writes docs/reference from the OpenAPI document and the commands themselves. Run: npm run reference
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import * as admin from '../dist/cli/admin/load.js';
import { DECLARED, wordsOf } from '../dist/cli/client/commands.js';
import { ADMIN_COMMANDS, buildProgram } from '../dist/cli/program.js';
import { PERMISSIONS } from '../dist/domain/access.js';
import { USER_ROLES } from '../dist/domain/roles.js';
import { root } from './fingerprint.js';

const { paths } = JSON.parse(readFileSync(join(root, 'dist/openapi.json'), 'utf8'));
const routes = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, route]) => ({ ...route, path, name: `${method.toUpperCase()} ${path}` })),
);

const GENERATED = '`npm run reference` writes this page from the routes, and a test fails when it is out of date.';
const SHARED_FLAGS = ['--json', '--token', '--dry-run', '--preview-id', '--idempotency-key'];

const code = (text) => `\`${text}\``;
const list = (names) => [...new Set(names)].map(code).join(', ');
const row = (cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');
const page = (title, ...parts) => [`# ${title}`, ...parts.flat(Infinity).filter(Boolean)].join('\n\n');
const commandOf = (route) => DECLARED.filter(({ id }) => id === route.operationId).map(wordsOf);
const permissionOf = (route) => route['x-permission'] && code(route['x-permission']);

function* leavesOf(command, words = []) {
  if (command.commands.length === 0) yield { command, words: words.join(' ') };
  for (const child of command.commands) yield* leavesOf(child, [...words, child.name()]);
}

function describeCommand({ command, words }) {
  const own = command.options.filter(({ long }) => !SHARED_FLAGS.includes(long));
  const usage = [
    `rewards ${words}`,
    ...command.registeredArguments.map((argument) => {
      const name = `${argument.name()}${argument.variadic ? '...' : ''}`;
      return argument.required ? `<${name}>` : `[${name}]`;
    }),
    ...own.map(({ mandatory, flags }) => (mandatory ? flags : `[${flags}]`)),
  ];
  const route = routes.find((candidate) => commandOf(candidate).includes(words) && !candidate['x-command'].when);
  const needs = route?.['x-permission'] ? `, and needs ${permissionOf(route)}` : '';
  const access = words in ADMIN_COMMANDS ? 'It is an admin command.' : `It calls ${code(route.name)}${needs}.`;
  const explained = own.filter(({ description }) => description);
  return [
    `## ${words}`,
    `\`\`\`text\n${usage.join(' ')}\n\`\`\``,
    `${command.description()}. ${access}`,
    explained.map(({ long, description }) => `- ${code(long)}: ${description}.`).join('\n'),
  ];
}

const installed = { version: '', description: '', loadAdmin: () => admin };
const commands = [...leavesOf(await buildProgram(installed, () => true))].sort((a, b) =>
  a.words.localeCompare(b.words),
);

/** Each problem response lists its codes as "- `CODE`: meaning". */
const codes = routes.flatMap(({ responses }) =>
  Object.entries(responses).flatMap(([status, { description }]) =>
    [...description.matchAll(/^- (`\w+`): (.*)$/gm)].map(([, name, meaning]) =>
      JSON.stringify([name, status, meaning]),
    ),
  ),
);

const pages = {
  commands: page(
    'Commands',
    `[The command line](../integrator/commands.md) explains signing in, and the flags that commands share: ${list(SHARED_FLAGS)}. ${GENERATED}`,
    commands.map(describeCommand),
  ),
  routes: page(
    'Routes',
    `\`/openapi.json\` has each route's fields and refusals, and [HTTP API](../integrator/api.md) the rules that they share. A route marked † also admits a company's users. ${GENERATED}`,
    table(
      ['Route', 'What it does', 'Permission', 'Command'],
      routes
        .toSorted((a, b) => a.path.localeCompare(b.path))
        .map((route) => [
          code(route.name) + (route['x-companies'] ? ' †' : ''),
          route.summary,
          permissionOf(route) ?? '',
          list(commandOf(route)),
        ]),
    ),
  ),
  permissions: page(
    'Permissions',
    `A token holds permissions by name, or through its [user roles](../integrator/api.md#user-roles). ${GENERATED}`,
    table(
      ['Permission', 'In the roles', 'Routes that need it'],
      PERMISSIONS.map((permission) => [
        code(permission),
        list(Object.keys(USER_ROLES).filter((role) => USER_ROLES[role].includes(permission))),
        list(routes.filter((route) => route['x-permission'] === permission).map(({ name }) => name)) ||
          'None by itself: a field that needs it says so',
      ]),
    ),
  ),
  codes: page(
    'Refusal codes',
    `An [error](../integrator/api.md#errors) has one of these as its \`code\`. ${GENERATED}`,
    table(
      ['Code', 'Status', 'Meaning'],
      [...new Set(codes)].sort().map((text) => JSON.parse(text)),
    ),
  ),
};

for (const [name, text] of Object.entries(pages)) {
  const path = join(root, 'docs/reference', `${name}.md`);
  const formatted = await format(text, { ...(await resolveConfig(path)), filepath: path });
  if (!process.argv.includes('--check')) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, formatted);
  } else if (readFileSync(path, 'utf8') !== formatted) {
    console.error(`docs/reference/${name}.md is out of date. Run: npm run reference`);
    process.exitCode = 1;
  }
}
