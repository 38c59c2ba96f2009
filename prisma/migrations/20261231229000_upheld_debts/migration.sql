-- Earlier decisions stay in the audit log alone: their notes were not written for the debtor to read.
ALTER TABLE "debt" ADD COLUMN "upheld_by" TEXT,
ADD COLUMN "upheld_at" TIMESTAMPTZ(3),
ADD COLUMN "uphold_note" TEXT,
ADD CONSTRAINT "debt_upheld_check" CHECK (num_nulls(upheld_by, upheld_at, uphold_note) IN (0, 3)) NOT VALID;
