/** What Russian users call each status. A participle is given in the masculine, and is understood in any gender. */
const RUSSIAN: Partial<Record<string, string[]>> = {
  PendingConfirmation: ['ожидает подтверждения', 'на подтверждении', 'не подтвержден'],
  Confirmed: ['подтвержден'],
  MoneyReceived: ['деньги получены', 'деньги поступили'],
  Paid: ['выплачен', 'оплачен'],
  Cancelled: ['отменен', 'аннулирован', 'отозван'],
  Pending: ['ожидает', 'в ожидании', 'ожидает одобрения'],
  Approved: ['одобрен', 'утвержден', 'согласован'],
  Draft: ['черновик'],
  Registered: ['зарегистрирован', 'проведен'],
  Open: ['открыт'],
  Sent: ['отправлен', 'в банке'],
  Resolved: ['решен', 'закрыт'],
  Planned: ['запланирован', 'предложен', 'ждет согласования'],
  InApproval: ['на согласовании', 'в сервисе согласования'],
  Rejected: ['отклонен'],
  Undecided: ['без решения'],
  Waiting: ['ожидает', 'в ожидании', 'ждет разнесения'],
  Matched: ['сопоставлен', 'разнесен'],
  Dismissed: ['отклонен', 'исключен'],
  Outstanding: ['не погашен'],
  Disputed: ['оспорен'],
  Kept: ['оставлен', 'оставлен как есть'],
  Accepted: ['принят'],
  Superseded: ['заменен', 'заменен новой записью'],
  Handled: ['обработан'],
  Redriven: ['отправлен повторно', 'обработан повторно'],
  Queued: ['в очереди'],
  Outdated: ['устарел'],
  Withdrawn: ['отозван'],
  All: ['все'],
};

function stemOf(words: string): string {
  return words
    .normalize()
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/(?<=[нт])[аоы](?=\s|$)|\s/g, '');
}

export function statusCalled(statuses: readonly string[], russian: string): string | undefined {
  const stem = stemOf(russian);
  // Of a commission, this could mean that the developer has paid it, or that we have.
  if (stem === 'оплачен' && statuses.includes('MoneyReceived')) return undefined;
  return statuses.find((status) => RUSSIAN[status]?.some((words) => stemOf(words) === stem));
}
