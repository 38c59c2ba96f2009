CREATE TABLE "staff_member" (
    "id" TEXT NOT NULL,
    "other_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "permissions" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "address" TEXT,
    "seen_at" TIMESTAMPTZ(3) NOT NULL,
    "seen_language" TEXT,
    "chosen_language" TEXT,
    "wants_digest" BOOLEAN NOT NULL DEFAULT true,
    "wants_assignments" BOOLEAN NOT NULL DEFAULT true,
    "digest_on" DATE,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "next_attempt_at" TIMESTAMPTZ(3) NOT NULL,
    "handed_at" TIMESTAMPTZ(3),
    "problem" "mail_problem",

    CONSTRAINT "staff_member_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "staff_member_language_check" CHECK (seen_language IN ('en', 'ru') AND chosen_language IN ('en', 'ru'))
);

CREATE TABLE "new_assignment" (
    "task_id" UUID NOT NULL,
    "owner" TEXT NOT NULL,
    "assigned_by" TEXT NOT NULL,
    "assigned_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "new_assignment_pkey" PRIMARY KEY ("task_id")
);

ALTER TABLE "new_assignment" ADD CONSTRAINT "new_assignment_task_id_fkey" FOREIGN KEY ("task_id") REFERENCES "compensation_task"("id") ON DELETE CASCADE ON UPDATE CASCADE;
