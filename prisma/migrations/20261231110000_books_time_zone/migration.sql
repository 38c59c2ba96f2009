CREATE TABLE "books" (
    "id" BOOLEAN NOT NULL DEFAULT true,
    "time_zone" TEXT NOT NULL,

    CONSTRAINT "books_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "books_has_one_row" CHECK ("id")
);

-- Books that have entries get their row from the service, which first compares the zone with the entries' days.
INSERT INTO books (time_zone)
SELECT coalesce(current_setting('rewards.time_zone', true), 'Europe/Moscow')
WHERE NOT EXISTS (SELECT FROM ledger_entry);
