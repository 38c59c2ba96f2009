// Amounts stay text from end to end: a float would round them.

const NO_BREAK_SPACE = '\u00a0';

/** Spaces between thousands read the same whether one's decimal mark is a point or a comma. */
export function grouped(quantity: string | number): string {
  return String(quantity).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, NO_BREAK_SPACE));
}

export function money(amount: string, currency: string): string {
  return `${grouped(amount)}${NO_BREAK_SPACE}${currency}`;
}

export function isZero(amount: string): boolean {
  return !/[1-9]/.test(amount);
}

/** Reads `1 500,50` as `1500.50`. `1,500` could mean two things, so it is left for the API to refuse. */
export function typedAmount(text: string): string {
  return text.replace(/\s/g, '').replace(/^(\d+),(\d{1,2})$/, '$1.$2');
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
