import { phrases } from '../language/phrase.js';

export const bankDoubtText = phrases({
  quotedDebt: { en: 'debt {debt} ({code})', ru: 'долга {debt} ({code})' },
  quotesDebt: {
    en: 'The line quotes the code of {debts}, so it may be a repayment. If it is, match it. If it is other money, say that it is distinct from each.',
    ru: 'В строке указан код {debts}, поэтому она может быть погашением. Если это так, разнесите её. Если нет, выберите «Это другие деньги».',
  },
});
