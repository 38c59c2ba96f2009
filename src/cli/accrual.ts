import { randomUUID } from 'node:crypto';
import type { Command } from 'commander';
import { guid } from '../contracts/primitives.js';
import { addToPayoutOrder, releaseFromPayoutOrder } from '../operations/accrual/payout.js';
import { addToReceipt, releaseFromReceipt } from '../operations/accrual/receipt.js';
import { parsedWith } from './output.js';
import { performAndPrint, writeCommand, type WriteOptions } from './perform.js';

export function addAccrualCommands(program: Command): void {
  const id = parsedWith(guid);
  const payable = 'the ID of a distribution line or a referral accrual';
  const commission = 'the ID of a commission accrual';

  const payout = program.command('payout').description('put lines and referrals into payout orders, and release them');
  writeCommand(payout, 'add', 'put a line or a referral into a payout order')
    .argument('<id>', payable, id)
    .option('--order <id>', 'the order (default: a new one)', id)
    .action((id: string, options: WriteOptions & { order?: string }) =>
      performAndPrint(options, 'payouts:write', (work) =>
        addToPayoutOrder(work, { id, orderId: options.order ?? randomUUID() }),
      ),
    );
  writeCommand(payout, 'release', 'take a line or a referral out of its payout order')
    .argument('<id>', payable, id)
    .action((id: string, options: WriteOptions) =>
      performAndPrint(options, 'payouts:write', (work) => releaseFromPayoutOrder(work, id)),
    );

  const receipt = program.command('receipt').description('put commissions into draft receipts, and release them');
  writeCommand(receipt, 'add', 'put a commission into a draft receipt')
    .argument('<id>', commission, id)
    .option('--receipt <id>', 'the receipt (default: a new one)', id)
    .action((id: string, options: WriteOptions & { receipt?: string }) =>
      performAndPrint(options, 'accruals:write', (work) =>
        addToReceipt(work, { id, receiptId: options.receipt ?? randomUUID() }),
      ),
    );
  writeCommand(receipt, 'release', 'take a commission out of its draft receipt')
    .argument('<id>', commission, id)
    .action((id: string, options: WriteOptions) =>
      performAndPrint(options, 'accruals:write', (work) => releaseFromReceipt(work, id)),
    );
}
