import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect, createSecureServer, type IncomingHttpHeaders } from 'node:http2';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { servers } from './servers.js';

const UNAUTHENTICATED = '16';

/** A throw-away authority, and one certificate from it that serves both ends on loopback. */
export async function createCertificates(folder: string) {
  const [authority, authorityKey, certificate, key] = ['ca.pem', 'ca.key', 'leaf.pem', 'leaf.key'].map((name) =>
    join(folder, name),
  ) as [string, string, string, string];
  const request = 'req -x509 -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc'.split(' ');
  await execa('openssl', [...request, '-subj', '/CN=test-authority', '-keyout', authorityKey, '-out', authority]);
  const leaf = [
    '-subj',
    '/CN=localhost',
    '-addext',
    'subjectAltName=DNS:localhost',
    '-addext',
    'basicConstraints=CA:FALSE',
  ];
  await execa('openssl', [
    ...request,
    ...leaf,
    '-CA',
    authority,
    '-CAkey',
    authorityKey,
    '-keyout',
    key,
    '-out',
    certificate,
  ]);
  return { authority, certificate, key };
}

/**
 * Temporal's development server speaks plain text only. This stands in front of the real one as a production gateway
 * does, and lets through only calls that come with a client certificate and the API key.
 */
export async function startTemporalGateway(files: Awaited<ReturnType<typeof createCertificates>>, apiKey: string) {
  const [ca, cert, key] = await Promise.all(
    [files.authority, files.certificate, files.key].map((file) => readFile(file)),
  );
  const upstream = connect(`http://${servers.temporalAddress}`);
  const server = createSecureServer({ ca, cert, key, requestCert: true, rejectUnauthorized: true });
  server.on('stream', (stream, headers) => {
    stream.on('error', () => undefined);
    if (headers.authorization !== `Bearer ${apiKey}`) {
      return stream.respond(
        { 'content-type': 'application/grpc', 'grpc-status': UNAUTHENTICATED },
        { endStream: true },
      );
    }
    const call = upstream
      .request({ ...headers, ':scheme': 'http', authorization: undefined })
      .on('error', () => stream.close());
    let trailers: IncomingHttpHeaders = {};
    stream
      .on('close', () => call.close(8))
      .on('wantTrailers', () => stream.sendTrailers(trailers))
      .pipe(call);
    call.on('trailers', (received) => (trailers = received));
    call.on('response', (response) => {
      if (stream.closed) return;
      const isOver = 'grpc-status' in response;
      stream.respond(response, { endStream: isOver, waitForTrailers: !isOver });
      if (!isOver) call.pipe(stream);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => {
      upstream.destroy();
      server.close();
    },
  };
}
