import { randomUUID } from 'node:crypto';
import { expect } from '@jest/globals';
import { showCompany } from '../../src/operations/company/show.js';
import { eventually } from './eventually.js';
import type { System } from './system.js';

export function snapshotOf(companyId: string, fields: object = {}) {
  return {
    CompanyId: companyId,
    Type: 'Agency',
    Status: 'Active',
    Name: 'Северный квартал',
    Slug: 'severny-kvartal',
    SyncSource: 'Pin',
    Version: 1,
    ...fields,
  };
}

/** Announces an agency on the real topic, and waits until a running service has it in a fresh replica. */
export async function activeAgency(system: System, id: string = randomUUID(), fields: object = {}) {
  const snapshot = snapshotOf(id, fields);
  await system.send('companies', id, snapshot);
  await eventually(async () =>
    expect(await showCompany(system.context.db, id)).toMatchObject({
      version: snapshot.Version,
      freshness: { status: 'Fresh' },
    }),
  );
  return id;
}
