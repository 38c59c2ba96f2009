import { phrases } from '../../language/phrase.js';

/** Deposits, their routing and their limits. */
export const depositText = phrases({
  aSubMid: { en: 'a SUB MID', ru: 'SUB MID' },
  rateValue: {
    api: 'must be a decimal in quotes, above 0 and below 100, with at most {decimals} decimals',
    en: 'must be a number above 0 and below 100, with at most {decimals} decimals',
    ru: 'должно быть числом больше 0 и меньше 100, не больше {decimals} знаков после запятой',
  },
  wholeThreshold: {
    api: 'must be a whole number from 1 for {kind}',
    en: 'must be a whole number from 1 for this kind of rule',
    ru: 'для такого правила нужно целое число от 1',
  },
  longestWindow: {
    api: 'must be at most {max}',
    en: 'must be at most {days} days',
    ru: 'должно быть не больше {days, plural, one {# дня} other {# дней}}',
  },
  notCreator: {
    en: 'You may configure only a SUB MID that you created.',
    ru: 'Настраивать можно только SUB MID, который создали вы.',
  },
  locked: {
    en: 'Only the platform can lock {what}, or change it once it is locked.',
    ru: 'Закреплять {what} и вносить изменения после закрепления может только платформа.',
  },
  otherCompany: {
    en: 'You may act only for your own company.',
    ru: 'Действовать можно только от имени своей компании.',
  },
  attempt: { en: 'Attempt {attempt}', ru: 'Попытка {attempt}' },
  group: { en: 'MASTER MID GROUP {group}', ru: 'MASTER MID GROUP {group}' },
  groupExists: {
    en: 'Company {party} has a MASTER MID GROUP already.',
    ru: 'У компании {party} уже есть MASTER MID GROUP.',
  },
  masterMid: { en: 'MASTER MID {masterMid}', ru: 'MASTER MID {masterMid}' },
  subMid: { en: 'SUB MID {subMid}', ru: 'SUB MID {subMid}' },
  ofOtherCompany: {
    en: 'SUB MID {subMid} belongs to another company.',
    ru: 'SUB MID {subMid} принадлежит другой компании.',
  },
  rate: { en: 'A rate for {currency}', ru: 'Курс валюты {currency}' },
  lockOnlyOff: {
    en: 'Only a SUB MID that is switched off can be locked.',
    ru: 'Закрепить можно только выключенный SUB MID.',
  },
  unknownProvider: {
    api: 'provider is not one that this service is set up for.',
    en: 'The service is not set up for this provider.',
    ru: 'Сервис не настроен для этого провайдера.',
  },
  cannotHide: {
    en: 'What a merchant created cannot be hidden from it.',
    ru: 'Нельзя скрыть от мерчанта то, что он создал сам.',
  },
  aggregatorHidden: { en: 'A SUB MID AGGREGATOR is always hidden.', ru: 'SUB MID AGGREGATOR всегда скрыт.' },
  provider: { en: 'Provider {provider}', ru: 'Провайдер {provider}' },
  providerDecides: {
    en: 'The provider answers {status}, so it decides.',
    ru: 'Провайдер отвечает «{status}», поэтому решает он.',
  },
  deposit: { en: 'Deposit {deposit}', ru: 'Депозит {deposit}' },
  checkFailedAt: { en: 'The velocity check failed at {subMid}.', ru: 'Проверка лимитов не пройдена на {subMid}.' },
  completed: { en: 'The payment was completed.', ru: 'Платёж выполнен.' },
  aRule: { en: 'a rule', ru: 'правило' },
  rule: { en: 'Velocity rule {rule}', ru: 'Правило {rule}' },
  tooManyRules: {
    en: 'At most {max} rules can be enabled at once.',
    ru: 'Одновременно можно включить не больше {max, plural, one {# правила} other {# правил}}.',
  },
  email: { en: 'must be an email address', ru: 'должно быть адресом электронной почты' },
  ip: { en: 'must be an IPv4 or IPv6 address', ru: 'должно быть IP-адресом' },
  country: { en: 'must be a two-letter ISO 3166 code', ru: 'должно быть двухбуквенным кодом страны' },
  threshold: {
    api: 'must be a whole number, or a decimal in quotes',
    en: 'must be a number',
    ru: 'должно быть числом',
  },
  limitExceeded: {
    en: 'Transaction was rejected because velocity limit was exceeded.',
    ru: 'Транзакция отклонена: превышен лимит.',
  },
  customerIncomplete: {
    en: "Transaction was rejected because the customer's details are incomplete.",
    ru: 'Транзакция отклонена: не хватает данных клиента.',
  },
  noRoute: {
    en: 'Transaction was rejected because no routing path is available.',
    ru: 'Транзакция отклонена: нет доступного маршрута.',
  },
  failed: { en: 'The payment failed.', ru: 'Платёж не прошёл.' },
  declined: { en: 'The payment was declined.', ru: 'Платёж отклонён.' },
  canceled: { en: 'The payment was canceled.', ru: 'Платёж отменён.' },
  attemptEnded: { en: 'The attempt is already {status}.', ru: 'Попытка уже в статусе «{status}».' },
  justSent: {
    en: 'The payment may still be on its way to the provider. Try again at {at}.',
    ru: 'Платёж ещё может быть на пути к провайдеру. Повторите попытку после {at}.',
  },
  noRate: { en: 'No EUR rate is set for {currency}.', ru: 'Для валюты {currency} не задан курс к евро.' },
  staleRate: { en: 'The EUR rate for {currency} is too old to use.', ru: 'Курс валюты {currency} к евро устарел.' },
  created: { en: 'The deposit was created.', ru: 'Депозит создан.' },
  checkStarted: { en: 'The velocity check started.', ru: 'Началась проверка лимитов.' },
  ruleEvaluated: { en: 'A velocity rule was evaluated.', ru: 'Проверено правило.' },
  checkPassed: { en: 'The velocity check passed.', ru: 'Проверка лимитов пройдена.' },
  checkFailed: { en: 'The velocity check failed.', ru: 'Проверка лимитов не пройдена.' },
  fellBack: { en: 'Routing fell back to the next path.', ru: 'Выбран следующий маршрут.' },
  providerFailed: {
    en: 'The provider failed, and routing fell back to the next path.',
    ru: 'У провайдера произошёл сбой, выбран следующий маршрут.',
  },
  subMidFallbackOff: {
    en: 'Fallback is off in the SUB MID GROUP, so its other candidates were not tried.',
    ru: 'В SUB MID GROUP выключен резервный маршрут, поэтому остальные кандидаты не проверялись.',
  },
  masterMidFallbackOff: {
    en: 'Fallback is off in the MASTER MID GROUP, so no other MASTER MID was tried.',
    ru: 'В MASTER MID GROUP выключен резервный маршрут, поэтому другие MASTER MID не проверялись.',
  },
  allRejected: {
    en: 'Velocity rejected every candidate of the SUB MID GROUP.',
    ru: 'Ни один кандидат из SUB MID GROUP не прошёл проверку лимитов.',
  },
  noPathRemained: { en: 'No routing path remained.', ru: 'Маршрутов не осталось.' },
  providerAnswered: { en: 'The provider gave its final answer.', ru: 'Провайдер дал окончательный ответ.' },
  providerContradicted: {
    en: 'The provider later reported another outcome. Nothing was changed: check with the provider.',
    ru: 'Позже провайдер сообщил другой итог. Ничего не изменено: уточните у провайдера.',
  },
  endedByHand: {
    en: 'The provider gave no answer, and a platform user ended the attempt.',
    ru: 'Провайдер не ответил, и попытку завершил сотрудник платформы.',
  },
  finished: { en: 'The deposit finished.', ru: 'Депозит завершён.' },
  repeated: {
    api: 'Deposit {deposit} has the same reference and amount, and is {status}. To take a second payment, send an Idempotency-Key.',
    en: 'Deposit {deposit} has the same reference and amount, and is {status}.',
    ru: 'У депозита {deposit} те же номер и сумма, он в статусе «{status}».',
  },
  checkWorker: {
    api: 'Check that a `worker` process runs, and look at its DepositRouting workflow in the Temporal Web UI.',
    en: 'On-call must check that the service routes deposits, and look at this one’s workflow in Temporal.',
    ru: 'Дежурному нужно проверить, что сервис обрабатывает депозиты, и посмотреть процесс этого депозита в Temporal.',
  },
  providersStatuses: { en: "The payment provider's status of each payment", ru: 'Статусы платежей у провайдера' },
  pendingDeposits: { api: 'Deposits that are PENDING', en: 'Deposits that are pending', ru: 'Незавершённые депозиты' },
  pendingSince: { en: 'it has been pending since {at}, and {state}', ru: 'он не завершён с {at}, и {state}' },
  withNoProvider: { en: 'no provider has it', ru: 'его нет ни у одного провайдера' },
  theProvider: { en: 'the provider {provider}', ru: 'провайдер {provider}' },
  thePayment: { en: 'payment {payment}', ru: 'платёж {payment}' },
  unknownToProvider: { en: '{provider} has never heard of {payment}', ru: '{provider} не получал {payment}' },
  undecided: { en: '{provider} has not decided', ru: '{provider} ещё не принял решения' },
  askProvider: {
    en: 'Ask the provider to complete or cancel {payment}.',
    ru: 'Попросите провайдера завершить или отменить {payment}.',
  },
  checkProvider: {
    en: "Check the provider's address and key. If it stays silent, ask its staff about {payment}, and end that attempt by hand.",
    ru: 'Проверьте адрес и ключ провайдера. Если он не отвечает, спросите его сотрудников про {payment} и завершите попытку вручную.',
  },
  silent: { en: '{provider} gives no answer', ru: '{provider} не отвечает' },
  says: { en: '{provider} says {status}', ru: '{provider} отвечает «{status}»' },
  notRouted: {
    en: 'It is pending, and no workflow is routing it.',
    ru: 'Он не завершён, и ни один процесс его не обрабатывает.',
  },
  pendingRows: { api: 'deposit rows that are PENDING', en: 'deposits that are pending', ru: 'незавершённые депозиты' },
  routingWorkflows: {
    api: 'running DepositRouting workflows',
    en: 'running routing workflows',
    ru: 'запущенные процессы маршрутизации',
  },
  unchecked: {
    api: 'it is pending, and REWARDS_PROVIDERS is not set here, so neither its provider nor its workflow was asked',
    en: 'it is pending, and deposits are off here, so neither its provider nor its workflow was asked',
    ru: 'он не завершён, но депозиты здесь выключены, поэтому ни провайдер, ни его процесс не проверялись',
  },
  nothingCompared: {
    en: 'Nothing: deposits are off in this process',
    ru: 'Ничего: депозиты в этом процессе выключены',
  },
  baseCurrency: { en: 'EUR is the base, and needs no rate.', ru: 'Евро — базовая валюта, курс для неё не нужен.' },
  nameCustomer: {
    api: 'This rule counts by {scope}. Give customer.{scope}, or a deposit that had one.',
    en: 'This rule counts by customer. Name the customer, or one of their deposits.',
    ru: 'Это правило считается по клиенту. Укажите клиента или его депозит.',
  },
});
