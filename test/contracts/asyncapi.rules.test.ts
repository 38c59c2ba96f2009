import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { csharpOf } from '../../scripts/csharp-types.js';
import { asyncApiDocument } from '../../src/contracts/asyncapi/document.js';
import { TOPICS } from '../../src/contracts/topics.js';
import { everyNotice } from '../outbox/notices.js';
import { snapshotOf } from '../support/companies.js';
import { differences } from './dotnet/differences.js';
import { declaredIn, DOCUMENT, faultsOf, type Schema } from './validator.js';

const { schemas, messages } = DOCUMENT.components;

test("the document is valid by AsyncAPI's own schema, and each of its references leads somewhere", () => {
  // That schema brings its own copy of JSON Schema's.
  const ajv = addFormats.default(new Ajv({ strict: false, meta: false, validateSchema: false, logger: false }));
  const validate = ajv.compile(createRequire(import.meta.url)('@asyncapi/specs/schemas/3.0.0.json'));
  const references = JSON.stringify(DOCUMENT).match(/(?<="\$ref":"#\/)[^"]+/g)!;

  validate(DOCUMENT);

  expect(validate.errors).toBeNull();
  expect(references.filter((path) => !path.split('/').reduce((part, name) => part?.[name], DOCUMENT))).toEqual([]);
  const broken = structuredClone(DOCUMENT);
  broken.components.messages.DebtClosed.bindings.kafka.key = { type: 'guid' };
  expect(validate(broken)).toBe(false);
});

test('every topic has a contract, and one without it stops the build', () => {
  const addresses = Object.values<{ address: string }>(DOCUMENT.channels).map(({ address }) => address);

  expect(addresses).toEqual(Object.values(TOPICS));
  expect(() => asyncApiDocument({ ...TOPICS, bonuses: 'pin.bonuses.v1' } as typeof TOPICS)).toThrow(
    'pin.bonuses.v1 has no contract',
  );
});

test('every amount is a decimal, every time a date-time and every day a date, whatever its message', () => {
  const fields = Object.entries<Schema>(schemas).flatMap(([name, schema]) => declaredIn(schema, `${name}.`));
  const formatsOf = (name: RegExp) => [
    ...new Set(fields.filter(([path]) => name.test(path)).map(([, { format }]) => format)),
  ];

  expect(formatsOf(/(amount|outstanding)$/i)).toEqual(['decimal']);
  expect(formatsOf(/At$/)).toEqual(['date-time']);
  expect(formatsOf(/(On|Date)$/)).toEqual(['date']);
  expect(formatsOf(/version$/i)).toEqual(['int64']);
  // The approval service's IDs are any text.
  expect(formatsOf(/^(?!Document).*(Id|\.id)$/)).toEqual(['uuid']);
});

describe('a consumer that validates', () => {
  const [opened, , awaiting, , disputed] = everyNotice(randomUUID());

  test('is not stopped by a field or a header that is added later, at any depth', () => {
    const sent = Object.values<{ action: string; channel: { $ref: string } }>(DOCUMENT.operations)
      .filter(({ action }) => action === 'send')
      .flatMap(({ channel }) => Object.keys(DOCUMENT.channels[channel.$ref.split('/')[2]!].messages));

    expect(sent).toContain('AccrualCorrected');
    expect(JSON.stringify(sent.map((name) => [schemas[name], messages[name]]))).not.toContain('additionalProperties');
    expect(faultsOf('TaskOpened', { ...opened, AddedLater: 1 })).toEqual([]);
  });

  test('is not stopped by a new kind of proposal, or by an event that an earlier release wrote', () => {
    expect(faultsOf('AdjustmentAwaitingApproval', { ...awaiting, Kind: 'Bonus' })).toEqual([]);
    expect(faultsOf('DebtDisputed', disputed)).toEqual([]);
  });

  test.each([
    { Amount: 1500.05 },
    { Amount: '1 500,05' },
    { Amount: null },
    { Currency: 'rub' },
    { DebtId: '17' },
    { DebtId: '00000000-0000-0000-0000-000000000000' },
    { DealId: undefined },
    { Debt: { Code: 'BKM-00000195', DueOn: '2026-02-30', Outstanding: '1.00' } },
    { Debt: { Code: 'BKM-00000195', Outstanding: '1.00' } },
  ])('refuses %j', (fault) => {
    expect(faultsOf('DebtDisputed', { ...disputed, ...fault })).toHaveLength(1);
  });
});

test("an inbound schema requires what the service's reader does, and no more", () => {
  expect(schemas.DealCancelled.required).toEqual(['DealId', 'TenantId', 'CancelledAt']);
  expect(schemas.DocumentApproved.required).toEqual(['DocumentId', 'DealId', 'Amount', 'Status']);
  expect(schemas.DocumentDeclined.required).toEqual(['DocumentId', 'Status']);
  expect(schemas.DealAccruals.required).toEqual(['dealId']);
  expect(schemas.CompanyUpserted.required).toEqual(Object.keys(snapshotOf(randomUUID())));
});

test('a schema that two fields share comes out the same in both', () => {
  const { commission, referral } = schemas.DealAccruals.properties;

  for (const name of ['version', 'cancelledAt']) expect(referral.properties[name]).toEqual(commission.properties[name]);
  expect(referral.properties.version).toMatchObject({ type: ['integer', 'null'], minimum: 1 });
});

test('the C# has the types that a .NET engineer would choose', () => {
  expect(csharpOf(DOCUMENT).split(/\s*\n\s*/)).toEqual(
    expect.arrayContaining([
      'public required Guid AccrualId { get; init; }',
      'public required decimal CommissionAmount { get; init; }',
      'public decimal? PaidAmount { get; init; }',
      'public required CommissionStatus? FromStatus { get; init; }',
      'public required DateTimeOffset CancelledAt { get; init; }',
      'public required DateOnly? DueOn { get; init; }',
      'public required long Version { get; init; }',
      'public required IReadOnlyList<CorrectionShare> Shares { get; init; }',
      'public required string Kind { get; init; }',
      'public const string Withheld = "Withheld";',
    ]),
  );
});

test("a round trip may respell a time, but not lose a null, a list's item or an amount's zero", () => {
  const schema = { properties: { At: { format: 'date-time' } } };
  const sent = { At: '2026-03-01T07:00:00.000Z', DealId: null, Shares: [1, 2], Amount: '1.50' };
  const back = { At: '2026-03-01T07:00:00+00:00', Shares: [1], Amount: '1.5', Unset: null, Invented: 0 };

  expect(differences(schema, sent, back)).toEqual(['.DealId', '.Shares', '.Amount', '.Invented']);
});
