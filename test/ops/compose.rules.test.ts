import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';

interface Service {
  restart?: string;
  depends_on?: Record<string, { condition: string }>;
}

test('whatever runs for good in the Compose file comes back with the service, after a crash or a reboot', () => {
  const { services }: { services: Record<string, Service> } = parse(readFileSync('docker-compose.yml', 'utf8'));
  const runsOnce = (name: string) =>
    Object.values(services).some(
      ({ depends_on }) => depends_on?.[name]?.condition === 'service_completed_successfully',
    );
  const servers = Object.keys(services).filter((name) => !runsOnce(name));

  expect(servers).toEqual(expect.arrayContaining(['rewards', 'postgres', 'kafka', 'temporal']));
  expect(servers.filter((name) => services[name]!.restart !== 'unless-stopped')).toEqual([]);
});
