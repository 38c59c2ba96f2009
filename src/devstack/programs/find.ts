import { join } from 'node:path';
import { execa } from 'execa';
import { runToEnd } from '../child.js';
import { stackFailure } from '../failure.js';
import { installOnce, type Attendance } from './cache.js';

interface Source {
  /** The conda-forge package, pinned. */
  conda: string;
  versionFlag: string;
  /** Matches the version report of a copy on PATH that will do. */
  fits: RegExp;
  /** Where the package puts it, if not in `bin`. */
  place?: string;
}

const POSTGRESQL: Source = { conda: 'postgresql=17.10', versionFlag: '--version', fits: /\(PostgreSQL\) 17\./ };

const SOURCES = {
  postgres: POSTGRESQL,
  initdb: POSTGRESQL,
  pg_basebackup: POSTGRESQL,
  pg_dump: POSTGRESQL,
  pg_restore: POSTGRESQL,
  temporal: { conda: 'temporalio-cli=1.7.0', versionFlag: '--version', fits: /\(Server 1\.31\./ },
  mailpit: { conda: 'mailpit=1.30.1', versionFlag: 'version --no-release-check', fits: /mailpit v?1\.(29|[3-9]\d)\./ },
  java: { conda: 'openjdk=21', versionFlag: '-version', fits: /version "(1[7-9]|[2-9]\d)/ },
  mvn: { conda: 'maven=3.9', versionFlag: '--version', fits: /Apache Maven (3\.([89]|\d\d)|4)\./ },
  go: { conda: 'go-nocgo=1.26.3', versionFlag: 'version', fits: /go1\.(26\.([2-9]|\d\d)|2[7-9]|[3-9]\d)/ },
  openssl: { conda: 'openssl=3', versionFlag: 'version', fits: /^OpenSSL [3-9]/ },
  kcat: { conda: 'kafkacat=1.7.1', versionFlag: '-V', fits: /Version 1\.[7-9].*zstd/s },
  helm: { conda: 'kubernetes-helm=4.2.0', versionFlag: 'version', fits: /Version:"v4\.2\./ },
  'kube-apiserver': { conda: 'kubernetes-server=1.34.3', versionFlag: '--version', fits: /Kubernetes v1\.34\./ },
  etcd: { conda: 'etcd=3.4.16', versionFlag: '--version', fits: /etcd Version: 3\.[4-6]\./ },
  bwrap: { conda: 'bubblewrap=0.11.1', versionFlag: '--version', fits: /bubblewrap 0\.([89]|\d\d)/ },
  dotnet: { conda: 'dotnet-sdk=8.0.408', versionFlag: '--version', fits: /^8\./, place: 'lib/dotnet' },
} satisfies Record<string, Source>;

const CONDA_INSTALLERS = ['micromamba', 'mamba', 'conda'];

/** The program on PATH if its version fits; otherwise a copy in the user's cache folder, installed on first use. */
export async function findProgram(name: keyof typeof SOURCES, attendance: Attendance = {}): Promise<string> {
  const { conda, versionFlag, fits, place = 'bin' }: Source = SOURCES[name];
  const onPath = await execa(name, versionFlag.split(' '), { reject: false, all: true });
  if (!onPath.failed && fits.test(onPath.all)) return name;

  const folder = await installOnce(conda.replace('=', '-'), attendance, async (prefix, log) => {
    const installer = await findInstaller(conda);
    attendance.onProgress?.(`Installing ${conda} from conda-forge (once)`);
    const options = ['--yes', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
    await runToEnd(`install ${conda}`, { command: [installer, 'create', ...options, conda], log }, attendance.signal);
  });
  return join(folder, place, name);
}

async function findInstaller(wanted: string): Promise<string> {
  for (const installer of CONDA_INSTALLERS) {
    const { failed } = await execa(installer, ['--version'], { reject: false });
    if (!failed) return installer;
  }
  throw stackFailure(
    `The local stack needs ${wanted} from conda-forge. Install micromamba (or mamba or conda) and run this again; ` +
      'or put PostgreSQL 17, Temporal CLI 1.7, Java 17+ and Maven 3.8+ on PATH yourself.',
  );
}
