import { phrases } from '../language/phrase.js';

/** Why a record was rejected, and what a redrive or a dismissal does. */
export const deadLetterText = phrases({
  ofOtherVersion: {
    en: '{reason} (its ContractVersion is {version}, not {expected})',
    ru: '{reason} (версия его контракта — {version}, а не {expected})',
  },
  valueNull: { en: 'the value is null', ru: 'сообщение пустое' },
  valueTooLarge: { en: 'the value is over {size} KiB', ru: 'сообщение больше {size} КиБ' },
  valueTooDeep: {
    en: 'the value is nested deeper than {levels} levels',
    ru: 'вложенность сообщения больше допустимой: {levels}',
  },
  valueNoObject: { en: 'the value is not a JSON object', ru: 'сообщение не является объектом JSON' },
  valueNotJson: { en: 'the value is not JSON', ru: 'сообщение не в формате JSON' },
  closed: { en: 'Dead letter {letter} is no longer open.', ru: 'Необработанное сообщение {letter} уже закрыто.' },
  ofValue: { en: 'the value {problem}', ru: 'сообщение не прочитано: {problem}' },
  gapAcknowledged: { en: 'Gap {gap} is already acknowledged.', ru: 'Пропуск {gap} уже принят к сведению.' },
  typeChanged: { en: 'Type must not change', ru: 'тип компании не может меняться' },
  syncSourceChanged: { en: 'SyncSource must not change', ru: 'источник данных компании не может меняться' },
  idOfOtherDocument: {
    en: 'MessageId was already handled for another DocumentId',
    ru: 'сообщение с таким идентификатором уже обработано для другого документа',
  },
  originalGone: {
    en: 'Kafka no longer holds the record, so the correction cannot be compared with it.',
    ru: 'Записи больше нет в Kafka, поэтому сравнить с ней исправление нельзя.',
  },
  laterRecordUnread: {
    en: 'A later record of company {party} could not be read, and may have suspended it.',
    ru: 'Более позднюю запись о компании {party} не удалось прочитать, а в ней могла быть приостановка компании.',
  },
  noStanding: {
    en: 'The record does not say how its company stands: {problem}.',
    ru: 'Из записи непонятно состояние компании: {problem}.',
  },
  noStandingInCorrection: {
    en: 'The correction does not say how its company stands: {problem}.',
    ru: 'Из исправления непонятно состояние компании: {problem}.',
  },
  standingChanged: {
    en: "A redrive cannot change a company's {fields}.",
    ru: 'При повторной обработке нельзя менять состояние компании: {fields}.',
  },
  resendCompany: {
    en: '{cause} Have the identity service send the company again, and then dismiss the dead letter.',
    ru: '{cause} Попросите сервис учётных записей отправить данные компании заново, затем исключите необработанное сообщение.',
  },
  keyIsNoCompany: {
    en: 'the value is null, and the key is not a CompanyId',
    ru: 'сообщение пустое, а его ключ не является идентификатором компании',
  },
  idOfOtherCompany: {
    en: 'MessageId was already used for another CompanyId',
    ru: 'сообщение с таким идентификатором уже было о другой компании',
  },
  undecodable: { en: 'the value could not be decoded', ru: 'сообщение не удалось прочитать' },
  unstorable: {
    en: 'the database cannot store one of its values',
    ru: 'одно из значений невозможно сохранить в базе данных',
  },
  otherEventType: {
    en: 'EventType{type} is not that of a cancellation',
    ru: 'тип события{type} не является отменой сделки',
  },
  cancelledTooEarly: { en: 'CancelledAt is before the year 2000', ru: 'дата отмены раньше 2000 года' },
  cancelledTooLate: {
    en: 'CancelledAt is more than a day after the record arrived',
    ru: 'дата отмены больше чем на сутки позже прихода записи',
  },
  noAccrualId: {
    en: 'AccrualId is missing, and the key is no GUID',
    ru: 'нет идентификатора начисления ни в сообщении, ни в его ключе',
  },
  checkIngest: {
    api: 'Check that a service with the ingest role is running; then it is safe to try again.',
    en: 'It is safe to try again; tell on-call if it lasts.',
    ru: 'Повторить попытку безопасно; если не поможет, сообщите дежурному.',
  },
  noAnswer: {
    en: 'A message was not handled within {seconds} s. {advice}',
    ru: 'Сообщение не обработано за {seconds} с. {advice}',
  },
  correctionWaits: {
    en: 'Correction {correction} keeps waiting, until this letter is redriven unchanged or the approval service sends its decision again.',
    ru: 'Корректировка {correction} будет ждать, пока это сообщение не обработают повторно без изменений или сервис согласования не пришлёт решение заново.',
  },
  ofAnyCompany: {
    en: 'This letter may be about any company, and once dismissed it no longer holds their payouts. If it was a suspension or another change of one, the replica misses that, and the company can be paid.',
    ru: 'Это сообщение может касаться любой компании и после исключения перестанет задерживать выплаты компаниям. Если это была приостановка или другое изменение, в справочник оно не попадёт, и компании можно будет заплатить.',
  },
  untilResent: {
    en: 'until this letter is corrected and redriven, or the identity service sends a good snapshot',
    ru: 'пока это сообщение не исправят и не обработают повторно или сервис учётных записей не пришлёт корректные данные',
  },
  companyUnknown: {
    en: 'Company {party} stays unknown, and every payout to it is refused, {until}.',
    ru: 'Статус компании {party} останется неизвестным, и выплаты ей будут отклоняться, {until}.',
  },
  companyAbsent: {
    en: 'Company {party} stays out of the replica, and every payout to it is refused, {until}.',
    ru: 'Компании {party} не будет в справочнике, и выплаты ей будут отклоняться, {until}.',
  },
  ofAnyDeal: {
    en: 'This letter may be about any deal. It changes none, and once dismissed it no longer holds every payout.',
    ru: 'Это сообщение может касаться любой сделки. Оно ничего не меняет и после исключения перестанет задерживать все выплаты.',
  },
  ofDeals: {
    en: 'This letter {effect} nothing, and once dismissed it holds no payout of deal {deals}.',
    ru: 'Это сообщение ничего не {effect, select, cancels {отменяет} other {загружает}} и после исключения перестанет задерживать выплаты по сделке {deals}.',
  },
  noSuchConsumer: {
    en: 'There is no such consumer. The consumers are {consumers}.',
    ru: 'Такого обработчика нет. Есть такие: {consumers}.',
  },
  recordGone: {
    en: 'neither topic holds the record any more; give a corrected payload',
    ru: 'записи больше нет ни в одном топике; укажите исправленное сообщение целиком',
  },
  idOfOpenLetter: {
    api: 'MessageId {message} is that of dead letter {letter}, which is open. Give a new one.',
    en: 'The ID {message} is that of dead letter {letter}, which is open. Give a new one.',
    ru: 'Идентификатор {message} принадлежит открытому необработанному сообщению {letter}. Укажите новый.',
  },
  onlyARepeat: {
    en: 'So changed, the message is a repeat that cancels nothing. To close dead letter {letter}, propose its dismissal.',
    ru: 'С такими изменениями это повтор, который ничего не отменяет. Чтобы закрыть необработанное сообщение {letter}, предложите его исключить.',
  },
  aboutAnother: {
    api: 'Dead letter {letter} is about {meant}, but the message has the {field} {found}. If that is meant, name it separately: with --deal or --aggregate, or as aggregateId.',
    en: 'Dead letter {letter} is about {meant}, but the message names {found}. If that is meant, name it separately.',
    ru: 'Необработанное сообщение {letter} относится к {meant}, а в исправленном указано {found}. Если так и задумано, укажите этот идентификатор ещё и в отдельном поле.',
  },
  namedAnother: {
    api: 'You named {meant}, but the message has the {field} {found}.',
    en: 'You named {meant}, but the message names {found}.',
    ru: 'Вы указали {meant}, а в сообщении — {found}.',
  },
  payloadOrEdits: { en: 'Give either a payload or edits.', ru: 'Укажите либо сообщение целиком, либо правки.' },
  nothingToEdit: {
    en: 'The message has no fields to edit: {problem}. Give a whole payload.',
    ru: 'В сообщении нет полей для правки: {problem}. Укажите его целиком.',
  },
  mayBeNewer: {
    en: 'This letter may be newer than the snapshot of company {party}, and once dismissed it no longer holds its payouts. If it was a suspension, the company can be paid all the same.',
    ru: 'Это сообщение может быть новее снимка компании {party} и после исключения перестанет задерживать выплаты ей. Если это была приостановка, компании всё равно можно будет заплатить.',
  },
  unknownType: {
    api: 'its EventType is not known, and it has no {field} to say what it is about',
    en: 'its type is not known, and it has no {field} to say what it is about',
    ru: 'тип события неизвестен, и в нём нет поля {field}, чтобы понять, о чём оно',
  },
});
