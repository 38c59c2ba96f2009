import type { Wording } from '../language/phrase.js';

// Workflows write these in English, and their bundle holds no library, so outcomes.ts makes the phrases.

export const MEANINGS = {
  'accrual-cancelled': { en: 'The commission is cancelled', ru: 'Комиссионное начисление отменено' },
  'skipped-no-accrual': { en: 'The deal has no commission', ru: 'У сделки нет комиссионного начисления' },
  'skipped-already-cancelled': {
    en: 'The commission was already cancelled',
    ru: 'Комиссионное начисление уже было отменено',
  },
  'skipped-waived': { en: 'A waiver has answered this cancellation', ru: 'По этой отмене оформлен отказ от взыскания' },
  'cancel-forbidden-money-received': {
    en: 'The developer has already paid the commission',
    ru: 'Застройщик уже оплатил комиссию',
  },
  'cancel-forbidden-paid': { en: 'The commission has already been paid out', ru: 'Комиссия уже выплачена' },
  'cancel-forbidden-in-payout': {
    en: 'A share of the commission is in a payout order',
    ru: 'Часть комиссии включена в поручение',
  },
  'cancel-forbidden-in-receipt': { en: 'The commission is in a receipt', ru: 'Комиссия включена в акт поступления' },
  'tenant-mismatch': {
    en: 'The deal was cancelled by a company other than its developer',
    ru: 'Сделку отменила компания, которая не является её застройщиком',
  },
  'referral-accrual-cancelled': { en: 'The referral is cancelled', ru: 'Реферальное начисление отменено' },
  'skipped-no-referral': { en: 'The deal has no referral', ru: 'У сделки нет реферального начисления' },
  'skipped-referral-already-cancelled': {
    en: 'The referral was already cancelled',
    ru: 'Реферальное начисление уже было отменено',
  },
  'referral-cancel-forbidden-paid': {
    en: 'The referral has already been paid out',
    ru: 'Реферальное начисление уже выплачено',
  },
  'referral-cancel-forbidden-in-payout': {
    en: 'The referral is in a payout order',
    ru: 'Реферальное начисление включено в поручение',
  },
  rejected: { en: 'The message was rejected', ru: 'Сообщение отклонено' },
} as const satisfies Record<string, Wording>;

export const REJECTIONS = {
  idReused: {
    api: 'MessageId was already handled for another DealId',
    en: 'A message with its ID was already handled for another deal',
    ru: 'Сообщение с таким идентификатором уже обработано для другой сделки',
  },
  tenantMismatch: {
    api: "TenantId is not the commission accrual's DeveloperCompanyId",
    en: 'The company that cancelled the deal is not its developer',
    ru: 'Компания, отменившая сделку, не является её застройщиком',
  },
  notAsPreviewed: {
    en: "The deal has changed since the redrive's preview",
    ru: 'Сделка изменилась после проверки, сделанной перед повторной обработкой',
  },
  terminated: {
    en: 'An operator stopped the workflow before its commit',
    ru: 'Оператор остановил процесс до записи результата',
  },
} as const satisfies Record<string, Wording>;
