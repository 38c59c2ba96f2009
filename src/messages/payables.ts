import { phrases } from '../language/phrase.js';

/** What waits to be paid. */
export const payableText = phrases({
  noneWaits: {
    en: 'Nothing of this waits to be paid. It may be in an order already.',
    ru: 'Выплачивать нечего. Возможно, всё уже включено в поручения.',
  },
  allHeld: {
    en: 'Nothing can be paid now. Items that are held: {count}.',
    ru: 'Сейчас ничего нельзя выплатить. Заблокировано позиций: {count}.',
  },
  tooManyHeld: {
    en: 'The search stops after {max} items, and none of them can be paid now. Choose a company or a currency.',
    ru: 'Поиск ограничен {max} позициями, и ни одну из них сейчас выплатить нельзя. Выберите компанию или валюту.',
  },
  returned: {
    api: 'What the bank has returned goes back only by its ID.',
    en: 'What the bank has returned goes back only if you select it.',
    ru: 'Позиции, возвращённые банком, включаются в поручение, только если выбрать их в списке.',
  },
  awaitsReceipt: {
    en: "The developer's money has not come: the commission is in no registered receipt.",
    ru: 'Деньги от застройщика не поступили: комиссии нет в зарегистрированном акте поступления.',
  },
});
