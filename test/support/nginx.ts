import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import getPort from 'get-port';
import { eventually } from './eventually.js';

const env = { PATH: `${process.env.PATH}:/usr/sbin` };

/** A real nginx on loopback, with its default settings and Debian's `gzip on`, before a server at `host:port`. */
export async function startNginx(target: string) {
  if ((await execa('nginx', ['-v'], { env, reject: false })).failed)
    throw new Error('The tests of exports cannot find nginx. See docs/contributor/development.md.');
  const folder = await mkdtemp(join(tmpdir(), 'rewards-nginx-'));
  const address = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; gzip on; ${paths.join(' ')}
      server { listen ${address}; location / { proxy_pass http://${target}; } location = /up { return 204; } }
    }`,
  );
  const nginx = execa('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { env, reject: false });
  const url = `http://${address}`;
  await Promise.race([
    eventually(() => fetch(`${url}/up`)),
    nginx.then(({ stderr }) => Promise.reject(new Error(`nginx has ended: ${stderr}`))),
  ]);
  return {
    url,
    async stop() {
      nginx.kill();
      await nginx;
      await rm(folder, { recursive: true });
    },
  };
}
