export const COMPANY_ENUMS = {
  type: ['Developer', 'Agency', 'Broker', 'Partner', 'Pin'],
  status: ['Pending', 'Active', 'Suspended', 'Archived'],
  syncSource: ['Pin', 'TalentIdentity'],
};

/** What only a snapshot tells. A company whose suspension came first has none of it, nor has a deleted one. */
export const NO_DETAILS = {
  type: null,
  name: null,
  slug: null,
  logoFileId: null,
  legalName: null,
  inn: null,
  kpp: null,
  ogrn: null,
  legalAddress: null,
  syncSource: null,
};
export type Details = Record<keyof typeof NO_DETAILS, string | null>;

/** One row of the replica. */
export interface Company extends Details {
  id: string;
  status: string;
  version: bigint;
  /** The version that the details are of. A suspension raises only `version`. */
  snapshotVersion: bigint | null;
  /** Set while the company is unknown: an event was rejected, and only a snapshot of at least this version will do. */
  awaitedVersion: bigint | null;
}

type EnumField = keyof typeof COMPANY_ENUMS;

/** The fields that hold a value which the producer added after this service was written. */
export function unknownEnums(company: Pick<Company, EnumField>): EnumField[] {
  return (Object.keys(COMPANY_ENUMS) as EnumField[]).filter((field) => {
    const value = company[field];
    return value !== null && !COMPANY_ENUMS[field].includes(value);
  });
}

/** The status that decisions go by. */
export function effectiveStatus(company: Company): string {
  return !isDeleted(company) && unknownEnums(company).length > 0 ? 'Suspended' : company.status;
}

export function isKnown(company: Pick<Company, 'awaitedVersion'>): boolean {
  return company.awaitedVersion === null;
}

/** All that is kept of a deleted company: its ID, and its last version, which is 0 if none is known. */
export function deletedCompany(id: string, version: bigint): Company {
  return { ...NO_DETAILS, id, status: 'Deleted', version, snapshotVersion: null, awaitedVersion: null };
}

/** A snapshot that gives this status is an unknown value like any other. */
export function isDeleted({ status, snapshotVersion }: Pick<Company, 'status' | 'snapshotVersion'>): boolean {
  return status === 'Deleted' && snapshotVersion === null;
}

export function highestOf(...versions: (bigint | null | undefined)[]): bigint {
  return versions.reduce<bigint>((highest, version) => (version && version > highest ? version : highest), 0n);
}
