import { phrases } from '../../language/phrase.js';

export const collectionFindingText = phrases({
  workflows: { en: "Temporal's running Collection workflows", ru: 'Запущенные процессы взыскания в Temporal' },
  noWorkflow: {
    en: 'it has debts to collect, and no running workflow',
    ru: 'есть долги к взысканию, но нет запущенного процесса',
  },
});
