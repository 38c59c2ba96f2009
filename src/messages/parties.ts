import { phrases } from '../language/phrase.js';

/** Parties’ records and the company replica. */
export const partyText = phrases({
  maybeErased: {
    en: 'may be that of a person who has been erased; delete the row or, if it is someone else, enter the party by hand first',
    ru: 'может принадлежать человеку, чьи данные удалены; удалите строку, а если это кто-то другой, сначала добавьте контрагента вручную',
  },
  noInnOrId: { en: "is missing, and so is the party's ID", ru: 'не заполнено, и идентификатора контрагента тоже нет' },
  innOfNew: {
    en: 'is missing; without it, loading the file again would add the party again',
    ru: 'не заполнено; без ИНН повторная загрузка файла добавила бы контрагента ещё раз',
  },
  nameOfNew: { en: 'is missing; a new party needs one', ru: 'не заполнено; новому контрагенту нужно наименование' },
  ofIdentityService: {
    en: 'differs from what the identity service publishes, and is changed there',
    ru: 'отличается от данных сервиса учётных записей и меняется только там',
  },
  nameAnew: {
    en: 'must be given anew, because this person has been erased',
    ru: 'нужно ввести заново: данные этого человека были удалены',
  },
  innOfKind: {
    en: "does not fit: a company's INN has 10 digits, and anyone else's has 12",
    ru: 'не сходится: у организации ИНН из 10 цифр, у остальных — из 12',
  },
  kppOfCompany: {
    en: 'does not fit: only a company, whose INN has 10 digits, has a KPP',
    ru: 'не сходится: КПП есть только у организации, ИНН которой из 10 цифр',
  },
  unknownInn: {
    en: 'is the INN of no known party; add the party first',
    ru: 'контрагента с таким ИНН нет; сначала добавьте его',
  },
  sharedInn: {
    en: "is ambiguous, since parties {parties} share this INN; give one's ID",
    ru: 'этот ИНН есть у нескольких контрагентов: {parties}; укажите идентификатор одного из них',
  },
  idOrInn: {
    en: "must be a party's ID, which is a GUID, or its INN of 10 or 12 digits",
    ru: 'должно быть идентификатором контрагента или его ИНН из 10 или 12 цифр',
  },
  openDebts: { en: 'outstanding debts', ru: 'непогашенные долги' },
  openBalances: {
    en: 'currencies in which it has credit or money due back',
    ru: 'валюты с переплатой или суммой к возврату',
  },
  openAccruals: { en: 'unpaid accruals', ru: 'невыплаченные начисления' },
  openTasks: { en: 'open tasks', ru: 'открытые задачи' },
  openProposals: { en: 'undecided proposals', ru: 'предложения без решения' },
  openTransfers: { en: 'unconfirmed payments or refunds', ru: 'неподтверждённые платежи или возвраты' },
  openLines: { en: 'waiting bank lines', ru: 'неразнесённые строки выписки' },
  notAPerson: {
    en: 'Party {party} is not recorded as a private person, and nobody else is erased.',
    ru: 'Контрагент {party} не записан как физическое лицо, а удалить можно только данные физического лица.',
  },
  ownEdit: {
    en: 'You recorded the kind or the INN of party {party}, so another person must erase it.',
    ru: 'Вид или ИНН контрагента {party} внесли вы, поэтому удалить его данные должен другой сотрудник.',
  },
  counted: { en: '{what} ({count})', ru: '{what} ({count})' },
  stillOpen: {
    en: 'Party {party} cannot be erased while it has {open}.',
    ru: 'Данные контрагента {party} нельзя удалить, пока у него есть {open}.',
  },
  tooManyDetails: {
    en: '{file} has new bank details in more than {max} rows. Split it.',
    ru: '{file}: новые банковские реквизиты указаны больше чем в {max} строках. Разбейте файл на части.',
  },
  erasedRow: {
    en: 'is a person who has been erased; delete the row',
    ru: 'данные этого человека удалены; удалите строку',
  },
  proposalWaits: {
    en: 'cannot change while proposal {proposal} waits; decide or withdraw that first',
    ru: 'нельзя изменить, пока ждёт решения предложение {proposal}; сначала примите по нему решение или отзовите его',
  },
  detailsLapse: {
    en: 'differs from the one for which bank details were approved; give them too, to be approved anew',
    ru: 'отличается от значения, с которым согласованы банковские реквизиты; укажите и их, чтобы согласовать заново',
  },
  differsFromProposal: {
    en: 'differs from proposal {proposal}; decide or withdraw that first',
    ru: 'отличается от предложения {proposal}; сначала примите по нему решение или отзовите его',
  },
  nameBeforeDetails: {
    en: 'is missing; a party needs one before it has bank details',
    ru: 'не заполнено; без наименования нельзя внести банковские реквизиты',
  },
  unknownInnInFile: {
    api: "is the INN of no known party; give the party's ID in party_id, or write {word} there",
    en: "is the INN of no known party; give the party's ID in party_id, or write new there",
    ru: 'контрагента с таким ИНН нет; укажите в столбце «Контрагент» его идентификатор или слово «новый»',
  },
  innOfAnotherRow: {
    en: "names its party by an INN that row {row} has too; give the party's ID",
    ru: 'контрагент указан по ИНН, который есть и в строке {row}; укажите его идентификатор',
  },
  partyOfAnotherRow: { en: 'is the party of row {row} too', ru: 'этот контрагент уже есть в строке {row}' },
  sameDetails: {
    en: 'Party {party} has these bank details already.',
    ru: 'У контрагента {party} уже есть эти банковские реквизиты.',
  },
  unnamed: {
    en: 'Party {party} has no name, so nobody could tell whose account this is. Give it one first.',
    ru: 'У контрагента {party} нет наименования, и непонятно, чей это счёт. Сначала укажите наименование.',
  },
  notInReplica: {
    en: 'Company {party} is not in the replica, whose freshness is {freshness}.',
    ru: 'Компании {party} нет в справочнике. Актуальность справочника: {freshness}.',
  },
  deleted: {
    en: 'The identity service has deleted company {party}.',
    ru: 'Сервис учётных записей удалил компанию {party}.',
  },
  rebuilding: {
    en: 'The company replica is being rebuilt. Nothing was done; try again when that has ended.',
    ru: 'Справочник компаний пересобирается. Ничего не выполнено; повторите попытку, когда это закончится.',
  },
});
