CREATE TYPE "commission_status" AS ENUM ('PendingConfirmation', 'Confirmed', 'MoneyReceived', 'Paid', 'Cancelled');

CREATE TYPE "referral_status" AS ENUM ('Pending', 'Approved', 'Paid', 'Cancelled');

CREATE TYPE "payout_order_status" AS ENUM ('Open', 'Paid');

CREATE TYPE "receipt_status" AS ENUM ('Draft', 'Registered', 'Cancelled');

CREATE TYPE "outbox_kind" AS ENUM ('CommissionStatusChanged', 'ReferralStatusChanged');

CREATE TYPE "branch" AS ENUM ('commission', 'referral');

CREATE TYPE "task_status" AS ENUM ('Open', 'Resolved');

CREATE TYPE "task_resolution" AS ENUM ('AccrualCancelled', 'Settled');

CREATE TABLE "deal" (
    "id" UUID NOT NULL,

    CONSTRAINT "deal_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "commission_accrual" (
    "id" UUID NOT NULL,
    "deal_id" UUID NOT NULL,
    "tenant_id" UUID NOT NULL,
    "developer_company_id" UUID NOT NULL,
    "status" "commission_status" NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "version" INTEGER NOT NULL,
    "receipt_id" UUID,
    "cancel_reason" TEXT,
    "cancelled_at" TIMESTAMPTZ(3),
    "updated_by" TEXT NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "commission_accrual_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "distribution_line" (
    "id" UUID NOT NULL,
    "accrual_id" UUID NOT NULL,
    "recipient_id" UUID NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "payout_order_item_id" UUID,
    "paid" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "distribution_line_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "referral_accrual" (
    "id" UUID NOT NULL,
    "deal_id" UUID NOT NULL,
    "partner_id" UUID NOT NULL,
    "status" "referral_status" NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "version" INTEGER NOT NULL,
    "payout_order_item_id" UUID,
    "cancel_reason" TEXT,
    "cancelled_at" TIMESTAMPTZ(3),
    "updated_by" TEXT NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "referral_accrual_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "payout_order" (
    "id" UUID NOT NULL,
    "status" "payout_order_status" NOT NULL,

    CONSTRAINT "payout_order_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "payout_order_item" (
    "id" UUID NOT NULL,
    "order_id" UUID NOT NULL,

    CONSTRAINT "payout_order_item_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "receipt" (
    "id" UUID NOT NULL,
    "status" "receipt_status" NOT NULL,

    CONSTRAINT "receipt_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "outbox" (
    "id" BIGSERIAL NOT NULL,
    "message_id" UUID NOT NULL,
    "kind" "outbox_kind" NOT NULL,
    "accrual_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "deal_id" UUID NOT NULL,
    "earner_id" UUID NOT NULL,
    "from_status" TEXT,
    "to_status" TEXT NOT NULL,
    "cancel_reason" TEXT,
    "amount_minor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,
    "correlation_id" TEXT,
    "traceparent" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "published_at" TIMESTAMPTZ(3),

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "audit_log" (
    "id" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actor_id" TEXT NOT NULL,
    "actor_verified" BOOLEAN NOT NULL,
    "actor_company_id" UUID,
    "via" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "entity_type" TEXT NOT NULL,
    "entity_id" TEXT NOT NULL,
    "parent_id" TEXT,
    "deal_id" UUID,
    "field" TEXT,
    "before" TEXT,
    "after" TEXT,
    "reason" TEXT,

    CONSTRAINT "audit_log_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "cancellation_marker" (
    "deal_id" UUID NOT NULL,
    "tenant_id" UUID NOT NULL,
    "cancelled_at" TIMESTAMPTZ(3) NOT NULL,
    "correlation_id" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "cancellation_marker_pkey" PRIMARY KEY ("deal_id","tenant_id")
);

CREATE TABLE "inbox" (
    "key" TEXT NOT NULL,
    "deal_id" UUID NOT NULL,
    "trigger" TEXT NOT NULL,
    "trigger_id" TEXT NOT NULL,
    "commission_outcome" TEXT,
    "referral_outcome" TEXT,
    "tasks_changed" BOOLEAN NOT NULL,
    "handled_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "inbox_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "cancellation_request" (
    "id" UUID NOT NULL,
    "deal_id" UUID NOT NULL,
    "trigger" TEXT NOT NULL,
    "branch" "branch",
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "cancellation_request_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "compensation_task" (
    "id" UUID NOT NULL,
    "deal_id" UUID NOT NULL,
    "branch" "branch" NOT NULL,
    "accrual_id" UUID NOT NULL,
    "reason" TEXT NOT NULL,
    "status" "task_status" NOT NULL,
    "resolution" "task_resolution",
    "reference" TEXT,
    "opened_at" TIMESTAMPTZ(3) NOT NULL,
    "resolved_at" TIMESTAMPTZ(3),

    CONSTRAINT "compensation_task_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "pending_signal" (
    "id" BIGSERIAL NOT NULL,
    "deal_id" UUID NOT NULL,
    "branch" "branch" NOT NULL,
    "reason" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "pending_signal_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "operator_signal" (
    "id" UUID NOT NULL,
    "deal_id" UUID NOT NULL,
    "received_at" TIMESTAMPTZ(3) NOT NULL,
    "branch" "branch",
    "action" TEXT,
    "operator" TEXT,
    "refusal" TEXT,

    CONSTRAINT "operator_signal_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "ux_commission_accruals_deal_id" ON "commission_accrual"("deal_id");

CREATE INDEX "commission_accrual_receipt_id_idx" ON "commission_accrual"("receipt_id") WHERE (receipt_id IS NOT NULL);

CREATE INDEX "distribution_line_accrual_id_idx" ON "distribution_line"("accrual_id");

CREATE INDEX "distribution_line_payout_order_item_id_idx" ON "distribution_line"("payout_order_item_id") WHERE (payout_order_item_id IS NOT NULL);

CREATE UNIQUE INDEX "ux_referral_accruals_deal_id" ON "referral_accrual"("deal_id");

CREATE INDEX "referral_accrual_payout_order_item_id_idx" ON "referral_accrual"("payout_order_item_id") WHERE (payout_order_item_id IS NOT NULL);

CREATE INDEX "payout_order_item_order_id_idx" ON "payout_order_item"("order_id");

CREATE INDEX "outbox_unpublished_idx" ON "outbox"("id") WHERE (published_at IS NULL);

CREATE INDEX "outbox_deal_id_idx" ON "outbox"("deal_id") WHERE (published_at IS NULL);

CREATE INDEX "outbox_published_at_idx" ON "outbox"("published_at") WHERE (published_at IS NOT NULL);

CREATE UNIQUE INDEX "outbox_accrual_id_version_key" ON "outbox"("accrual_id", "version");

CREATE INDEX "audit_log_deal_id_id_idx" ON "audit_log"("deal_id", "id");

CREATE INDEX "audit_log_entity_id_id_idx" ON "audit_log"("entity_id", "id");

CREATE INDEX "audit_log_parent_id_id_idx" ON "audit_log"("parent_id", "id") WHERE (parent_id IS NOT NULL);

CREATE INDEX "inbox_deal_id_idx" ON "inbox"("deal_id");

CREATE INDEX "cancellation_request_deal_id_idx" ON "cancellation_request"("deal_id");

CREATE INDEX "compensation_task_status_opened_at_id_idx" ON "compensation_task"("status", "opened_at", "id");

CREATE UNIQUE INDEX "compensation_task_deal_id_branch_key" ON "compensation_task"("deal_id", "branch");

CREATE INDEX "pending_signal_deal_id_idx" ON "pending_signal"("deal_id");

CREATE INDEX "operator_signal_deal_id_received_at_idx" ON "operator_signal"("deal_id", "received_at");

ALTER TABLE "commission_accrual" ADD CONSTRAINT "commission_accrual_deal_id_fkey" FOREIGN KEY ("deal_id") REFERENCES "deal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "commission_accrual" ADD CONSTRAINT "commission_accrual_receipt_id_fkey" FOREIGN KEY ("receipt_id") REFERENCES "receipt"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "distribution_line" ADD CONSTRAINT "distribution_line_accrual_id_fkey" FOREIGN KEY ("accrual_id") REFERENCES "commission_accrual"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "distribution_line" ADD CONSTRAINT "distribution_line_payout_order_item_id_fkey" FOREIGN KEY ("payout_order_item_id") REFERENCES "payout_order_item"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "referral_accrual" ADD CONSTRAINT "referral_accrual_deal_id_fkey" FOREIGN KEY ("deal_id") REFERENCES "deal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "referral_accrual" ADD CONSTRAINT "referral_accrual_payout_order_item_id_fkey" FOREIGN KEY ("payout_order_item_id") REFERENCES "payout_order_item"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "payout_order_item" ADD CONSTRAINT "payout_order_item_order_id_fkey" FOREIGN KEY ("order_id") REFERENCES "payout_order"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "cancellation_marker" ADD CONSTRAINT "cancellation_marker_deal_id_fkey" FOREIGN KEY ("deal_id") REFERENCES "deal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "compensation_task" ADD CONSTRAINT "compensation_task_deal_id_fkey" FOREIGN KEY ("deal_id") REFERENCES "deal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;


-- The rules' invariants, once more, for whoever writes with SQL of their own.

ALTER TABLE "commission_accrual"
    ADD CONSTRAINT "commission_accrual_amount_check" CHECK (amount_minor >= 0 AND currency ~ '^[A-Z]{3}$'),
    ADD CONSTRAINT "commission_accrual_version_check" CHECK (version >= 1),
    ADD CONSTRAINT "commission_accrual_cancellation_check" CHECK (status = 'Cancelled' OR (cancel_reason IS NULL AND cancelled_at IS NULL));

ALTER TABLE "distribution_line" ADD CONSTRAINT "distribution_line_amount_check" CHECK (amount_minor >= 0);

ALTER TABLE "referral_accrual"
    ADD CONSTRAINT "referral_accrual_amount_check" CHECK (amount_minor >= 0 AND currency ~ '^[A-Z]{3}$'),
    ADD CONSTRAINT "referral_accrual_version_check" CHECK (version >= 1),
    ADD CONSTRAINT "referral_accrual_cancellation_check" CHECK (status = 'Cancelled' OR (cancel_reason IS NULL AND cancelled_at IS NULL)),
    ADD CONSTRAINT "referral_accrual_cancelled_is_free" CHECK (status <> 'Cancelled' OR payout_order_item_id IS NULL);

ALTER TABLE "inbox"
    ADD CONSTRAINT "inbox_trigger_check" CHECK (trigger IN ('message', 'late-accrual', 'retry')),
    ADD CONSTRAINT "inbox_commission_outcome_check" CHECK (commission_outcome IN (
        'accrual-cancelled', 'skipped-no-accrual', 'skipped-already-cancelled', 'cancel-forbidden-money-received',
        'cancel-forbidden-paid', 'cancel-forbidden-in-payout', 'cancel-forbidden-in-receipt', 'tenant-mismatch')),
    ADD CONSTRAINT "inbox_referral_outcome_check" CHECK (referral_outcome IN (
        'referral-accrual-cancelled', 'skipped-no-referral', 'skipped-referral-already-cancelled',
        'referral-cancel-forbidden-paid', 'referral-cancel-forbidden-in-payout', 'tenant-mismatch'));

ALTER TABLE "cancellation_request" ADD CONSTRAINT "cancellation_request_trigger_check" CHECK (trigger IN ('late-accrual', 'retry'));

ALTER TABLE "compensation_task"
    ADD CONSTRAINT "compensation_task_reason_check" CHECK (reason IN (
        'cancel-forbidden-money-received', 'cancel-forbidden-paid', 'cancel-forbidden-in-payout', 'cancel-forbidden-in-receipt',
        'referral-cancel-forbidden-paid', 'referral-cancel-forbidden-in-payout', 'tenant-mismatch')),
    ADD CONSTRAINT "compensation_task_resolution_check" CHECK (
        (status = 'Resolved') = (resolution IS NOT NULL) AND (status = 'Resolved') = (resolved_at IS NOT NULL)),
    ADD CONSTRAINT "compensation_task_reference_check" CHECK (resolution <> 'Settled' OR reference IS NOT NULL);

-- A trigger's function that only refuses, with the trigger's argument as its message.
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '%', TG_ARGV[0] USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
END $$;

CREATE TRIGGER audit_log_is_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "audit_log"
    EXECUTE FUNCTION refuse('The audit log is append-only');

CREATE TRIGGER commission_cancellation_is_final BEFORE UPDATE OR DELETE ON "commission_accrual" FOR EACH ROW
    WHEN (OLD.status = 'Cancelled') EXECUTE FUNCTION refuse('A cancelled accrual never changes');

CREATE TRIGGER referral_cancellation_is_final BEFORE UPDATE OR DELETE ON "referral_accrual" FOR EACH ROW
    WHEN (OLD.status = 'Cancelled') EXECUTE FUNCTION refuse('A cancelled accrual never changes');

CREATE TRIGGER commission_money_gate BEFORE UPDATE ON "commission_accrual" FOR EACH ROW
    WHEN (OLD.status IN ('MoneyReceived', 'Paid') AND NEW.status = 'Cancelled')
    EXECUTE FUNCTION refuse('An accrual past the money gate is never cancelled');

CREATE TRIGGER referral_money_gate BEFORE UPDATE ON "referral_accrual" FOR EACH ROW
    WHEN (OLD.status = 'Paid' AND NEW.status = 'Cancelled')
    EXECUTE FUNCTION refuse('An accrual past the money gate is never cancelled');

CREATE TRIGGER receipt_leaves_draft_once BEFORE UPDATE ON "receipt" FOR EACH ROW
    WHEN (OLD.status <> 'Draft' AND NEW.status <> OLD.status)
    EXECUTE FUNCTION refuse('A registered or cancelled receipt is never reversed');

CREATE FUNCTION require_commission_is_free() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM distribution_line WHERE accrual_id = NEW.id AND payout_order_item_id IS NOT NULL)
        OR EXISTS (SELECT FROM receipt WHERE id = NEW.receipt_id AND status <> 'Cancelled') THEN
        RAISE EXCEPTION 'A cancelled accrual is in no payout order or receipt' USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER cancelled_commission_is_free AFTER INSERT OR UPDATE ON "commission_accrual" FOR EACH ROW
    WHEN (NEW.status = 'Cancelled') EXECUTE FUNCTION require_commission_is_free();

CREATE FUNCTION require_commission_is_live() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT status FROM commission_accrual WHERE id = NEW.accrual_id FOR SHARE) = 'Cancelled' THEN
        RAISE EXCEPTION 'A cancelled accrual is in no payout order or receipt' USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER ordered_line_is_live AFTER INSERT OR UPDATE ON "distribution_line" FOR EACH ROW
    WHEN (NEW.payout_order_item_id IS NOT NULL) EXECUTE FUNCTION require_commission_is_live();
