/**
 * Any bytes can be read as Windows-1251, so a remembered encoding would garble a file in UTF-8 without a word. A damaged one
 * is still known by its Russian words, and the service then refuses it.
 */
export function isInUtf8(bytes: ArrayBuffer): boolean {
  const text = new TextDecoder().decode(bytes);
  return /[а-яё]{3}/i.test(text) || !(text.includes('\uFFFD') || text.includes('\0'));
}
