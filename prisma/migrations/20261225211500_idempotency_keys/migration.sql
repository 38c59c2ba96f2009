CREATE TABLE "idempotency_key" (
    "key_hash" CHAR(64) NOT NULL,
    "request_hash" CHAR(64) NOT NULL,
    "resource_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "idempotency_key_pkey" PRIMARY KEY ("key_hash")
);

CREATE INDEX "idempotency_key_created_at_idx" ON "idempotency_key"("created_at");
