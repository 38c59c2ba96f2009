import { typedAmount } from './amounts.js';
import { typedDay } from './typed-days.js';
import { words } from './values.words.js';

const LINE = /^(\d+[-.,]\d+[-.,]\d+)[\s;]+(\S.*)$/;

/** Reads lines such as `2026-03-15 1 500.00`, or two columns pasted from a spreadsheet: `15.03.2026	1500,00`. */
export function typedInstalments(
  text: string,
  decimals: number,
  currency?: string,
): { dueOn: string; amount: string }[] {
  const lines = text.split('\n').map((line) => line.trim());
  return lines.filter(Boolean).map((line) => {
    const [, day, amount] = LINE.exec(line) ?? [];
    if (!day || !amount) throw new Error(words.notInstalment({ line }));
    return { dueOn: typedDay(day), amount: typedAmount(amount, decimals, currency) };
  });
}
