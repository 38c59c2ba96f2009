ALTER TYPE "proposal_kind" ADD VALUE 'Acceptance';
ALTER TYPE "proposal_kind" ADD VALUE 'Denial';

CREATE TYPE "conflict_status" AS ENUM ('Open', 'Kept', 'Accepted', 'Superseded');
CREATE TYPE "conflict_side" AS ENUM ('stored', 'record');

ALTER TABLE "commission_accrual" ADD COLUMN "source_version" INTEGER, ADD COLUMN "source_digest" UUID, ADD COLUMN "filed_at" TIMESTAMPTZ(3);
ALTER TABLE "referral_accrual" ADD COLUMN "source_version" INTEGER, ADD COLUMN "source_digest" UUID, ADD COLUMN "filed_at" TIMESTAMPTZ(3);
ALTER TABLE "proposal" ADD COLUMN "conflict_id" UUID;

CREATE TABLE "conflict" (
    "id" UUID NOT NULL,
    "deal_id" UUID NOT NULL,
    "branch" "branch" NOT NULL,
    "accrual_id" UUID NOT NULL,
    "digest" UUID NOT NULL,
    "offset" BIGINT,
    "source" TEXT NOT NULL,
    "causes" TEXT[],
    "status" "conflict_status" NOT NULL,
    "opened_by" TEXT NOT NULL,
    "opened_at" TIMESTAMPTZ(3) NOT NULL,
    "closed_by" TEXT,
    "closed_at" TIMESTAMPTZ(3),
    "closing_note" TEXT,

    CONSTRAINT "conflict_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "conflict_version" (
    "conflict_id" UUID NOT NULL,
    "side" "conflict_side" NOT NULL,
    "version" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "earner_id" UUID NOT NULL,
    "developer_company_id" UUID,
    "payout_order_item_id" UUID,
    "receipt_id" UUID,
    "receipt_status" "receipt_status",
    "cancel_reason" TEXT,
    "cancelled_at" TIMESTAMPTZ(3),

    CONSTRAINT "conflict_version_pkey" PRIMARY KEY ("conflict_id","side")
);

CREATE TABLE "conflict_line" (
    "conflict_id" UUID NOT NULL,
    "side" "conflict_side" NOT NULL,
    "position" INTEGER NOT NULL,
    "id" UUID NOT NULL,
    "recipient_id" UUID NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "payout_order_item_id" UUID,
    "paid" BOOLEAN NOT NULL,

    CONSTRAINT "conflict_line_pkey" PRIMARY KEY ("conflict_id","side","position")
);

CREATE INDEX "conflict_deal_id_idx" ON "conflict"("deal_id");
CREATE INDEX "conflict_status_opened_at_id_idx" ON "conflict"("status", "opened_at", "id");
CREATE INDEX "conflict_opened_at_id_idx" ON "conflict"("opened_at", "id");
CREATE UNIQUE INDEX "one_decision_of_conflict_waits" ON "proposal"("conflict_id") WHERE (status = 'Planned'::proposal_status);

ALTER TABLE "conflict" ADD CONSTRAINT "conflict_deal_id_fkey" FOREIGN KEY ("deal_id") REFERENCES "deal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "conflict_version" ADD CONSTRAINT "conflict_version_conflict_id_fkey" FOREIGN KEY ("conflict_id") REFERENCES "conflict"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "conflict_line" ADD CONSTRAINT "conflict_line_conflict_id_side_fkey" FOREIGN KEY ("conflict_id", "side") REFERENCES "conflict_version"("conflict_id", "side") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "proposal" ADD CONSTRAINT "proposal_conflict_id_fkey" FOREIGN KEY ("conflict_id") REFERENCES "conflict"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

DROP TRIGGER commission_cancellation_is_final ON "commission_accrual";
DROP TRIGGER referral_cancellation_is_final ON "referral_accrual";

-- An import's audit line ends in the version that it loaded.
CREATE TEMPORARY TABLE last_import AS
SELECT DISTINCT ON (entity_id) entity_id::uuid AS id, substring(after FROM ', version (\d+)$')::integer AS version, at
FROM audit_log WHERE action = 'accrual-imported' AND field IS NULL AND entity_type IN ('commission', 'referral')
ORDER BY entity_id, audit_log.id DESC;

UPDATE "commission_accrual" accrual SET source_version = last_import.version, filed_at = last_import.at FROM last_import WHERE last_import.id = accrual.id;
UPDATE "referral_accrual" accrual SET source_version = last_import.version, filed_at = last_import.at FROM last_import WHERE last_import.id = accrual.id;
DROP TABLE last_import;

-- The rules' invariants, once more, for whoever writes with SQL of their own.

CREATE TRIGGER commission_cancellation_is_final BEFORE UPDATE ON "commission_accrual" FOR EACH ROW
    WHEN (OLD.status = 'Cancelled' AND NEW.status NOT IN ('MoneyReceived', 'Paid'))
    EXECUTE FUNCTION refuse('A cancelled accrual changes only if its money has moved after all');

CREATE TRIGGER referral_cancellation_is_final BEFORE UPDATE ON "referral_accrual" FOR EACH ROW
    WHEN (OLD.status = 'Cancelled' AND NEW.status <> 'Paid')
    EXECUTE FUNCTION refuse('A cancelled accrual changes only if its money has moved after all');

CREATE TRIGGER cancelled_commission_is_kept BEFORE DELETE ON "commission_accrual" FOR EACH ROW
    WHEN (OLD.status = 'Cancelled') EXECUTE FUNCTION refuse('A cancelled accrual is never deleted');

CREATE TRIGGER cancelled_referral_is_kept BEFORE DELETE ON "referral_accrual" FOR EACH ROW
    WHEN (OLD.status = 'Cancelled') EXECUTE FUNCTION refuse('A cancelled accrual is never deleted');

DROP TRIGGER correction_share_is_append_only ON "correction_share";

CREATE TRIGGER correction_share_is_append_only BEFORE DELETE OR TRUNCATE ON "correction_share"
    EXECUTE FUNCTION refuse('A share of a correction is never deleted');

CREATE TRIGGER correction_share_is_fixed BEFORE UPDATE ON "correction_share" FOR EACH ROW
    WHEN (OLD.was_paid OR NOT NEW.was_paid OR NEW.recipient_id <> OLD.recipient_id
        OR (NEW.id, NEW.correction_id, NEW.line_id, NEW.amount_minor) IS DISTINCT FROM (OLD.id, OLD.correction_id, OLD.line_id, OLD.amount_minor))
    EXECUTE FUNCTION refuse('A share of a correction only ever turns out to have been paid');

ALTER TABLE "proposal"
    ADD CONSTRAINT "proposal_conflict_check" CHECK ((kind::text IN ('Acceptance', 'Denial')) = (conflict_id IS NOT NULL));

ALTER TABLE "conflict"
    ADD CONSTRAINT "conflict_closing_check" CHECK (num_nulls(closed_by, closed_at, closing_note) = CASE status WHEN 'Open' THEN 3 ELSE 0 END);

CREATE TRIGGER conflict_is_closed_once BEFORE UPDATE ON "conflict" FOR EACH ROW
    WHEN (OLD.status <> 'Open') EXECUTE FUNCTION refuse('A closed conflict never changes');

CREATE TRIGGER conflict_version_is_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "conflict_version"
    EXECUTE FUNCTION refuse('A conflict keeps both of its versions');

CREATE TRIGGER conflict_line_is_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "conflict_line"
    EXECUTE FUNCTION refuse('A conflict keeps both of its versions');
