CREATE TYPE "paper_kind" AS ENUM ('Notice', 'Reminder', 'Claim', 'SetOff', 'Act');
CREATE TYPE "paper_status" AS ENUM ('Waiting', 'Sent', 'Outdated', 'Withdrawn');
CREATE TYPE "sending_way" AS ENUM ('Mail', 'Post', 'Hand');

CREATE TABLE "paper" (
    "id" UUID NOT NULL,
    "number" BIGSERIAL NOT NULL,
    "kind" "paper_kind" NOT NULL,
    "status" "paper_status" NOT NULL,
    "party_id" UUID NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "debt_ids" UUID[],
    "order_id" UUID,
    "period_from" DATE,
    "period_to" DATE,
    "replaces_id" UUID,
    "may_repeat" BOOLEAN NOT NULL DEFAULT false,
    "figures_digest" TEXT NOT NULL,
    "details_digest" TEXT,
    "pdf" BYTEA,
    "issued_on" DATE NOT NULL,
    "issued_at" TIMESTAMPTZ(3) NOT NULL,
    "issued_by" TEXT NOT NULL,
    "sent_on" DATE,
    "withdrawn_at" TIMESTAMPTZ(3),
    "withdrawn_by" TEXT,
    "reason" TEXT,
    "erased_at" TIMESTAMPTZ(3),

    CONSTRAINT "paper_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "paper_sending" (
    "id" UUID NOT NULL,
    "paper_id" UUID NOT NULL,
    "way" "sending_way" NOT NULL,
    "sent_on" DATE NOT NULL,
    "reference" TEXT,
    "recorded_by" TEXT NOT NULL,
    "recorded_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "paper_sending_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "paper_number_key" ON "paper"("number");
CREATE INDEX "paper_party_id_number_idx" ON "paper"("party_id", "number");
CREATE INDEX "paper_order_id_idx" ON "paper"("order_id") WHERE (order_id IS NOT NULL);
CREATE INDEX "paper_waiting_idx" ON "paper"("number") WHERE (status = 'Waiting'::paper_status);
CREATE INDEX "paper_sending_paper_id_idx" ON "paper_sending"("paper_id");

ALTER TABLE "paper" ADD CONSTRAINT "paper_replaces_id_fkey" FOREIGN KEY ("replaces_id") REFERENCES "paper"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "paper_sending" ADD CONSTRAINT "paper_sending_paper_id_fkey" FOREIGN KEY ("paper_id") REFERENCES "paper"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- The rules' invariants, once more, for whoever writes with SQL of their own.

ALTER TABLE "paper"
    ADD CONSTRAINT "paper_subject_check" CHECK (
        (kind = 'SetOff') = (order_id IS NOT NULL)
        AND num_nonnulls(period_from, period_to) = CASE kind WHEN 'Act' THEN 2 ELSE 0 END
        AND (kind = 'Act' OR amount_minor > 0)),
    ADD CONSTRAINT "paper_status_check" CHECK (
        (status IN ('Outdated', 'Withdrawn')) = (withdrawn_at IS NOT NULL)
        AND (status = 'Withdrawn' OR (status = 'Sent') = (sent_on IS NOT NULL))),
    ADD CONSTRAINT "paper_erased_check" CHECK (
        CASE WHEN erased_at IS NULL THEN num_nulls(pdf, details_digest) = 0
        ELSE num_nonnulls(pdf, details_digest, reason) = 0 AND status <> 'Waiting' END);

CREATE TRIGGER paper_is_fixed BEFORE UPDATE OF id, number, kind, party_id, currency, amount_minor, debt_ids, order_id,
    period_from, period_to, replaces_id, may_repeat, figures_digest, issued_on, issued_at, issued_by ON "paper"
    EXECUTE FUNCTION refuse('A paper stays as it was issued, until it is erased');

CREATE TRIGGER paper_is_only_erased BEFORE UPDATE OF pdf, details_digest ON "paper" FOR EACH ROW
    WHEN (NEW.pdf IS NOT NULL) EXECUTE FUNCTION refuse('A paper stays as it was issued, until it is erased');

CREATE TRIGGER paper_is_kept BEFORE DELETE OR TRUNCATE ON "paper"
    EXECUTE FUNCTION refuse('A paper stays as it was issued, until it is erased');

CREATE TRIGGER paper_sending_is_kept BEFORE DELETE OR TRUNCATE OR UPDATE OF id, paper_id, way, sent_on, recorded_by, recorded_at
    ON "paper_sending" EXECUTE FUNCTION refuse('The record of a sending never changes');
