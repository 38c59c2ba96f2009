/**
 * The URL for Prisma's schema engine, which has TLS parameters of its own. Given `sslmode=verify-full` as it is, the
 * engine would check no certificate and accept plain text.
 */
export function schemaEngineUrl(databaseUrl: string): string {
  const url = new URL(databaseUrl);
  const parameters = url.searchParams;
  const mode = parameters.get('sslmode');
  if (mode === null || mode === 'disable') return databaseUrl;
  const authority = parameters.get('sslrootcert');
  for (const name of ['sslrootcert', 'sslcert', 'sslkey']) parameters.delete(name);
  parameters.set('sslmode', 'require');
  parameters.set('sslaccept', mode === 'no-verify' ? 'accept_invalid_certs' : 'strict');
  if (authority !== null) parameters.set('sslcert', authority);
  return url.href;
}
