ALTER TABLE "party" ADD COLUMN "former_inns" TEXT[] DEFAULT ARRAY[]::TEXT[],
    ADD CONSTRAINT "party_former_inns_check" CHECK (erased_at IS NULL OR cardinality(former_inns) = 0);

CREATE INDEX "party_former_inns_idx" ON "party" USING GIN ("former_inns");
