-- The journal tells what a credit was on each day.
ALTER TABLE "ledger_credit" DROP COLUMN "available_on";
