-- The recoveries topic's events move into `outbox`.
BEGIN;

-- Nothing may be written between the copy and the drop.
LOCK TABLE "outbox", "recovery_outbox";

-- A value that is added to an enum cannot be used in the same transaction, so the type is replaced.
ALTER TYPE "outbox_kind" RENAME TO "outbox_kind_old";
CREATE TYPE "outbox_kind" AS ENUM ('CommissionStatusChanged', 'ReferralStatusChanged', 'AccrualCorrected', 'LedgerEntryPosted', 'Notice');

ALTER TABLE "outbox" RENAME COLUMN "earner_id" TO "party_id";
ALTER TABLE "outbox" DROP CONSTRAINT "outbox_correction_check",
    ALTER COLUMN "kind" TYPE "outbox_kind" USING "kind"::text::"outbox_kind",
    ALTER COLUMN "party_id" DROP NOT NULL,
    ALTER COLUMN "amount_minor" DROP NOT NULL,
    ALTER COLUMN "currency" DROP NOT NULL,
    ALTER COLUMN "accrual_id" DROP NOT NULL,
    ALTER COLUMN "version" DROP NOT NULL,
    ALTER COLUMN "deal_id" DROP NOT NULL,
    ALTER COLUMN "to_status" DROP NOT NULL,
    ADD COLUMN "notice_type" TEXT,
    ADD COLUMN "task_id" UUID,
    ADD COLUMN "task_reason" TEXT,
    ADD COLUMN "adjustment_id" UUID,
    ADD COLUMN "adjustment_kind" TEXT,
    ADD COLUMN "submitted_by" TEXT,
    ADD COLUMN "reversal_id" UUID,
    ADD COLUMN "debt_id" UUID,
    ADD COLUMN "plan_id" UUID,
    ADD COLUMN "due_on" DATE;
DROP TYPE "outbox_kind_old";

ALTER TABLE "outbox" ADD CONSTRAINT "outbox_kind_check" CHECK (
    CASE kind
        WHEN 'LedgerEntryPosted' THEN num_nonnulls(version, notice_type) = 0 AND num_nulls(party_id, amount_minor, currency) = 0
        WHEN 'Notice' THEN version IS NULL AND notice_type IS NOT NULL AND coalesce(party_id, deal_id) IS NOT NULL
            AND (amount_minor IS NULL) = (currency IS NULL)
        ELSE num_nulls(party_id, amount_minor, currency, accrual_id, version, deal_id, to_status) = 0 AND notice_type IS NULL
            AND (kind = 'AccrualCorrected') = (correction_id IS NOT NULL)
    END
);

-- An amount was written with all of its currency's decimals. An entry's other fields are in the journal.
INSERT INTO "outbox" (message_id, kind, party_id, deal_id, amount_minor, currency, occurred_at, created_at, notice_type, task_id,
    task_reason, adjustment_id, adjustment_kind, submitted_by, correction_id, reversal_id, accrual_id, debt_id, plan_id, due_on)
SELECT message_id, CASE WHEN is_entry THEN 'LedgerEntryPosted' ELSE 'Notice' END::"outbox_kind", party_id,
    "DealId", replace("Amount", '.', '')::bigint, "Currency", occurred_at, created_at, notice."EventType", "TaskId",
    "Reason", "AdjustmentId", "Kind", "SubmittedBy", "CorrectionId", "ReversalId", "AccrualId", "DebtId", "PlanId", "DueOn"
FROM "recovery_outbox"
CROSS JOIN LATERAL (SELECT event_type = 'pin.rewards.ledger-entry-posted' AS is_entry) sort
CROSS JOIN LATERAL json_to_record(value::json) AS about ("DealId" uuid, "Amount" text, "Currency" text)
LEFT JOIN LATERAL json_to_record(value::json) AS notice ("EventType" text, "TaskId" uuid, "Reason" text, "AdjustmentId" uuid,
    "Kind" text, "SubmittedBy" text, "CorrectionId" uuid, "ReversalId" uuid, "AccrualId" uuid, "DebtId" uuid, "PlanId" uuid,
    "DueOn" date) ON NOT is_entry
ORDER BY id;

DROP TABLE "recovery_outbox";

COMMIT;
