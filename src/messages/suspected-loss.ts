import { phrases } from '../language/phrase.js';

export const suspectedLossText = phrases({
  eventsUnreadable: {
    en: 'Kafka does not let the service look for lost events. Grant it Read on the topics that it publishes to.',
    ru: 'Kafka не позволяет сервису найти потерянные события. Выдайте ему право Read на топики, в которые он публикует.',
  },
  lostCutOver: {
    api: 'This database is a backup from before a cut-over that has taken place. Run `rewards restore run`, and start the service with REWARDS_MODE=live.',
    en: 'This database is a backup from before a cut-over that has taken place. The on-call engineer has to restore it.',
    ru: 'Эта база данных — копия, снятая до состоявшегося переключения. Её должен восстановить дежурный.',
  },
});
