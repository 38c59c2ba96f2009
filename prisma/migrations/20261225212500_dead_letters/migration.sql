CREATE TYPE "dead_letter_status" AS ENUM ('Open', 'Handled', 'Redriven', 'Dismissed');

CREATE TABLE "dead_letter" (
    "id" SERIAL NOT NULL,
    "consumer" TEXT NOT NULL,
    "source_topic" TEXT NOT NULL,
    "source_partition" INTEGER NOT NULL,
    "source_offset" BIGINT NOT NULL,
    "sha256" TEXT NOT NULL,
    "dlq_partition" INTEGER NOT NULL,
    "dlq_offset" BIGINT NOT NULL,
    "message_id" TEXT,
    "aggregate_id" TEXT,
    "code" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "status" "dead_letter_status" NOT NULL DEFAULT 'Open',
    "closed_at" TIMESTAMPTZ(3),
    "closed_by" TEXT,
    "closing_note" TEXT,

    CONSTRAINT "dead_letter_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "dead_letter_closed_by_someone" CHECK (
        ("status" = 'Open') = ("closed_at" IS NULL) AND ("status" = 'Open') = ("closed_by" IS NULL)
    ),
    CONSTRAINT "dead_letter_dismissed_for_a_reason" CHECK ("status" <> 'Dismissed' OR "closing_note" IS NOT NULL)
);

CREATE UNIQUE INDEX "dead_letter_record_key" ON "dead_letter"("source_topic", "source_partition", "source_offset", "sha256");

CREATE INDEX "dead_letter_status_consumer_id_idx" ON "dead_letter"("status", "consumer", "id");

CREATE INDEX "dead_letter_aggregate_id_idx" ON "dead_letter"("aggregate_id");

CREATE INDEX "dead_letter_message_id_idx" ON "dead_letter"("message_id");
