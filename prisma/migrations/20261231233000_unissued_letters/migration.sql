CREATE TABLE "unissued_letter" (
    "party_id" UUID NOT NULL,
    "kind" "letter_kind" NOT NULL,
    "currency" CHAR(3) NOT NULL,

    CONSTRAINT "unissued_letter_pkey" PRIMARY KEY ("party_id", "kind", "currency")
);
