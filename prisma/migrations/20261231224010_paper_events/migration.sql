ALTER TABLE "outbox" ADD COLUMN "paper_kind" TEXT, ADD COLUMN "paper_number" TEXT, ADD COLUMN IF NOT EXISTS "paper_id" UUID;
