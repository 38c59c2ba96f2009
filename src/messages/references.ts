import { phrases } from '../language/phrase.js';

/** What can be wrong with the INN or the code by which a party or a debt is named. */
export const referenceText = phrases({
  debtIdOrCode: {
    api: "must be a debt's ID, which is a GUID, or its code with no digit mistyped",
    en: 'is no code of a debt; check its digits',
    ru: 'это не код долга; проверьте цифры',
  },
  unknownCode: { en: 'is the code of no debt', ru: 'долга с таким кодом нет' },
  innOfOther: {
    en: 'is that of party {party}; only a branch may share it, and each then needs its own KPP',
    ru: 'он уже есть у контрагента {party}; общий ИНН бывает только у филиалов, и тогда у каждого должен быть свой КПП',
  },
  innTaken: {
    en: 'Party {party} has this INN already. Only a branch may share it, and each then needs its own KPP.',
    ru: 'Этот ИНН уже есть у контрагента {party}. Общий ИНН бывает только у филиалов, и тогда у каждого должен быть свой КПП.',
  },
});
