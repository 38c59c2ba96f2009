const SAMPLE_BYTES = 256 * 1024;

export const RUSSIAN_ENCODINGS = { 'windows-1251': 'Windows-1251', ibm866: 'DOS (866)' };

/**
 * Any bytes can be read in either Russian encoding, so a choice that is left over from another file would garble this one
 * without a word. `chosen` therefore stands only where the text does not show it to be wrong.
 */
export function encodingOf(bytes: ArrayBuffer, chosen = 'windows-1251'): string {
  const whole = new Uint8Array(bytes);
  const start = whole.findIndex((byte) => byte === 0 || byte > 0x7f);
  if (start < 0) return 'utf-8';
  const sample = whole.subarray(start, start + SAMPLE_BYTES);
  if (sample.includes(0)) return 'utf-16le';

  const readAs = (encoding: string): string =>
    new TextDecoder(encoding).decode(sample, { stream: sample.length === SAMPLE_BYTES });
  const russianIn = (encoding: string): number => (readAs(encoding).match(/[а-яё]{3,}/gi) ?? []).join('').length;
  // A damaged file is still known by its words, and the service then refuses it.
  if (!readAs('utf-8').includes('\uFFFD') || russianIn('utf-8') > 0) return 'utf-8';
  return Object.keys(RUSSIAN_ENCODINGS).find((other) => russianIn(other) > russianIn(chosen)) ?? chosen;
}
