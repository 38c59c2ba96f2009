-- Events that are waiting have none of these, and go out as they were written.
ALTER TABLE "outbox"
    ADD COLUMN "withheld_minor" BIGINT,
    ADD COLUMN "resolution" TEXT,
    ADD COLUMN "order_id" UUID,
    ADD COLUMN "line_id" UUID,
    ADD COLUMN "debt_code" TEXT,
    ADD COLUMN "debt_due_on" DATE,
    ADD COLUMN "outstanding_minor" BIGINT,
    ADD CONSTRAINT "outbox_debt_check" CHECK ((debt_code IS NULL) = (outstanding_minor IS NULL)),
    ADD CONSTRAINT "outbox_withheld_check" CHECK (withheld_minor BETWEEN 0 AND coalesce(paid_minor, amount_minor));

ALTER TABLE "compensation_task" ADD COLUMN "announced_resolutions" INTEGER NOT NULL DEFAULT 0;

-- An imported item can pay several lines, so the item alone does not say which of them is paid short.
ALTER TABLE "withholding" ADD COLUMN "payable_id" UUID, DISABLE TRIGGER withholding_is_reserved;

UPDATE "withholding" SET payable_id = coalesce((
    SELECT payable.id
    FROM (SELECT id, recipient_id, amount_minor FROM distribution_line WHERE payout_order_item_id = withholding.item_id
          UNION ALL SELECT id, partner_id, amount_minor FROM referral_accrual WHERE payout_order_item_id = withholding.item_id) payable
        JOIN debt ON debt.id = withholding.debt_id AND debt.recipient_id = payable.recipient_id
    ORDER BY payable.amount_minor DESC, payable.id LIMIT 1), item_id);

ALTER TABLE "withholding" ENABLE TRIGGER withholding_is_reserved,
    ALTER COLUMN "payable_id" SET NOT NULL,
    DROP CONSTRAINT "withholding_pkey",
    ADD CONSTRAINT "withholding_pkey" PRIMARY KEY ("item_id", "payable_id", "debt_id");
