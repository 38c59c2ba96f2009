// How transfers and bank lines are named in the report of a bulk action.
import { capitalised } from '../../contracts/schema-names.js';
import { TRANSFER_NAMES, type Direction } from '../../domain/bank/transfer.js';
import { viewMoney } from '../../domain/money.js';
import { found } from '../../domain/refusal.js';
import { bankText } from '../../messages/bank-lines.js';
import { thingText } from '../../messages/things.js';
import { findBankLines } from '../../store/bank/lines.js';
import type { Queries } from '../../store/database.js';
import { transfersOfLinks } from '../../store/ledger/transfers.js';
import type { Facts } from '../compensation/bulk.js';
import { existingTransfer } from '../ledger/confirm.js';

export async function identifyTransfer(db: Queries, direction: Direction, id: string): Promise<Facts> {
  const { partyId: companyId, reference, paidOn, recordedBy, ...money } = await existingTransfer(db, direction, id);
  const kind = capitalised(TRANSFER_NAMES[direction]);
  return {
    kind,
    companyId,
    ...viewMoney(money),
    summary: bankText.transferSummary({ reference, day: { day: paidOn }, user: recordedBy }),
  };
}

/** Once it is booked, it has its payer too. */
export async function identifyBankLine(db: Queries, id: string): Promise<Facts> {
  const line = found((await findBankLines(db, [id]))[0], thingText.bankLine({ bankLine: id }));
  const payerId = (await transfersOfLinks(db, line.linkId ? [line.linkId] : []))[0]?.partyId ?? null;
  const paper = bankText.lineSummary({ number: line.number, day: { day: line.movedOn } });
  const summary =
    line.counterpartyName === null ? paper : bankText.withPayer({ line: paper, payer: line.counterpartyName });
  return { kind: 'BankLine', companyId: payerId, expectedOutcome: payerId, ...viewMoney(line), summary };
}
