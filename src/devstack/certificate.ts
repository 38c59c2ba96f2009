import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runToEnd } from './child.js';
import { writePrivateFile } from './data-folder.js';
import { HOST } from './ports.js';
import type { Attendance } from './programs/cache.js';
import { findProgram } from './programs/find.js';

export interface Certificate {
  /** Self-signed, so clients trust it as their authority. */
  certificateFile: string;
  /** The private key followed by the certificate. */
  keyStoreFile: string;
}

/** A throw-away certificate for loopback, made anew at each start so that it never expires in a kept folder. */
export async function createCertificate(folder: string, attendance: Attendance): Promise<Certificate> {
  const certificateFile = join(folder, 'certificate.pem');
  const keyStoreFile = join(folder, 'key-store.pem');
  const openssl = await findProgram('openssl', attendance);
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-noenc', '-keyout', keyStoreFile];
  const names = ['-subj', '/CN=localhost', '-addext', `subjectAltName=DNS:localhost,IP:${HOST}`];
  await runToEnd('create a certificate', {
    command: [openssl, 'req', '-x509', '-days', '365', ...key, ...names, '-out', certificateFile],
    log: join(folder, 'logs', 'openssl.log'),
  });
  const parts = await Promise.all([keyStoreFile, certificateFile].map((file) => readFile(file, 'utf8')));
  await writePrivateFile(keyStoreFile, parts.join(''));
  return { certificateFile, keyStoreFile };
}
