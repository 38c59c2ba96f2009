CREATE TYPE "mode" AS ENUM ('shadow', 'live');

CREATE TABLE "operating_mode" (
    "id" BOOLEAN NOT NULL DEFAULT true,
    "mode" "mode" NOT NULL,
    "started_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "cut_over_at" TIMESTAMPTZ(3),
    "cut_over_by" TEXT,

    CONSTRAINT "operating_mode_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "operating_mode_has_one_row" CHECK ("id"),
    CONSTRAINT "operating_mode_cut_over_check" CHECK (
        ("cut_over_at" IS NULL) = ("cut_over_by" IS NULL) AND ("cut_over_at" IS NULL OR "mode" = 'live')
    )
);

-- An installation that has consumed or published is live. One that has only imported may still run in shadow.
INSERT INTO operating_mode (mode)
SELECT 'live'
WHERE EXISTS (SELECT FROM inbox) OR EXISTS (SELECT FROM outbox) OR EXISTS (SELECT FROM lineage_watermark)
    OR EXISTS (SELECT FROM ledger_entry);

CREATE FUNCTION refuse_change_of_mode() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'UPDATE' AND OLD.mode = 'shadow' AND NEW.cut_over_at IS NOT NULL THEN
        RETURN NEW;
    END IF;
    RAISE EXCEPTION 'The mode changes only from shadow to live, by a cut-over';
END $$;

CREATE TRIGGER operating_mode_changes_once BEFORE UPDATE OR DELETE ON operating_mode
FOR EACH ROW EXECUTE FUNCTION refuse_change_of_mode();

ALTER TABLE "outbox" ADD COLUMN "held_back_at" TIMESTAMPTZ(6);

-- In shadow no event ever waits to be sent, so no process can send one, whatever its settings. The cut-over locks the
-- outbox, and so each event is written either wholly before it or wholly after it.
CREATE FUNCTION hold_back_in_shadow() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM operating_mode WHERE mode = 'shadow') THEN
        NEW.held_back_at := clock_timestamp();
        NEW.published_at := NEW.held_back_at;
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER outbox_holds_back_in_shadow BEFORE INSERT ON outbox
FOR EACH ROW EXECUTE FUNCTION hold_back_in_shadow();

ALTER TABLE "dead_letter" ADD COLUMN "dlq_topic" TEXT;

CREATE TABLE "shadow_message" (
    "deal_id" UUID NOT NULL,
    "partition" INTEGER NOT NULL,
    "offset" BIGINT NOT NULL,
    "received_at" TIMESTAMPTZ(6) NOT NULL DEFAULT clock_timestamp(),
    "old_passed_at" TIMESTAMPTZ(3),

    CONSTRAINT "shadow_message_pkey" PRIMARY KEY ("deal_id", "partition", "offset")
);

CREATE INDEX "shadow_message_partition_offset_idx" ON "shadow_message"("partition", "offset") WHERE (old_passed_at IS NULL);

CREATE TABLE "old_cancellation" (
    "accrual_id" UUID NOT NULL,
    "branch" "branch" NOT NULL,
    "deal_id" UUID,
    "from_status" TEXT,
    "cancel_reason" TEXT,
    "amount" DECIMAL(65,30),
    "currency" CHAR(3),
    "version" INTEGER,
    "published_at" TIMESTAMPTZ(3) NOT NULL,
    "received_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "old_cancellation_pkey" PRIMARY KEY ("accrual_id")
);

CREATE TABLE "foreseen_outcome" (
    "accrual_id" UUID NOT NULL,
    "outcome" TEXT NOT NULL,
    "from_status" TEXT NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "foreseen_outcome_pkey" PRIMARY KEY ("accrual_id")
);

CREATE TABLE "shadow_explanation" (
    "accrual_id" UUID NOT NULL,
    "cause" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "explained_by" TEXT NOT NULL,
    "explained_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "shadow_explanation_pkey" PRIMARY KEY ("accrual_id", "cause")
);
