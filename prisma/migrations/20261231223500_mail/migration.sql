CREATE TYPE "mail_status" AS ENUM ('Queued', 'Sent', 'Withdrawn');
CREATE TYPE "mail_problem" AS ENUM ('NoAddress', 'AddressRefused', 'MessageRefused', 'Deferred', 'ServerFailed');

CREATE TABLE "mail" (
    "id" UUID NOT NULL,
    "paper_id" UUID NOT NULL,
    "party_id" UUID NOT NULL,
    "status" "mail_status" NOT NULL DEFAULT 'Queued',
    "queued_at" TIMESTAMPTZ(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "next_attempt_at" TIMESTAMPTZ(3) NOT NULL,
    "handed_at" TIMESTAMPTZ(3),
    "may_repeat" BOOLEAN NOT NULL DEFAULT false,
    "address" TEXT,
    "problem" "mail_problem",
    "reply_code" INTEGER,
    "sent_at" TIMESTAMPTZ(3),

    CONSTRAINT "mail_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "mail_sent_check" CHECK ((status = 'Sent') = (sent_at IS NOT NULL))
);

CREATE UNIQUE INDEX "one_queued_mail" ON "mail"("paper_id") WHERE (status = 'Queued'::mail_status);
CREATE INDEX "mail_paper_id_idx" ON "mail"("paper_id");
CREATE INDEX "mail_party_id_idx" ON "mail"("party_id");
CREATE INDEX "mail_next_attempt_at_idx" ON "mail"("next_attempt_at") WHERE (status = 'Queued'::mail_status);
