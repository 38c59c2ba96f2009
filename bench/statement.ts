import { Command } from 'commander';
import { execa } from 'execa';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { report } from './command.js';
import type { Reading } from './statement-reading.js';

new Command('node --import tsx bench/statement.ts')
  .description('Reads bank statements of 32 MiB, in a usual shape and in the worst ones, each in a process of its own.')
  .parse();

const FILE_BYTES = 32 * 1024 ** 2;
const HEAP_MB = 256;
const MAX_STALL_MS = 250;
/** What the result may hold: this much for the reader itself, and then in proportion to what it gives. */
const [MAX_KEPT_MB, MAX_KEPT_MB_EACH] = [2, 0.001];

const [OURS, OUR_SECOND, THEIRS] = ['40702810100000000777', '40702810100000000778', '40702810200000000888'];
const HEADER = `1CClientBankExchange\nВерсияФормата=1.03\nКодировка=Windows\nРасчСчет=${OURS}\nРасчСчет=${OUR_SECOND}\n`;
const OPEN = `${HEADER}СекцияДокумент\n`;

const tiny = (keys: string): string => `СекцияДокумент\nДата=1.1.2026\nСумма=1\n${keys}\nКонецДокумента\n`;

const usual = (index: number, payee: string): string => `СекцияДокумент=Платежное поручение
Номер=${index}
Дата=02.03.2026
Сумма=${1000 + index}.50
ПлательщикСчет=${THEIRS}
Плательщик=ИНН 7700000016 ООО Агентство ${index}
ПлательщикИНН=7700000016
Плательщик1=ООО Агентство ${index}
ПолучательСчет=${payee}
ПолучательИНН=7700000009
Получатель1=ООО Платформа
ДатаПоступило=02.03.2026
НазначениеПлатежа=Возврат комиссии по договору ${index} от 01.02.2026. Без НДС
КонецДокумента
`;

interface Shape {
  start: string;
  /** Repeated until the file is full. */
  piece: (index: number) => string;
  /** Part of the refusal, if the file must be refused. */
  refusal?: string;
}

const SHAPES: Record<string, Shape> = {
  'Usual documents': { start: HEADER, piece: (index) => usual(index, OURS) },
  'One document in a hundred is ours': { start: HEADER, piece: (index) => usual(index, index % 100 ? THEIRS : OURS) },
  'The smallest documents': { start: HEADER, piece: () => tiny(`ПолучательСчет=${OURS}`) },
  'The smallest transfers between our accounts': {
    start: HEADER,
    piece: (index) => tiny(`Номер=${index}\nПлательщикСчет=${OURS}\nПолучательСчет=${OUR_SECOND}`),
  },
  'Nothing but accounts': {
    start: `${HEADER}ДатаНачала=1.1.2026\n`,
    piece: (index) => `СекцияРасчСчет\nРасчСчет=40702810${String(index).padStart(12, '0')}\nКонецРасчСчет\n`,
  },
  'Blank lines': { start: HEADER, piece: () => '\n'.repeat(1024) },
  'Faulty documents': { start: HEADER, piece: () => tiny(''), refusal: 'There may be more' },
  'Lines of x': { start: '', piece: () => 'x\n'.repeat(512), refusal: 'has none of the keys' },
  'Lines of x in a document': { start: OPEN, piece: () => 'x\n'.repeat(512), refusal: 'There may be more' },
  'An endless document': { start: OPEN, piece: (index) => `k${index}=\n`, refusal: 'is over' },
  'An endless purpose': { start: `${OPEN}НазначениеПлатежа=`, piece: () => 'x\n'.repeat(512), refusal: 'is over' },
  'An endless line': { start: `${OPEN}НазначениеПлатежа=`, piece: () => 'x'.repeat(1024), refusal: 'is over' },
  'An endless header': { start: HEADER, piece: (index) => `k${index}=\n`, refusal: 'is over' },
};

/** In windows-1251, which has А to я in a row from 0xC0. */
function fileOf({ start, piece }: Shape): Buffer {
  const end = 'КонецФайла\n';
  const pieces = [start];
  for (let room = FILE_BYTES - start.length - end.length; ;) {
    const next = piece(pieces.length);
    room -= next.length;
    if (room < 0) break;
    pieces.push(next);
  }
  const text = pieces.join('') + end;
  return Buffer.alloc(text.length).map((_, index) => {
    const code = text.charCodeAt(index);
    return code < 0x80 ? code : code - 'А'.charCodeAt(0) + 0xc0;
  }) as Buffer;
}

const folder = await mkdtemp(join(tmpdir(), 'rewards-bench-'));
try {
  const path = join(folder, 'statement.txt');
  const script = fileURLToPath(new URL('statement-reading.ts', import.meta.url));
  for (const [name, shape] of Object.entries(SHAPES)) {
    await writeFile(path, fileOf(shape));
    const flags = ['--import', 'tsx', '--expose-gc', `--max-old-space-size=${HEAP_MB}`];
    const reading = JSON.parse((await execa(process.execPath, [...flags, script, path])).stdout) as Reading;
    const { refusal, documents, periods } = reading;
    if (shape.refusal === undefined ? refusal !== null : !refusal?.includes(shape.refusal))
      throw new Error(`${name}: ${refusal ?? 'the file was not refused'}`);
    report(`${name}, ${refusal === null ? `${documents} documents read` : 'refused'}`, reading.seconds, 's');
    report('  longest stall of the event loop', reading.stallMs, 'ms', MAX_STALL_MS);
    report('  peak memory of the process', reading.peakMb, 'MB');
    report(
      '  heap that it keeps',
      reading.keptMb,
      'MB',
      Math.ceil(MAX_KEPT_MB + (documents + periods) * MAX_KEPT_MB_EACH),
    );
  }
} finally {
  await rm(folder, { recursive: true });
}
