import { z } from 'zod';
import { freshnessView } from '../lineage.js';
import { nameSchemas } from '../schema-names.js';
import { storedText } from '../stored-text.js';

const optionalText = z.string().nullable();

export const companyView = z.object({
  companyId: z.string(),
  type: optionalText.describe('Null, like the other details, while only a suspension has come'),
  status: z.string().describe('As sent'),
  name: optionalText,
  slug: optionalText,
  logoFileId: optionalText,
  requisites: z
    .object({
      legalName: optionalText,
      inn: optionalText,
      kpp: optionalText,
      ogrn: optionalText,
      legalAddress: optionalText,
    })
    .nullable(),
  syncSource: optionalText,
  version: z.union([z.int(), z.string()]).describe('In quotes from 2^53 on, where JSON readers would round it'),
  effectiveStatus: z.string().describe('Suspended when type, status or syncSource has an unknown value'),
  freshness: freshnessView.describe('Unknown after an event about this company was dead-lettered'),
});
export type CompanyView = z.output<typeof companyView>;

export const companyNamesView = z.object({
  names: z.record(z.string(), z.string()).describe('By company ID. One whose name is not known is left out'),
  freshness: freshnessView.describe('Unknown after an event about any of them was dead-lettered'),
});
export type CompanyNames = z.output<typeof companyNamesView>;

export const companyMatch = z.object({ id: z.string(), name: optionalText, inn: optionalText, type: optionalText });
export type CompanyMatch = z.output<typeof companyMatch>;

export const unknownCompanyView = z.object({
  companyId: z.string(),
  name: optionalText.describe('From its last good snapshot'),
  problem: storedText,
  deadLetterId: z.int().nullable().describe('The latest about it that is open or dismissed'),
  nextStep: storedText,
});
export type UnknownCompanyView = z.output<typeof unknownCompanyView>;

nameSchemas({ unknownCompanyView, companyView, companyNamesView, companyMatch });
