import { z } from 'zod';
import { PARTY_KINDS, RECORD_FIELDS } from '../../domain/party/party.js';
import { time } from '../primitives.js';
import { nameSchemas } from '../schema-names.js';

const text = z.string().nullable();

const bankDetailsView = z.object({
  id: z.string().describe('That of their proposal'),
  account: z.string(),
  bik: z.string(),
  bank: z.string(),
  correspondentAccount: z.string(),
});
export type BankDetailsView = z.output<typeof bankDetailsView>;

/** What a payment order says of one side. */
export const orderPartyView = z.object({
  id: z.string(),
  legalName: text.describe('What papers call it. It is the name, if no other is known'),
  inn: text,
  kpp: text,
  contractNumber: text,
  contractDate: z.string().meta({ format: 'date' }).nullable(),
  vatRate: text.describe('A percentage, or None. Null while nobody has said'),
  bankDetails: bankDetailsView.nullable(),
});
export type OrderPartyView = z.output<typeof orderPartyView>;

export const orderPartiesView = z.object({
  isKept: z.boolean().describe('They are those with which the order left. Otherwise they are as they stand now'),
  payer: orderPartyView.describe('Our own organisation'),
  recipients: z.array(orderPartyView),
});
export type OrderPartiesView = z.output<typeof orderPartiesView>;

export const recordView = orderPartyView.extend({
  kind: z.enum(PARTY_KINDS).nullable(),
  name: text.describe('What people call it'),
  ogrn: text,
  address: text,
  email: text,
  isOurs: z.boolean().describe('It is our own organisation'),
  fromReplica: z.array(z.enum(RECORD_FIELDS)).describe('The fields that are changed in the identity service, not here'),
  proposedBankDetails: bankDetailsView.nullable().describe('They wait for a second person'),
  erasedAt: time.nullable(),
});
export type RecordView = z.output<typeof recordView>;

export const importedParties = z.object({
  rows: z.int(),
  added: z.int().describe('Parties that had no record of ours'),
  changed: z.int(),
  unchanged: z.int(),
  namedByReplica: z
    .int()
    .describe('Rows whose name is left out, because the identity service gives another legal name'),
  proposed: z.int().describe('Bank details that now wait for a second person'),
  dryRun: z.boolean(),
  previewId: z.string().optional().describe('Of a dry run'),
});
export type ImportedParties = z.output<typeof importedParties>;

nameSchemas({ bankDetailsView, orderPartyView, orderPartiesView, recordView, importedParties });
