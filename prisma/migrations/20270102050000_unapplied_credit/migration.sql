BEGIN;

ALTER TYPE "entry_kind" ADD VALUE 'CreditUnapplied';

ALTER TABLE "ledger_entry" ADD CONSTRAINT "ledger_entry_unapplied_check" CHECK (
    kind::text <> 'CreditUnapplied' OR (debit, credit) = ('Receivable', 'Credit'));

COMMIT;
