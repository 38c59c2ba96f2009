// Amounts stay text from end to end: a float would round them.

const NO_BREAK_SPACE = '\u00a0';

/** Spaces between thousands read the same whether one's decimal mark is a point or a comma. */
export function grouped(quantity: string | number): string {
  return String(quantity).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, NO_BREAK_SPACE));
}

export function money(amount: string, currency: string): string {
  return `${grouped(amount)}${NO_BREAK_SPACE}${currency}`;
}

/** Of amounts in one currency, which all have the same number of decimals. */
export function sumOf(amounts: readonly string[]): string {
  const decimals = amounts[0]?.split('.')[1]?.length ?? 0;
  const minor = amounts.reduce((sum, amount) => sum + BigInt(amount.replace('.', '')), 0n);
  const digits = String(minor).padStart(decimals + 1, '0');
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

export function isZero(amount: string): boolean {
  return !/[1-9]/.test(amount);
}

/** Reads `1 500,50`, `1,500.50` and `1.500,50` as `1500.50`. `1,500` could mean two things, so it is left for the API to refuse. */
export function typedAmount(text: string): string {
  return text
    .replace(/\s/g, '')
    .replace(/^\d{1,3}(,\d{3})+(?=\.\d+$)|^\d{1,3}(\.\d{3})+(?=,\d{1,2}$)/, (whole) => whole.replace(/\D/g, ''))
    .replace(/^(\d+),(\d{1,2})$/, '$1.$2');
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
