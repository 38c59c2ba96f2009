CREATE TABLE "payment_document" (
    "id" BIGSERIAL NOT NULL,
    "order_id" UUID NOT NULL,
    "party_id" UUID NOT NULL,
    "number" TEXT NOT NULL,
    "document_date" DATE NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "withheld_minor" BIGINT NOT NULL,
    "returned" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "payment_document_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "bank_line" ADD COLUMN "payment_document_id" BIGINT;

CREATE UNIQUE INDEX "payment_document_order_id_party_id_key" ON "payment_document"("order_id", "party_id");
CREATE INDEX "payment_document_document_date_idx" ON "payment_document"("document_date");
CREATE UNIQUE INDEX "debited_once" ON "bank_line"("payment_document_id", "direction") WHERE (payment_document_id IS NOT NULL);

ALTER TABLE "payment_document" ADD CONSTRAINT "payment_document_order_id_party_id_fkey" FOREIGN KEY ("order_id", "party_id") REFERENCES "order_party"("order_id", "party_id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "bank_line" ADD CONSTRAINT "bank_line_payment_document_id_fkey" FOREIGN KEY ("payment_document_id") REFERENCES "payment_document"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- The rules' invariants, once more, for whoever writes with SQL of their own.

ALTER TABLE "payment_document" ADD CONSTRAINT "payment_document_check" CHECK (amount_minor > 0 AND withheld_minor >= 0);

ALTER TABLE "bank_line" DROP CONSTRAINT "bank_line_decision_check", ADD CONSTRAINT "bank_line_decision_check" CHECK (
    (status = 'Matched')::int = num_nonnulls(link_id, payment_document_id) AND (status = 'Waiting') = (decided_by IS NULL)
    AND (decided_by IS NULL) = (decided_at IS NULL)
    AND other_minor >= 0 AND other_minor < amount_minor AND (other_minor = 0 OR link_id IS NOT NULL));

CREATE TRIGGER payment_document_is_fixed BEFORE UPDATE ON "payment_document" FOR EACH ROW
    WHEN (NOT NEW.returned OR to_jsonb(NEW) - 'returned' <> to_jsonb(OLD) - 'returned')
    EXECUTE FUNCTION refuse('A document of a payment file is only ever returned');

CREATE TRIGGER payment_document_is_kept BEFORE DELETE OR TRUNCATE ON "payment_document"
    EXECUTE FUNCTION refuse('A document of a payment file is only ever returned');
