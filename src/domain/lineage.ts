export const FRESHNESS_STATUSES = ['Fresh', 'Stale', 'Unknown'] as const;

export interface Freshness {
  status: (typeof FRESHNESS_STATUSES)[number];
  /** All that the source had published by this time is reflected. */
  asOf: string | null;
  slaSeconds: number;
}

export function freshnessOf(completeAsOf: Date | null, slaSeconds: number, now: Date): Freshness {
  if (completeAsOf === null) return { status: 'Unknown', asOf: null, slaSeconds };
  const isLate = now.getTime() - completeAsOf.getTime() > slaSeconds * 1000;
  return { status: isLate ? 'Stale' : 'Fresh', asOf: completeAsOf.toISOString(), slaSeconds };
}

/** A target is only as complete as its slowest partition. Null while any has never been checked. */
export function completeAsOf(partitions: readonly { completeAsOf: Date | null }[]): Date | null {
  const times = partitions.flatMap((partition) => partition.completeAsOf?.getTime() ?? []);
  return times.length > 0 && times.length === partitions.length ? new Date(Math.min(...times)) : null;
}

/** A rebuild is rolled back after this long. */
export const REBUILD_LIMIT_MS = 30 * 60_000;
