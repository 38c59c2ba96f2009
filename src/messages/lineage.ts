import { phrases } from '../language/phrase.js';

/** How on-call rebuilds what is derived, so these alone name commands. */
export const lineageText = phrases({
  offsets: {
    en: 'The offset before which each partition is handled',
    ru: 'Смещение, до которого обработана каждая партиция',
  },
  replayAccruals: {
    en: '`rewards replay --consumer accruals --from-offset 0` loads each version that is later than the stored one',
    ru: '`rewards replay --consumer accruals --from-offset 0` загружает каждую версию новее сохранённой',
  },
  replayDeals: {
    en: '`rewards replay --from-offset 0` handles whatever the topic holds and the inbox lacks',
    ru: '`rewards replay --from-offset 0` обрабатывает всё, что есть в топике и ещё не обработано',
  },
  rebuildCompanies: {
    en: '`rewards company rebuild` replays the topic, tombstones included, in one transaction',
    ru: '`rewards company rebuild` перечитывает топик вместе с удалениями, в одной транзакции',
  },
  replayApprovals: {
    en: '`rewards replay --consumer approvals --from-offset 0` handles whatever the topic holds and the table lacks',
    ru: '`rewards replay --consumer approvals --from-offset 0` обрабатывает всё, что есть в топике и чего нет в таблице',
  },
  replayConsumer: {
    en: '`rewards replay --consumer {consumer} --from-offset 0` handles whatever the topic holds and the table lacks',
    ru: '`rewards replay --consumer {consumer} --from-offset 0` обрабатывает всё, что есть в топике и чего нет в таблице',
  },
  askAgain: { en: 'Ask for it again: nothing is kept', ru: 'Запросите отчёт заново: он нигде не хранится' },
  exportAgain: { en: 'Export it again: nothing is kept', ru: 'Сделайте выгрузку заново: она нигде не хранится' },
  oldestSource: {
    en: 'The oldest of the lineages that it is built from',
    ru: 'Самый старый из источников, по которым он построен',
  },
  timeOfRequest: { en: 'The time of the request', ru: 'Время запроса' },
});
