import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cutOver } from '../../src/app/cut-over.js';
import { renderShadowReport } from '../../src/cli/render/shadow.js';
import { signIn } from '../../src/devstack/demo/session.js';
import { choosePorts } from '../../src/devstack/ports.js';
import { SHADOW_DEMOS } from '../../src/devstack/shadow/demo.js';
import { startShadowService } from '../../src/devstack/shadow/service.js';
import type { Stack } from '../../src/devstack/stack.js';
import { eventually } from '../support/eventually.js';
import { servers } from '../support/servers.js';
import { OPERATOR, useSystem } from '../support/system.js';

// What `rewards dev --shadow` does once its servers run, on the shared ones.

const system = useSystem({ serve: false });

test('the shadow demo prints the report that the docs show, and goes on live after the cut-over', async () => {
  const folder = dirname(await system.file(''));
  await mkdir(join(folder, 'logs'));
  const announced: (Record<string, string> | undefined)[] = [];
  const stack = {
    ...{ folder, ports: await choosePorts(), settings: system.environment, temporalUiUrl: servers.temporalUiUrl },
    announce: async (settings?: Record<string, string>) => void announced.push(settings),
  } as Stack;
  const service = await startShadowService(stack, {});
  try {
    const stage = { context: system.context, service, folder, signal: new AbortController().signal };
    const showings = [];
    for (const demo of SHADOW_DEMOS) showings.push(await demo(stage));
    const report = showings.at(-1)!.shadowReport!;
    expect(await readFile('docs/integrator/cutting-over.md', 'utf8')).toContain(renderShadowReport(report));

    const operator = await signIn(service.url, service.environment, 'ops-17', null);
    for (const { dealId } of report.differences)
      await operator.send('POST', '/v1/shadow/explanations', { id: dealId, note: 'Planted' });
    await cutOver(system.context, service.environment, { actor: OPERATOR, dryRun: false });

    await eventually(() => expect(announced).toHaveLength(1));
    expect(announced[0]).not.toHaveProperty('REWARDS_MODE');
    expect((await fetch(`${announced[0]!.REWARDS_URL}/healthz`)).status).toBe(200);
  } finally {
    await service.stop();
  }
});
