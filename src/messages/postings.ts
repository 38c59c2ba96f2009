import { phrases } from '../language/phrase.js';

/** What a posting that cannot be undone is refused for. */
export const postingText = phrases({
  tooManyWithholdings: {
    en: 'Payout order {order} would withhold for {count} debts, and one order takes {limit}. Net a smaller share, or move items to another order.',
    ru: 'Удержаний в поручении {order}: {count}, а допускается не больше {limit}. Удержите меньшую долю или перенесите часть позиций в другое поручение.',
  },
  beforeSent: {
    api: "is {day}, but the order was sent only on {since}, and a paid order's day cannot be changed; enteredLate vouches that the bank did pay it then",
    en: "is {day}, but the order was sent only on {since}, and a paid order's day cannot be changed; mend it, or mark that the bank paid it before it was entered here",
    ru: 'указано {day}, но поручение отправлено только {since}, а дату оплаты потом не изменить; исправьте её или отметьте, что банк оплатил поручение раньше, чем его внесли',
  },
  beforeBegun: {
    api: "is {day}, but the order was begun only on {since}, and a paid order's day cannot be changed; enteredLate vouches that the bank did pay it then",
    en: "is {day}, but the order was begun only on {since}, and a paid order's day cannot be changed; mend it, or mark that the bank paid it before it was entered here",
    ru: 'указано {day}, но поручение создано только {since}, а дату оплаты потом не изменить; исправьте её или отметьте, что банк оплатил поручение раньше, чем его внесли',
  },
  beforeUndone: {
    en: 'is {day}, but what it would undo is dated {since}',
    ru: 'указано {day}, но сторнируемый документ датирован {since}',
  },
});
