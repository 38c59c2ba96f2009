import { wordsOf } from '../words/language.js';

export const words = wordsOf({
  title: { en: 'Parties', ru: 'Контрагенты' },
  subtitle: {
    en: 'Who we pay and who owes us: names, contracts and bank details.',
    ru: 'Кому мы платим и кто должен нам: наименования, договоры и банковские реквизиты.',
  },
  ours: { en: 'Our organisation', ru: 'Наша организация' },
  ourOwn: { en: 'Our own organisation', ru: 'Наша организация' },
  byName: { en: 'By name', ru: 'По алфавиту' },
  empty: { en: 'No party matches.', ru: 'Подходящих контрагентов нет.' },
  proposed: { en: 'Proposed', ru: 'На согласовании' },

  // A party's record
  details: { en: 'Details', ru: 'Карточка' },
  statement: { en: 'Statement and debts', ru: 'Взаиморасчёты и долги' },
  changes: { en: 'Changes of bank details', ru: 'Изменения банковских реквизитов' },
  legalName: { en: 'Legal name', ru: 'Полное наименование' },
  erased: { en: 'Erased', ru: 'Данные удалены' },
  contract: { en: 'Contract', ru: 'Договор' },
  vat: { en: 'VAT', ru: 'НДС' },
  proposedAccount: { en: 'Proposed account', ru: 'Счёт на согласовании' },
  needsPermission: {
    en: 'To see the whole account and INN, you need the permission to read parties.',
    ru: 'Чтобы увидеть счёт и ИНН полностью, нужно право на просмотр контрагентов.',
  },
  name: { en: 'Name', ru: 'Наименование' },
  nameHint: { en: 'As papers should have it', ru: 'Как оно должно выглядеть в документах' },
  notSaid: { en: 'Not said', ru: 'Не указан' },
  kpp: { en: 'KPP', ru: 'КПП' },
  ogrn: { en: 'OGRN', ru: 'ОГРН' },
  address: { en: 'Postal address', ru: 'Почтовый адрес' },
  email: { en: 'E-mail', ru: 'Электронная почта' },
  contractNumber: { en: 'Contract number', ru: 'Номер договора' },
  contractDate: { en: 'Contract day', ru: 'Дата договора' },
  vatRate: { en: 'VAT rate', ru: 'Ставка НДС' },
  vatRateHint: { en: 'A percentage, such as 22, or None', ru: 'В процентах, например 22, или «Без НДС»' },

  // Adding, editing and erasing
  add: { en: 'Add a party', ru: 'Добавить контрагента' },
  addSubject: {
    en: 'A party for which the platform has no ID',
    ru: 'Контрагент, у которого нет идентификатора на платформе',
  },
  addHint: {
    en: 'One that a deal names has an ID already: open it from the deal or from Debtors, and edit it there.',
    ru: 'У контрагента, указанного в сделке, идентификатор уже есть: откройте его из сделки или из раздела «Должники» и измените карточку там.',
  },
  added: { en: 'The party is added.', ru: 'Контрагент добавлен.' },
  changedElsewhere: {
    en: 'These are changed in the identity service: {fields}.',
    ru: 'Эти поля меняются в сервисе учётных записей: {fields}.',
  },
  atOnce: { en: 'It takes effect at once.', ru: 'Изменения вступят в силу сразу.' },
  approvedAnew: {
    en: 'A new name or INN needs the bank details to be approved anew.',
    ru: 'При смене наименования или ИНН банковские реквизиты нужно будет согласовать заново.',
  },
  saved: { en: 'The record is saved.', ru: 'Карточка сохранена.' },
  erase: { en: 'Erase', ru: 'Удалить данные' },
  eraseHint: {
    en: "Removes this person's name, INN, address and accounts, also from bank lines and sent orders. The entries stay. It cannot be undone.",
    ru: 'ФИО, ИНН, адрес и счета этого человека будут удалены, в том числе из строк выписок и отправленных поручений. Проводки останутся. Отменить это нельзя.',
  },
  personErased: { en: 'The person is erased.', ru: 'Персональные данные удалены.' },

  // Bank details
  propose: { en: 'Propose bank details', ru: 'Предложить реквизиты' },
  proposeHint: {
    en: 'They count once another person approves them. An order that has been sent keeps the ones that it had.',
    ru: 'Реквизиты начнут действовать после согласования другим сотрудником. В отправленных поручениях останутся прежние.',
  },
  currentAccount: { en: 'Current account', ru: 'Расчётный счёт' },
  bik: { en: 'BIK', ru: 'БИК' },
  bank: { en: 'Name of the bank', ru: 'Наименование банка' },
  bankHint: { en: 'With its town', ru: 'С указанием города' },
  correspondentAccount: { en: 'Correspondent account', ru: 'Корреспондентский счёт' },
  detailsProposed: { en: 'The bank details wait for approval.', ru: 'Реквизиты отправлены на согласование.' },

  // The upload
  upload: { en: 'Upload parties', ru: 'Загрузить контрагентов' },
  file: { en: 'An .xlsx or .csv file with a row for each party', ru: 'Файл .xlsx или .csv, по строке на контрагента' },
  uploadHint: {
    en: 'The preview names each fault by its row and column. With any fault, nothing is loaded. A blank cell changes nothing.',
    ru: 'Для каждой ошибки указываются строка и столбец. Если есть хотя бы одна ошибка, ничего не загружается. Пустая ячейка ничего не меняет.',
  },
  newRecords: { en: 'New records', ru: 'Новых карточек' },
  changed: { en: 'Changed', ru: 'Изменено' },
  unchanged: { en: 'Left as they were', ru: 'Без изменений' },
  namedByReplica: {
    en: 'Names left as the identity service has them',
    ru: 'Наименования оставлены как в сервисе учётных записей',
  },
  forApproval: { en: 'Bank details for Approvals', ru: 'Реквизиты на согласование' },
});
