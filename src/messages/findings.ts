import { phrases } from '../language/phrase.js';

/** What reconciliation compares and finds. A finding is stored in the API’s English. */
export const findingText = phrases({
  // From here on they are only read back: the queries of src/store/ledger/differences.ts write them.
  owedDiffers: { en: 'owed differs from the journal', ru: 'сумма долга не сходится с журналом проводок' },
  repaidDiffers: { en: 'repaid differs from the journal', ru: 'погашенная сумма не сходится с журналом проводок' },
  writtenOffDiffers: {
    api: 'writtenOff differs from the journal',
    en: 'what is written off differs from the journal',
    ru: 'списанная сумма не сходится с журналом проводок',
  },
  datesDiffer: { en: 'its dates differ from the journal', ru: 'даты не сходятся с журналом проводок' },
  reservedDiffers: {
    en: 'reserved differs from its deposits and netted orders',
    ru: 'резерв не сходится с депозитами и удержаниями',
  },
  remainderDiffers: { en: 'what remains differs from the journal', ru: 'остаток не сходится с журналом проводок' },
  belowZero: {
    en: 'its {account} in {currency} is below zero on {day}',
    ru: 'остаток по счёту «{account}» в валюте {currency} на {day} меньше нуля',
  },
  transferDiffers: { en: 'it differs from the journal', ru: 'не сходится с журналом проводок' },
  linkDiffers: { en: 'its link does not add up', ru: 'суммы в связи не сходятся' },
  entriesDiffer: { en: 'its entries differ from what was approved', ru: 'проводки отличаются от согласованного' },
  entryDiffers: { en: 'its entry differs from what was approved', ru: 'проводка отличается от согласованного' },
  overRefunded: { en: 'more is refunded on it than was due back', ru: 'возвращено больше, чем причиталось' },
  notInTopic: { en: 'the topic holds no snapshot of it', ru: 'в топике нет её снимка' },
  versionNotInTopic: { en: 'the topic does not hold its version {version}', ru: 'в топике нет её версии {version}' },
  snapshotNotInTopic: { en: 'the topic does not hold its latest snapshot', ru: 'в топике нет её последнего снимка' },
  notInReplica: { en: 'the replica lacks it', ru: 'её нет в справочнике' },
  deletedInTopic: { en: 'the topic has deleted it', ru: 'в топике она удалена' },
  replicaDiffers: {
    en: 'the replica differs from the topic in {fields}',
    ru: 'справочник отличается от топика: {fields}',
  },
  voidOrOverride: {
    en: 'Void or correct the accrual, or pay it by an override. Its last version is not known, so no snapshot brings it back.',
    ru: 'Аннулируйте или скорректируйте начисление либо выплатите его по особому разрешению. Последняя версия компании неизвестна, поэтому никакой снимок её не вернёт.',
  },
  voidOrResend: {
    en: 'Void or correct the accrual, or have the identity service send a snapshot of version {version} or later.',
    ru: 'Аннулируйте или скорректируйте начисление либо попросите сервис учётных записей прислать снимок версии {version} или новее.',
  },
  deletedWithAccrual: {
    en: 'it has an unpaid accrual, and has been deleted',
    ru: 'у неё есть невыплаченное начисление, но она удалена',
  },
  absentWithAccrual: {
    en: 'it has an unpaid accrual, and is not in the replica',
    ru: 'у неё есть невыплаченное начисление, но её нет в справочнике',
  },
  notApplied: { en: 'could not be applied', ru: 'не удалось применить' },
  deadLettered: { en: 'was dead-lettered', ru: 'отклонено' },
  eventAboutIt: { en: 'an event about it {fate}', ru: 'событие о ней {fate}' },
  itsSnapshot: { en: 'its snapshot', ru: 'её снимок' },
  snapshotOfVersion: { en: 'a snapshot of version {version} or later', ru: 'снимок версии {version} или новее' },
  identitySends: { en: 'the identity service send {snapshot}.', ru: 'сервис учётных записей прислать {snapshot}.' },
  letterDismissed: {
    en: '{state}; dead letter {letter} was dismissed',
    ru: '{state}; необработанное сообщение {letter} исключено',
  },
  haveResent: { en: 'Have {resend}', ru: 'Попросите {resend}' },
  redriveOrResend: {
    en: 'Correct and redrive dead letter {letter}, or have {resend}',
    ru: 'Исправьте и повторно обработайте необработанное сообщение {letter} или попросите {resend}',
  },
  identityService: { en: 'The identity service', ru: 'Сервис учётных записей' },
  replicaAndPayees: {
    api: 'company_replica, and the payees of unpaid accruals',
    en: 'the company replica, and the payees of unpaid accruals',
    ru: 'справочник компаний и получатели невыплаченных начислений',
  },
  cannotBePaid: { en: 'it cannot be paid: {problem}', ru: 'ей нельзя платить: {problem}' },
  digestDiffers: { en: 'its digest differs from its entries', ru: 'его контрольная сумма не сходится с проводками' },
  balancesDiffer: {
    en: 'its closing balances differ from its entries',
    ru: 'его конечные остатки не сходятся с проводками',
  },
  approvalService: {
    en: 'The approval service, as {topic} tells of it',
    ru: 'Сервис согласования, по данным топика {topic}',
  },
  correctionsInApproval: {
    api: 'Corrections that are InApproval',
    en: 'Corrections that are in approval',
    ru: 'Корректировки на согласовании',
  },
  noDecision: { en: 'no decision has been received', ru: 'решение не получено' },
  lastEvent: {
    api: 'its last event ended as {outcome}',
    en: 'its last event decided nothing',
    ru: 'её последнее событие не привело к решению',
  },
  inApprovalSince: {
    api: 'it has been InApproval on deal {deal} since {at}, and {heard}',
    en: 'it has been in approval on deal {deal} since {at}, and {heard}',
    ru: 'она на согласовании по сделке {deal} с {at}, и {heard}',
  },
  lookUpDocument: {
    en: 'Look up document {document} in the approval service. Have it decided or its decision sent again, or withdraw the correction.',
    ru: 'Найдите документ {document} в сервисе согласования. Попросите принять решение или отправить его заново либо отзовите корректировку.',
  },
  accrualsAndTasks: {
    api: 'commission_accrual, referral_accrual and compensation_task',
    en: 'accruals and tasks',
    ru: 'начисления и задачи',
  },
  liveAccrual: {
    en: 'it is cancelled, and has a live accrual with no task',
    ru: 'она отменена, но у неё есть действующее начисление без задачи',
  },
  endsOfRuns: {
    api: 'The ends of their DealCancellation runs',
    en: 'The ends of their cancellation runs',
    ru: 'Результаты процессов отмены',
  },
  runFailed: {
    api: 'its {trigger} run failed, and is not tried again ({failure})',
    en: 'its cancellation run failed, and is not tried again ({failure})',
    ru: 'её процесс отмены завершился сбоем и больше не повторяется ({failure})',
  },
  mendAndRetry: {
    api: "Have the cause mended. Then run `rewards reconcile`, or retry the deal's task.",
    en: "Have the cause mended. Then run the reconciliation, or retry the deal's task.",
    ru: 'Попросите устранить причину. Затем запустите сверку или повторите отмену в задаче сделки.',
  },
  compensationWorkflows: {
    en: "Temporal's running ManualCompensation workflows",
    ru: 'Запущенные процессы компенсации в Temporal',
  },
  taskWithoutWorkflow: {
    en: 'it has an open task and no running workflow',
    ru: 'у неё есть открытая задача, но нет запущенного процесса',
  },
  unsentEvents: { en: 'it has events that were never sent', ru: 'есть неотправленные события' },
  acknowledgements: { en: "Kafka's acknowledgements", ru: 'Подтверждения Kafka' },
  tablesChanged: { en: 'A person must find out what changed the tables.', ru: 'Нужно выяснить, что изменило таблицы.' },
  ledgerTables: {
    api: 'debt, ledger_credit, proposal, ledger_period and closing_balance',
    en: 'debts, credits, proposals, periods and closing balances',
    ru: 'долги, переплаты, предложения, периоды и конечные остатки',
  },
  planWorkflows: { en: "Temporal's running RepaymentPlan workflows", ru: 'Запущенные процессы рассрочек в Temporal' },
  planWithoutWorkflow: {
    en: 'it has instalments to wait for, and no running workflow',
    ru: 'по ней ожидаются платежи, но нет запущенного процесса',
  },
  searchAttributes: {
    en: 'The search attributes that the workflows set',
    ru: 'Атрибуты поиска, которые задают процессы',
  },
  namespace: { en: "Temporal's namespace", ru: 'Пространство имён Temporal' },
  lacks: { en: 'it lacks {names}', ru: 'в нём нет {names}' },
  lockHeld: {
    en: 'Another transaction held a lock for too long. Run it again.',
    ru: 'Другая транзакция слишком долго держала блокировку. Запустите сверку ещё раз.',
  },
  queryTooSlow: {
    en: 'A query took too long. Look at the load on PostgreSQL.',
    ru: 'Запрос выполнялся слишком долго. Проверьте нагрузку на PostgreSQL.',
  },
  constraint: {
    en: 'PostgreSQL refused the write, because it breaks a constraint.',
    ru: 'PostgreSQL отклонил запись: она нарушает ограничение.',
  },
  queryFailed: {
    en: 'A query failed. Check that PostgreSQL is up and takes writes.',
    ru: 'Запрос не выполнен. Проверьте, что PostgreSQL работает и принимает запись.',
  },
  topicMissing: {
    api: 'A topic is missing. `rewards migrate` creates it.',
    en: 'A topic is missing. On-call must create it.',
    ru: 'Нет одного из топиков. Его должен создать дежурный.',
  },
  kafkaFailed: {
    en: 'A request to Kafka failed. Check that it is up, and admits this service.',
    ru: 'Запрос к Kafka не выполнен. Проверьте, что она работает и у этого сервиса есть доступ.',
  },
  namespaceMissing: {
    api: "Temporal's namespace is missing. `rewards migrate` creates it.",
    en: "Temporal's namespace is missing. On-call must create it.",
    ru: 'Нет пространства имён Temporal. Его должен создать дежурный.',
  },
  temporalFailed: {
    en: 'A request to Temporal failed. Check that it is up, and admits this service.',
    ru: 'Запрос к Temporal не выполнен. Проверьте, что он работает и у этого сервиса есть доступ.',
  },
  noTemporaryFile: {
    api: 'A temporary file could not be written. Check the folder that TMPDIR names.',
    en: 'A temporary file could not be written. On-call must check its folder.',
    ru: 'Не удалось записать временный файл. Дежурному нужно проверить временную папку.',
  },
  unexpected: {
    en: 'An unexpected error occurred. The log says where it was thrown.',
    ru: 'Произошла непредвиденная ошибка. Подробности — в журнале сервиса.',
  },
  consumedTopics: { en: 'The topics that the service consumes', ru: 'Топики, которые читает сервис' },
  positionsLettersGaps: {
    api: 'lineage_watermark, dead_letter and consumer_gap',
    en: 'consumers’ positions, dead letters and gaps',
    ru: 'позиции обработчиков, необработанные сообщения и пропуски',
  },
  neverCaughtUp: { en: 'it has never caught up', ru: 'он ещё ни разу не обработал всё' },
  stale: {
    en: 'its data is stale, last complete at {at}',
    ru: 'его данные устарели: в последний раз они были полными {at}',
  },
  checkIngest: {
    api: 'Check that an `ingest` process runs and reaches Kafka. Payouts that rely on it are refused meanwhile.',
    en: 'On-call must check that the consumer runs and reaches Kafka. Payouts that rely on it are refused meanwhile.',
    ru: 'Дежурному нужно проверить, что обработчик запущен и видит Kafka. До тех пор выплаты, которые от него зависят, отклоняются.',
  },
  openLetters: {
    api: 'it has {count} open dead {noun}',
    en: 'it has open dead letters: {count}',
    ru: 'у него есть открытые необработанные сообщения: {count}',
  },
  redriveOrDismiss: {
    api: 'Redrive or dismiss what `rewards dlq list --consumer {consumer} --status Open` shows.',
    en: 'Redrive or dismiss its open dead letters.',
    ru: 'Обработайте повторно или исключите его открытые необработанные сообщения.',
  },
  lostRecords: { en: 'it lost records, in gap {gap}', ru: 'он потерял записи: пропуск {gap}' },
  acknowledgeGap: {
    api: 'Have them sent again, and acknowledge the gap with `rewards gaps`.',
    en: 'Have them sent again, and acknowledge the gap.',
    ru: 'Попросите отправить их заново и примите пропуск к сведению.',
  },
  notReached: {
    en: 'the consumer has yet to acknowledge its latest record',
    ru: 'обработчик ещё не подтвердил её последнюю запись',
  },
  movedOn: { en: 'an event reached it during the check', ru: 'во время проверки о ней пришло событие' },
});
