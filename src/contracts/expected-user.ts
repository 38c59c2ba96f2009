/** The console sends it with each call, and the API refuses the call if its cookie is now someone else's. */
export const EXPECTED_USER_HEADER = 'rewards-expected-user';

export function expectedUser({ id, companyId }: { id: string; companyId: string | null }): string {
  return encodeURIComponent(JSON.stringify([id, companyId]));
}
