/**
 * The URL for Prisma's schema engine, which has TLS parameters of its own. Given `sslmode=verify-full` as it is, the
 * engine would check no certificate and accept plain text.
 */
export function schemaEngineUrl(databaseUrl: string): string {
  const url = new URL(databaseUrl);
  const parameters = url.searchParams;
  const authority = parameters.get('sslrootcert');
  // The service's driver also takes `ssl=true`, or an authority alone, as a demand for verified TLS.
  const isImplied = authority !== null || ['true', '1'].includes(parameters.get('ssl') ?? '');
  const mode = parameters.get('sslmode') ?? (isImplied ? 'verify-full' : 'disable');
  if (mode === 'disable') return databaseUrl;
  for (const name of ['ssl', 'sslrootcert', 'sslcert', 'sslkey']) parameters.delete(name);
  parameters.set('sslmode', 'require');
  parameters.set('sslaccept', mode === 'no-verify' ? 'accept_invalid_certs' : 'strict');
  if (authority !== null) parameters.set('sslcert', authority);
  return url.href;
}
