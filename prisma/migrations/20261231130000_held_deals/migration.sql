ALTER TABLE "dead_letter" ADD COLUMN "deal_ids" TEXT[] NOT NULL DEFAULT ARRAY[]::TEXT[];

-- Where the DealId could not be read, aggregate_id is the record's key, which may be any GUID. Unless it is a deal's,
-- an open letter names none, and so holds every payout.
UPDATE "dead_letter" SET "deal_ids" = array_remove(ARRAY["aggregate_id", "key_id"], NULL)
WHERE "consumer" = 'deals' AND (
    "status" <> 'Open'
    OR "reason" !~ '^the (value|record) |\mDealId (is|must) '
    OR "aggregate_id"::uuid IN (
        SELECT deal_id FROM commission_accrual UNION ALL SELECT deal_id FROM referral_accrual
        UNION ALL SELECT deal_id FROM cancellation_marker));

CREATE INDEX "dead_letter_deal_ids_idx" ON "dead_letter" USING GIN ("deal_ids");

-- The dismissal of a letter that names no deal is about none, and so is its event.
ALTER TABLE "proposal"
    DROP CONSTRAINT "proposal_object_check",
    ADD CONSTRAINT "proposal_object_check" CHECK (
        (num_nulls(party_id, amount_minor, currency) = 0 OR kind = 'Dismissal' AND num_nulls(party_id, amount_minor, currency) = 3)
        AND (deal_id IS NOT NULL OR kind = 'Dismissal' OR kind = 'Reversal' AND adjustment_id IS NULL)
        AND (branch IS NULL) = (accrual_id IS NULL)
        AND (branch IS NULL) = (kind IN ('Reissue', 'Dismissal') OR deal_id IS NULL));

ALTER TABLE "outbox"
    DROP CONSTRAINT "outbox_kind_check",
    ADD CONSTRAINT "outbox_kind_check" CHECK (
        CASE kind
            WHEN 'LedgerEntryPosted' THEN num_nonnulls(version, notice_type) = 0 AND num_nulls(party_id, amount_minor, currency) = 0
            WHEN 'Notice' THEN version IS NULL AND notice_type IS NOT NULL AND coalesce(party_id, deal_id, adjustment_id) IS NOT NULL
                AND (amount_minor IS NULL) = (currency IS NULL)
            ELSE num_nulls(party_id, amount_minor, currency, accrual_id, version, deal_id, to_status) = 0 AND notice_type IS NULL
                AND (kind = 'AccrualCorrected') = (correction_id IS NOT NULL)
        END);

ALTER TABLE "lineage_watermark" ADD COLUMN "reported_at" TIMESTAMPTZ(3);
UPDATE "lineage_watermark" SET "reported_at" = "complete_as_of";

-- A payout now reads these records from their topic.
DROP TABLE "delayed_cancellation";
