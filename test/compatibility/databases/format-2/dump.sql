--
-- PostgreSQL database dump
--


-- Dumped from database version 17.10
-- Dumped by pg_dump version 17.10

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: account; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.account AS ENUM (
    'Receivable',
    'Credit',
    'DueBack',
    'Bank',
    'Payouts',
    'Corrections',
    'Losses'
);


--
-- Name: adjustment_kind; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.adjustment_kind AS ENUM (
    'Correction',
    'Waiver',
    'WriteOff'
);


--
-- Name: adjustment_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.adjustment_status AS ENUM (
    'Planned',
    'InApproval',
    'Approved',
    'Rejected',
    'Cancelled'
);


--
-- Name: approval_verdict; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.approval_verdict AS ENUM (
    'Approved',
    'Rejected',
    'Cancel'
);


--
-- Name: bank_line_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.bank_line_status AS ENUM (
    'Waiting',
    'Matched',
    'Dismissed'
);


--
-- Name: branch; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.branch AS ENUM (
    'commission',
    'referral'
);


--
-- Name: commission_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.commission_status AS ENUM (
    'PendingConfirmation',
    'Confirmed',
    'MoneyReceived',
    'Paid',
    'Cancelled'
);


--
-- Name: correction_reason; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.correction_reason AS ENUM (
    'DealCancelled',
    'NegotiatedSettlement',
    'CalculationError',
    'Other'
);


--
-- Name: dead_letter_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.dead_letter_status AS ENUM (
    'Open',
    'Handled',
    'Redriven',
    'Dismissed'
);


--
-- Name: deposit_error; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.deposit_error AS ENUM (
    'VELOCITY_LIMIT_EXCEEDED',
    'CUSTOMER_ATTRIBUTE_MISSING',
    'NO_ROUTE_AVAILABLE',
    'PAYMENT_FAILED',
    'PAYMENT_REJECTED',
    'PAYMENT_CANCELED'
);


--
-- Name: deposit_event_type; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.deposit_event_type AS ENUM (
    'DepositCreated',
    'VelocityCheckStarted',
    'VelocityRuleEvaluated',
    'VelocityPassed',
    'VelocityRejected',
    'FallbackAfterVelocityRejection',
    'AllCandidatesRejectedByVelocity',
    'NoRoutingPathRemained',
    'ProviderAnswered',
    'ProviderContradicted',
    'EndedByHand',
    'DepositFinished',
    'FallbackAfterProviderFailure',
    'SubMidGroupFallbackOff',
    'MasterMidGroupFallbackOff'
);


--
-- Name: deposit_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.deposit_status AS ENUM (
    'PENDING',
    'COMPLETED',
    'FAILED',
    'REJECTED',
    'CANCELED'
);


--
-- Name: document_type; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.document_type AS ENUM (
    'Correction',
    'WriteOff',
    'Payment',
    'Repayment',
    'Deposit',
    'PayoutOrder',
    'Refund',
    'Reversal',
    'BankLine'
);


--
-- Name: entry_kind; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.entry_kind AS ENUM (
    'DebtRaised',
    'RefundDue',
    'PaymentReceived',
    'CreditApplied',
    'Withheld',
    'WrittenOff',
    'Refunded',
    'Reversal'
);


--
-- Name: finding_outcome; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.finding_outcome AS ENUM (
    'Found',
    'Repaired',
    'Failed'
);


--
-- Name: outbox_kind; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.outbox_kind AS ENUM (
    'CommissionStatusChanged',
    'ReferralStatusChanged',
    'AccrualCorrected'
);


--
-- Name: payout_order_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.payout_order_status AS ENUM (
    'Open',
    'Paid',
    'Sent',
    'Cancelled'
);


--
-- Name: rebuild_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.rebuild_status AS ENUM (
    'Running',
    'Succeeded',
    'Failed'
);


--
-- Name: receipt_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.receipt_status AS ENUM (
    'Draft',
    'Registered',
    'Cancelled'
);


--
-- Name: referral_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.referral_status AS ENUM (
    'Pending',
    'Approved',
    'Paid',
    'Cancelled'
);


--
-- Name: reissue_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.reissue_status AS ENUM (
    'Planned',
    'Approved',
    'Rejected',
    'Cancelled'
);


--
-- Name: reservation_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.reservation_status AS ENUM (
    'Held',
    'Settled',
    'Released'
);


--
-- Name: reversible; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.reversible AS ENUM (
    'Payment',
    'Refund',
    'Correction',
    'Waiver',
    'WriteOff'
);


--
-- Name: sign_off_kind; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.sign_off_kind AS ENUM (
    'Settlement',
    'Correction'
);


--
-- Name: sign_off_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.sign_off_status AS ENUM (
    'Awaited',
    'Confirmed',
    'Reopened'
);


--
-- Name: task_resolution; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.task_resolution AS ENUM (
    'AccrualCancelled',
    'Settled',
    'Corrected',
    'Waived'
);


--
-- Name: task_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.task_status AS ENUM (
    'Open',
    'Resolved'
);


--
-- Name: velocity_kind; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.velocity_kind AS ENUM (
    'CountSuccessful',
    'CountFailed',
    'SumSuccessful',
    'SumFailed',
    'CountAttempts'
);


--
-- Name: velocity_scope; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.velocity_scope AS ENUM (
    'overall',
    'userId',
    'email',
    'ip',
    'country'
);


--
-- Name: refuse(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '%', TG_ARGV[0] USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
END $$;


--
-- Name: require(boolean, text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require(holds boolean, rule text, name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT holds THEN
        RAISE EXCEPTION '%', rule USING ERRCODE = 'check_violation', CONSTRAINT = name;
    END IF;
END $$;


--
-- Name: require_adjustment_is_posted(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_adjustment_is_posted() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM require(EXISTS (SELECT FROM ledger_entry WHERE document_id = NEW.id), 'An approved correction or write-off is posted', TG_NAME);
    RETURN NULL;
END $$;


--
-- Name: require_commission_is_free(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_commission_is_free() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT FROM distribution_line WHERE accrual_id = NEW.id AND payout_order_item_id IS NOT NULL)
        OR EXISTS (SELECT FROM receipt WHERE id = NEW.receipt_id AND status <> 'Cancelled') THEN
        RAISE EXCEPTION 'A cancelled accrual is in no payout order or receipt' USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
    END IF;
    RETURN NULL;
END $$;


--
-- Name: require_commission_is_live(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_commission_is_live() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF (SELECT status FROM commission_accrual WHERE id = NEW.accrual_id FOR SHARE) = 'Cancelled' THEN
        RAISE EXCEPTION 'A cancelled accrual is in no payout order or receipt' USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
    END IF;
    RETURN NULL;
END $$;


--
-- Name: require_correction_fits(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_correction_fits() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM deal WHERE id = NEW.deal_id FOR NO KEY UPDATE;
    PERFORM require((
        SELECT coalesce(sum(amount_minor), 0) FROM adjustment
        WHERE accrual_id = NEW.accrual_id AND kind = 'Correction' AND status NOT IN ('Rejected', 'Cancelled')
            AND NOT EXISTS (SELECT FROM reversal WHERE adjustment_id = adjustment.id AND status = 'Approved'))
        <= coalesce((SELECT amount_minor FROM commission_accrual WHERE id = NEW.accrual_id),
                    (SELECT amount_minor FROM referral_accrual WHERE id = NEW.accrual_id), 0),
        'Corrections never exceed their accrual', TG_NAME);
    PERFORM require((SELECT sum(amount_minor) FROM correction_share WHERE correction_id = NEW.id) IS NOT DISTINCT FROM NEW.amount_minor,
        'The shares of a correction add up to it', TG_NAME);
    RETURN NULL;
END $$;


--
-- Name: require_due_back_is_covered(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_due_back_is_covered() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('party:' || NEW.party_id, 0));
    PERFORM require((
        SELECT sum(CASE credit WHEN 'DueBack' THEN amount_minor ELSE -amount_minor END) >= 0 FROM ledger_entry
        WHERE party_id = NEW.party_id AND currency = NEW.currency AND 'DueBack' IN (debit, credit)),
        'No more goes back than is due', TG_NAME);
    RETURN NULL;
END $$;


--
-- Name: require_entry_is_postable(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_entry_is_postable() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    -- A close takes this lock alone, so it either sees the entry or is seen by it.
    PERFORM pg_advisory_xact_lock_shared(hashtextextended('ledger', 0));
    PERFORM require(NOT EXISTS (SELECT FROM ledger_period WHERE last_day >= NEW.posted_on), 'A closed month takes no entry', TG_NAME);
    PERFORM require(NEW.debt_id IS NULL OR EXISTS (
        SELECT FROM debt WHERE id = NEW.debt_id AND recipient_id = NEW.party_id AND currency = NEW.currency),
        'An entry has its debt''s party and currency', TG_NAME);
    PERFORM require(NEW.reverses_id IS NULL OR EXISTS (
        SELECT FROM ledger_entry WHERE id = NEW.reverses_id AND kind <> 'Reversal' AND posted_on <= NEW.posted_on
            AND (amount_minor, currency, party_id, credit) = (NEW.amount_minor, NEW.currency, NEW.party_id, NEW.debit)
            AND NEW.credit = CASE kind WHEN 'Withheld' THEN 'Credit' ELSE debit END),
        'A reversal is the opposite of an earlier entry', TG_NAME);
    RETURN NEW;
END $$;


--
-- Name: require_line_is_booked_once(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_line_is_booked_once() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM require(EXISTS (
        SELECT FROM bank_line WHERE id = NEW.document_id AND payment_id = NEW.id
            AND (amount_minor, currency) = (NEW.amount_minor, NEW.currency)) AND NOT EXISTS (
        SELECT FROM ledger_entry other WHERE document_id = NEW.document_id AND kind = 'PaymentReceived' AND id <> NEW.id
            AND NOT EXISTS (SELECT FROM ledger_entry WHERE reverses_id = other.id)),
        'A bank line is one payment, of its own amount', TG_NAME);
    RETURN NULL;
END $$;


--
-- Name: require_nothing_is_sent(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_nothing_is_sent() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT FROM distribution_line line JOIN payout_order_item item ON item.id = line.payout_order_item_id
        JOIN payout_order ON payout_order.id = item.order_id
        WHERE line.accrual_id = NEW.accrual_id AND payout_order.status::text = 'Sent') THEN
        RAISE EXCEPTION 'The amounts of a sent payout order are fixed' USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
    END IF;
    RETURN NULL;
END $$;


--
-- Name: require_one_developer(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_one_developer() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT FROM commission_accrual JOIN receipt ON receipt.id = receipt_id
        WHERE receipt_id = NEW.receipt_id AND receipt.status <> 'Cancelled' AND developer_company_id <> NEW.developer_company_id) THEN
        RAISE EXCEPTION 'A receipt is one developer''s payment' USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
    END IF;
    RETURN NULL;
END $$;


--
-- Name: require_projection_agrees(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_projection_agrees() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    -- The trigger's arguments name the columns that hold the debt's and the credit's ID.
    of_debt uuid := to_jsonb(NEW) ->> TG_ARGV[0];
    of_credit uuid := to_jsonb(NEW) ->> TG_ARGV[1];
BEGIN
    IF of_debt IS NOT NULL THEN
        PERFORM require(EXISTS (SELECT FROM debt_agreement WHERE id = of_debt AND owed AND repaid AND written_off AND reserved),
            'A debt''s counters agree with the journal', TG_NAME);
    END IF;
    IF of_credit IS NOT NULL THEN
        PERFORM require(EXISTS (SELECT FROM credit_agreement WHERE id = of_credit AND remaining), 'A credit agrees with the journal', TG_NAME);
    END IF;
    RETURN NULL;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: _prisma_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);


--
-- Name: adjustment; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.adjustment (
    id uuid NOT NULL,
    kind public.adjustment_kind NOT NULL,
    status public.adjustment_status NOT NULL,
    deal_id uuid NOT NULL,
    branch public.branch NOT NULL,
    accrual_id uuid NOT NULL,
    amount_minor bigint NOT NULL,
    currency character(3) NOT NULL,
    reason public.correction_reason,
    approval_id text,
    cancelled_by uuid,
    debt_id uuid,
    note text,
    submitted_by text NOT NULL,
    submitted_at timestamp(3) with time zone NOT NULL,
    proposed_by text,
    decided_by text,
    decided_at timestamp(3) with time zone,
    decision_note text,
    cancelled_at timestamp(3) with time zone,
    CONSTRAINT adjustment_amount_check CHECK (((amount_minor > 0) OR ((kind = 'Waiver'::public.adjustment_kind) AND (amount_minor = 0)))),
    CONSTRAINT adjustment_approval_check CHECK ((status <> (
CASE
    WHEN (approval_id IS NULL) THEN 'InApproval'::text
    ELSE 'Planned'::text
END)::public.adjustment_status)),
    CONSTRAINT adjustment_cancelled_at_check CHECK (((kind = 'Waiver'::public.adjustment_kind) OR (cancelled_at IS NULL))),
    CONSTRAINT adjustment_decision_check CHECK ((((status = ANY (ARRAY['Planned'::public.adjustment_status, 'InApproval'::public.adjustment_status])) = (decided_by IS NULL)) AND ((decided_by IS NULL) = (decided_at IS NULL)))),
    CONSTRAINT adjustment_kind_check CHECK ((((kind = 'Correction'::public.adjustment_kind) = (reason IS NOT NULL)) AND ((kind = 'Waiver'::public.adjustment_kind) = (cancelled_by IS NOT NULL)) AND ((kind = 'WriteOff'::public.adjustment_kind) = (debt_id IS NOT NULL)) AND ((kind = 'Correction'::public.adjustment_kind) OR (approval_id IS NULL)))),
    CONSTRAINT adjustment_takes_two_people CHECK (((status <> 'Approved'::public.adjustment_status) OR (((proposed_by IS NOT NULL) OR (approval_id IS NOT NULL)) AND (lower((decided_by COLLATE "C")) <> lower((COALESCE(proposed_by, submitted_by) COLLATE "C"))))))
);


--
-- Name: approval_event; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.approval_event (
    id bigint NOT NULL,
    message_id text NOT NULL,
    approval_id text NOT NULL,
    verdict public.approval_verdict NOT NULL,
    deal_id uuid,
    amount text,
    approver_id text,
    reject_reason text,
    correlation_id text,
    traceparent text,
    received_at timestamp(3) with time zone NOT NULL,
    outcome text NOT NULL,
    reported_at timestamp(3) with time zone,
    edited_by text,
    editor_verified boolean,
    CONSTRAINT approval_event_editor_check CHECK (((edited_by IS NULL) = (editor_verified IS NULL))),
    CONSTRAINT approval_event_outcome_check CHECK ((outcome = ANY (ARRAY['kept-until-submitted'::text, 'correction-approved'::text, 'correction-rejected'::text, 'correction-cancelled'::text, 'skipped-already-decided'::text, 'contradicts-decision'::text, 'refused-other-deal'::text, 'refused-other-amount'::text, 'refused-own-approval'::text, 'refused-without-two-people'::text])))
);


--
-- Name: approval_event_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.approval_event_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: approval_event_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.approval_event_id_seq OWNED BY public.approval_event.id;


--
-- Name: audit_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_log (
    id bigint NOT NULL,
    at timestamp(3) with time zone NOT NULL,
    actor_id text NOT NULL,
    actor_verified boolean NOT NULL,
    actor_company_id uuid,
    via text NOT NULL,
    action text NOT NULL,
    entity_type text NOT NULL,
    entity_id text NOT NULL,
    parent_id text,
    deal_id uuid,
    field text,
    before text,
    after text,
    reason text,
    amount_minor bigint,
    company_id uuid,
    currency character(3),
    CONSTRAINT audit_log_amount_check CHECK (((amount_minor IS NULL) = (currency IS NULL)))
);


--
-- Name: audit_log_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: audit_log_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.audit_log_id_seq OWNED BY public.audit_log.id;


--
-- Name: bank_line; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bank_line (
    id uuid NOT NULL,
    status public.bank_line_status DEFAULT 'Waiting'::public.bank_line_status NOT NULL,
    account text NOT NULL,
    payer_account text NOT NULL,
    number text NOT NULL,
    document_date date NOT NULL,
    amount_minor bigint NOT NULL,
    occurrence integer NOT NULL,
    currency character(3) NOT NULL,
    received_on date NOT NULL,
    payer_inn text,
    payer_name text,
    purpose text,
    imported_by text NOT NULL,
    imported_at timestamp(3) with time zone NOT NULL,
    examined boolean DEFAULT false NOT NULL,
    payment_id uuid,
    decided_by text,
    decided_at timestamp(3) with time zone,
    decision_note text,
    CONSTRAINT bank_line_amount_check CHECK ((amount_minor > 0)),
    CONSTRAINT bank_line_decision_check CHECK ((((status = 'Matched'::public.bank_line_status) = (payment_id IS NOT NULL)) AND ((status = 'Waiting'::public.bank_line_status) = (decided_by IS NULL)) AND ((decided_by IS NULL) = (decided_at IS NULL))))
);


--
-- Name: cancellation_marker; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cancellation_marker (
    deal_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    cancelled_at timestamp(3) with time zone NOT NULL,
    correlation_id text,
    created_at timestamp(3) with time zone NOT NULL,
    cancelled_again_at timestamp(3) with time zone,
    CONSTRAINT cancellation_marker_again_check CHECK ((cancelled_again_at > LEAST(cancelled_at, created_at)))
);


--
-- Name: cancellation_request; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cancellation_request (
    id uuid NOT NULL,
    deal_id uuid NOT NULL,
    trigger text NOT NULL,
    branch public.branch,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    failure text,
    CONSTRAINT cancellation_request_trigger_check CHECK ((trigger = ANY (ARRAY['late-accrual'::text, 'retry'::text])))
);


--
-- Name: closing_balance; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.closing_balance (
    last_day date NOT NULL,
    currency character(3) NOT NULL,
    account public.account NOT NULL,
    debit_minor numeric(38,0) NOT NULL,
    credit_minor numeric(38,0) NOT NULL
);


--
-- Name: commission_accrual; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.commission_accrual (
    id uuid NOT NULL,
    deal_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    developer_company_id uuid NOT NULL,
    status public.commission_status NOT NULL,
    amount_minor bigint NOT NULL,
    currency character(3) NOT NULL,
    version integer NOT NULL,
    receipt_id uuid,
    cancel_reason text,
    cancelled_at timestamp(3) with time zone,
    updated_by text NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL,
    paid_by_lines boolean DEFAULT false NOT NULL,
    voided boolean DEFAULT false NOT NULL,
    CONSTRAINT commission_accrual_amount_check CHECK (((amount_minor >= 0) AND (currency ~ '^[A-Z]{3}$'::text))),
    CONSTRAINT commission_accrual_cancellation_check CHECK (((status = 'Cancelled'::public.commission_status) OR ((cancel_reason IS NULL) AND (cancelled_at IS NULL)))),
    CONSTRAINT commission_accrual_version_check CHECK ((version >= 1)),
    CONSTRAINT commission_accrual_voided_check CHECK (((status = 'Cancelled'::public.commission_status) OR (NOT voided)))
);


--
-- Name: company_correction; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.company_correction (
    key text NOT NULL,
    after_partition integer NOT NULL,
    after_offset bigint NOT NULL,
    status text,
    type text,
    name text,
    slug text,
    logo_file_id uuid,
    legal_name text,
    inn text,
    kpp text,
    ogrn text,
    legal_address text,
    sync_source text,
    CONSTRAINT company_correction_snapshot_check CHECK ((num_nulls(status, type, name, slug, sync_source) = ANY (ARRAY[0, 5])))
);


--
-- Name: company_inbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.company_inbox (
    id bigint NOT NULL,
    key text NOT NULL,
    company_id uuid NOT NULL,
    partition integer NOT NULL,
    "offset" bigint NOT NULL,
    applied boolean NOT NULL,
    version bigint,
    handled_at timestamp(3) with time zone NOT NULL
);


--
-- Name: company_inbox_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.company_inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: company_inbox_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.company_inbox_id_seq OWNED BY public.company_inbox.id;


--
-- Name: company_replica; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.company_replica (
    id uuid NOT NULL,
    type text,
    status text NOT NULL,
    name text,
    slug text,
    logo_file_id uuid,
    legal_name text,
    inn text,
    kpp text,
    ogrn text,
    legal_address text,
    sync_source text,
    version bigint NOT NULL,
    snapshot_version bigint,
    awaited_version bigint,
    CONSTRAINT company_replica_limits_check CHECK (((length(name) <= 256) AND (slug ~ '^[a-z0-9][a-z0-9-]{1,62}[a-z0-9]$'::text) AND (length(legal_name) <= 512) AND (length(legal_address) <= 512) AND (inn ~ '^[0-9]{10}([0-9]{2})?$'::text) AND (kpp ~ '^[0-9]{9}$'::text) AND (ogrn ~ '^[0-9]{13}([0-9]{2})?$'::text))),
    CONSTRAINT company_replica_snapshot_check CHECK (((num_nulls(snapshot_version, type, name, slug, sync_source) = 0) OR ((num_nonnulls(snapshot_version, type, name, slug, sync_source) = 0) AND (status = 'Suspended'::text)))),
    CONSTRAINT company_replica_version_check CHECK (((version >= 1) AND (snapshot_version <= version)))
);


--
-- Name: compensation_task; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.compensation_task (
    id uuid NOT NULL,
    deal_id uuid NOT NULL,
    branch public.branch NOT NULL,
    accrual_id uuid NOT NULL,
    reason text NOT NULL,
    status public.task_status NOT NULL,
    resolution public.task_resolution,
    reference text,
    opened_at timestamp(3) with time zone NOT NULL,
    resolved_at timestamp(3) with time zone,
    overdue_at timestamp(3) with time zone,
    owner text,
    ready boolean DEFAULT false NOT NULL,
    CONSTRAINT compensation_task_reason_check CHECK ((reason = ANY (ARRAY['cancel-forbidden-money-received'::text, 'cancel-forbidden-paid'::text, 'cancel-forbidden-in-payout'::text, 'cancel-forbidden-in-receipt'::text, 'referral-cancel-forbidden-paid'::text, 'referral-cancel-forbidden-in-payout'::text, 'tenant-mismatch'::text]))),
    CONSTRAINT compensation_task_reference_check CHECK (((resolution <> 'Settled'::public.task_resolution) OR (reference IS NOT NULL))),
    CONSTRAINT compensation_task_resolution_check CHECK ((((status = 'Resolved'::public.task_status) = (resolution IS NOT NULL)) AND ((status = 'Resolved'::public.task_status) = (resolved_at IS NOT NULL))))
);


--
-- Name: console_session; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.console_session (
    secret_hash character(64) NOT NULL,
    token_hash character(64) NOT NULL,
    sealed_token text,
    expires_at timestamp(3) with time zone NOT NULL,
    is_refreshing boolean DEFAULT false NOT NULL,
    next_refresh_at timestamp(3) with time zone,
    refresh_until timestamp(3) with time zone,
    sealed_refresh_token text
);


--
-- Name: consumer_gap; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.consumer_gap (
    id integer NOT NULL,
    consumer text NOT NULL,
    topic text NOT NULL,
    partition integer NOT NULL,
    first_offset bigint NOT NULL,
    next_offset bigint NOT NULL,
    detected_at timestamp(3) with time zone NOT NULL,
    acknowledged_at timestamp(3) with time zone,
    acknowledged_by text,
    note text,
    CONSTRAINT consumer_gap_acknowledged_by_someone CHECK ((num_nulls(acknowledged_at, acknowledged_by, note) = ANY (ARRAY[0, 3]))),
    CONSTRAINT consumer_gap_offsets_check CHECK ((first_offset < next_offset))
);


--
-- Name: consumer_gap_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.consumer_gap_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: consumer_gap_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.consumer_gap_id_seq OWNED BY public.consumer_gap.id;


--
-- Name: correction_share; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.correction_share (
    id bigint NOT NULL,
    correction_id uuid NOT NULL,
    line_id uuid,
    recipient_id uuid,
    amount_minor bigint NOT NULL,
    was_paid boolean NOT NULL,
    CONSTRAINT correction_share_amount_check CHECK ((amount_minor > 0)),
    CONSTRAINT correction_share_recipient_check CHECK (((recipient_id IS NOT NULL) OR ((line_id IS NULL) AND (NOT was_paid))))
);


--
-- Name: correction_share_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.correction_share_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: correction_share_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.correction_share_id_seq OWNED BY public.correction_share.id;


--
-- Name: ledger_credit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ledger_credit (
    id uuid NOT NULL,
    party_id uuid NOT NULL,
    currency character(3) NOT NULL,
    remaining_minor bigint NOT NULL,
    available_on date NOT NULL,
    CONSTRAINT ledger_credit_remaining_check CHECK ((remaining_minor >= 0))
);


--
-- Name: ledger_entry; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ledger_entry (
    number bigint NOT NULL,
    id uuid NOT NULL,
    kind public.entry_kind NOT NULL,
    debit public.account NOT NULL,
    credit public.account NOT NULL,
    amount_minor bigint NOT NULL,
    currency character(3) NOT NULL,
    party_id uuid NOT NULL,
    posted_on date NOT NULL,
    document_type public.document_type NOT NULL,
    document_id uuid NOT NULL,
    document_date date NOT NULL,
    reference text NOT NULL,
    debt_id uuid,
    deal_id uuid,
    credit_id uuid,
    reverses_id uuid,
    recorded_by text NOT NULL,
    recorded_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT ledger_entry_accounts_check CHECK (
CASE kind
    WHEN 'DebtRaised'::public.entry_kind THEN ((debit = 'Receivable'::public.account) AND (credit = 'Corrections'::public.account))
    WHEN 'RefundDue'::public.entry_kind THEN ((debit = 'Corrections'::public.account) AND (credit = 'DueBack'::public.account))
    WHEN 'PaymentReceived'::public.entry_kind THEN ((debit = 'Bank'::public.account) AND (credit = 'Credit'::public.account))
    WHEN 'CreditApplied'::public.entry_kind THEN ((debit = 'Credit'::public.account) AND (credit = 'Receivable'::public.account))
    WHEN 'Withheld'::public.entry_kind THEN ((debit = 'Payouts'::public.account) AND (credit = 'Receivable'::public.account))
    WHEN 'WrittenOff'::public.entry_kind THEN ((debit = 'Losses'::public.account) AND (credit = 'Receivable'::public.account))
    WHEN 'Refunded'::public.entry_kind THEN ((debit = ANY (ARRAY['DueBack'::public.account, 'Credit'::public.account])) AND (credit = 'Bank'::public.account))
    ELSE (debit <> credit)
END),
    CONSTRAINT ledger_entry_amount_check CHECK ((amount_minor > 0)),
    CONSTRAINT ledger_entry_days_check CHECK (((posted_on >= document_date) AND (posted_on <= (((recorded_at AT TIME ZONE 'UTC'::text))::date + 1)))),
    CONSTRAINT ledger_entry_links_check CHECK ((((kind = 'Reversal'::public.entry_kind) = (reverses_id IS NOT NULL)) AND ((('Credit'::public.account = debit) OR ('Credit'::public.account = credit)) = (credit_id IS NOT NULL)) AND ((debt_id IS NOT NULL) OR (('Receivable'::public.account <> debit) AND ('Receivable'::public.account <> credit)))))
);


--
-- Name: credit_agreement; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.credit_agreement AS
 SELECT id,
    party_id,
    ((remaining_minor)::numeric = ( SELECT COALESCE(sum(
                CASE entry.credit
                    WHEN 'Credit'::public.account THEN entry.amount_minor
                    ELSE (- entry.amount_minor)
                END), (0)::numeric) AS "coalesce"
           FROM public.ledger_entry entry
          WHERE ((entry.credit_id = ledger_credit.id) AND ((entry.party_id = ledger_credit.party_id) AND (entry.currency = ledger_credit.currency))))) AS remaining
   FROM public.ledger_credit;


--
-- Name: dead_letter; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.dead_letter (
    id integer NOT NULL,
    consumer text NOT NULL,
    source_topic text NOT NULL,
    source_partition integer NOT NULL,
    source_offset bigint NOT NULL,
    sha256 text NOT NULL,
    dlq_partition integer NOT NULL,
    dlq_offset bigint NOT NULL,
    message_id text,
    aggregate_id text,
    code text NOT NULL,
    reason text NOT NULL,
    at timestamp(3) with time zone NOT NULL,
    status public.dead_letter_status DEFAULT 'Open'::public.dead_letter_status NOT NULL,
    closed_at timestamp(3) with time zone,
    closed_by text,
    closing_note text,
    key_id text,
    occurred_at timestamp(3) with time zone,
    sender_id uuid,
    CONSTRAINT dead_letter_closed_by_someone CHECK ((((status = 'Open'::public.dead_letter_status) = (closed_at IS NULL)) AND ((status = 'Open'::public.dead_letter_status) = (closed_by IS NULL)))),
    CONSTRAINT dead_letter_dismissed_for_a_reason CHECK (((status <> 'Dismissed'::public.dead_letter_status) OR (closing_note IS NOT NULL)))
);


--
-- Name: dead_letter_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.dead_letter_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: dead_letter_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.dead_letter_id_seq OWNED BY public.dead_letter.id;


--
-- Name: deal; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deal (
    id uuid NOT NULL
);


--
-- Name: debt; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.debt (
    id uuid NOT NULL,
    deal_id uuid NOT NULL,
    branch public.branch NOT NULL,
    accrual_id uuid NOT NULL,
    recipient_id uuid NOT NULL,
    currency character(3) NOT NULL,
    owed_minor bigint NOT NULL,
    repaid_minor bigint DEFAULT 0 NOT NULL,
    written_off_minor bigint DEFAULT 0 NOT NULL,
    reserved_minor bigint DEFAULT 0 NOT NULL,
    available_on date NOT NULL,
    changed_on date NOT NULL,
    dispute_note text,
    disputed_at timestamp(3) with time zone,
    disputed_by text,
    raised_at timestamp(3) with time zone NOT NULL,
    number bigint NOT NULL,
    CONSTRAINT debt_balance_check CHECK (((LEAST(repaid_minor, written_off_minor, reserved_minor) >= 0) AND (((repaid_minor + written_off_minor) + reserved_minor) <= owed_minor))),
    CONSTRAINT debt_dispute_check CHECK ((num_nulls(disputed_by, disputed_at, dispute_note) = ANY (ARRAY[0, 3])))
);


--
-- Name: debt_reservation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.debt_reservation (
    id uuid NOT NULL,
    debt_id uuid NOT NULL,
    amount_minor bigint NOT NULL,
    status public.reservation_status NOT NULL,
    CONSTRAINT debt_reservation_amount_check CHECK ((amount_minor > 0))
);


--
-- Name: payout_order; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.payout_order (
    id uuid NOT NULL,
    status public.payout_order_status NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    paid_at timestamp(3) with time zone,
    sent_at timestamp(3) with time zone
);


--
-- Name: payout_order_item; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.payout_order_item (
    id uuid NOT NULL,
    order_id uuid NOT NULL
);


--
-- Name: withholding; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.withholding (
    item_id uuid NOT NULL,
    debt_id uuid NOT NULL,
    amount_minor bigint NOT NULL,
    CONSTRAINT withholding_amount_check CHECK ((amount_minor > 0))
);


--
-- Name: debt_agreement; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.debt_agreement AS
 SELECT debt.id,
    debt.recipient_id AS party_id,
    debt.deal_id,
    ((debt.owed_minor)::numeric = journal.owed) AS owed,
    ((debt.repaid_minor)::numeric = journal.repaid) AS repaid,
    ((debt.written_off_minor)::numeric = journal.written_off) AS written_off,
    ((debt.reserved_minor)::numeric = (( SELECT COALESCE(sum(debt_reservation.amount_minor), (0)::numeric) AS "coalesce"
           FROM public.debt_reservation
          WHERE ((debt_reservation.debt_id = debt.id) AND (debt_reservation.status = 'Held'::public.reservation_status))) + ( SELECT COALESCE(sum(withholding.amount_minor), (0)::numeric) AS "coalesce"
           FROM ((public.withholding
             JOIN public.payout_order_item item ON ((item.id = withholding.item_id)))
             JOIN public.payout_order ON ((payout_order.id = item.order_id)))
          WHERE ((withholding.debt_id = debt.id) AND (payout_order.status <> 'Paid'::public.payout_order_status))))) AS reserved,
    ((debt.changed_on >= journal.changed_on) AND (debt.available_on >= journal.grew_on)) AS dated
   FROM public.debt,
    LATERAL ( SELECT (COALESCE(sum(entry.lowered) FILTER (WHERE (entry.against = 'Corrections'::public.account)), (0)::numeric) * ('-1'::integer)::numeric) AS owed,
            COALESCE(sum(entry.lowered) FILTER (WHERE (entry.against = ANY (ARRAY['Credit'::public.account, 'Payouts'::public.account]))), (0)::numeric) AS repaid,
            COALESCE(sum(entry.lowered) FILTER (WHERE (entry.against = 'Losses'::public.account)), (0)::numeric) AS written_off,
            max(entry.posted_on) AS changed_on,
            max(entry.posted_on) FILTER (WHERE (entry.lowered < 0)) AS grew_on
           FROM ( SELECT ledger_entry.posted_on,
                        CASE ledger_entry.debit
                            WHEN 'Receivable'::public.account THEN ledger_entry.credit
                            ELSE ledger_entry.debit
                        END AS against,
                        CASE ledger_entry.debit
                            WHEN 'Receivable'::public.account THEN (- ledger_entry.amount_minor)
                            ELSE ledger_entry.amount_minor
                        END AS lowered
                   FROM public.ledger_entry
                  WHERE ((ledger_entry.debt_id = debt.id) AND (('Receivable'::public.account = ledger_entry.debit) OR ('Receivable'::public.account = ledger_entry.credit)))) entry) journal;


--
-- Name: debt_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.debt_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: debt_number_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.debt_number_seq OWNED BY public.debt.number;


--
-- Name: delayed_cancellation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.delayed_cancellation (
    partition integer NOT NULL,
    "offset" bigint NOT NULL,
    deal_id uuid NOT NULL,
    inbox_key text NOT NULL
);


--
-- Name: deposit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deposit (
    id uuid NOT NULL,
    company_id uuid NOT NULL,
    debt_id uuid,
    reference text NOT NULL,
    amount_minor bigint NOT NULL,
    currency character(3) NOT NULL,
    eur_rate numeric(12,10) NOT NULL,
    eur_cents bigint NOT NULL,
    user_id_key text,
    email_key text,
    ip_key text,
    country_key text,
    status public.deposit_status NOT NULL,
    error_code public.deposit_error,
    created_at timestamp(3) with time zone NOT NULL,
    finished_at timestamp(3) with time zone,
    CONSTRAINT deposit_amounts_are_positive CHECK (((amount_minor > 0) AND (eur_rate > (0)::numeric) AND (eur_cents > 0))),
    CONSTRAINT deposit_failure_has_a_code CHECK (((status = ANY (ARRAY['PENDING'::public.deposit_status, 'COMPLETED'::public.deposit_status])) = (error_code IS NULL))),
    CONSTRAINT deposit_is_finished_unless_pending CHECK (((status = 'PENDING'::public.deposit_status) = (finished_at IS NULL)))
);


--
-- Name: deposit_attempt; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deposit_attempt (
    id uuid NOT NULL,
    deposit_id uuid NOT NULL,
    sub_mid_id uuid NOT NULL,
    started_at timestamp(3) with time zone NOT NULL,
    last_sent_at timestamp(3) with time zone,
    ended_at timestamp(3) with time zone,
    status public.deposit_status NOT NULL,
    eur_cents bigint NOT NULL,
    user_id_key text,
    email_key text,
    ip_key text,
    country_key text,
    CONSTRAINT deposit_attempt_amount_is_positive CHECK ((eur_cents > 0)),
    CONSTRAINT deposit_attempt_is_ended_unless_pending CHECK (((status = 'PENDING'::public.deposit_status) = (ended_at IS NULL)))
);


--
-- Name: deposit_event; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deposit_event (
    id bigint NOT NULL,
    deposit_id uuid NOT NULL,
    at timestamp(3) with time zone NOT NULL,
    type public.deposit_event_type NOT NULL,
    master_mid_id uuid,
    sub_mid_id uuid,
    next_master_mid_id uuid,
    next_sub_mid_id uuid,
    rule_id uuid,
    threshold bigint,
    window_seconds integer,
    used bigint,
    status public.deposit_status
);


--
-- Name: deposit_event_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.deposit_event_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: deposit_event_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.deposit_event_id_seq OWNED BY public.deposit_event.id;


--
-- Name: distribution_line; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.distribution_line (
    id uuid NOT NULL,
    accrual_id uuid NOT NULL,
    recipient_id uuid NOT NULL,
    amount_minor bigint NOT NULL,
    payout_order_item_id uuid,
    paid boolean DEFAULT false NOT NULL,
    CONSTRAINT distribution_line_amount_check CHECK ((amount_minor >= 0))
);


--
-- Name: eur_rate; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.eur_rate (
    currency character(3) NOT NULL,
    rate numeric(12,10) NOT NULL,
    set_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT eur_rate_is_positive CHECK (((rate > (0)::numeric) AND (currency <> 'EUR'::bpchar)))
);


--
-- Name: idempotency_key; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency_key (
    key_hash character(64) NOT NULL,
    request_hash character(64) NOT NULL,
    resource_id text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);


--
-- Name: inbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.inbox (
    key text NOT NULL,
    deal_id uuid NOT NULL,
    trigger text NOT NULL,
    trigger_id text NOT NULL,
    commission_outcome text,
    referral_outcome text,
    tasks_changed boolean NOT NULL,
    handled_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT inbox_commission_outcome_check CHECK ((commission_outcome = ANY (ARRAY['accrual-cancelled'::text, 'skipped-no-accrual'::text, 'skipped-already-cancelled'::text, 'skipped-waived'::text, 'cancel-forbidden-money-received'::text, 'cancel-forbidden-paid'::text, 'cancel-forbidden-in-payout'::text, 'cancel-forbidden-in-receipt'::text, 'tenant-mismatch'::text]))),
    CONSTRAINT inbox_referral_outcome_check CHECK ((referral_outcome = ANY (ARRAY['referral-accrual-cancelled'::text, 'skipped-no-referral'::text, 'skipped-referral-already-cancelled'::text, 'skipped-waived'::text, 'referral-cancel-forbidden-paid'::text, 'referral-cancel-forbidden-in-payout'::text, 'tenant-mismatch'::text]))),
    CONSTRAINT inbox_trigger_check CHECK ((trigger = ANY (ARRAY['message'::text, 'late-accrual'::text, 'retry'::text])))
);


--
-- Name: instalment; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.instalment (
    plan_id uuid NOT NULL,
    due_on date NOT NULL,
    amount_minor bigint NOT NULL,
    missed boolean,
    CONSTRAINT instalment_amount_check CHECK ((amount_minor > 0))
);


--
-- Name: ledger_entry_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.ledger_entry_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: ledger_entry_number_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.ledger_entry_number_seq OWNED BY public.ledger_entry.number;


--
-- Name: ledger_period; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ledger_period (
    last_day date NOT NULL,
    entries integer NOT NULL,
    digest text NOT NULL,
    closed_by text NOT NULL,
    closed_at timestamp(3) with time zone NOT NULL
);


--
-- Name: lineage_rebuild; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.lineage_rebuild (
    lineage_id text NOT NULL,
    status public.rebuild_status NOT NULL,
    started_at timestamp(3) with time zone NOT NULL,
    finished_at timestamp(3) with time zone
);


--
-- Name: lineage_watermark; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.lineage_watermark (
    lineage_id text NOT NULL,
    partition integer NOT NULL,
    "position" bigint,
    "end" bigint,
    complete_as_of timestamp(3) with time zone
);


--
-- Name: master_mid; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.master_mid (
    id uuid NOT NULL,
    group_id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    enabled boolean NOT NULL,
    sub_mid_group_fallback boolean NOT NULL
);


--
-- Name: master_mid_group; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.master_mid_group (
    id uuid NOT NULL,
    company_id uuid NOT NULL,
    name text NOT NULL,
    fallback boolean NOT NULL
);


--
-- Name: operator_signal; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.operator_signal (
    id uuid NOT NULL,
    deal_id uuid NOT NULL,
    received_at timestamp(3) with time zone NOT NULL,
    branch public.branch,
    action text,
    operator text,
    refusal text
);


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    id bigint NOT NULL,
    message_id uuid NOT NULL,
    kind public.outbox_kind NOT NULL,
    accrual_id uuid NOT NULL,
    version integer NOT NULL,
    deal_id uuid NOT NULL,
    earner_id uuid NOT NULL,
    from_status text,
    to_status text NOT NULL,
    cancel_reason text,
    amount_minor bigint NOT NULL,
    currency character(3) NOT NULL,
    occurred_at timestamp(3) with time zone NOT NULL,
    correlation_id text,
    traceparent text,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    published_at timestamp(3) with time zone,
    correction_id uuid,
    paid_minor bigint,
    previous_minor bigint,
    CONSTRAINT outbox_correction_check CHECK ((((kind)::text = 'AccrualCorrected'::text) = (correction_id IS NOT NULL)))
);


--
-- Name: outbox_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: outbox_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;


--
-- Name: payout_company_snapshot; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.payout_company_snapshot (
    payout_order_item_id uuid NOT NULL,
    line_id uuid NOT NULL,
    deal_id uuid NOT NULL,
    snapshot_version integer NOT NULL,
    captured_at timestamp(3) with time zone NOT NULL,
    source_service text NOT NULL,
    source_entity_id uuid NOT NULL,
    company_version bigint,
    name text,
    type text,
    status text,
    freshness text NOT NULL,
    fresh_as_of timestamp(3) with time zone,
    objection text,
    override_reason text,
    decided_by text NOT NULL,
    CONSTRAINT payout_company_snapshot_cleared_check CHECK ((((objection IS NULL) = (override_reason IS NULL)) AND ((override_reason IS NOT NULL) OR ((freshness = 'Fresh'::text) AND (NOT (status IS DISTINCT FROM 'Active'::text)))))),
    CONSTRAINT payout_company_snapshot_freshness_check CHECK ((freshness = ANY (ARRAY['Fresh'::text, 'Stale'::text, 'Unknown'::text])))
);


--
-- Name: payout_override; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.payout_override (
    payout_order_item_id uuid NOT NULL,
    code text NOT NULL,
    occurrence text NOT NULL,
    reason text NOT NULL,
    decided_by text NOT NULL,
    decided_at timestamp(3) with time zone NOT NULL
);


--
-- Name: pending_signal; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pending_signal (
    id bigint NOT NULL,
    deal_id uuid NOT NULL,
    branch public.branch NOT NULL,
    reason text,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


--
-- Name: pending_signal_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.pending_signal_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: pending_signal_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.pending_signal_id_seq OWNED BY public.pending_signal.id;


--
-- Name: receipt; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.receipt (
    id uuid NOT NULL,
    status public.receipt_status NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    registered_at timestamp(3) with time zone
);


--
-- Name: reconciliation_finding; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reconciliation_finding (
    id integer NOT NULL,
    run_id integer NOT NULL,
    check_name text NOT NULL,
    entity_type text NOT NULL,
    entity_id text NOT NULL,
    problem text NOT NULL,
    outcome public.finding_outcome NOT NULL,
    error_code text,
    judged boolean DEFAULT true NOT NULL,
    cause text,
    next_step text
);


--
-- Name: reconciliation_finding_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.reconciliation_finding_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: reconciliation_finding_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.reconciliation_finding_id_seq OWNED BY public.reconciliation_finding.id;


--
-- Name: reconciliation_result; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reconciliation_result (
    id integer NOT NULL,
    run_id integer NOT NULL,
    check_name text NOT NULL,
    found integer NOT NULL,
    repaired integer NOT NULL,
    failed integer NOT NULL,
    error_code text,
    reported integer DEFAULT 0 NOT NULL,
    unjudged integer DEFAULT 0 NOT NULL,
    cause text
);


--
-- Name: reconciliation_result_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.reconciliation_result_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: reconciliation_result_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.reconciliation_result_id_seq OWNED BY public.reconciliation_result.id;


--
-- Name: reconciliation_run; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reconciliation_run (
    id integer NOT NULL,
    started_at timestamp(3) with time zone NOT NULL,
    finished_at timestamp(3) with time zone NOT NULL,
    started_by text NOT NULL
);


--
-- Name: reconciliation_run_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.reconciliation_run_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: reconciliation_run_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.reconciliation_run_id_seq OWNED BY public.reconciliation_run.id;


--
-- Name: reconciliation_total; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reconciliation_total (
    check_name text NOT NULL,
    repaired integer NOT NULL
);


--
-- Name: recovery_outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.recovery_outbox (
    id bigint NOT NULL,
    message_id uuid NOT NULL,
    party_id uuid NOT NULL,
    event_type text NOT NULL,
    value text NOT NULL,
    occurred_at timestamp(3) with time zone NOT NULL,
    created_at timestamp(3) with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


--
-- Name: recovery_outbox_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.recovery_outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: recovery_outbox_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.recovery_outbox_id_seq OWNED BY public.recovery_outbox.id;


--
-- Name: referral_accrual; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.referral_accrual (
    id uuid NOT NULL,
    deal_id uuid NOT NULL,
    partner_id uuid NOT NULL,
    status public.referral_status NOT NULL,
    amount_minor bigint NOT NULL,
    currency character(3) NOT NULL,
    version integer NOT NULL,
    payout_order_item_id uuid,
    cancel_reason text,
    cancelled_at timestamp(3) with time zone,
    updated_by text NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL,
    voided boolean DEFAULT false NOT NULL,
    CONSTRAINT referral_accrual_amount_check CHECK (((amount_minor >= 0) AND (currency ~ '^[A-Z]{3}$'::text))),
    CONSTRAINT referral_accrual_cancellation_check CHECK (((status = 'Cancelled'::public.referral_status) OR ((cancel_reason IS NULL) AND (cancelled_at IS NULL)))),
    CONSTRAINT referral_accrual_cancelled_is_free CHECK (((status <> 'Cancelled'::public.referral_status) OR (payout_order_item_id IS NULL))),
    CONSTRAINT referral_accrual_version_check CHECK ((version >= 1)),
    CONSTRAINT referral_accrual_voided_check CHECK (((status = 'Cancelled'::public.referral_status) OR (NOT voided)))
);


--
-- Name: reissue; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reissue (
    id uuid NOT NULL,
    status public.reissue_status NOT NULL,
    deal_id uuid NOT NULL,
    new_deal_id uuid NOT NULL,
    commission_id uuid,
    referral_id uuid,
    note text NOT NULL,
    proposed_by text NOT NULL,
    proposed_at timestamp(3) with time zone NOT NULL,
    decided_by text,
    decided_at timestamp(3) with time zone,
    decision_note text,
    CONSTRAINT reissue_decision_check CHECK ((((status = 'Planned'::public.reissue_status) = (decided_by IS NULL)) AND ((decided_by IS NULL) = (decided_at IS NULL)))),
    CONSTRAINT reissue_takes_two_people CHECK (((status <> 'Approved'::public.reissue_status) OR (lower((decided_by COLLATE "C")) <> lower((proposed_by COLLATE "C"))))),
    CONSTRAINT reissue_terms_check CHECK (((deal_id <> new_deal_id) AND (num_nonnulls(commission_id, referral_id) > 0)))
);


--
-- Name: repayment_plan; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.repayment_plan (
    id uuid NOT NULL,
    debt_id uuid NOT NULL,
    settled_before_minor bigint NOT NULL,
    agreed_by text NOT NULL,
    agreed_at timestamp(3) with time zone NOT NULL,
    ended_at timestamp(3) with time zone
);


--
-- Name: reversal; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reversal (
    id uuid NOT NULL,
    status public.adjustment_status NOT NULL,
    target_type public.reversible NOT NULL,
    target_id uuid NOT NULL,
    adjustment_id uuid,
    party_id uuid NOT NULL,
    amount_minor bigint NOT NULL,
    currency character(3) NOT NULL,
    note text NOT NULL,
    proposed_by text NOT NULL,
    submitted_at timestamp(3) with time zone NOT NULL,
    decided_by text,
    decided_at timestamp(3) with time zone,
    decision_note text,
    CONSTRAINT reversal_decision_check CHECK (((status <> 'InApproval'::public.adjustment_status) AND ((status = 'Planned'::public.adjustment_status) = (decided_by IS NULL)) AND ((decided_by IS NULL) = (decided_at IS NULL)))),
    CONSTRAINT reversal_takes_two_people CHECK (((status <> 'Approved'::public.adjustment_status) OR (lower((decided_by COLLATE "C")) <> lower((proposed_by COLLATE "C"))))),
    CONSTRAINT reversal_target_check CHECK ((NOT (adjustment_id IS DISTINCT FROM
CASE
    WHEN (target_type <> ALL (ARRAY['Payment'::public.reversible, 'Refund'::public.reversible])) THEN target_id
    ELSE NULL::uuid
END)))
);


--
-- Name: sign_off; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sign_off (
    id uuid NOT NULL,
    kind public.sign_off_kind NOT NULL,
    status public.sign_off_status NOT NULL,
    deal_id uuid NOT NULL,
    branch public.branch NOT NULL,
    amount_minor bigint NOT NULL,
    currency character(3) NOT NULL,
    reference text NOT NULL,
    acted_by text NOT NULL,
    actor_verified boolean NOT NULL,
    acted_at timestamp(3) with time zone NOT NULL,
    decided_by text,
    decided_at timestamp(3) with time zone,
    decision_note text,
    CONSTRAINT sign_off_amount_check CHECK ((amount_minor >= 0)),
    CONSTRAINT sign_off_decision_check CHECK ((((status = 'Awaited'::public.sign_off_status) = (decided_by IS NULL)) AND ((decided_by IS NULL) = (decided_at IS NULL)))),
    CONSTRAINT sign_off_takes_a_second_person CHECK (((status <> 'Confirmed'::public.sign_off_status) OR (lower((decided_by COLLATE "C")) <> lower((acted_by COLLATE "C")))))
);


--
-- Name: sub_mid; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sub_mid (
    id uuid NOT NULL,
    company_id uuid,
    name text NOT NULL,
    provider text NOT NULL,
    account text NOT NULL,
    enabled boolean NOT NULL,
    hidden boolean NOT NULL,
    created_by text NOT NULL,
    created_by_merchant boolean NOT NULL,
    locked boolean DEFAULT false NOT NULL,
    CONSTRAINT sub_mid_aggregator_is_hidden CHECK (((company_id IS NOT NULL) OR hidden)),
    CONSTRAINT sub_mid_is_visible_to_its_creator CHECK ((NOT (created_by_merchant AND hidden))),
    CONSTRAINT sub_mid_locked_check CHECK ((NOT (locked AND enabled)))
);


--
-- Name: sub_mid_group_member; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sub_mid_group_member (
    master_mid_id uuid NOT NULL,
    sub_mid_id uuid NOT NULL,
    priority integer NOT NULL
);


--
-- Name: velocity_rule; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.velocity_rule (
    id uuid NOT NULL,
    sub_mid_id uuid NOT NULL,
    kind public.velocity_kind NOT NULL,
    scope public.velocity_scope NOT NULL,
    threshold bigint NOT NULL,
    window_seconds integer NOT NULL,
    enabled boolean NOT NULL,
    locked boolean DEFAULT false NOT NULL,
    CONSTRAINT velocity_rule_threshold_is_positive CHECK ((threshold > 0)),
    CONSTRAINT velocity_rule_window_is_bounded CHECK (((window_seconds >= 1) AND (window_seconds <= (366 * 86400))))
);


--
-- Name: approval_event id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.approval_event ALTER COLUMN id SET DEFAULT nextval('public.approval_event_id_seq'::regclass);


--
-- Name: audit_log id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log ALTER COLUMN id SET DEFAULT nextval('public.audit_log_id_seq'::regclass);


--
-- Name: company_inbox id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.company_inbox ALTER COLUMN id SET DEFAULT nextval('public.company_inbox_id_seq'::regclass);


--
-- Name: consumer_gap id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.consumer_gap ALTER COLUMN id SET DEFAULT nextval('public.consumer_gap_id_seq'::regclass);


--
-- Name: correction_share id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.correction_share ALTER COLUMN id SET DEFAULT nextval('public.correction_share_id_seq'::regclass);


--
-- Name: dead_letter id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dead_letter ALTER COLUMN id SET DEFAULT nextval('public.dead_letter_id_seq'::regclass);


--
-- Name: debt number; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.debt ALTER COLUMN number SET DEFAULT nextval('public.debt_number_seq'::regclass);


--
-- Name: deposit_event id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit_event ALTER COLUMN id SET DEFAULT nextval('public.deposit_event_id_seq'::regclass);


--
-- Name: ledger_entry number; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger_entry ALTER COLUMN number SET DEFAULT nextval('public.ledger_entry_number_seq'::regclass);


--
-- Name: outbox id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);


--
-- Name: pending_signal id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pending_signal ALTER COLUMN id SET DEFAULT nextval('public.pending_signal_id_seq'::regclass);


--
-- Name: reconciliation_finding id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reconciliation_finding ALTER COLUMN id SET DEFAULT nextval('public.reconciliation_finding_id_seq'::regclass);


--
-- Name: reconciliation_result id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reconciliation_result ALTER COLUMN id SET DEFAULT nextval('public.reconciliation_result_id_seq'::regclass);


--
-- Name: reconciliation_run id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reconciliation_run ALTER COLUMN id SET DEFAULT nextval('public.reconciliation_run_id_seq'::regclass);


--
-- Name: recovery_outbox id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.recovery_outbox ALTER COLUMN id SET DEFAULT nextval('public.recovery_outbox_id_seq'::regclass);


--
-- Data for Name: _prisma_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._prisma_migrations VALUES ('f06870b3-d003-4814-9e0f-6596709e93a2', 'c261601ee28fa1ad602edf65c69040d772a295eb339ba78466036fd6c83433f3', '2026-12-31 02:56:51.652124+00', '20261229160080_session_refresh', NULL, NULL, '2026-12-31 02:56:51.643473+00', 1);
INSERT INTO public._prisma_migrations VALUES ('1f68393c-2dbd-46f1-a4fa-70ef559b8327', '12230ec299d2f052cea24d944f333069998746682ba4755d9b4dca93a283c794', '2026-12-31 02:56:50.989492+00', '20261225000000_cancellation', NULL, NULL, '2026-12-31 02:56:50.863825+00', 1);
INSERT INTO public._prisma_migrations VALUES ('c96b3e91-2f65-4775-9cdd-4755d257ff7c', '32ac24ffc20d78f47f6e64b62a3872e26ed1fa04c42ea39281dddf37c46e39a9', '2026-12-31 02:56:51.012914+00', '20261225211500_idempotency_keys', NULL, NULL, '2026-12-31 02:56:50.992913+00', 1);
INSERT INTO public._prisma_migrations VALUES ('c97e823f-2e39-4dab-8f5a-d2400a1b7322', '841fedf43110a7ce260de0398471a57f05a1523ba1ee0b39a290feaf827d77fc', '2026-12-31 02:56:51.059225+00', '20261225212500_dead_letters', NULL, NULL, '2026-12-31 02:56:51.016424+00', 1);
INSERT INTO public._prisma_migrations VALUES ('3ca9747a-c827-49f9-a180-f717f9a67fb1', 'de7f1f5e350501200621de1a844ff838fa2c2903b7c19a69ad54c453ae35e42e', '2026-12-31 02:56:51.673015+00', '20261229230010_corrected_approvals', NULL, NULL, '2026-12-31 02:56:51.661047+00', 1);
INSERT INTO public._prisma_migrations VALUES ('8b130e04-4d64-499b-a7c2-a6b44b473c50', 'd2ca0c85a7cbc14f5a34ba028241d84506509ee331bd667979485025b54a9cb0', '2026-12-31 02:56:51.203749+00', '20261225213300_deposits', NULL, NULL, '2026-12-31 02:56:51.067789+00', 1);
INSERT INTO public._prisma_migrations VALUES ('239d2875-6d6d-4775-9083-7389ddc6fbca', 'f8367171452bb6a6df9eeb1286fb05a68be8d260d6a8c8454161f67a80ea0c66', '2026-12-31 02:56:51.257458+00', '20261225214500_adjustments', NULL, NULL, '2026-12-31 02:56:51.208249+00', 1);
INSERT INTO public._prisma_migrations VALUES ('713ede90-6cc0-496f-9b4a-16a0106d4755', '6e3dfe230ccc282f07eafec753143f405780e2d78dd396fecfb3e0e3c7c64449', '2026-12-31 02:56:51.294109+00', '20261225214500_companies', NULL, NULL, '2026-12-31 02:56:51.258308+00', 1);
INSERT INTO public._prisma_migrations VALUES ('62a1b887-339c-43da-8a10-b0d0670ecb27', '9177ada126d4f6897f1430ea646b2c1be65831c46aaff181da1496e25e717a06', '2026-12-31 02:56:51.682264+00', '20261229230020_failed_requests', NULL, NULL, '2026-12-31 02:56:51.677466+00', 1);
INSERT INTO public._prisma_migrations VALUES ('c104a741-d69e-44bb-be9b-c37598b9fcd6', 'd972fad22d958b446f776ce136719c6a5b132a2b5209cb2401bac49ef9471a24', '2026-12-31 02:56:51.341003+00', '20261226200000_doubts_and_sign_offs', NULL, NULL, '2026-12-31 02:56:51.301328+00', 1);
INSERT INTO public._prisma_migrations VALUES ('c30742de-a5a5-488e-afab-f96a92482f02', '83b1f340e95f7f9966745b078df536cc2a2905c9175c8ba856dfd7584f13a788', '2026-12-31 02:56:51.403579+00', '20261226213000_mistakes_and_sent_orders', NULL, NULL, '2026-12-31 02:56:51.350925+00', 1);
INSERT INTO public._prisma_migrations VALUES ('9d658ffe-e3b4-447f-bedc-ef73bd1987bf', '946d303fd0e5e91ce713bb0033b88e6ceae79c76db82b9b3371da17fd7260115', '2026-12-31 02:56:51.501418+00', '20261227060000_ledger', NULL, NULL, '2026-12-31 02:56:51.415264+00', 1);
INSERT INTO public._prisma_migrations VALUES ('eb42f1c4-d526-4f4e-9065-cac17b189b43', '35b5f645f09915eb3b1006e473728d1a650b65bbc13fc4fd2229ca1a2e48918c', '2026-12-31 02:56:51.549638+00', '20261227070000_bank_lines', NULL, NULL, '2026-12-31 02:56:51.51583+00', 1);
INSERT INTO public._prisma_migrations VALUES ('435da2a8-2a81-4c67-bbf0-6971181e7b49', 'f5fde487b7f40e61a19a5c11cad27e2cffb60115dd58ee871806ebeef4dfb60b', '2026-12-31 02:56:51.604052+00', '20261227120000_console', NULL, NULL, '2026-12-31 02:56:51.553066+00', 1);
INSERT INTO public._prisma_migrations VALUES ('ecba888d-84aa-43cb-a07f-c92c3d14d160', '6f8057751b37ba5d431500773f175e5e849ca8266af6505f30d1e0ef92e6e847', '2026-12-31 02:56:51.62358+00', '20261229160010_data_health', NULL, NULL, '2026-12-31 02:56:51.607708+00', 1);
INSERT INTO public._prisma_migrations VALUES ('1536d91a-a95b-4ab8-a183-831a8b6cd403', '4822f26643b5f0298e711550cd777168c21fcc6449da3e58311ddbb737451313', '2026-12-31 02:56:51.640238+00', '20261229160030_contradictions_and_fallbacks', NULL, NULL, '2026-12-31 02:56:51.624826+00', 1);


--
-- Data for Name: adjustment; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.adjustment VALUES ('62d0b252-c0c7-5370-a227-838c2b3e095d', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000021', 'commission', 'a1000000-0000-4000-8000-000000000021', 128450000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'fin-4', '2026-11-20 07:57:08.787+00', 'fin-4', 'fin-9', '2026-11-21 05:57:08.787+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('8c57e89a-a252-5d25-b435-4edafaadc27c', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000022', 'commission', 'a1000000-0000-4000-8000-000000000022', 46230000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-12 07:57:10.685+00', 'ops-17', 'fin-9', '2026-12-13 05:57:10.685+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('e41cd5f8-80e0-585e-8730-492ea44b6111', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000023', 'commission', 'a1000000-0000-4000-8000-000000000023', 9675050, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'fin-4', '2026-12-19 07:57:11.679+00', 'fin-4', 'fin-9', '2026-12-20 05:57:11.679+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('5afb4d76-449e-5d4a-92d9-21988e030906', 'Correction', 'Planned', 'd0000000-0000-4000-8000-000000000024', 'commission', 'a1000000-0000-4000-8000-000000000024', 73890000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'fin-4', '2026-12-26 07:57:12.805+00', 'fin-4', NULL, NULL, NULL, NULL);
INSERT INTO public.adjustment VALUES ('ff3fb6a3-5b83-5644-8d4d-4579ac9d9e9e', 'Correction', 'InApproval', 'd0000000-0000-4000-8000-000000000025', 'commission', 'a1000000-0000-4000-8000-000000000025', 21504075, 'RUB', 'DealCancelled', 'DOC-25', NULL, NULL, NULL, 'ops-17', '2026-12-29 07:57:13.581+00', 'ops-17', NULL, NULL, NULL, NULL);
INSERT INTO public.adjustment VALUES ('fa71e171-495a-5cfd-a747-e64f3c763493', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000103', 'commission', 'a1000000-0000-4000-8000-000000000103', 4000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:57:42.34+00', 'ops-17', 'fin-4', '2026-12-31 02:57:42.557+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('70df8789-2d2b-58d4-a89b-2b9b9aa60eed', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000104', 'commission', 'a1000000-0000-4000-8000-000000000104', 10000000, 'RUB', 'DealCancelled', 'DOC-104', NULL, NULL, NULL, 'ops-17', '2026-12-31 02:57:43.734+00', 'ops-17', 'system:approval:DOC-104', '2026-12-31 02:57:44.098+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('b6e863dd-d637-5051-b5de-0ab8036612b5', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000105', 'commission', 'a1000000-0000-4000-8000-000000000105', 10000000, 'RUB', 'DealCancelled', 'DOC-105', NULL, NULL, NULL, 'ops-23', '2026-12-31 02:57:45.437+00', NULL, 'fin-9', '2026-12-31 02:57:46.025+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('b3576927-e0f4-55d1-982f-e0941607892b', 'Correction', 'Cancelled', 'd0000000-0000-4000-8000-000000000108', 'commission', 'a1000000-0000-4000-8000-000000000108', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:57:47.859+00', 'ops-17', 'ops-23', '2026-12-31 02:57:48.971+00', 'The task was settled', NULL);
INSERT INTO public.adjustment VALUES ('6434c4b3-4117-5db5-bc64-7f8b9d06b284', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000110', 'commission', 'a1000000-0000-4000-8000-000000000110', 10000000, 'RUB', 'DealCancelled', 'DOC-110', NULL, NULL, NULL, 'ops-17', '2026-12-31 02:57:51.236+00', 'ops-17', 'system:approval:DOC-110', '2026-12-31 02:57:51.517+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('673380a0-e6b1-5a9e-98a6-21489fc862ee', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000111', 'commission', 'a1000000-0000-4000-8000-000000000111', 10000000, 'RUB', 'DealCancelled', 'DOC-111', NULL, NULL, NULL, 'ops-17', '2026-12-31 02:57:52.104+00', 'ops-17', 'system:approval:DOC-111', '2026-12-31 02:57:52.254+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('7047d5a0-dde2-59ff-b735-18cbe787fe42', 'Waiver', 'Planned', 'd0000000-0000-4000-8000-000000000112', 'commission', 'a1000000-0000-4000-8000-000000000112', 10000000, 'RUB', NULL, NULL, 'c0000000-0000-4000-8000-000000000001', NULL, 'The agency keeps it', 'ops-17', '2026-12-31 02:57:53.285+00', 'ops-17', NULL, NULL, NULL, '2026-12-31 02:57:23.178+00');
INSERT INTO public.adjustment VALUES ('ab9dbf9a-7849-5d70-9bac-d81916008da4', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000121', 'commission', 'a1000000-0000-4000-8000-000000000121', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:57:53.877+00', 'ops-17', 'fin-4', '2026-12-31 02:57:54.043+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('e460b361-2682-58be-8ffc-3e8ef015b3f5', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000122', 'commission', 'a1000000-0000-4000-8000-000000000122', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:57:55.253+00', 'ops-17', 'fin-4', '2026-12-31 02:57:55.355+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('304c0fdf-30a0-509c-8622-f0d971ef5e1b', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000123', 'commission', 'a1000000-0000-4000-8000-000000000123', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:57:56.705+00', 'ops-17', 'fin-4', '2026-12-31 02:57:56.895+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('b3da4c3b-1f30-5313-9f1b-be4813fba2ba', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000124', 'commission', 'a1000000-0000-4000-8000-000000000124', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:57:57.773+00', 'ops-17', 'fin-4', '2026-12-31 02:57:58.053+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('2ad56cd2-2992-5458-8286-3bfc64ee13eb', 'Correction', 'Planned', 'd0000000-0000-4000-8000-000000000131', 'commission', 'a1000000-0000-4000-8000-000000000131', 2500000, 'RUB', 'DealCancelled', NULL, NULL, NULL, 'A quarter, as agreed', 'ops-17', '2026-12-31 02:57:59.057+00', 'ops-17', NULL, NULL, NULL, NULL);
INSERT INTO public.adjustment VALUES ('8d639abc-5e6f-5a6a-ad3a-7800c4bb590a', 'Correction', 'Planned', 'd0000000-0000-4000-8000-000000000132', 'commission', 'a1000000-0000-4000-8000-000000000132', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-23', '2026-12-31 02:57:59.989+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.adjustment VALUES ('3faf548a-11fa-5da4-982a-ea05d2ddec2b', 'Correction', 'InApproval', 'd0000000-0000-4000-8000-000000000133', 'commission', 'a1000000-0000-4000-8000-000000000133', 10000000, 'RUB', 'DealCancelled', 'DOC-133', NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:00.481+00', 'ops-17', NULL, NULL, NULL, NULL);
INSERT INTO public.adjustment VALUES ('1c0b5497-30c5-5319-8ef4-32177d9940bc', 'Correction', 'InApproval', 'd0000000-0000-4000-8000-000000000134', 'commission', 'a1000000-0000-4000-8000-000000000134', 10000000, 'RUB', 'DealCancelled', 'DOC-134', NULL, NULL, NULL, 'ops-23', '2026-12-31 02:58:01.573+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.adjustment VALUES ('2fd9b1fd-2eb5-5128-adac-7d5f52e6a3b0', 'Correction', 'Planned', 'd0000000-0000-4000-8000-000000000135', 'commission', 'a1000000-0000-4000-8000-000000000135', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-23', '2026-12-31 02:58:04.737+00', 'ops-17', NULL, NULL, NULL, NULL);
INSERT INTO public.adjustment VALUES ('6db7fdce-ae85-5bc1-bde3-972b0ef705f0', 'Waiver', 'Planned', 'd0000000-0000-4000-8000-000000000136', 'commission', 'a1000000-0000-4000-8000-000000000136', 10000000, 'RUB', NULL, NULL, 'c0000000-0000-4000-8000-000000000001', NULL, 'The agency keeps it', 'ops-17', '2026-12-31 02:58:05.725+00', 'ops-17', NULL, NULL, NULL, '2026-12-31 02:57:23.413+00');
INSERT INTO public.adjustment VALUES ('c75839a4-aba2-5dc8-bab9-ed3f562361db', 'Waiver', 'Approved', 'd0000000-0000-4000-8000-000000000137', 'commission', 'a1000000-0000-4000-8000-000000000137', 10000000, 'RUB', NULL, NULL, 'c0000000-0000-4000-8000-000000000001', NULL, 'The agency keeps it', 'ops-17', '2026-12-31 02:58:06.602+00', 'ops-17', 'fin-4', '2026-12-31 02:58:06.81+00', NULL, '2026-12-31 02:57:23.44+00');
INSERT INTO public.adjustment VALUES ('eade500f-729a-5a07-8a4e-eda971c90830', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000138', 'commission', 'a1000000-0000-4000-8000-000000000138', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:07.099+00', 'ops-17', 'fin-4', '2026-12-31 02:58:07.299+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('0afd8735-851d-5f25-8efa-3052ada99798', 'WriteOff', 'Planned', 'd0000000-0000-4000-8000-000000000138', 'commission', 'a1000000-0000-4000-8000-000000000138', 1000000, 'RUB', NULL, NULL, NULL, 'bf0a150f-8f5a-5c8f-83a3-a77ed76db9c7', 'It will not come back', 'ops-17', '2026-12-31 02:58:07.765+00', 'ops-17', NULL, NULL, NULL, NULL);
INSERT INTO public.adjustment VALUES ('15d8a035-1147-571c-871e-2b0406610ffb', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000139', 'commission', 'a1000000-0000-4000-8000-000000000139', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:08.157+00', 'ops-17', 'fin-4', '2026-12-31 02:58:08.405+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('4791f288-900e-5ab9-82e5-0f3793aa6445', 'WriteOff', 'Approved', 'd0000000-0000-4000-8000-000000000139', 'commission', 'a1000000-0000-4000-8000-000000000139', 1000000, 'RUB', NULL, NULL, NULL, 'c7e7f844-00d8-5279-a9b9-e58c29432071', 'It will not come back', 'ops-17', '2026-12-31 02:58:08.881+00', 'ops-17', 'fin-4', '2026-12-31 02:58:09.051+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('cb65645a-26df-5163-8af0-59bfca40af95', 'Correction', 'Rejected', 'd0000000-0000-4000-8000-000000000140', 'commission', 'a1000000-0000-4000-8000-000000000140', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:09.616+00', 'ops-17', 'fin-4', '2026-12-31 02:58:09.795+00', 'Too much', NULL);
INSERT INTO public.adjustment VALUES ('b0bff6c6-6908-563f-a49b-2d89c6e2cde5', 'Correction', 'Cancelled', 'd0000000-0000-4000-8000-000000000140', 'commission', 'a1000000-0000-4000-8000-000000000140', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:10.107+00', 'ops-17', 'ops-17', '2026-12-31 02:58:10.253+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('914003cb-0905-58ec-b386-443fc9a90dea', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000142', 'commission', 'a1000000-0000-4000-8000-000000000142', 10000000, 'RUB', 'DealCancelled', 'DOC-142', NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:10.634+00', 'ops-17', 'fin-9', '2026-12-31 02:58:11.101+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('c35cd784-ec8e-5e58-9901-770b8edfe287', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000143', 'commission', 'a1000000-0000-4000-8000-000000000143', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:11.494+00', 'ops-17', 'fin-4', '2026-12-31 02:58:11.667+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('ddb1237e-1934-5dc1-a021-77a01371283e', 'Waiver', 'Approved', 'd0000000-0000-4000-8000-000000000144', 'commission', 'a1000000-0000-4000-8000-000000000144', 10000000, 'RUB', NULL, NULL, 'c0000000-0000-4000-8000-000000000001', NULL, 'The agency keeps it', 'ops-17', '2026-12-31 02:58:12.702+00', 'ops-17', 'fin-4', '2026-12-31 02:58:12.893+00', NULL, '2026-12-31 02:57:23.718+00');
INSERT INTO public.adjustment VALUES ('9cf7f015-aaf9-549a-aca8-9809594c10c7', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000151', 'commission', 'a1000000-0000-4000-8000-000000000151', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:13.51+00', 'ops-17', 'fin-4', '2026-12-31 02:58:13.602+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('404b02aa-2a21-5ab9-838c-7c2d276ee7a5', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000152', 'commission', 'a1000000-0000-4000-8000-000000000152', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:14.348+00', 'ops-17', 'fin-4', '2026-12-31 02:58:14.477+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('c922a204-6217-5909-a30c-e1af43a7ab6a', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000161', 'commission', 'a1000000-0000-4000-8000-000000000161', 4000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:15.185+00', 'ops-17', 'fin-4', '2026-12-31 02:58:15.371+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('6f152ea2-9705-5ae3-b5b9-3eebd27fe644', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000162', 'commission', 'a1000000-0000-4000-8000-000000000162', 4000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:16.257+00', 'ops-17', 'fin-4', '2026-12-31 02:58:16.378+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('f3bbc0a1-b256-5689-bb7e-6bcee9d0bfc6', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000163', 'commission', 'a1000000-0000-4000-8000-000000000163', 4000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:17.526+00', 'ops-17', 'fin-4', '2026-12-31 02:58:17.645+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('d922b9b2-79fb-52b6-be24-f52082536fb5', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000171', 'commission', 'a1000000-0000-4000-8000-000000000171', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:18.583+00', 'ops-17', 'fin-4', '2026-12-31 02:58:18.698+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('7d9465e4-7f42-5dc2-b88c-0f4320985c7a', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000172', 'commission', 'a1000000-0000-4000-8000-000000000172', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:19.271+00', 'ops-17', 'fin-4', '2026-12-31 02:58:19.497+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('682e152f-792e-5c0a-9173-e4f3f02f25df', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000181', 'commission', 'a1000000-0000-4000-8000-000000000181', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:20.613+00', 'ops-17', 'fin-4', '2026-12-31 02:58:20.692+00', NULL, NULL);
INSERT INTO public.adjustment VALUES ('9629488a-6589-5a76-92d3-3bb2dc3926b5', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000191', 'commission', 'a1000000-0000-4000-8000-000000000191', 10000000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:24.762+00', 'ops-17', 'fin-4', '2026-12-31 02:58:55.683+00', NULL, NULL);


--
-- Data for Name: approval_event; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.approval_event VALUES (1, '4da74722-37ce-49a3-937b-8c3fc2cfdaff', 'DOC-104', 'Approved', 'd0000000-0000-4000-8000-000000000104', '100000.00', NULL, NULL, NULL, NULL, '2026-12-31 02:57:44.098+00', 'correction-approved', NULL, NULL, NULL);
INSERT INTO public.approval_event VALUES (2, '30d899fb-ab8f-49e7-a772-f3fab7867185', 'DOC-105', 'Approved', 'd0000000-0000-4000-8000-000000000105', '100000.00', 'fin-9', NULL, NULL, NULL, '2026-12-31 02:57:46.025+00', 'correction-approved', NULL, NULL, NULL);
INSERT INTO public.approval_event VALUES (3, 'eede1df8-9a45-494b-b5bc-126f2c8bfe55', 'DOC-110', 'Approved', 'd0000000-0000-4000-8000-000000000110', '100000.00', NULL, NULL, NULL, NULL, '2026-12-31 02:57:51.517+00', 'correction-approved', NULL, NULL, NULL);
INSERT INTO public.approval_event VALUES (4, 'aba8d9d0-16f2-4f6c-be41-df7fcb6515ae', 'DOC-111', 'Approved', 'd0000000-0000-4000-8000-000000000111', '100000.00', NULL, NULL, NULL, NULL, '2026-12-31 02:57:52.254+00', 'correction-approved', NULL, NULL, NULL);
INSERT INTO public.approval_event VALUES (5, '2483a096-0186-4444-af3a-0b2e0852e48d', 'DOC-140', 'Approved', 'd0000000-0000-4000-8000-000000000140', '100000.00', 'fin-9', NULL, NULL, NULL, '2026-12-31 02:58:10.469+00', 'kept-until-submitted', NULL, NULL, NULL);
INSERT INTO public.approval_event VALUES (6, 'a9dabaf1-c74c-4013-8e4b-a7f5cf65861f', 'DOC-141', 'Approved', 'd0000000-0000-4000-8000-000000000141', '100000.00', NULL, NULL, NULL, NULL, '2026-12-31 02:58:10.554+00', 'kept-until-submitted', NULL, NULL, NULL);
INSERT INTO public.approval_event VALUES (7, '0d0f19e6-b63c-4670-97ff-544375d65e11', 'DOC-142', 'Approved', 'd0000000-0000-4000-8000-000000000142', '1.00', 'fin-9', NULL, NULL, NULL, '2026-12-31 02:58:10.955+00', 'refused-other-amount', NULL, NULL, NULL);
INSERT INTO public.approval_event VALUES (8, '8f66a55c-8ce8-4561-9c4e-1be5eee0ef06', 'DOC-142', 'Approved', 'd0000000-0000-4000-8000-000000000142', '100000.00', 'fin-9', NULL, NULL, NULL, '2026-12-31 02:58:11.101+00', 'correction-approved', NULL, NULL, NULL);


--
-- Data for Name: audit_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit_log VALUES (1, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000001', NULL, 'd0000000-0000-4000-8000-000000000001', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL, 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (2, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000002', NULL, 'd0000000-0000-4000-8000-000000000002', NULL, NULL, 'PendingConfirmation, 150000.00 RUB, version 1', NULL, 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (3, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000004', NULL, 'd0000000-0000-4000-8000-000000000004', NULL, NULL, 'Cancelled, 150000.00 RUB, version 1', NULL, 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (4, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000005', NULL, 'd0000000-0000-4000-8000-000000000005', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL, 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (5, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000006', NULL, 'd0000000-0000-4000-8000-000000000006', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL, 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (6, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000007', NULL, 'd0000000-0000-4000-8000-000000000007', NULL, NULL, 'MoneyReceived, 150000.00 RUB, version 1', NULL, 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (7, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000008', NULL, 'd0000000-0000-4000-8000-000000000008', NULL, NULL, 'Paid, 150000.00 RUB, version 1', NULL, 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (8, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000009', NULL, 'd0000000-0000-4000-8000-000000000009', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL, 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (9, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000010', NULL, 'd0000000-0000-4000-8000-000000000010', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL, 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (10, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000011', NULL, 'd0000000-0000-4000-8000-000000000011', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL, 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (11, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000012', NULL, 'd0000000-0000-4000-8000-000000000012', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL, 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (12, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000001', NULL, 'd0000000-0000-4000-8000-000000000001', NULL, NULL, 'Pending, 5000.00 RUB, version 1', NULL, 500000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (13, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000004', NULL, 'd0000000-0000-4000-8000-000000000004', NULL, NULL, 'Cancelled, 5000.00 RUB, version 1', NULL, 500000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (14, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000005', NULL, 'd0000000-0000-4000-8000-000000000005', NULL, NULL, 'Approved, 5000.00 RUB, version 1', NULL, 500000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (15, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000007', NULL, 'd0000000-0000-4000-8000-000000000007', NULL, NULL, 'Approved, 5000.00 RUB, version 1', NULL, 500000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (16, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000008', NULL, 'd0000000-0000-4000-8000-000000000008', NULL, NULL, 'Paid, 5000.00 RUB, version 1', NULL, 500000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (17, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000009', NULL, 'd0000000-0000-4000-8000-000000000009', NULL, NULL, 'Approved, 5000.00 RUB, version 1', NULL, 500000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (18, '2026-12-31 02:57:04.981+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000012', NULL, 'd0000000-0000-4000-8000-000000000012', NULL, NULL, 'Pending, 5000.00 RUB, version 1', NULL, 500000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (19, '2026-12-31 02:57:06.65+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000003', NULL, 'd0000000-0000-4000-8000-000000000003', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000003', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (20, '2026-12-31 02:57:06.391+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000001', NULL, 'd0000000-0000-4000-8000-000000000001', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000001', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (21, '2026-12-31 02:57:06.391+00', 'system:rewards', true, NULL, 'message', 'accrual-cancelled', 'commission', 'a1000000-0000-4000-8000-000000000001', NULL, 'd0000000-0000-4000-8000-000000000001', 'status', 'Confirmed', 'Cancelled', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000001', 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (22, '2026-12-31 02:57:06.391+00', 'system:rewards', true, NULL, 'message', 'referral-accrual-cancelled', 'referral', 'a2000000-0000-4000-8000-000000000001', NULL, 'd0000000-0000-4000-8000-000000000001', 'status', 'Pending', 'Cancelled', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000001', 500000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (23, '2026-12-31 02:57:06.931+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000004', NULL, 'd0000000-0000-4000-8000-000000000004', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000004', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (24, '2026-12-31 02:57:06.927+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000002', NULL, 'd0000000-0000-4000-8000-000000000002', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000002', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (25, '2026-12-31 02:57:06.927+00', 'system:rewards', true, NULL, 'message', 'accrual-cancelled', 'commission', 'a1000000-0000-4000-8000-000000000002', NULL, 'd0000000-0000-4000-8000-000000000002', 'status', 'PendingConfirmation', 'Cancelled', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000002', 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (26, '2026-12-31 02:57:07.155+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000006', NULL, 'd0000000-0000-4000-8000-000000000006', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000006', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (27, '2026-12-31 02:57:07.155+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'f8421809-9de0-57c0-a49c-4a4fc0ac3ed8', 'a1000000-0000-4000-8000-000000000006', 'd0000000-0000-4000-8000-000000000006', 'status', NULL, 'Open', 'cancel-forbidden-in-receipt', 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (28, '2026-12-31 02:57:07.19+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000005', NULL, 'd0000000-0000-4000-8000-000000000005', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000005', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (29, '2026-12-31 02:57:07.19+00', 'system:rewards', true, NULL, 'message', 'referral-accrual-cancelled', 'referral', 'a2000000-0000-4000-8000-000000000005', NULL, 'd0000000-0000-4000-8000-000000000005', 'status', 'Approved', 'Cancelled', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000005', 500000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (30, '2026-12-31 02:57:07.19+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'd36fd779-082b-5b3f-8fd0-d751b1c686a9', 'a1000000-0000-4000-8000-000000000005', 'd0000000-0000-4000-8000-000000000005', 'status', NULL, 'Open', 'cancel-forbidden-in-payout', 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (31, '2026-12-31 02:57:07.167+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000009', NULL, 'd0000000-0000-4000-8000-000000000009', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000009', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (32, '2026-12-31 02:57:07.167+00', 'system:rewards', true, NULL, 'message', 'accrual-cancelled', 'commission', 'a1000000-0000-4000-8000-000000000009', NULL, 'd0000000-0000-4000-8000-000000000009', 'status', 'Confirmed', 'Cancelled', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000009', 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (33, '2026-12-31 02:57:07.167+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'e8339a36-bdd7-5592-b0c1-00b7838efa40', 'a2000000-0000-4000-8000-000000000009', 'd0000000-0000-4000-8000-000000000009', 'status', NULL, 'Open', 'referral-cancel-forbidden-in-payout', 500000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (34, '2026-12-31 02:57:06.74+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000008', NULL, 'd0000000-0000-4000-8000-000000000008', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000008', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (35, '2026-12-31 02:57:06.74+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '151e3958-07ce-5d65-8093-49aa6e03ffce', 'a1000000-0000-4000-8000-000000000008', 'd0000000-0000-4000-8000-000000000008', 'status', NULL, 'Open', 'cancel-forbidden-paid', 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (36, '2026-12-31 02:57:06.74+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '12791fed-d8a6-5afb-86ec-1afd331b654a', 'a2000000-0000-4000-8000-000000000008', 'd0000000-0000-4000-8000-000000000008', 'status', NULL, 'Open', 'referral-cancel-forbidden-paid', 500000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (37, '2026-12-31 02:57:07.123+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000007', NULL, 'd0000000-0000-4000-8000-000000000007', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000007', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (38, '2026-12-31 02:57:07.123+00', 'system:rewards', true, NULL, 'message', 'referral-accrual-cancelled', 'referral', 'a2000000-0000-4000-8000-000000000007', NULL, 'd0000000-0000-4000-8000-000000000007', 'status', 'Approved', 'Cancelled', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000007', 500000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (39, '2026-12-31 02:57:07.123+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '9971c717-c5b6-5f0b-a8ac-434d540fba39', 'a1000000-0000-4000-8000-000000000007', 'd0000000-0000-4000-8000-000000000007', 'status', NULL, 'Open', 'cancel-forbidden-money-received', 15000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (40, '2026-11-11 18:57:08.787+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000021', NULL, 'd0000000-0000-4000-8000-000000000021', NULL, NULL, 'Paid, 1284500.00 RUB, version 1', NULL, 128450000, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (41, '2026-11-20 02:57:08.787+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000021', NULL, 'd0000000-0000-4000-8000-000000000021', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000021', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (42, '2026-11-20 02:57:08.787+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '23240c52-1ac8-54fd-a45e-86aa3a5537fc', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'status', NULL, 'Open', 'cancel-forbidden-paid', 128450000, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (43, '2026-11-20 04:57:08.787+00', 'fin-4', true, NULL, 'api', 'task-owner-changed', 'task', '23240c52-1ac8-54fd-a45e-86aa3a5537fc', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'owner', NULL, 'fin-4', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (44, '2026-11-20 07:57:08.787+00', 'fin-4', true, NULL, 'api', 'correction-proposed', 'correction', '62d0b252-c0c7-5370-a227-838c2b3e095d', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', NULL, NULL, 'Planned, 1284500.00 RUB', 'DealCancelled', 128450000, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (45, '2026-11-21 05:57:08.787+00', 'fin-9', true, NULL, 'api', 'correction-approved', 'correction', '62d0b252-c0c7-5370-a227-838c2b3e095d', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'status', 'Planned', 'Approved', NULL, 128450000, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (46, '2026-11-21 05:57:08.787+00', 'fin-9', true, NULL, 'api', 'debt-raised', 'debt', 'a4004d1e-ce1a-54a2-9adf-7413b58dfbbc', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'amount', NULL, '1284500.00 RUB', 'correction 62d0b252-c0c7-5370-a227-838c2b3e095d', 128450000, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (47, '2026-11-26 08:57:08.787+00', 'fin-4', true, NULL, 'api', 'repayment-recorded', 'debt', 'a4004d1e-ce1a-54a2-9adf-7413b58dfbbc', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'amount', NULL, '400000.00 RUB', 'Payment order 1021', 40000000, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (48, '2026-12-03 18:57:10.685+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000022', NULL, 'd0000000-0000-4000-8000-000000000022', NULL, NULL, 'Paid, 462300.00 RUB, version 1', NULL, 46230000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (49, '2026-12-03 18:57:10.685+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000022', NULL, 'd0000000-0000-4000-8000-000000000022', NULL, NULL, 'Paid, 18500.00 RUB, version 1', NULL, 1850000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (50, '2026-12-12 02:57:10.685+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000022', NULL, 'd0000000-0000-4000-8000-000000000022', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000022', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (51, '2026-12-12 02:57:10.685+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '368aa7e7-e577-5c64-85ca-b51b918376d5', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'status', NULL, 'Open', 'cancel-forbidden-paid', 46230000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (52, '2026-12-12 02:57:10.685+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '5d1091a1-f137-5a3e-9bca-44fa831195f6', 'a2000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'status', NULL, 'Open', 'referral-cancel-forbidden-paid', 1850000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (54, '2026-12-12 04:57:10.685+00', 'ops-17', true, NULL, 'api', 'task-owner-changed', 'task', '368aa7e7-e577-5c64-85ca-b51b918376d5', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'owner', NULL, 'ops-17', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (55, '2026-12-12 07:57:10.685+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '8c57e89a-a252-5d25-b435-4edafaadc27c', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', NULL, NULL, 'Planned, 462300.00 RUB', 'DealCancelled', 46230000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (56, '2026-12-13 05:57:10.685+00', 'fin-9', true, NULL, 'api', 'correction-approved', 'correction', '8c57e89a-a252-5d25-b435-4edafaadc27c', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'status', 'Planned', 'Approved', NULL, 46230000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (57, '2026-12-13 05:57:10.685+00', 'fin-9', true, NULL, 'api', 'debt-raised', 'debt', 'd9838ef5-8741-50f8-a65b-2a1aecc4604c', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'amount', NULL, '462300.00 RUB', 'correction 8c57e89a-a252-5d25-b435-4edafaadc27c', 46230000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (58, '2026-12-10 18:57:11.679+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000023', NULL, 'd0000000-0000-4000-8000-000000000023', NULL, NULL, 'Paid, 96750.50 RUB, version 1', NULL, 9675050, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (59, '2026-12-19 02:57:11.679+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000023', NULL, 'd0000000-0000-4000-8000-000000000023', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000023', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (60, '2026-12-19 02:57:11.679+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'a7e76364-f492-5f63-9c98-4c58b1ff9f9c', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'status', NULL, 'Open', 'cancel-forbidden-paid', 9675050, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (61, '2026-12-19 04:57:11.679+00', 'fin-4', true, NULL, 'api', 'task-owner-changed', 'task', 'a7e76364-f492-5f63-9c98-4c58b1ff9f9c', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'owner', NULL, 'fin-4', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (62, '2026-12-19 07:57:11.679+00', 'fin-4', true, NULL, 'api', 'correction-proposed', 'correction', 'e41cd5f8-80e0-585e-8730-492ea44b6111', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', NULL, NULL, 'Planned, 96750.50 RUB', 'DealCancelled', 9675050, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (65, '2026-12-20 05:57:11.679+00', 'fin-9', true, NULL, 'api', 'correction-approved', 'correction', 'e41cd5f8-80e0-585e-8730-492ea44b6111', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'status', 'Planned', 'Approved', NULL, 9675050, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (66, '2026-12-20 05:57:11.679+00', 'fin-9', true, NULL, 'api', 'debt-raised', 'debt', '15319c54-cc7e-530e-a134-26dc46b63c24', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'amount', NULL, '96750.50 RUB', 'correction e41cd5f8-80e0-585e-8730-492ea44b6111', 9675050, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (67, '2026-12-25 08:57:11.679+00', 'fin-4', true, NULL, 'api', 'repayment-recorded', 'debt', '15319c54-cc7e-530e-a134-26dc46b63c24', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'amount', NULL, '96750.50 RUB', 'Payment order 1023', 9675050, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (68, '2026-12-25 08:57:11.679+00', 'fin-4', true, NULL, 'api', 'task-resolved', 'task', 'a7e76364-f492-5f63-9c98-4c58b1ff9f9c', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'status', 'Open', 'Resolved', 'Corrected', 9675050, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (69, '2026-12-17 18:57:12.805+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000024', NULL, 'd0000000-0000-4000-8000-000000000024', NULL, NULL, 'MoneyReceived, 738900.00 RUB, version 1', NULL, 73890000, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (70, '2026-12-26 02:57:12.805+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000024', NULL, 'd0000000-0000-4000-8000-000000000024', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000024', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (71, '2026-12-26 02:57:12.805+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'e9ee4df6-3fa3-5a8a-8afe-1c8aad2d0661', 'a1000000-0000-4000-8000-000000000024', 'd0000000-0000-4000-8000-000000000024', 'status', NULL, 'Open', 'cancel-forbidden-money-received', 73890000, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (72, '2026-12-26 04:57:12.805+00', 'fin-4', true, NULL, 'api', 'task-owner-changed', 'task', 'e9ee4df6-3fa3-5a8a-8afe-1c8aad2d0661', 'a1000000-0000-4000-8000-000000000024', 'd0000000-0000-4000-8000-000000000024', 'owner', NULL, 'fin-4', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (73, '2026-12-26 07:57:12.805+00', 'fin-4', true, NULL, 'api', 'correction-proposed', 'correction', '5afb4d76-449e-5d4a-92d9-21988e030906', 'a1000000-0000-4000-8000-000000000024', 'd0000000-0000-4000-8000-000000000024', NULL, NULL, 'Planned, 738900.00 RUB', 'DealCancelled', 73890000, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (74, '2026-12-20 18:57:13.581+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000025', NULL, 'd0000000-0000-4000-8000-000000000025', NULL, NULL, 'MoneyReceived, 215040.75 RUB, version 1', NULL, 21504075, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (75, '2026-12-29 02:57:13.581+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000025', NULL, 'd0000000-0000-4000-8000-000000000025', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000025', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (53, '2026-12-31 02:57:10.952+00', 'system:rewards', true, NULL, 'workflow', 'task-became-overdue', 'task', '23240c52-1ac8-54fd-a45e-86aa3a5537fc', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (63, '2026-12-31 02:57:11.987+00', 'system:rewards', true, NULL, 'workflow', 'task-became-overdue', 'task', '368aa7e7-e577-5c64-85ca-b51b918376d5', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (64, '2026-12-31 02:57:11.987+00', 'system:rewards', true, NULL, 'workflow', 'task-became-overdue', 'task', '5d1091a1-f137-5a3e-9bca-44fa831195f6', 'a2000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (163, '2026-12-31 02:57:18.596+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'deposit-created', 'deposit', '01a2ca07-cd04-7143-86cc-4007e0420976', NULL, NULL, 'status', NULL, 'PENDING', NULL, 60000, 'c0000000-0000-4000-8000-000000000002', 'EUR');
INSERT INTO public.audit_log VALUES (166, '2026-12-31 02:57:19.117+00', 'system:rewards', true, NULL, 'workflow', 'deposit-finished', 'deposit', '01a2ca07-c882-75e2-82d1-a5cfc31d2d02', NULL, NULL, 'status', 'PENDING', 'COMPLETED', NULL, 4500000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (168, '2026-12-31 02:57:19.635+00', 'system:rewards', true, NULL, 'workflow', 'deposit-finished', 'deposit', '01a2ca07-cf33-7556-af57-e2d31a830caa', NULL, NULL, 'status', 'PENDING', 'REJECTED', 'VELOCITY_LIMIT_EXCEEDED', 900000, 'c0000000-0000-4000-8000-000000000002', 'EUR');
INSERT INTO public.audit_log VALUES (222, '2026-12-31 02:57:23.784+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000101', NULL, 'd0000000-0000-4000-8000-000000000101', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:868ae607-d6de-4481-a533-743572301958', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (223, '2026-12-31 02:57:23.784+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'ed18c90c-be2d-5757-80b4-8bc2668589c8', 'a1000000-0000-4000-8000-000000000101', 'd0000000-0000-4000-8000-000000000101', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000101', 'RUB');
INSERT INTO public.audit_log VALUES (238, '2026-12-31 02:57:25.887+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000121', NULL, 'd0000000-0000-4000-8000-000000000121', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:45731237-4e1d-4d48-bc4a-4a473feb68f4', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (239, '2026-12-31 02:57:25.887+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '9d7ddb9d-a654-557d-8053-b7b3d53c7094', 'a1000000-0000-4000-8000-000000000121', 'd0000000-0000-4000-8000-000000000121', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000121', 'RUB');
INSERT INTO public.audit_log VALUES (268, '2026-12-31 02:57:27.183+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000171', NULL, 'd0000000-0000-4000-8000-000000000171', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:7252949c-b265-489e-aca7-479420ad3a91', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (269, '2026-12-31 02:57:27.183+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'dfd70a6b-4d78-5616-adbe-f8b9843f18d7', 'a1000000-0000-4000-8000-000000000171', 'd0000000-0000-4000-8000-000000000171', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000171', 'RUB');
INSERT INTO public.audit_log VALUES (286, '2026-12-31 02:57:30.766+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000109', NULL, 'd0000000-0000-4000-8000-000000000109', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:8176854e-4ae2-454e-a8ff-2faee49e1161', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (287, '2026-12-31 02:57:30.766+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '5770d90c-2501-5f63-8eaa-e1962b86c5d4', 'a1000000-0000-4000-8000-000000000109', 'd0000000-0000-4000-8000-000000000109', 'status', NULL, 'Open', 'cancel-forbidden-in-payout', 10000000, 'c0000000-0000-4000-8000-000000000109', 'RUB');
INSERT INTO public.audit_log VALUES (76, '2026-12-29 02:57:13.581+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'd8b9434a-1497-52b0-9ffe-0b320fc0c05e', 'a1000000-0000-4000-8000-000000000025', 'd0000000-0000-4000-8000-000000000025', 'status', NULL, 'Open', 'cancel-forbidden-money-received', 21504075, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (77, '2026-12-29 04:57:13.581+00', 'ops-17', true, NULL, 'api', 'task-owner-changed', 'task', 'd8b9434a-1497-52b0-9ffe-0b320fc0c05e', 'a1000000-0000-4000-8000-000000000025', 'd0000000-0000-4000-8000-000000000025', 'owner', NULL, 'ops-17', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (78, '2026-12-29 07:57:13.581+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'ff3fb6a3-5b83-5644-8d4d-4579ac9d9e9e', 'a1000000-0000-4000-8000-000000000025', 'd0000000-0000-4000-8000-000000000025', NULL, NULL, 'InApproval, 215040.75 RUB', 'DealCancelled', 21504075, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (79, '2026-12-31 02:57:14.146+00', 'system:rewards', true, NULL, 'workflow', 'task-became-overdue', 'task', 'e9ee4df6-3fa3-5a8a-8afe-1c8aad2d0661', 'a1000000-0000-4000-8000-000000000024', 'd0000000-0000-4000-8000-000000000024', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (80, '2026-12-21 18:57:14.491+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000026', NULL, 'd0000000-0000-4000-8000-000000000026', NULL, NULL, 'Paid, 327600.00 RUB, version 1', NULL, 32760000, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (81, '2026-12-21 18:57:14.491+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000026', NULL, 'd0000000-0000-4000-8000-000000000026', NULL, NULL, 'Paid, 12000.00 RUB, version 1', NULL, 1200000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (82, '2026-12-30 02:57:14.491+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000026', NULL, 'd0000000-0000-4000-8000-000000000026', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000026', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (83, '2026-12-30 02:57:14.491+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '6ddd98dc-3116-5576-8845-b615a8f6b5ca', 'a1000000-0000-4000-8000-000000000026', 'd0000000-0000-4000-8000-000000000026', 'status', NULL, 'Open', 'cancel-forbidden-paid', 32760000, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (84, '2026-12-30 02:57:14.491+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'df64eced-2582-53ea-a7fb-7b0f56297f1c', 'a2000000-0000-4000-8000-000000000026', 'd0000000-0000-4000-8000-000000000026', 'status', NULL, 'Open', 'referral-cancel-forbidden-paid', 1200000, 'c0000000-0000-4000-8000-000000000003', 'RUB');
INSERT INTO public.audit_log VALUES (85, '2026-12-31 02:57:15.171+00', 'fin-4', true, NULL, 'api', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000027', NULL, 'd0000000-0000-4000-8000-000000000027', NULL, NULL, 'MoneyReceived, 180000.00 RUB, version 1', NULL, 18000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (86, '2026-12-31 02:57:15.171+00', 'fin-4', true, NULL, 'api', 'put-into-payout-order', 'line', 'b1000000-0000-4000-8000-000000000027', 'a1000000-0000-4000-8000-000000000027', 'd0000000-0000-4000-8000-000000000027', 'payoutOrder', NULL, 'f0000000-0000-4000-8000-000000000027', NULL, 18000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (87, '2026-12-31 02:57:15.171+00', 'fin-4', true, NULL, 'api', 'order-netted', 'payout-order', 'f0000000-0000-4000-8000-000000000027', NULL, NULL, 'maxPercent', NULL, '50', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (88, '2026-12-31 02:57:15.171+00', 'fin-4', true, NULL, 'api', 'item-netted', 'line', 'b1000000-0000-4000-8000-000000000027', 'a1000000-0000-4000-8000-000000000027', 'd0000000-0000-4000-8000-000000000027', 'withheld', '0.00 RUB', '90000.00 RUB', 'payout order f0000000-0000-4000-8000-000000000027', 18000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (89, '2026-12-31 02:57:15.171+00', 'fin-4', true, NULL, 'api', 'order-paid', 'payout-order', 'f0000000-0000-4000-8000-000000000027', NULL, NULL, 'status', 'Open', 'Paid', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (90, '2026-12-31 02:57:15.171+00', 'fin-4', true, NULL, 'api', 'paid-out', 'line', 'b1000000-0000-4000-8000-000000000027', 'a1000000-0000-4000-8000-000000000027', 'd0000000-0000-4000-8000-000000000027', 'amount', NULL, '180000.00 RUB', 'payout order f0000000-0000-4000-8000-000000000027', 18000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (91, '2026-12-31 02:57:15.171+00', 'fin-4', true, NULL, 'api', 'accrual-paid', 'commission', 'a1000000-0000-4000-8000-000000000027', NULL, 'd0000000-0000-4000-8000-000000000027', 'status', 'MoneyReceived', 'Paid', 'payout order f0000000-0000-4000-8000-000000000027', 18000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (92, '2026-12-31 02:57:15.171+00', 'fin-4', true, NULL, 'api', 'debt-withheld', 'debt', 'd9838ef5-8741-50f8-a65b-2a1aecc4604c', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'amount', NULL, '90000.00 RUB', 'payout order f0000000-0000-4000-8000-000000000027', 9000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (93, '2026-12-31 02:57:15.171+00', 'fin-4', true, NULL, 'api', 'plan-agreed', 'debt', 'a4004d1e-ce1a-54a2-9adf-7413b58dfbbc', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'amount', NULL, '884500.00 RUB', 'plan 1e48dbc1-895c-4200-b3dc-e84581d90d22', 88450000, 'c0000000-0000-4000-8000-000000000004', 'RUB');
INSERT INTO public.audit_log VALUES (94, '2026-12-31 02:57:16.111+00', 'ops-17', true, NULL, 'api', 'eur-rate-created', 'eur-rate', 'USD', 'EUR', NULL, 'rate', NULL, '0.9505', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (95, '2026-12-31 02:57:16.111+00', 'ops-17', true, NULL, 'api', 'eur-rate-created', 'eur-rate', 'USD', 'EUR', NULL, 'setAt', NULL, '2026-12-31T02:57:16.111Z', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (96, '2026-12-31 02:57:16.205+00', 'ops-17', true, NULL, 'api', 'eur-rate-created', 'eur-rate', 'RUB', 'EUR', NULL, 'rate', NULL, '0.0102', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (97, '2026-12-31 02:57:16.205+00', 'ops-17', true, NULL, 'api', 'eur-rate-created', 'eur-rate', 'RUB', 'EUR', NULL, 'setAt', NULL, '2026-12-31T02:57:16.205Z', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (98, '2026-12-31 02:57:16.281+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'name', NULL, 'Own cards (sandbox)', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (99, '2026-12-31 02:57:16.281+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'provider', NULL, 'sandbox', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (100, '2026-12-31 02:57:16.281+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'account', NULL, 'Own cards', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (101, '2026-12-31 02:57:16.281+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'enabled', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (102, '2026-12-31 02:57:16.281+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'companyId', NULL, 'c0000000-0000-4000-8000-000000000002', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (103, '2026-12-31 02:57:16.281+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'hidden', NULL, 'false', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (104, '2026-12-31 02:57:16.34+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c434-77a6-a1ac-cee2b9838531', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'name', NULL, 'Reserve cards (sandbox)', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (105, '2026-12-31 02:57:16.34+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c434-77a6-a1ac-cee2b9838531', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'provider', NULL, 'sandbox', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (106, '2026-12-31 02:57:16.34+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c434-77a6-a1ac-cee2b9838531', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'account', NULL, 'Reserve cards', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (107, '2026-12-31 02:57:16.34+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c434-77a6-a1ac-cee2b9838531', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'enabled', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (108, '2026-12-31 02:57:16.34+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c434-77a6-a1ac-cee2b9838531', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'companyId', NULL, 'c0000000-0000-4000-8000-000000000002', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (109, '2026-12-31 02:57:16.34+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c434-77a6-a1ac-cee2b9838531', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'hidden', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (110, '2026-12-31 02:57:16.413+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c47d-70fd-a9d1-019133444a28', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'name', NULL, 'Shared pool (sandbox)', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (111, '2026-12-31 02:57:16.413+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c47d-70fd-a9d1-019133444a28', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'provider', NULL, 'sandbox', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (112, '2026-12-31 02:57:16.413+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c47d-70fd-a9d1-019133444a28', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'account', NULL, 'Shared pool', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (113, '2026-12-31 02:57:16.413+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c47d-70fd-a9d1-019133444a28', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'enabled', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (114, '2026-12-31 02:57:16.413+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2ca07-c47d-70fd-a9d1-019133444a28', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'hidden', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (115, '2026-12-31 02:57:16.462+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c4b9-7491-b9d9-e372acfdd547', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'kind', NULL, 'CountAttempts', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (116, '2026-12-31 02:57:16.462+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c4b9-7491-b9d9-e372acfdd547', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'scope', NULL, 'userId', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (117, '2026-12-31 02:57:16.462+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c4b9-7491-b9d9-e372acfdd547', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'threshold', NULL, '2', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (118, '2026-12-31 02:57:16.462+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c4b9-7491-b9d9-e372acfdd547', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'windowSeconds', NULL, '3600', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (119, '2026-12-31 02:57:16.462+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c4b9-7491-b9d9-e372acfdd547', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'enabled', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (120, '2026-12-31 02:57:16.513+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c4e6-751f-9c99-8016662cfa2e', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'kind', NULL, 'SumSuccessful', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (121, '2026-12-31 02:57:16.513+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c4e6-751f-9c99-8016662cfa2e', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'scope', NULL, 'overall', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (122, '2026-12-31 02:57:16.513+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c4e6-751f-9c99-8016662cfa2e', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'threshold', NULL, '1500.00', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (123, '2026-12-31 02:57:16.513+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c4e6-751f-9c99-8016662cfa2e', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'windowSeconds', NULL, '86400', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (124, '2026-12-31 02:57:16.513+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c4e6-751f-9c99-8016662cfa2e', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'enabled', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (125, '2026-12-31 02:57:16.644+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c569-7555-a3be-266504b84705', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'kind', NULL, 'CountFailed', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (126, '2026-12-31 02:57:16.644+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c569-7555-a3be-266504b84705', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'scope', NULL, 'overall', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (127, '2026-12-31 02:57:16.644+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c569-7555-a3be-266504b84705', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'threshold', NULL, '5', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (128, '2026-12-31 02:57:16.644+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c569-7555-a3be-266504b84705', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'windowSeconds', NULL, '86400', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (129, '2026-12-31 02:57:16.644+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c569-7555-a3be-266504b84705', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'enabled', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (130, '2026-12-31 02:57:16.693+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c599-70f2-bb42-e08863344056', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'kind', NULL, 'SumFailed', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (131, '2026-12-31 02:57:16.693+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c599-70f2-bb42-e08863344056', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'scope', NULL, 'email', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (132, '2026-12-31 02:57:16.693+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c599-70f2-bb42-e08863344056', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'threshold', NULL, '1000.00', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (133, '2026-12-31 02:57:16.693+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c599-70f2-bb42-e08863344056', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'windowSeconds', NULL, '604800', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (134, '2026-12-31 02:57:16.693+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c599-70f2-bb42-e08863344056', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, 'enabled', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (135, '2026-12-31 02:57:16.735+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c5c5-758e-b491-54f113749fea', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'kind', NULL, 'CountSuccessful', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (136, '2026-12-31 02:57:16.735+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c5c5-758e-b491-54f113749fea', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'scope', NULL, 'overall', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (137, '2026-12-31 02:57:16.735+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c5c5-758e-b491-54f113749fea', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'threshold', NULL, '100', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (138, '2026-12-31 02:57:16.735+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c5c5-758e-b491-54f113749fea', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'windowSeconds', NULL, '86400', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (139, '2026-12-31 02:57:16.735+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c5c5-758e-b491-54f113749fea', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'enabled', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (140, '2026-12-31 02:57:16.787+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c5f6-75d1-838b-5874cbe34c29', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'kind', NULL, 'SumSuccessful', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (141, '2026-12-31 02:57:16.787+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c5f6-75d1-838b-5874cbe34c29', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'scope', NULL, 'userId', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (142, '2026-12-31 02:57:16.787+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c5f6-75d1-838b-5874cbe34c29', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'threshold', NULL, '5000.00', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (143, '2026-12-31 02:57:16.787+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c5f6-75d1-838b-5874cbe34c29', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'windowSeconds', NULL, '2592000', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (144, '2026-12-31 02:57:16.787+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2ca07-c5f6-75d1-838b-5874cbe34c29', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'enabled', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (145, '2026-12-31 02:57:16.825+00', 'ops-17', true, NULL, 'api', 'master-mid-group-created', 'master-mid-group', '01a2ca07-c619-7768-a73f-a399c22a87da', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'companyId', NULL, 'c0000000-0000-4000-8000-000000000002', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (146, '2026-12-31 02:57:16.825+00', 'ops-17', true, NULL, 'api', 'master-mid-group-created', 'master-mid-group', '01a2ca07-c619-7768-a73f-a399c22a87da', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'name', NULL, 'Repayments', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (147, '2026-12-31 02:57:16.825+00', 'ops-17', true, NULL, 'api', 'master-mid-group-created', 'master-mid-group', '01a2ca07-c619-7768-a73f-a399c22a87da', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'fallback', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (148, '2026-12-31 02:57:16.911+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'name', NULL, 'Cards', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (149, '2026-12-31 02:57:16.911+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'priority', NULL, '1', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (150, '2026-12-31 02:57:16.911+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'enabled', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (151, '2026-12-31 02:57:16.911+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'subMidGroup.fallback', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (152, '2026-12-31 02:57:16.911+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'subMidGroup.members', NULL, '01a2ca07-c3f9-7491-9cbc-17cf590982fa, 01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (153, '2026-12-31 02:57:17.039+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'name', NULL, 'Overflow', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (154, '2026-12-31 02:57:17.039+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'priority', NULL, '2', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (155, '2026-12-31 02:57:17.039+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'enabled', NULL, 'true', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (156, '2026-12-31 02:57:17.039+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'subMidGroup.fallback', NULL, 'false', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (157, '2026-12-31 02:57:17.039+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c619-7768-a73f-a399c22a87da', NULL, 'subMidGroup.members', NULL, '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (158, '2026-12-31 02:57:17.124+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-changed', 'velocity-rule', '01a2ca07-c4e6-751f-9c99-8016662cfa2e', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, 'threshold', '1500.00', '2000.00', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (159, '2026-12-31 02:57:17.289+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'deposit-created', 'deposit', '01a2ca07-c7e9-737d-be82-9882c002e3ba', NULL, NULL, 'status', NULL, 'PENDING', NULL, 2000, 'c0000000-0000-4000-8000-000000000002', 'USD');
INSERT INTO public.audit_log VALUES (160, '2026-12-31 02:57:17.442+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'deposit-created', 'deposit', '01a2ca07-c882-75e2-82d1-a5cfc31d2d02', NULL, NULL, 'status', NULL, 'PENDING', NULL, 4500000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (162, '2026-12-31 02:57:17.969+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'deposit-created', 'deposit', '01a2ca07-ca91-7269-a4bc-6f9203d7219d', NULL, NULL, 'status', NULL, 'PENDING', NULL, 15000, 'c0000000-0000-4000-8000-000000000002', 'EUR');
INSERT INTO public.audit_log VALUES (169, '2026-12-31 02:57:19.937+00', 'system:rewards', true, NULL, 'workflow', 'deposit-finished', 'deposit', '01a2ca07-ca91-7269-a4bc-6f9203d7219d', NULL, NULL, 'status', 'PENDING', 'REJECTED', 'PAYMENT_REJECTED', 15000, 'c0000000-0000-4000-8000-000000000002', 'EUR');
INSERT INTO public.audit_log VALUES (170, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000101', NULL, 'd0000000-0000-4000-8000-000000000101', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000101', 'RUB');
INSERT INTO public.audit_log VALUES (171, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000102', NULL, 'd0000000-0000-4000-8000-000000000102', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000102', 'RUB');
INSERT INTO public.audit_log VALUES (172, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000103', NULL, 'd0000000-0000-4000-8000-000000000103', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000103', 'RUB');
INSERT INTO public.audit_log VALUES (173, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000104', NULL, 'd0000000-0000-4000-8000-000000000104', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000104', 'RUB');
INSERT INTO public.audit_log VALUES (174, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000105', NULL, 'd0000000-0000-4000-8000-000000000105', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000105', 'RUB');
INSERT INTO public.audit_log VALUES (175, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000106', NULL, 'd0000000-0000-4000-8000-000000000106', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000106', 'RUB');
INSERT INTO public.audit_log VALUES (176, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000107', NULL, 'd0000000-0000-4000-8000-000000000107', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000107', 'RUB');
INSERT INTO public.audit_log VALUES (177, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000108', NULL, 'd0000000-0000-4000-8000-000000000108', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000108', 'RUB');
INSERT INTO public.audit_log VALUES (178, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000110', NULL, 'd0000000-0000-4000-8000-000000000110', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000110', 'RUB');
INSERT INTO public.audit_log VALUES (179, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000111', NULL, 'd0000000-0000-4000-8000-000000000111', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000111', 'RUB');
INSERT INTO public.audit_log VALUES (180, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000112', NULL, 'd0000000-0000-4000-8000-000000000112', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000112', 'RUB');
INSERT INTO public.audit_log VALUES (181, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000121', NULL, 'd0000000-0000-4000-8000-000000000121', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000121', 'RUB');
INSERT INTO public.audit_log VALUES (182, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000122', NULL, 'd0000000-0000-4000-8000-000000000122', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000122', 'RUB');
INSERT INTO public.audit_log VALUES (183, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000123', NULL, 'd0000000-0000-4000-8000-000000000123', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000123', 'RUB');
INSERT INTO public.audit_log VALUES (184, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000124', NULL, 'd0000000-0000-4000-8000-000000000124', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000124', 'RUB');
INSERT INTO public.audit_log VALUES (185, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000131', NULL, 'd0000000-0000-4000-8000-000000000131', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000131', 'RUB');
INSERT INTO public.audit_log VALUES (186, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000132', NULL, 'd0000000-0000-4000-8000-000000000132', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000132', 'RUB');
INSERT INTO public.audit_log VALUES (187, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000133', NULL, 'd0000000-0000-4000-8000-000000000133', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000133', 'RUB');
INSERT INTO public.audit_log VALUES (188, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000134', NULL, 'd0000000-0000-4000-8000-000000000134', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000134', 'RUB');
INSERT INTO public.audit_log VALUES (189, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000135', NULL, 'd0000000-0000-4000-8000-000000000135', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000135', 'RUB');
INSERT INTO public.audit_log VALUES (190, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000136', NULL, 'd0000000-0000-4000-8000-000000000136', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000136', 'RUB');
INSERT INTO public.audit_log VALUES (191, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000137', NULL, 'd0000000-0000-4000-8000-000000000137', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000137', 'RUB');
INSERT INTO public.audit_log VALUES (192, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000138', NULL, 'd0000000-0000-4000-8000-000000000138', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000138', 'RUB');
INSERT INTO public.audit_log VALUES (193, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000139', NULL, 'd0000000-0000-4000-8000-000000000139', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000139', 'RUB');
INSERT INTO public.audit_log VALUES (194, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000140', NULL, 'd0000000-0000-4000-8000-000000000140', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000140', 'RUB');
INSERT INTO public.audit_log VALUES (195, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000141', NULL, 'd0000000-0000-4000-8000-000000000141', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000141', 'RUB');
INSERT INTO public.audit_log VALUES (196, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000142', NULL, 'd0000000-0000-4000-8000-000000000142', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000142', 'RUB');
INSERT INTO public.audit_log VALUES (197, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000143', NULL, 'd0000000-0000-4000-8000-000000000143', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000143', 'RUB');
INSERT INTO public.audit_log VALUES (198, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000151', NULL, 'd0000000-0000-4000-8000-000000000151', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000151', 'RUB');
INSERT INTO public.audit_log VALUES (199, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000152', NULL, 'd0000000-0000-4000-8000-000000000152', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000152', 'RUB');
INSERT INTO public.audit_log VALUES (161, '2026-12-31 02:57:17.594+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'deposit-created', 'deposit', '01a2ca07-c91a-7601-9d68-648969059e80', NULL, NULL, 'status', NULL, 'PENDING', NULL, 3000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (164, '2026-12-31 02:57:18.797+00', 'system:rewards', true, NULL, 'workflow', 'deposit-finished', 'deposit', '01a2ca07-c7e9-737d-be82-9882c002e3ba', NULL, NULL, 'status', 'PENDING', 'COMPLETED', NULL, 2000, 'c0000000-0000-4000-8000-000000000002', 'USD');
INSERT INTO public.audit_log VALUES (165, '2026-12-31 02:57:19.155+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'deposit-created', 'deposit', '01a2ca07-cf33-7556-af57-e2d31a830caa', NULL, NULL, 'status', NULL, 'PENDING', NULL, 900000, 'c0000000-0000-4000-8000-000000000002', 'EUR');
INSERT INTO public.audit_log VALUES (167, '2026-12-31 02:57:19.907+00', 'system:rewards', true, NULL, 'workflow', 'deposit-finished', 'deposit', '01a2ca07-c91a-7601-9d68-648969059e80', NULL, NULL, 'status', 'PENDING', 'COMPLETED', NULL, 3000000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (220, '2026-12-31 02:57:23.612+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000102', NULL, 'd0000000-0000-4000-8000-000000000102', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:825c4b4c-e905-4225-b186-e97e896360d9', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (221, '2026-12-31 02:57:23.612+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'c6a68ca3-e264-5983-bc8a-5173b71e4fc9', 'a1000000-0000-4000-8000-000000000102', 'd0000000-0000-4000-8000-000000000102', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000102', 'RUB');
INSERT INTO public.audit_log VALUES (224, '2026-12-31 02:57:23.79+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000103', NULL, 'd0000000-0000-4000-8000-000000000103', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:12456d35-230f-4e2c-8488-d54eaa3da878', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (225, '2026-12-31 02:57:23.79+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '7c4bc64d-8d4b-52f9-839a-f9ff49cb74f5', 'a1000000-0000-4000-8000-000000000103', 'd0000000-0000-4000-8000-000000000103', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000103', 'RUB');
INSERT INTO public.audit_log VALUES (228, '2026-12-31 02:57:24.537+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000108', NULL, 'd0000000-0000-4000-8000-000000000108', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:c42ed4df-8c88-4ea8-a866-387c9ea7bf31', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (229, '2026-12-31 02:57:24.537+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '420a09ad-0d58-5dea-83be-0a6c241bd455', 'a1000000-0000-4000-8000-000000000108', 'd0000000-0000-4000-8000-000000000108', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000108', 'RUB');
INSERT INTO public.audit_log VALUES (236, '2026-12-31 02:57:25.733+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000110', NULL, 'd0000000-0000-4000-8000-000000000110', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e452ac2a-07a0-414c-8052-3aeb9783edee', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (237, '2026-12-31 02:57:25.733+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'acaa205b-6ec3-565e-8ed8-c8e16cd406a2', 'a1000000-0000-4000-8000-000000000110', 'd0000000-0000-4000-8000-000000000110', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000110', 'RUB');
INSERT INTO public.audit_log VALUES (246, '2026-12-31 02:57:26.628+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000106', NULL, 'd0000000-0000-4000-8000-000000000106', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:2bf98af8-9e3b-4996-bd1a-8d274c5805df', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (247, '2026-12-31 02:57:26.628+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '2c406b36-b573-5ea3-ac8f-495e613a1a8f', 'a1000000-0000-4000-8000-000000000106', 'd0000000-0000-4000-8000-000000000106', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000106', 'RUB');
INSERT INTO public.audit_log VALUES (256, '2026-12-31 02:57:26.714+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000134', NULL, 'd0000000-0000-4000-8000-000000000134', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:86264a7b-2a2a-406c-895f-d03486bc31f4', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (257, '2026-12-31 02:57:26.714+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '9304ff08-77ed-5bd9-9e6c-a97554284067', 'a1000000-0000-4000-8000-000000000134', 'd0000000-0000-4000-8000-000000000134', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000134', 'RUB');
INSERT INTO public.audit_log VALUES (264, '2026-12-31 02:57:27.054+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000143', NULL, 'd0000000-0000-4000-8000-000000000143', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:031c61a2-a0d7-42f7-8a16-8c83177a6783', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (265, '2026-12-31 02:57:27.054+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'a9dfef4a-7925-5f39-82a4-cf7db1af7e4a', 'a1000000-0000-4000-8000-000000000143', 'd0000000-0000-4000-8000-000000000143', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000143', 'RUB');
INSERT INTO public.audit_log VALUES (276, '2026-12-31 02:57:28.2+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000163', NULL, 'd0000000-0000-4000-8000-000000000163', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:0d88ac23-402e-437e-b334-13f44bedfe1c', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (277, '2026-12-31 02:57:28.2+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'c264362f-cab2-5ed6-a7f0-ed8f5cba7af7', 'a1000000-0000-4000-8000-000000000163', 'd0000000-0000-4000-8000-000000000163', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000163', 'RUB');
INSERT INTO public.audit_log VALUES (288, '2026-12-31 02:57:30.869+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000115', NULL, 'd0000000-0000-4000-8000-000000000115', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:4db30e08-755c-41fa-a883-34847b5c91a7', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (289, '2026-12-31 02:57:30.869+00', 'system:rewards', true, NULL, 'message', 'accrual-cancelled', 'commission', 'a1000000-0000-4000-8000-000000000115', NULL, 'd0000000-0000-4000-8000-000000000115', 'status', 'Confirmed', 'Cancelled', 'rewards:crm-deal-cancelled:4db30e08-755c-41fa-a883-34847b5c91a7', 10000000, 'c0000000-0000-4000-8000-000000000115', 'RUB');
INSERT INTO public.audit_log VALUES (290, '2026-12-31 02:57:31.142+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000116', NULL, 'd0000000-0000-4000-8000-000000000116', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:bf546bbb-a3a1-4aa0-b2be-f3469df782f6', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (291, '2026-12-31 02:57:31.142+00', 'system:rewards', true, NULL, 'message', 'accrual-cancelled', 'commission', 'a1000000-0000-4000-8000-000000000116', NULL, 'd0000000-0000-4000-8000-000000000116', 'status', 'Confirmed', 'Cancelled', 'rewards:crm-deal-cancelled:bf546bbb-a3a1-4aa0-b2be-f3469df782f6', 10000000, 'c0000000-0000-4000-8000-000000000116', 'RUB');
INSERT INTO public.audit_log VALUES (298, '2026-12-31 02:57:32.786+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000139', NULL, 'd0000000-0000-4000-8000-000000000139', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:6e8e15d4-3233-4081-8efc-0917407d4c6f', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (299, '2026-12-31 02:57:32.786+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '50ef17ac-1f11-5f59-bea8-54e43ba74262', 'a1000000-0000-4000-8000-000000000139', 'd0000000-0000-4000-8000-000000000139', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000139', 'RUB');
INSERT INTO public.audit_log VALUES (317, '2026-12-31 02:57:45.437+00', 'ops-23', false, NULL, 'signal', 'correction-proposed', 'correction', 'b6e863dd-d637-5051-b5de-0ab8036612b5', 'a1000000-0000-4000-8000-000000000105', 'd0000000-0000-4000-8000-000000000105', NULL, NULL, 'InApproval, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000105', 'RUB');
INSERT INTO public.audit_log VALUES (318, '2026-12-31 02:57:46.025+00', 'system:rewards', true, NULL, 'message', 'correction-approved', 'correction', 'b6e863dd-d637-5051-b5de-0ab8036612b5', 'a1000000-0000-4000-8000-000000000105', 'd0000000-0000-4000-8000-000000000105', 'status', 'InApproval', 'Approved', 'By fin-9 in the approval service, message 30d899fb-ab8f-49e7-a772-f3fab7867185', 10000000, 'c0000000-0000-4000-8000-000000000105', 'RUB');
INSERT INTO public.audit_log VALUES (319, '2026-12-31 02:57:46.025+00', 'system:rewards', true, NULL, 'message', 'debt-raised', 'debt', '56efe622-604e-540d-ab31-01d1edcdc7c9', 'a1000000-0000-4000-8000-000000000105', 'd0000000-0000-4000-8000-000000000105', 'amount', NULL, '100000.00 RUB', 'correction b6e863dd-d637-5051-b5de-0ab8036612b5', 10000000, 'c0000000-0000-4000-8000-000000000105', 'RUB');
INSERT INTO public.audit_log VALUES (320, '2026-12-31 02:57:46.025+00', 'system:rewards', true, NULL, 'message', 'sign-off-requested', 'sign-off', '69f170e5-5d3c-455c-bf42-dec924853db3', NULL, 'd0000000-0000-4000-8000-000000000105', NULL, NULL, 'Correction, 100000.00 RUB', NULL, 10000000, 'c0000000-0000-4000-8000-000000000105', 'RUB');
INSERT INTO public.audit_log VALUES (321, '2026-12-31 02:57:46.709+00', 'ops-17', true, NULL, 'api', 'task-resolved', 'task', '2c406b36-b573-5ea3-ac8f-495e613a1a8f', 'a1000000-0000-4000-8000-000000000106', 'd0000000-0000-4000-8000-000000000106', 'status', 'Open', 'Resolved', 'Settled: Netted in act 2026-106', 10000000, 'c0000000-0000-4000-8000-000000000106', 'RUB');
INSERT INTO public.audit_log VALUES (322, '2026-12-31 02:57:46.709+00', 'ops-17', true, NULL, 'api', 'sign-off-requested', 'sign-off', '41a8e79b-da32-4d51-b8ab-c634d05060b4', NULL, 'd0000000-0000-4000-8000-000000000106', NULL, NULL, 'Settlement, 100000.00 RUB', NULL, 10000000, 'c0000000-0000-4000-8000-000000000106', 'RUB');
INSERT INTO public.audit_log VALUES (200, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000161', NULL, 'd0000000-0000-4000-8000-000000000161', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000161', 'RUB');
INSERT INTO public.audit_log VALUES (201, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000162', NULL, 'd0000000-0000-4000-8000-000000000162', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000162', 'RUB');
INSERT INTO public.audit_log VALUES (202, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000163', NULL, 'd0000000-0000-4000-8000-000000000163', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000163', 'RUB');
INSERT INTO public.audit_log VALUES (203, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000171', NULL, 'd0000000-0000-4000-8000-000000000171', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000171', 'RUB');
INSERT INTO public.audit_log VALUES (204, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000172', NULL, 'd0000000-0000-4000-8000-000000000172', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000172', 'RUB');
INSERT INTO public.audit_log VALUES (205, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000181', NULL, 'd0000000-0000-4000-8000-000000000181', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000181', 'RUB');
INSERT INTO public.audit_log VALUES (206, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000191', NULL, 'd0000000-0000-4000-8000-000000000191', NULL, NULL, 'Paid, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000191', 'RUB');
INSERT INTO public.audit_log VALUES (207, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000109', NULL, 'd0000000-0000-4000-8000-000000000109', NULL, NULL, 'Confirmed, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000109', 'RUB');
INSERT INTO public.audit_log VALUES (208, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000144', NULL, 'd0000000-0000-4000-8000-000000000144', NULL, NULL, 'Confirmed, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000144', 'RUB');
INSERT INTO public.audit_log VALUES (209, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000115', NULL, 'd0000000-0000-4000-8000-000000000115', NULL, NULL, 'Confirmed, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000115', 'RUB');
INSERT INTO public.audit_log VALUES (210, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000116', NULL, 'd0000000-0000-4000-8000-000000000116', NULL, NULL, 'Confirmed, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000116', 'RUB');
INSERT INTO public.audit_log VALUES (211, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000117', NULL, 'd0000000-0000-4000-8000-000000000117', NULL, NULL, 'Confirmed, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000117', 'RUB');
INSERT INTO public.audit_log VALUES (212, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000164', NULL, 'd0000000-0000-4000-8000-000000000164', NULL, NULL, 'MoneyReceived, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000161', 'RUB');
INSERT INTO public.audit_log VALUES (213, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000165', NULL, 'd0000000-0000-4000-8000-000000000165', NULL, NULL, 'MoneyReceived, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000162', 'RUB');
INSERT INTO public.audit_log VALUES (214, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000166', NULL, 'd0000000-0000-4000-8000-000000000166', NULL, NULL, 'MoneyReceived, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000163', 'RUB');
INSERT INTO public.audit_log VALUES (215, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000167', NULL, 'd0000000-0000-4000-8000-000000000167', NULL, NULL, 'Confirmed, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000167', 'RUB');
INSERT INTO public.audit_log VALUES (216, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000182', NULL, 'd0000000-0000-4000-8000-000000000182', NULL, NULL, 'Confirmed, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000182', 'RUB');
INSERT INTO public.audit_log VALUES (217, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000183', NULL, 'd0000000-0000-4000-8000-000000000183', NULL, NULL, 'Confirmed, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000183', 'RUB');
INSERT INTO public.audit_log VALUES (218, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000184', NULL, 'd0000000-0000-4000-8000-000000000184', NULL, NULL, 'Confirmed, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000184', 'RUB');
INSERT INTO public.audit_log VALUES (219, '2026-12-31 02:57:22.775+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000192', NULL, 'd0000000-0000-4000-8000-000000000192', NULL, NULL, 'Confirmed, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000192', 'RUB');
INSERT INTO public.audit_log VALUES (226, '2026-12-31 02:57:23.978+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000105', NULL, 'd0000000-0000-4000-8000-000000000105', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:007fb366-c21b-4cdf-80cd-35afeb07d2c9', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (227, '2026-12-31 02:57:23.978+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '948693e8-7731-5943-970d-9c03a4ab345e', 'a1000000-0000-4000-8000-000000000105', 'd0000000-0000-4000-8000-000000000105', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000105', 'RUB');
INSERT INTO public.audit_log VALUES (230, '2026-12-31 02:57:24.594+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000104', NULL, 'd0000000-0000-4000-8000-000000000104', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:f6a7e023-eb5b-4c1f-b08c-6c15e3d79817', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (231, '2026-12-31 02:57:24.594+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'c330a3ed-7d1b-5a39-b544-83e7f3210964', 'a1000000-0000-4000-8000-000000000104', 'd0000000-0000-4000-8000-000000000104', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000104', 'RUB');
INSERT INTO public.audit_log VALUES (248, '2026-12-31 02:57:26.638+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000124', NULL, 'd0000000-0000-4000-8000-000000000124', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:94b5fa5f-37c3-4fb6-8ac1-5b67751dc041', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (249, '2026-12-31 02:57:26.638+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '13066178-4e4e-525f-8bf8-bdc45931d680', 'a1000000-0000-4000-8000-000000000124', 'd0000000-0000-4000-8000-000000000124', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000124', 'RUB');
INSERT INTO public.audit_log VALUES (260, '2026-12-31 02:57:26.784+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000142', NULL, 'd0000000-0000-4000-8000-000000000142', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:337ba5f8-d815-4660-8903-2fe1bbbe6e3e', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (261, '2026-12-31 02:57:26.784+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'cee3dc6b-6a81-56f7-ae3c-6552de517135', 'a1000000-0000-4000-8000-000000000142', 'd0000000-0000-4000-8000-000000000142', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000142', 'RUB');
INSERT INTO public.audit_log VALUES (278, '2026-12-31 02:57:28.206+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000140', NULL, 'd0000000-0000-4000-8000-000000000140', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:8a90d0fc-fa9b-468a-b314-518a00abfa24', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (279, '2026-12-31 02:57:28.206+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '688524a8-31d3-5392-ba93-20bb38d39d1e', 'a1000000-0000-4000-8000-000000000140', 'd0000000-0000-4000-8000-000000000140', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000140', 'RUB');
INSERT INTO public.audit_log VALUES (292, '2026-12-31 02:57:30.883+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000181', NULL, 'd0000000-0000-4000-8000-000000000181', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:74dd7842-b50b-4256-9d64-ab61b02e9b69', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (293, '2026-12-31 02:57:30.883+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'fe731775-cdd6-552c-a834-d81e8f34b049', 'a1000000-0000-4000-8000-000000000181', 'd0000000-0000-4000-8000-000000000181', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000181', 'RUB');
INSERT INTO public.audit_log VALUES (302, '2026-12-31 02:57:33.271+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000141', NULL, 'd0000000-0000-4000-8000-000000000141', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:4814eff5-4f6d-49b7-ad7c-f77695e45130', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (303, '2026-12-31 02:57:33.271+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '9c7aa9bd-cc5d-531a-9f05-45fd6e88572b', 'a1000000-0000-4000-8000-000000000141', 'd0000000-0000-4000-8000-000000000141', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000141', 'RUB');
INSERT INTO public.audit_log VALUES (232, '2026-12-31 02:57:24.616+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000107', NULL, 'd0000000-0000-4000-8000-000000000107', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:f95027a3-ae5e-4c34-92b5-66d53a58d96c', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (233, '2026-12-31 02:57:24.616+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '1ff55aa8-5881-5c4a-a329-781519accc16', 'a1000000-0000-4000-8000-000000000107', 'd0000000-0000-4000-8000-000000000107', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000107', 'RUB');
INSERT INTO public.audit_log VALUES (234, '2026-12-31 02:57:24.831+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000111', NULL, 'd0000000-0000-4000-8000-000000000111', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:0de87aaa-94de-4e24-8458-d2ce1a6f3d15', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (235, '2026-12-31 02:57:24.831+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '4b076b7f-b301-592b-a726-ef0ea8afdaaf', 'a1000000-0000-4000-8000-000000000111', 'd0000000-0000-4000-8000-000000000111', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000111', 'RUB');
INSERT INTO public.audit_log VALUES (240, '2026-12-31 02:57:25.905+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000122', NULL, 'd0000000-0000-4000-8000-000000000122', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:d9e48239-bc13-4feb-9ddb-882fcfe116e1', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (241, '2026-12-31 02:57:25.905+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '10022d02-53d6-533c-98cf-47c2aa6fde97', 'a1000000-0000-4000-8000-000000000122', 'd0000000-0000-4000-8000-000000000122', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000122', 'RUB');
INSERT INTO public.audit_log VALUES (242, '2026-12-31 02:57:26.598+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000112', NULL, 'd0000000-0000-4000-8000-000000000112', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:6802ac96-556c-4d28-9686-e6ed44862cef', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (243, '2026-12-31 02:57:26.598+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'dea5e687-07c0-5f17-963f-fc2c641dbd6a', 'a1000000-0000-4000-8000-000000000112', 'd0000000-0000-4000-8000-000000000112', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000112', 'RUB');
INSERT INTO public.audit_log VALUES (244, '2026-12-31 02:57:26.603+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000123', NULL, 'd0000000-0000-4000-8000-000000000123', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:6ff9f89c-9b6b-442c-9791-3ec17a7a28d3', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (245, '2026-12-31 02:57:26.603+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '245c7d56-396f-5643-bab5-bd48cfcf0d28', 'a1000000-0000-4000-8000-000000000123', 'd0000000-0000-4000-8000-000000000123', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000123', 'RUB');
INSERT INTO public.audit_log VALUES (250, '2026-12-31 02:57:26.677+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000131', NULL, 'd0000000-0000-4000-8000-000000000131', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:1ab3f313-590c-4fa2-88fe-0013a18432ed', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (251, '2026-12-31 02:57:26.677+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '4eecd094-e226-56c0-8c9d-2caf2c013f2a', 'a1000000-0000-4000-8000-000000000131', 'd0000000-0000-4000-8000-000000000131', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000131', 'RUB');
INSERT INTO public.audit_log VALUES (252, '2026-12-31 02:57:26.681+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000133', NULL, 'd0000000-0000-4000-8000-000000000133', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:2a307f26-0a5d-4325-916d-84a53a48cbf7', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (253, '2026-12-31 02:57:26.681+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'db9b0488-6686-57ef-b9e6-9b6327b06c57', 'a1000000-0000-4000-8000-000000000133', 'd0000000-0000-4000-8000-000000000133', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000133', 'RUB');
INSERT INTO public.audit_log VALUES (254, '2026-12-31 02:57:26.62+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000132', NULL, 'd0000000-0000-4000-8000-000000000132', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:63871063-ed92-4914-8e98-9253d4ddbb82', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (255, '2026-12-31 02:57:26.62+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'a69f9175-e432-536b-b983-10d69eb5e4c4', 'a1000000-0000-4000-8000-000000000132', 'd0000000-0000-4000-8000-000000000132', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000132', 'RUB');
INSERT INTO public.audit_log VALUES (258, '2026-12-31 02:57:26.685+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000152', NULL, 'd0000000-0000-4000-8000-000000000152', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:155cc5a8-9c2f-4b57-9a23-23e8d7ec59a4', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (259, '2026-12-31 02:57:26.685+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'f130fd2a-a9e0-5e1d-802e-5edc2bd95d46', 'a1000000-0000-4000-8000-000000000152', 'd0000000-0000-4000-8000-000000000152', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000152', 'RUB');
INSERT INTO public.audit_log VALUES (262, '2026-12-31 02:57:26.842+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000136', NULL, 'd0000000-0000-4000-8000-000000000136', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:8e3a989b-bc87-4031-bb4d-c99936e076c2', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (263, '2026-12-31 02:57:26.842+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'c6a817ce-f9eb-5e41-8e39-9209daf763d0', 'a1000000-0000-4000-8000-000000000136', 'd0000000-0000-4000-8000-000000000136', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000136', 'RUB');
INSERT INTO public.audit_log VALUES (266, '2026-12-31 02:57:26.683+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000135', NULL, 'd0000000-0000-4000-8000-000000000135', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:5310815e-4672-42c4-8db1-f6c558436b8b', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (267, '2026-12-31 02:57:26.683+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '11f4993e-9a4b-50a4-aecc-0a50ca9f2516', 'a1000000-0000-4000-8000-000000000135', 'd0000000-0000-4000-8000-000000000135', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000135', 'RUB');
INSERT INTO public.audit_log VALUES (270, '2026-12-31 02:57:28.016+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000151', NULL, 'd0000000-0000-4000-8000-000000000151', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:4bfcdde0-27d3-4b1c-be2c-91a666ed4f53', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (271, '2026-12-31 02:57:28.016+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'a5928ff2-b3f1-5797-a123-7ee2d425970e', 'a1000000-0000-4000-8000-000000000151', 'd0000000-0000-4000-8000-000000000151', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000151', 'RUB');
INSERT INTO public.audit_log VALUES (272, '2026-12-31 02:57:28.161+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000162', NULL, 'd0000000-0000-4000-8000-000000000162', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:1142c018-a3e9-4d9f-a9d8-621c21add7e8', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (273, '2026-12-31 02:57:28.161+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'eedb1d8a-6c5d-51ac-b545-461dfd16c921', 'a1000000-0000-4000-8000-000000000162', 'd0000000-0000-4000-8000-000000000162', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000162', 'RUB');
INSERT INTO public.audit_log VALUES (274, '2026-12-31 02:57:28.164+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000138', NULL, 'd0000000-0000-4000-8000-000000000138', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:d08b2c50-49ef-403b-b49f-29a0b3b9966e', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (275, '2026-12-31 02:57:28.164+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '8072f0b6-6581-5cae-b264-ddc88976af83', 'a1000000-0000-4000-8000-000000000138', 'd0000000-0000-4000-8000-000000000138', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000138', 'RUB');
INSERT INTO public.audit_log VALUES (280, '2026-12-31 02:57:28.211+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000172', NULL, 'd0000000-0000-4000-8000-000000000172', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:d829ef7f-7af4-48be-8dcf-15351fdec70e', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (281, '2026-12-31 02:57:28.211+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'ce98d229-8e51-5803-856a-fa2c8e37dd53', 'a1000000-0000-4000-8000-000000000172', 'd0000000-0000-4000-8000-000000000172', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000172', 'RUB');
INSERT INTO public.audit_log VALUES (282, '2026-12-31 02:57:28.212+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000191', NULL, 'd0000000-0000-4000-8000-000000000191', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:1a12b552-4c34-4f1d-8554-b7866ac685ce', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (283, '2026-12-31 02:57:28.212+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'ecc91732-5425-5c54-88eb-14b8fbd7f51b', 'a1000000-0000-4000-8000-000000000191', 'd0000000-0000-4000-8000-000000000191', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000191', 'RUB');
INSERT INTO public.audit_log VALUES (284, '2026-12-31 02:57:30.67+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000144', NULL, 'd0000000-0000-4000-8000-000000000144', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:becae7dc-c007-4e5c-ab46-7c66a8765f5b', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (285, '2026-12-31 02:57:30.67+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '58aba365-2747-513c-8ecb-aa5b23c34f2b', 'a1000000-0000-4000-8000-000000000144', 'd0000000-0000-4000-8000-000000000144', 'status', NULL, 'Open', 'cancel-forbidden-in-payout', 10000000, 'c0000000-0000-4000-8000-000000000144', 'RUB');
INSERT INTO public.audit_log VALUES (294, '2026-12-31 02:57:32.081+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000117', NULL, 'd0000000-0000-4000-8000-000000000117', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:99f36be2-77ac-4ada-8b8e-0255f895a51f', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (295, '2026-12-31 02:57:32.081+00', 'system:rewards', true, NULL, 'message', 'accrual-cancelled', 'commission', 'a1000000-0000-4000-8000-000000000117', NULL, 'd0000000-0000-4000-8000-000000000117', 'status', 'Confirmed', 'Cancelled', 'rewards:crm-deal-cancelled:99f36be2-77ac-4ada-8b8e-0255f895a51f', 10000000, 'c0000000-0000-4000-8000-000000000117', 'RUB');
INSERT INTO public.audit_log VALUES (296, '2026-12-31 02:57:32.085+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000137', NULL, 'd0000000-0000-4000-8000-000000000137', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:4cc7447f-ed98-484e-83c6-df29b4078c9b', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (297, '2026-12-31 02:57:32.085+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '08828cb4-597b-5c57-a0c0-dc14c3fbb435', 'a1000000-0000-4000-8000-000000000137', 'd0000000-0000-4000-8000-000000000137', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000137', 'RUB');
INSERT INTO public.audit_log VALUES (306, '2026-12-31 02:57:41.714+00', 'ops-23', false, NULL, 'signal', 'task-resolved', 'task', 'c6a68ca3-e264-5983-bc8a-5173b71e4fc9', 'a1000000-0000-4000-8000-000000000102', 'd0000000-0000-4000-8000-000000000102', 'status', 'Open', 'Resolved', 'Settled: Netted in act 2026-102', 10000000, 'c0000000-0000-4000-8000-000000000102', 'RUB');
INSERT INTO public.audit_log VALUES (307, '2026-12-31 02:57:41.714+00', 'ops-23', false, NULL, 'signal', 'sign-off-requested', 'sign-off', '29cc3559-9547-4aec-88be-b2ce3369750a', NULL, 'd0000000-0000-4000-8000-000000000102', NULL, NULL, 'Settlement, 100000.00 RUB', NULL, 10000000, 'c0000000-0000-4000-8000-000000000102', 'RUB');
INSERT INTO public.audit_log VALUES (308, '2026-12-31 02:57:42.34+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'fa71e171-495a-5cfd-a747-e64f3c763493', 'a1000000-0000-4000-8000-000000000103', 'd0000000-0000-4000-8000-000000000103', NULL, NULL, 'Planned, 40000.00 RUB', 'DealCancelled', 4000000, 'c0000000-0000-4000-8000-000000000103', 'RUB');
INSERT INTO public.audit_log VALUES (309, '2026-12-31 02:57:42.557+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', 'fa71e171-495a-5cfd-a747-e64f3c763493', 'a1000000-0000-4000-8000-000000000103', 'd0000000-0000-4000-8000-000000000103', 'status', 'Planned', 'Approved', NULL, 4000000, 'c0000000-0000-4000-8000-000000000103', 'RUB');
INSERT INTO public.audit_log VALUES (310, '2026-12-31 02:57:42.557+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', '210aea5b-7fe1-58c0-be8d-e42f747f8f38', 'a1000000-0000-4000-8000-000000000103', 'd0000000-0000-4000-8000-000000000103', 'amount', NULL, '40000.00 RUB', 'correction fa71e171-495a-5cfd-a747-e64f3c763493', 4000000, 'c0000000-0000-4000-8000-000000000103', 'RUB');
INSERT INTO public.audit_log VALUES (300, '2026-12-31 02:57:32.86+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000161', NULL, 'd0000000-0000-4000-8000-000000000161', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:6ee8313e-33db-4853-b0bb-132b9af3245c', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (301, '2026-12-31 02:57:32.86+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '6340d10e-913d-52ba-ad9c-c808032f3ed5', 'a1000000-0000-4000-8000-000000000161', 'd0000000-0000-4000-8000-000000000161', 'status', NULL, 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000161', 'RUB');
INSERT INTO public.audit_log VALUES (304, '2026-12-31 02:57:40.365+00', 'ops-17', true, NULL, 'api', 'task-resolved', 'task', 'ed18c90c-be2d-5757-80b4-8bc2668589c8', 'a1000000-0000-4000-8000-000000000101', 'd0000000-0000-4000-8000-000000000101', 'status', 'Open', 'Resolved', 'Settled: Netted in act 2026-101', 10000000, 'c0000000-0000-4000-8000-000000000101', 'RUB');
INSERT INTO public.audit_log VALUES (305, '2026-12-31 02:57:40.365+00', 'ops-17', true, NULL, 'api', 'sign-off-requested', 'sign-off', '39e988d8-e54d-4a5c-b45d-8828654dd2a2', NULL, 'd0000000-0000-4000-8000-000000000101', NULL, NULL, 'Settlement, 100000.00 RUB', NULL, 10000000, 'c0000000-0000-4000-8000-000000000101', 'RUB');
INSERT INTO public.audit_log VALUES (311, '2026-12-31 02:57:43.293+00', 'ops-17', true, NULL, 'api', 'task-resolved', 'task', '7c4bc64d-8d4b-52f9-839a-f9ff49cb74f5', 'a1000000-0000-4000-8000-000000000103', 'd0000000-0000-4000-8000-000000000103', 'status', 'Open', 'Resolved', 'Settled: Netted in act 2026-103', 10000000, 'c0000000-0000-4000-8000-000000000103', 'RUB');
INSERT INTO public.audit_log VALUES (312, '2026-12-31 02:57:43.293+00', 'ops-17', true, NULL, 'api', 'sign-off-requested', 'sign-off', '0cfb8ca5-470a-4eaa-9577-9043fa4b7825', NULL, 'd0000000-0000-4000-8000-000000000103', NULL, NULL, 'Settlement, 100000.00 RUB', NULL, 10000000, 'c0000000-0000-4000-8000-000000000103', 'RUB');
INSERT INTO public.audit_log VALUES (313, '2026-12-31 02:57:43.734+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '70df8789-2d2b-58d4-a89b-2b9b9aa60eed', 'a1000000-0000-4000-8000-000000000104', 'd0000000-0000-4000-8000-000000000104', NULL, NULL, 'InApproval, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000104', 'RUB');
INSERT INTO public.audit_log VALUES (314, '2026-12-31 02:57:44.098+00', 'system:rewards', true, NULL, 'message', 'correction-approved', 'correction', '70df8789-2d2b-58d4-a89b-2b9b9aa60eed', 'a1000000-0000-4000-8000-000000000104', 'd0000000-0000-4000-8000-000000000104', 'status', 'InApproval', 'Approved', 'By system:approval:DOC-104 in the approval service, message 4da74722-37ce-49a3-937b-8c3fc2cfdaff', 10000000, 'c0000000-0000-4000-8000-000000000104', 'RUB');
INSERT INTO public.audit_log VALUES (315, '2026-12-31 02:57:44.098+00', 'system:rewards', true, NULL, 'message', 'debt-raised', 'debt', '24a2e7fb-5b60-5eaa-b631-76a108b99485', 'a1000000-0000-4000-8000-000000000104', 'd0000000-0000-4000-8000-000000000104', 'amount', NULL, '100000.00 RUB', 'correction 70df8789-2d2b-58d4-a89b-2b9b9aa60eed', 10000000, 'c0000000-0000-4000-8000-000000000104', 'RUB');
INSERT INTO public.audit_log VALUES (316, '2026-12-31 02:57:44.098+00', 'system:rewards', true, NULL, 'message', 'sign-off-requested', 'sign-off', '9b620ce4-273f-4304-90a4-2b24c9de03bf', NULL, 'd0000000-0000-4000-8000-000000000104', NULL, NULL, 'Correction, 100000.00 RUB', NULL, 10000000, 'c0000000-0000-4000-8000-000000000104', 'RUB');
INSERT INTO public.audit_log VALUES (344, '2026-12-31 02:57:52.745+00', 'fin-4', true, NULL, 'api', 'sign-off-reopened', 'sign-off', '9b94ee8e-22da-4037-9bd1-936c2d0e28ec', NULL, 'd0000000-0000-4000-8000-000000000111', NULL, NULL, 'Correction, 100000.00 RUB', 'Checked against the act', 10000000, 'c0000000-0000-4000-8000-000000000111', 'RUB');
INSERT INTO public.audit_log VALUES (347, '2026-12-31 02:57:53.285+00', 'ops-17', true, NULL, 'api', 'waiver-proposed', 'waiver', '7047d5a0-dde2-59ff-b735-18cbe787fe42', 'a1000000-0000-4000-8000-000000000112', 'd0000000-0000-4000-8000-000000000112', NULL, NULL, 'Planned, 100000.00 RUB', 'The agency keeps it', 10000000, 'c0000000-0000-4000-8000-000000000112', 'RUB');
INSERT INTO public.audit_log VALUES (348, '2026-12-31 02:57:53.409+00', 'ops-17', true, NULL, 'api', 'reissue-proposed', 'reissue', 'c52f0edb-223c-4162-820f-bf07f514efea', 'a1000000-0000-4000-8000-000000000115', 'd0000000-0000-4000-8000-000000000115', NULL, NULL, 'commission of 100000.00 RUB to deal d0000000-0000-4000-8000-000000000215', 'Cancelled by mistake', 10000000, 'c0000000-0000-4000-8000-000000000115', 'RUB');
INSERT INTO public.audit_log VALUES (349, '2026-12-31 02:57:53.485+00', 'ops-17', true, NULL, 'api', 'reissue-proposed', 'reissue', 'a1323d74-1c96-490d-ab67-82d58cbaf298', 'a1000000-0000-4000-8000-000000000116', 'd0000000-0000-4000-8000-000000000116', NULL, NULL, 'commission of 100000.00 RUB to deal d0000000-0000-4000-8000-000000000216', 'Cancelled by mistake', 10000000, 'c0000000-0000-4000-8000-000000000116', 'RUB');
INSERT INTO public.audit_log VALUES (350, '2026-12-31 02:57:53.531+00', 'fin-4', true, NULL, 'api', 'reissue-approved', 'reissue', 'a1323d74-1c96-490d-ab67-82d58cbaf298', 'a1000000-0000-4000-8000-000000000116', 'd0000000-0000-4000-8000-000000000116', NULL, NULL, 'commission of 100000.00 RUB to deal d0000000-0000-4000-8000-000000000216', NULL, 10000000, 'c0000000-0000-4000-8000-000000000116', 'RUB');
INSERT INTO public.audit_log VALUES (351, '2026-12-31 02:57:53.531+00', 'fin-4', true, NULL, 'api', 'accrual-reissued', 'commission', 'bba87b37-90ad-5712-8d25-3cefb09e4e1c', NULL, 'd0000000-0000-4000-8000-000000000216', 'status', NULL, 'Confirmed', 'accrual a1000000-0000-4000-8000-000000000116 of deal d0000000-0000-4000-8000-000000000116', 10000000, 'c0000000-0000-4000-8000-000000000116', 'RUB');
INSERT INTO public.audit_log VALUES (352, '2026-12-31 02:57:53.637+00', 'ops-17', true, NULL, 'api', 'reissue-proposed', 'reissue', '243d1424-64ad-4d39-a8a5-88774ac2a989', 'a1000000-0000-4000-8000-000000000117', 'd0000000-0000-4000-8000-000000000117', NULL, NULL, 'commission of 100000.00 RUB to deal d0000000-0000-4000-8000-000000000217', 'Cancelled by mistake', 10000000, 'c0000000-0000-4000-8000-000000000117', 'RUB');
INSERT INTO public.audit_log VALUES (353, '2026-12-31 02:57:53.708+00', 'fin-4', true, NULL, 'api', 'reissue-rejected', 'reissue', '243d1424-64ad-4d39-a8a5-88774ac2a989', 'a1000000-0000-4000-8000-000000000117', 'd0000000-0000-4000-8000-000000000117', NULL, NULL, 'commission of 100000.00 RUB to deal d0000000-0000-4000-8000-000000000217', 'The cancellation stands', 10000000, 'c0000000-0000-4000-8000-000000000117', 'RUB');
INSERT INTO public.audit_log VALUES (354, '2026-12-31 02:57:53.877+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'ab9dbf9a-7849-5d70-9bac-d81916008da4', 'a1000000-0000-4000-8000-000000000121', 'd0000000-0000-4000-8000-000000000121', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000121', 'RUB');
INSERT INTO public.audit_log VALUES (323, '2026-12-31 02:57:46.971+00', 'fin-4', true, NULL, 'api', 'sign-off-confirmed', 'sign-off', '41a8e79b-da32-4d51-b8ab-c634d05060b4', NULL, 'd0000000-0000-4000-8000-000000000106', NULL, NULL, 'Settlement, 100000.00 RUB', 'Checked against the act', 10000000, 'c0000000-0000-4000-8000-000000000106', 'RUB');
INSERT INTO public.audit_log VALUES (324, '2026-12-31 02:57:47.187+00', 'ops-17', true, NULL, 'api', 'task-resolved', 'task', '1ff55aa8-5881-5c4a-a329-781519accc16', 'a1000000-0000-4000-8000-000000000107', 'd0000000-0000-4000-8000-000000000107', 'status', 'Open', 'Resolved', 'Settled: Netted in act 2026-107', 10000000, 'c0000000-0000-4000-8000-000000000107', 'RUB');
INSERT INTO public.audit_log VALUES (325, '2026-12-31 02:57:47.187+00', 'ops-17', true, NULL, 'api', 'sign-off-requested', 'sign-off', 'b8f58267-ca53-4c27-ab43-2deb82ba080f', NULL, 'd0000000-0000-4000-8000-000000000107', NULL, NULL, 'Settlement, 100000.00 RUB', NULL, 10000000, 'c0000000-0000-4000-8000-000000000107', 'RUB');
INSERT INTO public.audit_log VALUES (328, '2026-12-31 02:57:47.859+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'b3576927-e0f4-55d1-982f-e0941607892b', 'a1000000-0000-4000-8000-000000000108', 'd0000000-0000-4000-8000-000000000108', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000108', 'RUB');
INSERT INTO public.audit_log VALUES (329, '2026-12-31 02:57:48.971+00', 'ops-23', false, NULL, 'signal', 'correction-cancelled', 'correction', 'b3576927-e0f4-55d1-982f-e0941607892b', 'a1000000-0000-4000-8000-000000000108', 'd0000000-0000-4000-8000-000000000108', 'status', 'Planned', 'Cancelled', 'The task was settled', 10000000, 'c0000000-0000-4000-8000-000000000108', 'RUB');
INSERT INTO public.audit_log VALUES (330, '2026-12-31 02:57:48.971+00', 'ops-23', false, NULL, 'signal', 'task-resolved', 'task', '420a09ad-0d58-5dea-83be-0a6c241bd455', 'a1000000-0000-4000-8000-000000000108', 'd0000000-0000-4000-8000-000000000108', 'status', 'Open', 'Resolved', 'Settled: Netted in act 2026-108', 10000000, 'c0000000-0000-4000-8000-000000000108', 'RUB');
INSERT INTO public.audit_log VALUES (331, '2026-12-31 02:57:48.971+00', 'ops-23', false, NULL, 'signal', 'sign-off-requested', 'sign-off', '8b4d857a-5aa8-4398-9225-c31babd897b4', NULL, 'd0000000-0000-4000-8000-000000000108', NULL, NULL, 'Settlement, 100000.00 RUB', NULL, 10000000, 'c0000000-0000-4000-8000-000000000108', 'RUB');
INSERT INTO public.audit_log VALUES (333, '2026-12-31 02:57:50.925+00', 'ops-17', true, NULL, 'api', 'task-resolved', 'task', '5770d90c-2501-5f63-8eaa-e1962b86c5d4', 'a1000000-0000-4000-8000-000000000109', 'd0000000-0000-4000-8000-000000000109', 'status', 'Open', 'Resolved', 'Settled: Netted in act 2026-109', 10000000, 'c0000000-0000-4000-8000-000000000109', 'RUB');
INSERT INTO public.audit_log VALUES (334, '2026-12-31 02:57:50.925+00', 'ops-17', true, NULL, 'api', 'sign-off-requested', 'sign-off', 'e3be1540-feb5-4074-bc2d-5dc4ee995de2', NULL, 'd0000000-0000-4000-8000-000000000109', NULL, NULL, 'Settlement, 100000.00 RUB', NULL, 10000000, 'c0000000-0000-4000-8000-000000000109', 'RUB');
INSERT INTO public.audit_log VALUES (335, '2026-12-31 02:57:51.236+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '6434c4b3-4117-5db5-bc64-7f8b9d06b284', 'a1000000-0000-4000-8000-000000000110', 'd0000000-0000-4000-8000-000000000110', NULL, NULL, 'InApproval, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000110', 'RUB');
INSERT INTO public.audit_log VALUES (336, '2026-12-31 02:57:51.517+00', 'system:rewards', true, NULL, 'message', 'correction-approved', 'correction', '6434c4b3-4117-5db5-bc64-7f8b9d06b284', 'a1000000-0000-4000-8000-000000000110', 'd0000000-0000-4000-8000-000000000110', 'status', 'InApproval', 'Approved', 'By system:approval:DOC-110 in the approval service, message eede1df8-9a45-494b-b5bc-126f2c8bfe55', 10000000, 'c0000000-0000-4000-8000-000000000110', 'RUB');
INSERT INTO public.audit_log VALUES (337, '2026-12-31 02:57:51.517+00', 'system:rewards', true, NULL, 'message', 'debt-raised', 'debt', '1f08581f-2a97-5cfa-9de1-2e4b72788113', 'a1000000-0000-4000-8000-000000000110', 'd0000000-0000-4000-8000-000000000110', 'amount', NULL, '100000.00 RUB', 'correction 6434c4b3-4117-5db5-bc64-7f8b9d06b284', 10000000, 'c0000000-0000-4000-8000-000000000110', 'RUB');
INSERT INTO public.audit_log VALUES (338, '2026-12-31 02:57:51.517+00', 'system:rewards', true, NULL, 'message', 'sign-off-requested', 'sign-off', 'ff620714-f7ad-4d7e-97f0-82304db5133d', NULL, 'd0000000-0000-4000-8000-000000000110', NULL, NULL, 'Correction, 100000.00 RUB', NULL, 10000000, 'c0000000-0000-4000-8000-000000000110', 'RUB');
INSERT INTO public.audit_log VALUES (363, '2026-12-31 02:57:55.869+00', 'ops-17', true, NULL, 'api', 'payment-received', 'payment', '133b2468-f14f-5ba4-a614-9c19705fe007', NULL, 'd0000000-0000-4000-8000-000000000122', 'amount', NULL, '30000.00 RUB', 'Payment order 122', 3000000, 'c0000000-0000-4000-8000-000000000122', 'RUB');
INSERT INTO public.audit_log VALUES (364, '2026-12-31 02:57:55.869+00', 'ops-17', true, NULL, 'api', 'repayment-recorded', 'debt', 'c68e240c-3091-5ebf-aa98-631e4dfc368d', 'a1000000-0000-4000-8000-000000000122', 'd0000000-0000-4000-8000-000000000122', 'amount', NULL, '30000.00 RUB', 'Payment order 122', 3000000, 'c0000000-0000-4000-8000-000000000122', 'RUB');
INSERT INTO public.audit_log VALUES (365, '2026-12-31 02:57:56.067+00', 'ops-17', true, NULL, 'api', 'reversal-proposed', 'reversal', '1e7d3311-0f0e-5722-9715-e290d2c60025', '133b2468-f14f-5ba4-a614-9c19705fe007', NULL, NULL, NULL, 'Planned, 30000.00 RUB', 'Booked by mistake', 3000000, 'c0000000-0000-4000-8000-000000000122', 'RUB');
INSERT INTO public.audit_log VALUES (370, '2026-12-31 02:57:56.895+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', '304c0fdf-30a0-509c-8622-f0d971ef5e1b', 'a1000000-0000-4000-8000-000000000123', 'd0000000-0000-4000-8000-000000000123', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000123', 'RUB');
INSERT INTO public.audit_log VALUES (371, '2026-12-31 02:57:56.895+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', 'ffc472de-6a3c-5e29-a71c-8107c7778fba', 'a1000000-0000-4000-8000-000000000123', 'd0000000-0000-4000-8000-000000000123', 'amount', NULL, '100000.00 RUB', 'correction 304c0fdf-30a0-509c-8622-f0d971ef5e1b', 10000000, 'c0000000-0000-4000-8000-000000000123', 'RUB');
INSERT INTO public.audit_log VALUES (372, '2026-12-31 02:57:57.409+00', 'ops-17', true, NULL, 'api', 'reversal-proposed', 'reversal', '09cbba50-396b-547d-968e-54795c80b7a6', '304c0fdf-30a0-509c-8622-f0d971ef5e1b', 'd0000000-0000-4000-8000-000000000123', NULL, NULL, 'Planned, 100000.00 RUB', 'Booked by mistake', 10000000, 'c0000000-0000-4000-8000-000000000123', 'RUB');
INSERT INTO public.audit_log VALUES (373, '2026-12-31 02:57:57.773+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'b3da4c3b-1f30-5313-9f1b-be4813fba2ba', 'a1000000-0000-4000-8000-000000000124', 'd0000000-0000-4000-8000-000000000124', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000124', 'RUB');
INSERT INTO public.audit_log VALUES (374, '2026-12-31 02:57:58.053+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', 'b3da4c3b-1f30-5313-9f1b-be4813fba2ba', 'a1000000-0000-4000-8000-000000000124', 'd0000000-0000-4000-8000-000000000124', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000124', 'RUB');
INSERT INTO public.audit_log VALUES (375, '2026-12-31 02:57:58.053+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', '6f988947-f0b0-58e3-b976-0d7d4413d89b', 'a1000000-0000-4000-8000-000000000124', 'd0000000-0000-4000-8000-000000000124', 'amount', NULL, '100000.00 RUB', 'correction b3da4c3b-1f30-5313-9f1b-be4813fba2ba', 10000000, 'c0000000-0000-4000-8000-000000000124', 'RUB');
INSERT INTO public.audit_log VALUES (376, '2026-12-31 02:57:58.553+00', 'ops-17', true, NULL, 'api', 'reversal-proposed', 'reversal', '6a435b50-8fb9-5f3f-a6e8-8a4c8ed9b2f9', 'b3da4c3b-1f30-5313-9f1b-be4813fba2ba', 'd0000000-0000-4000-8000-000000000124', NULL, NULL, 'Planned, 100000.00 RUB', 'Booked by mistake', 10000000, 'c0000000-0000-4000-8000-000000000124', 'RUB');
INSERT INTO public.audit_log VALUES (377, '2026-12-31 02:57:58.679+00', 'fin-4', true, NULL, 'api', 'reversal-approved', 'reversal', '6a435b50-8fb9-5f3f-a6e8-8a4c8ed9b2f9', 'b3da4c3b-1f30-5313-9f1b-be4813fba2ba', 'd0000000-0000-4000-8000-000000000124', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000124', 'RUB');
INSERT INTO public.audit_log VALUES (378, '2026-12-31 02:57:58.679+00', 'fin-4', true, NULL, 'api', 'entry-reversed', 'reversal', '6a435b50-8fb9-5f3f-a6e8-8a4c8ed9b2f9', NULL, 'd0000000-0000-4000-8000-000000000124', 'amount', NULL, '100000.00 RUB', 'correction b3da4c3b-1f30-5313-9f1b-be4813fba2ba', 10000000, 'c0000000-0000-4000-8000-000000000001', 'RUB');
INSERT INTO public.audit_log VALUES (379, '2026-12-31 02:57:58.679+00', 'fin-4', true, NULL, 'api', 'entry-reversed', 'debt', '6f988947-f0b0-58e3-b976-0d7d4413d89b', 'a1000000-0000-4000-8000-000000000124', 'd0000000-0000-4000-8000-000000000124', 'amount', NULL, '100000.00 RUB', 'correction b3da4c3b-1f30-5313-9f1b-be4813fba2ba', 10000000, 'c0000000-0000-4000-8000-000000000124', 'RUB');
INSERT INTO public.audit_log VALUES (384, '2026-12-31 02:58:04.737+00', 'ops-23', false, NULL, 'signal', 'correction-proposed', 'correction', '2fd9b1fd-2eb5-5128-adac-7d5f52e6a3b0', 'a1000000-0000-4000-8000-000000000135', 'd0000000-0000-4000-8000-000000000135', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000135', 'RUB');
INSERT INTO public.audit_log VALUES (326, '2026-12-31 02:57:47.504+00', 'fin-4', true, NULL, 'api', 'sign-off-reopened', 'sign-off', 'b8f58267-ca53-4c27-ab43-2deb82ba080f', NULL, 'd0000000-0000-4000-8000-000000000107', NULL, NULL, 'Settlement, 100000.00 RUB', 'Checked against the act', 10000000, 'c0000000-0000-4000-8000-000000000107', 'RUB');
INSERT INTO public.audit_log VALUES (327, '2026-12-31 02:57:47.504+00', 'fin-4', true, NULL, 'api', 'task-reopened', 'task', '1ff55aa8-5881-5c4a-a329-781519accc16', 'a1000000-0000-4000-8000-000000000107', 'd0000000-0000-4000-8000-000000000107', 'status', 'Resolved', 'Open', 'cancel-forbidden-paid', 10000000, 'c0000000-0000-4000-8000-000000000107', 'RUB');
INSERT INTO public.audit_log VALUES (332, '2026-12-31 02:57:50.161+00', 'ops-23', false, NULL, 'signal', 'retry-requested', 'task', '5770d90c-2501-5f63-8eaa-e1962b86c5d4', 'a1000000-0000-4000-8000-000000000109', 'd0000000-0000-4000-8000-000000000109', 'request', NULL, '4f17af90-2a47-46fb-b417-539849361ccd', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (339, '2026-12-31 02:57:52.035+00', 'fin-4', true, NULL, 'api', 'sign-off-confirmed', 'sign-off', 'ff620714-f7ad-4d7e-97f0-82304db5133d', NULL, 'd0000000-0000-4000-8000-000000000110', NULL, NULL, 'Correction, 100000.00 RUB', 'Checked against the act', 10000000, 'c0000000-0000-4000-8000-000000000110', 'RUB');
INSERT INTO public.audit_log VALUES (340, '2026-12-31 02:57:52.104+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '673380a0-e6b1-5a9e-98a6-21489fc862ee', 'a1000000-0000-4000-8000-000000000111', 'd0000000-0000-4000-8000-000000000111', NULL, NULL, 'InApproval, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000111', 'RUB');
INSERT INTO public.audit_log VALUES (341, '2026-12-31 02:57:52.254+00', 'system:rewards', true, NULL, 'message', 'correction-approved', 'correction', '673380a0-e6b1-5a9e-98a6-21489fc862ee', 'a1000000-0000-4000-8000-000000000111', 'd0000000-0000-4000-8000-000000000111', 'status', 'InApproval', 'Approved', 'By system:approval:DOC-111 in the approval service, message aba8d9d0-16f2-4f6c-be41-df7fcb6515ae', 10000000, 'c0000000-0000-4000-8000-000000000111', 'RUB');
INSERT INTO public.audit_log VALUES (342, '2026-12-31 02:57:52.254+00', 'system:rewards', true, NULL, 'message', 'debt-raised', 'debt', '22e88c98-92e9-51fe-921e-212bee5b080b', 'a1000000-0000-4000-8000-000000000111', 'd0000000-0000-4000-8000-000000000111', 'amount', NULL, '100000.00 RUB', 'correction 673380a0-e6b1-5a9e-98a6-21489fc862ee', 10000000, 'c0000000-0000-4000-8000-000000000111', 'RUB');
INSERT INTO public.audit_log VALUES (343, '2026-12-31 02:57:52.254+00', 'system:rewards', true, NULL, 'message', 'sign-off-requested', 'sign-off', '9b94ee8e-22da-4037-9bd1-936c2d0e28ec', NULL, 'd0000000-0000-4000-8000-000000000111', NULL, NULL, 'Correction, 100000.00 RUB', NULL, 10000000, 'c0000000-0000-4000-8000-000000000111', 'RUB');
INSERT INTO public.audit_log VALUES (345, '2026-12-31 02:57:52.981+00', 'ops-17', true, NULL, 'api', 'task-resolved', 'task', 'dea5e687-07c0-5f17-963f-fc2c641dbd6a', 'a1000000-0000-4000-8000-000000000112', 'd0000000-0000-4000-8000-000000000112', 'status', 'Open', 'Resolved', 'Settled: Netted in act 2026-112', 10000000, 'c0000000-0000-4000-8000-000000000112', 'RUB');
INSERT INTO public.audit_log VALUES (346, '2026-12-31 02:57:52.981+00', 'ops-17', true, NULL, 'api', 'sign-off-requested', 'sign-off', 'e490d9df-91af-46ea-9648-e757f0bdb504', NULL, 'd0000000-0000-4000-8000-000000000112', NULL, NULL, 'Settlement, 100000.00 RUB', NULL, 10000000, 'c0000000-0000-4000-8000-000000000112', 'RUB');
INSERT INTO public.audit_log VALUES (355, '2026-12-31 02:57:54.043+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', 'ab9dbf9a-7849-5d70-9bac-d81916008da4', 'a1000000-0000-4000-8000-000000000121', 'd0000000-0000-4000-8000-000000000121', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000121', 'RUB');
INSERT INTO public.audit_log VALUES (356, '2026-12-31 02:57:54.043+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', '0bba47b9-f344-5ea3-baa3-61a77fc53dfb', 'a1000000-0000-4000-8000-000000000121', 'd0000000-0000-4000-8000-000000000121', 'amount', NULL, '100000.00 RUB', 'correction ab9dbf9a-7849-5d70-9bac-d81916008da4', 10000000, 'c0000000-0000-4000-8000-000000000121', 'RUB');
INSERT INTO public.audit_log VALUES (357, '2026-12-31 02:57:54.641+00', 'ops-17', true, NULL, 'api', 'payment-received', 'payment', '82cfabc4-8921-5db7-ad11-9faaa967aa15', NULL, 'd0000000-0000-4000-8000-000000000121', 'amount', NULL, '30000.00 RUB', 'Payment order 121', 3000000, 'c0000000-0000-4000-8000-000000000121', 'RUB');
INSERT INTO public.audit_log VALUES (358, '2026-12-31 02:57:54.641+00', 'ops-17', true, NULL, 'api', 'repayment-recorded', 'debt', '0bba47b9-f344-5ea3-baa3-61a77fc53dfb', 'a1000000-0000-4000-8000-000000000121', 'd0000000-0000-4000-8000-000000000121', 'amount', NULL, '30000.00 RUB', 'Payment order 121', 3000000, 'c0000000-0000-4000-8000-000000000121', 'RUB');
INSERT INTO public.audit_log VALUES (359, '2026-12-31 02:57:54.941+00', 'ops-17', true, NULL, 'api', 'reversal-proposed', 'reversal', '7fc77545-8807-5397-ab91-46cadd02deb7', '82cfabc4-8921-5db7-ad11-9faaa967aa15', NULL, NULL, NULL, 'Planned, 30000.00 RUB', 'Booked by mistake', 3000000, 'c0000000-0000-4000-8000-000000000121', 'RUB');
INSERT INTO public.audit_log VALUES (360, '2026-12-31 02:57:55.253+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'e460b361-2682-58be-8ffc-3e8ef015b3f5', 'a1000000-0000-4000-8000-000000000122', 'd0000000-0000-4000-8000-000000000122', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000122', 'RUB');
INSERT INTO public.audit_log VALUES (361, '2026-12-31 02:57:55.355+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', 'e460b361-2682-58be-8ffc-3e8ef015b3f5', 'a1000000-0000-4000-8000-000000000122', 'd0000000-0000-4000-8000-000000000122', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000122', 'RUB');
INSERT INTO public.audit_log VALUES (362, '2026-12-31 02:57:55.355+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', 'c68e240c-3091-5ebf-aa98-631e4dfc368d', 'a1000000-0000-4000-8000-000000000122', 'd0000000-0000-4000-8000-000000000122', 'amount', NULL, '100000.00 RUB', 'correction e460b361-2682-58be-8ffc-3e8ef015b3f5', 10000000, 'c0000000-0000-4000-8000-000000000122', 'RUB');
INSERT INTO public.audit_log VALUES (366, '2026-12-31 02:57:56.298+00', 'fin-4', true, NULL, 'api', 'reversal-approved', 'reversal', '1e7d3311-0f0e-5722-9715-e290d2c60025', '133b2468-f14f-5ba4-a614-9c19705fe007', NULL, 'status', 'Planned', 'Approved', NULL, 3000000, 'c0000000-0000-4000-8000-000000000122', 'RUB');
INSERT INTO public.audit_log VALUES (367, '2026-12-31 02:57:56.298+00', 'fin-4', true, NULL, 'api', 'entry-reversed', 'debt', 'c68e240c-3091-5ebf-aa98-631e4dfc368d', 'a1000000-0000-4000-8000-000000000122', 'd0000000-0000-4000-8000-000000000122', 'amount', NULL, '30000.00 RUB', 'Payment order 122', 3000000, 'c0000000-0000-4000-8000-000000000122', 'RUB');
INSERT INTO public.audit_log VALUES (368, '2026-12-31 02:57:56.298+00', 'fin-4', true, NULL, 'api', 'entry-reversed', 'reversal', '1e7d3311-0f0e-5722-9715-e290d2c60025', NULL, 'd0000000-0000-4000-8000-000000000122', 'amount', NULL, '30000.00 RUB', 'Payment order 122', 3000000, 'c0000000-0000-4000-8000-000000000122', 'RUB');
INSERT INTO public.audit_log VALUES (369, '2026-12-31 02:57:56.705+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '304c0fdf-30a0-509c-8622-f0d971ef5e1b', 'a1000000-0000-4000-8000-000000000123', 'd0000000-0000-4000-8000-000000000123', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000123', 'RUB');
INSERT INTO public.audit_log VALUES (380, '2026-12-31 02:57:59.057+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '2ad56cd2-2992-5458-8286-3bfc64ee13eb', 'a1000000-0000-4000-8000-000000000131', 'd0000000-0000-4000-8000-000000000131', NULL, NULL, 'Planned, 25000.00 RUB', 'DealCancelled: A quarter, as agreed', 2500000, 'c0000000-0000-4000-8000-000000000131', 'RUB');
INSERT INTO public.audit_log VALUES (381, '2026-12-31 02:57:59.989+00', 'ops-23', false, NULL, 'signal', 'correction-proposed', 'correction', '8d639abc-5e6f-5a6a-ad3a-7800c4bb590a', 'a1000000-0000-4000-8000-000000000132', 'd0000000-0000-4000-8000-000000000132', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000132', 'RUB');
INSERT INTO public.audit_log VALUES (382, '2026-12-31 02:58:00.481+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '3faf548a-11fa-5da4-982a-ea05d2ddec2b', 'a1000000-0000-4000-8000-000000000133', 'd0000000-0000-4000-8000-000000000133', NULL, NULL, 'InApproval, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000133', 'RUB');
INSERT INTO public.audit_log VALUES (383, '2026-12-31 02:58:01.573+00', 'ops-23', false, NULL, 'signal', 'correction-proposed', 'correction', '1c0b5497-30c5-5319-8ef4-32177d9940bc', 'a1000000-0000-4000-8000-000000000134', 'd0000000-0000-4000-8000-000000000134', NULL, NULL, 'InApproval, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000134', 'RUB');
INSERT INTO public.audit_log VALUES (385, '2026-12-31 02:58:05.299+00', 'ops-17', true, NULL, 'api', 'correction-adopted', 'correction', '2fd9b1fd-2eb5-5128-adac-7d5f52e6a3b0', 'a1000000-0000-4000-8000-000000000135', 'd0000000-0000-4000-8000-000000000135', 'proposedBy', NULL, 'ops-17', NULL, 10000000, 'c0000000-0000-4000-8000-000000000135', 'RUB');
INSERT INTO public.audit_log VALUES (386, '2026-12-31 02:58:05.725+00', 'ops-17', true, NULL, 'api', 'waiver-proposed', 'waiver', '6db7fdce-ae85-5bc1-bde3-972b0ef705f0', 'a1000000-0000-4000-8000-000000000136', 'd0000000-0000-4000-8000-000000000136', NULL, NULL, 'Planned, 100000.00 RUB', 'The agency keeps it', 10000000, 'c0000000-0000-4000-8000-000000000136', 'RUB');
INSERT INTO public.audit_log VALUES (387, '2026-12-31 02:58:06.602+00', 'ops-17', true, NULL, 'api', 'waiver-proposed', 'waiver', 'c75839a4-aba2-5dc8-bab9-ed3f562361db', 'a1000000-0000-4000-8000-000000000137', 'd0000000-0000-4000-8000-000000000137', NULL, NULL, 'Planned, 100000.00 RUB', 'The agency keeps it', 10000000, 'c0000000-0000-4000-8000-000000000137', 'RUB');
INSERT INTO public.audit_log VALUES (388, '2026-12-31 02:58:06.81+00', 'fin-4', true, NULL, 'api', 'waiver-approved', 'waiver', 'c75839a4-aba2-5dc8-bab9-ed3f562361db', 'a1000000-0000-4000-8000-000000000137', 'd0000000-0000-4000-8000-000000000137', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000137', 'RUB');
INSERT INTO public.audit_log VALUES (389, '2026-12-31 02:58:06.81+00', 'fin-4', true, NULL, 'api', 'task-resolved', 'task', '08828cb4-597b-5c57-a0c0-dc14c3fbb435', 'a1000000-0000-4000-8000-000000000137', 'd0000000-0000-4000-8000-000000000137', 'status', 'Open', 'Resolved', 'Waived', 10000000, 'c0000000-0000-4000-8000-000000000137', 'RUB');
INSERT INTO public.audit_log VALUES (390, '2026-12-31 02:58:07.099+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'eade500f-729a-5a07-8a4e-eda971c90830', 'a1000000-0000-4000-8000-000000000138', 'd0000000-0000-4000-8000-000000000138', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000138', 'RUB');
INSERT INTO public.audit_log VALUES (391, '2026-12-31 02:58:07.299+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', 'eade500f-729a-5a07-8a4e-eda971c90830', 'a1000000-0000-4000-8000-000000000138', 'd0000000-0000-4000-8000-000000000138', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000138', 'RUB');
INSERT INTO public.audit_log VALUES (392, '2026-12-31 02:58:07.299+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', 'bf0a150f-8f5a-5c8f-83a3-a77ed76db9c7', 'a1000000-0000-4000-8000-000000000138', 'd0000000-0000-4000-8000-000000000138', 'amount', NULL, '100000.00 RUB', 'correction eade500f-729a-5a07-8a4e-eda971c90830', 10000000, 'c0000000-0000-4000-8000-000000000138', 'RUB');
INSERT INTO public.audit_log VALUES (393, '2026-12-31 02:58:07.765+00', 'ops-17', true, NULL, 'api', 'write-off-proposed', 'write-off', '0afd8735-851d-5f25-8efa-3052ada99798', 'a1000000-0000-4000-8000-000000000138', 'd0000000-0000-4000-8000-000000000138', NULL, NULL, 'Planned, 10000.00 RUB', 'It will not come back', 1000000, 'c0000000-0000-4000-8000-000000000138', 'RUB');
INSERT INTO public.audit_log VALUES (394, '2026-12-31 02:58:08.157+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '15d8a035-1147-571c-871e-2b0406610ffb', 'a1000000-0000-4000-8000-000000000139', 'd0000000-0000-4000-8000-000000000139', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000139', 'RUB');
INSERT INTO public.audit_log VALUES (395, '2026-12-31 02:58:08.405+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', '15d8a035-1147-571c-871e-2b0406610ffb', 'a1000000-0000-4000-8000-000000000139', 'd0000000-0000-4000-8000-000000000139', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000139', 'RUB');
INSERT INTO public.audit_log VALUES (396, '2026-12-31 02:58:08.405+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', 'c7e7f844-00d8-5279-a9b9-e58c29432071', 'a1000000-0000-4000-8000-000000000139', 'd0000000-0000-4000-8000-000000000139', 'amount', NULL, '100000.00 RUB', 'correction 15d8a035-1147-571c-871e-2b0406610ffb', 10000000, 'c0000000-0000-4000-8000-000000000139', 'RUB');
INSERT INTO public.audit_log VALUES (397, '2026-12-31 02:58:08.881+00', 'ops-17', true, NULL, 'api', 'write-off-proposed', 'write-off', '4791f288-900e-5ab9-82e5-0f3793aa6445', 'a1000000-0000-4000-8000-000000000139', 'd0000000-0000-4000-8000-000000000139', NULL, NULL, 'Planned, 10000.00 RUB', 'It will not come back', 1000000, 'c0000000-0000-4000-8000-000000000139', 'RUB');
INSERT INTO public.audit_log VALUES (398, '2026-12-31 02:58:09.051+00', 'fin-4', true, NULL, 'api', 'write-off-approved', 'write-off', '4791f288-900e-5ab9-82e5-0f3793aa6445', 'a1000000-0000-4000-8000-000000000139', 'd0000000-0000-4000-8000-000000000139', 'status', 'Planned', 'Approved', NULL, 1000000, 'c0000000-0000-4000-8000-000000000139', 'RUB');
INSERT INTO public.audit_log VALUES (399, '2026-12-31 02:58:09.051+00', 'fin-4', true, NULL, 'api', 'debt-written-off', 'debt', 'c7e7f844-00d8-5279-a9b9-e58c29432071', 'a1000000-0000-4000-8000-000000000139', 'd0000000-0000-4000-8000-000000000139', 'amount', NULL, '10000.00 RUB', 'write-off 4791f288-900e-5ab9-82e5-0f3793aa6445', 1000000, 'c0000000-0000-4000-8000-000000000139', 'RUB');
INSERT INTO public.audit_log VALUES (400, '2026-12-31 02:58:09.343+00', 'ops-17', true, NULL, 'api', 'debt-disputed', 'debt', 'c7e7f844-00d8-5279-a9b9-e58c29432071', 'a1000000-0000-4000-8000-000000000139', 'd0000000-0000-4000-8000-000000000139', 'amount', NULL, '90000.00 RUB', 'The agency contests it', 9000000, 'c0000000-0000-4000-8000-000000000139', 'RUB');
INSERT INTO public.audit_log VALUES (401, '2026-12-31 02:58:09.616+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'cb65645a-26df-5163-8af0-59bfca40af95', 'a1000000-0000-4000-8000-000000000140', 'd0000000-0000-4000-8000-000000000140', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000140', 'RUB');
INSERT INTO public.audit_log VALUES (402, '2026-12-31 02:58:09.795+00', 'fin-4', true, NULL, 'api', 'correction-rejected', 'correction', 'cb65645a-26df-5163-8af0-59bfca40af95', 'a1000000-0000-4000-8000-000000000140', 'd0000000-0000-4000-8000-000000000140', 'status', 'Planned', 'Rejected', 'Too much', 10000000, 'c0000000-0000-4000-8000-000000000140', 'RUB');
INSERT INTO public.audit_log VALUES (403, '2026-12-31 02:58:10.107+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'b0bff6c6-6908-563f-a49b-2d89c6e2cde5', 'a1000000-0000-4000-8000-000000000140', 'd0000000-0000-4000-8000-000000000140', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000140', 'RUB');
INSERT INTO public.audit_log VALUES (404, '2026-12-31 02:58:10.253+00', 'ops-17', true, NULL, 'api', 'correction-cancelled', 'correction', 'b0bff6c6-6908-563f-a49b-2d89c6e2cde5', 'a1000000-0000-4000-8000-000000000140', 'd0000000-0000-4000-8000-000000000140', 'status', 'Planned', 'Cancelled', NULL, 10000000, 'c0000000-0000-4000-8000-000000000140', 'RUB');
INSERT INTO public.audit_log VALUES (405, '2026-12-31 02:58:10.634+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '914003cb-0905-58ec-b386-443fc9a90dea', 'a1000000-0000-4000-8000-000000000142', 'd0000000-0000-4000-8000-000000000142', NULL, NULL, 'InApproval, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000142', 'RUB');
INSERT INTO public.audit_log VALUES (406, '2026-12-31 02:58:10.955+00', 'system:rewards', true, NULL, 'message', 'approval-refused', 'correction', '914003cb-0905-58ec-b386-443fc9a90dea', 'a1000000-0000-4000-8000-000000000142', 'd0000000-0000-4000-8000-000000000142', NULL, NULL, 'refused-other-amount', 'By fin-9 in the approval service, message 0d0f19e6-b63c-4670-97ff-544375d65e11', 10000000, 'c0000000-0000-4000-8000-000000000142', 'RUB');
INSERT INTO public.audit_log VALUES (407, '2026-12-31 02:58:11.101+00', 'system:rewards', true, NULL, 'message', 'correction-approved', 'correction', '914003cb-0905-58ec-b386-443fc9a90dea', 'a1000000-0000-4000-8000-000000000142', 'd0000000-0000-4000-8000-000000000142', 'status', 'InApproval', 'Approved', 'By fin-9 in the approval service, message 8f66a55c-8ce8-4561-9c4e-1be5eee0ef06', 10000000, 'c0000000-0000-4000-8000-000000000142', 'RUB');
INSERT INTO public.audit_log VALUES (408, '2026-12-31 02:58:11.101+00', 'system:rewards', true, NULL, 'message', 'debt-raised', 'debt', 'c3ce23d8-5b8d-58c9-afa2-ac349873db3d', 'a1000000-0000-4000-8000-000000000142', 'd0000000-0000-4000-8000-000000000142', 'amount', NULL, '100000.00 RUB', 'correction 914003cb-0905-58ec-b386-443fc9a90dea', 10000000, 'c0000000-0000-4000-8000-000000000142', 'RUB');
INSERT INTO public.audit_log VALUES (409, '2026-12-31 02:58:11.494+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'c35cd784-ec8e-5e58-9901-770b8edfe287', 'a1000000-0000-4000-8000-000000000143', 'd0000000-0000-4000-8000-000000000143', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000143', 'RUB');
INSERT INTO public.audit_log VALUES (410, '2026-12-31 02:58:11.667+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', 'c35cd784-ec8e-5e58-9901-770b8edfe287', 'a1000000-0000-4000-8000-000000000143', 'd0000000-0000-4000-8000-000000000143', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000143', 'RUB');
INSERT INTO public.audit_log VALUES (411, '2026-12-31 02:58:11.667+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', '4fd78923-a9cb-5fd4-b3b3-75b79c55eb65', 'a1000000-0000-4000-8000-000000000143', 'd0000000-0000-4000-8000-000000000143', 'amount', NULL, '100000.00 RUB', 'correction c35cd784-ec8e-5e58-9901-770b8edfe287', 10000000, 'c0000000-0000-4000-8000-000000000143', 'RUB');
INSERT INTO public.audit_log VALUES (412, '2026-12-31 02:58:12.101+00', 'ops-17', true, NULL, 'api', 'payment-received', 'payment', 'ea2d9090-2773-552e-af69-25cdbdb6f16e', NULL, 'd0000000-0000-4000-8000-000000000143', 'amount', NULL, '120000.00 RUB', 'Payment order 143', 12000000, 'c0000000-0000-4000-8000-000000000143', 'RUB');
INSERT INTO public.audit_log VALUES (413, '2026-12-31 02:58:12.101+00', 'ops-17', true, NULL, 'api', 'repayment-recorded', 'debt', '4fd78923-a9cb-5fd4-b3b3-75b79c55eb65', 'a1000000-0000-4000-8000-000000000143', 'd0000000-0000-4000-8000-000000000143', 'amount', NULL, '100000.00 RUB', 'Payment order 143', 10000000, 'c0000000-0000-4000-8000-000000000143', 'RUB');
INSERT INTO public.audit_log VALUES (414, '2026-12-31 02:58:12.101+00', 'ops-17', true, NULL, 'api', 'task-resolved', 'task', 'a9dfef4a-7925-5f39-82a4-cf7db1af7e4a', 'a1000000-0000-4000-8000-000000000143', 'd0000000-0000-4000-8000-000000000143', 'status', 'Open', 'Resolved', 'Corrected', 10000000, 'c0000000-0000-4000-8000-000000000143', 'RUB');
INSERT INTO public.audit_log VALUES (415, '2026-12-31 02:58:12.266+00', 'ops-17', true, NULL, 'api', 'refund-recorded', 'refund', '2c3849b8-ac05-5f82-a694-a6403f69b096', NULL, NULL, 'amount', NULL, '5000.00 RUB', 'Refund Credit 143', 500000, 'c0000000-0000-4000-8000-000000000143', 'RUB');
INSERT INTO public.audit_log VALUES (416, '2026-12-31 02:58:12.413+00', 'ops-17', true, NULL, 'api', 'reversal-proposed', 'reversal', '26cf6489-c69c-5f5e-acd4-5ef12f79bea8', '2c3849b8-ac05-5f82-a694-a6403f69b096', NULL, NULL, NULL, 'Planned, 5000.00 RUB', 'Booked by mistake', 500000, 'c0000000-0000-4000-8000-000000000143', 'RUB');
INSERT INTO public.audit_log VALUES (417, '2026-12-31 02:58:12.542+00', 'ops-17', true, NULL, 'api', 'refund-recorded', 'refund', '34d26b45-d0ce-54f9-b626-efd504b0187e', NULL, NULL, 'amount', NULL, '50000.00 RUB', 'Refund DueBack 143', 5000000, 'c0000000-0000-4000-8000-000000000001', 'RUB');
INSERT INTO public.audit_log VALUES (418, '2026-12-31 02:58:12.702+00', 'ops-17', true, NULL, 'api', 'waiver-proposed', 'waiver', 'ddb1237e-1934-5dc1-a021-77a01371283e', 'a1000000-0000-4000-8000-000000000144', 'd0000000-0000-4000-8000-000000000144', NULL, NULL, 'Planned, 100000.00 RUB', 'The agency keeps it', 10000000, 'c0000000-0000-4000-8000-000000000144', 'RUB');
INSERT INTO public.audit_log VALUES (419, '2026-12-31 02:58:12.893+00', 'fin-4', true, NULL, 'api', 'waiver-approved', 'waiver', 'ddb1237e-1934-5dc1-a021-77a01371283e', 'a1000000-0000-4000-8000-000000000144', 'd0000000-0000-4000-8000-000000000144', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000144', 'RUB');
INSERT INTO public.audit_log VALUES (420, '2026-12-31 02:58:12.893+00', 'fin-4', true, NULL, 'api', 'task-resolved', 'task', '58aba365-2747-513c-8ecb-aa5b23c34f2b', 'a1000000-0000-4000-8000-000000000144', 'd0000000-0000-4000-8000-000000000144', 'status', 'Open', 'Resolved', 'Waived', 10000000, 'c0000000-0000-4000-8000-000000000144', 'RUB');
INSERT INTO public.audit_log VALUES (421, '2026-12-31 02:58:13.085+00', 'ops-17', true, NULL, 'api', 'released-from-payout-order', 'line', 'b1000000-0000-4000-8000-000000000144', 'a1000000-0000-4000-8000-000000000144', 'd0000000-0000-4000-8000-000000000144', 'payoutOrder', 'f1000000-0000-4000-8000-000000000144', NULL, NULL, 10000000, 'c0000000-0000-4000-8000-000000000144', 'RUB');
INSERT INTO public.audit_log VALUES (422, '2026-12-31 02:58:13.51+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '9cf7f015-aaf9-549a-aca8-9809594c10c7', 'a1000000-0000-4000-8000-000000000151', 'd0000000-0000-4000-8000-000000000151', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000151', 'RUB');
INSERT INTO public.audit_log VALUES (423, '2026-12-31 02:58:13.602+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', '9cf7f015-aaf9-549a-aca8-9809594c10c7', 'a1000000-0000-4000-8000-000000000151', 'd0000000-0000-4000-8000-000000000151', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000151', 'RUB');
INSERT INTO public.audit_log VALUES (424, '2026-12-31 02:58:13.602+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', 'ce318ff3-3c19-5d44-9ed6-864a613e1512', 'a1000000-0000-4000-8000-000000000151', 'd0000000-0000-4000-8000-000000000151', 'amount', NULL, '100000.00 RUB', 'correction 9cf7f015-aaf9-549a-aca8-9809594c10c7', 10000000, 'c0000000-0000-4000-8000-000000000151', 'RUB');
INSERT INTO public.audit_log VALUES (425, '2026-12-31 02:58:13.978+00', 'ops-17', true, NULL, 'api', 'plan-agreed', 'debt', 'ce318ff3-3c19-5d44-9ed6-864a613e1512', 'a1000000-0000-4000-8000-000000000151', 'd0000000-0000-4000-8000-000000000151', 'amount', NULL, '100000.00 RUB', 'plan a2a4a421-e408-441c-91c0-679ea6716e84', 10000000, 'c0000000-0000-4000-8000-000000000151', 'RUB');
INSERT INTO public.audit_log VALUES (429, '2026-12-31 02:58:14.864+00', 'ops-17', true, NULL, 'api', 'plan-agreed', 'debt', 'f75d63ee-61cd-53f3-b49c-db51f3e2af3f', 'a1000000-0000-4000-8000-000000000152', 'd0000000-0000-4000-8000-000000000152', 'amount', NULL, '100000.00 RUB', 'plan 061a2ff1-9df6-4feb-976b-dd85bcb6b8b3', 10000000, 'c0000000-0000-4000-8000-000000000152', 'RUB');
INSERT INTO public.audit_log VALUES (434, '2026-12-31 02:58:16.088+00', 'ops-17', true, NULL, 'api', 'order-netted', 'payout-order', 'f0000000-0000-4000-8000-000000000164', NULL, NULL, 'maxPercent', NULL, '100', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (435, '2026-12-31 02:58:16.088+00', 'ops-17', true, NULL, 'api', 'item-netted', 'line', 'b1000000-0000-4000-8000-000000000164', 'a1000000-0000-4000-8000-000000000164', 'd0000000-0000-4000-8000-000000000164', 'withheld', '0.00 RUB', '40000.00 RUB', 'payout order f0000000-0000-4000-8000-000000000164', 10000000, 'c0000000-0000-4000-8000-000000000161', 'RUB');
INSERT INTO public.audit_log VALUES (436, '2026-12-31 02:58:16.257+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '6f152ea2-9705-5ae3-b5b9-3eebd27fe644', 'a1000000-0000-4000-8000-000000000162', 'd0000000-0000-4000-8000-000000000162', NULL, NULL, 'Planned, 40000.00 RUB', 'DealCancelled', 4000000, 'c0000000-0000-4000-8000-000000000162', 'RUB');
INSERT INTO public.audit_log VALUES (437, '2026-12-31 02:58:16.378+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', '6f152ea2-9705-5ae3-b5b9-3eebd27fe644', 'a1000000-0000-4000-8000-000000000162', 'd0000000-0000-4000-8000-000000000162', 'status', 'Planned', 'Approved', NULL, 4000000, 'c0000000-0000-4000-8000-000000000162', 'RUB');
INSERT INTO public.audit_log VALUES (438, '2026-12-31 02:58:16.378+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', 'c0302a04-e7b0-5d88-9e79-e09a8233fd85', 'a1000000-0000-4000-8000-000000000162', 'd0000000-0000-4000-8000-000000000162', 'amount', NULL, '40000.00 RUB', 'correction 6f152ea2-9705-5ae3-b5b9-3eebd27fe644', 4000000, 'c0000000-0000-4000-8000-000000000162', 'RUB');
INSERT INTO public.audit_log VALUES (442, '2026-12-31 02:58:17.153+00', 'ops-17', true, NULL, 'api', 'order-paid', 'payout-order', 'f0000000-0000-4000-8000-000000000165', NULL, NULL, 'status', 'Open', 'Paid', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (443, '2026-12-31 02:58:17.153+00', 'ops-17', true, NULL, 'api', 'paid-out', 'line', 'b1000000-0000-4000-8000-000000000165', 'a1000000-0000-4000-8000-000000000165', 'd0000000-0000-4000-8000-000000000165', 'amount', NULL, '100000.00 RUB', 'payout order f0000000-0000-4000-8000-000000000165', 10000000, 'c0000000-0000-4000-8000-000000000162', 'RUB');
INSERT INTO public.audit_log VALUES (444, '2026-12-31 02:58:17.153+00', 'ops-17', true, NULL, 'api', 'accrual-paid', 'commission', 'a1000000-0000-4000-8000-000000000165', NULL, 'd0000000-0000-4000-8000-000000000165', 'status', 'MoneyReceived', 'Paid', 'payout order f0000000-0000-4000-8000-000000000165', 10000000, 'c0000000-0000-4000-8000-000000000162', 'RUB');
INSERT INTO public.audit_log VALUES (445, '2026-12-31 02:58:17.153+00', 'ops-17', true, NULL, 'api', 'debt-withheld', 'debt', 'c0302a04-e7b0-5d88-9e79-e09a8233fd85', 'a1000000-0000-4000-8000-000000000162', 'd0000000-0000-4000-8000-000000000162', 'amount', NULL, '40000.00 RUB', 'payout order f0000000-0000-4000-8000-000000000165', 4000000, 'c0000000-0000-4000-8000-000000000162', 'RUB');
INSERT INTO public.audit_log VALUES (446, '2026-12-31 02:58:17.526+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'f3bbc0a1-b256-5689-bb7e-6bcee9d0bfc6', 'a1000000-0000-4000-8000-000000000163', 'd0000000-0000-4000-8000-000000000163', NULL, NULL, 'Planned, 40000.00 RUB', 'DealCancelled', 4000000, 'c0000000-0000-4000-8000-000000000163', 'RUB');
INSERT INTO public.audit_log VALUES (447, '2026-12-31 02:58:17.645+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', 'f3bbc0a1-b256-5689-bb7e-6bcee9d0bfc6', 'a1000000-0000-4000-8000-000000000163', 'd0000000-0000-4000-8000-000000000163', 'status', 'Planned', 'Approved', NULL, 4000000, 'c0000000-0000-4000-8000-000000000163', 'RUB');
INSERT INTO public.audit_log VALUES (448, '2026-12-31 02:58:17.645+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', 'a336f580-5a58-5152-9272-a8fb2cf9ce0c', 'a1000000-0000-4000-8000-000000000163', 'd0000000-0000-4000-8000-000000000163', 'amount', NULL, '40000.00 RUB', 'correction f3bbc0a1-b256-5689-bb7e-6bcee9d0bfc6', 4000000, 'c0000000-0000-4000-8000-000000000163', 'RUB');
INSERT INTO public.audit_log VALUES (449, '2026-12-31 02:58:18.083+00', 'ops-17', true, NULL, 'api', 'put-into-payout-order', 'line', 'b1000000-0000-4000-8000-000000000166', 'a1000000-0000-4000-8000-000000000166', 'd0000000-0000-4000-8000-000000000166', 'payoutOrder', NULL, 'f0000000-0000-4000-8000-000000000166', NULL, 10000000, 'c0000000-0000-4000-8000-000000000163', 'RUB');
INSERT INTO public.audit_log VALUES (450, '2026-12-31 02:58:18.286+00', 'ops-17', true, NULL, 'api', 'order-netted', 'payout-order', 'f0000000-0000-4000-8000-000000000166', NULL, NULL, 'maxPercent', NULL, '100', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (451, '2026-12-31 02:58:18.286+00', 'ops-17', true, NULL, 'api', 'item-netted', 'line', 'b1000000-0000-4000-8000-000000000166', 'a1000000-0000-4000-8000-000000000166', 'd0000000-0000-4000-8000-000000000166', 'withheld', '0.00 RUB', '40000.00 RUB', 'payout order f0000000-0000-4000-8000-000000000166', 10000000, 'c0000000-0000-4000-8000-000000000163', 'RUB');
INSERT INTO public.audit_log VALUES (452, '2026-12-31 02:58:18.373+00', 'ops-17', true, NULL, 'api', 'order-sent', 'payout-order', 'f0000000-0000-4000-8000-000000000166', NULL, NULL, 'status', 'Open', 'Sent', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (453, '2026-12-31 02:58:18.373+00', 'ops-17', true, NULL, 'api', 'sent-to-bank', 'line', 'b1000000-0000-4000-8000-000000000166', 'a1000000-0000-4000-8000-000000000166', 'd0000000-0000-4000-8000-000000000166', 'amount', NULL, '100000.00 RUB', 'payout order f0000000-0000-4000-8000-000000000166', 10000000, 'c0000000-0000-4000-8000-000000000163', 'RUB');
INSERT INTO public.audit_log VALUES (454, '2026-12-31 02:58:18.453+00', 'ops-17', true, NULL, 'api', 'put-into-receipt', 'commission', 'a1000000-0000-4000-8000-000000000167', NULL, 'd0000000-0000-4000-8000-000000000167', 'receipt', NULL, 'f3000000-0000-4000-8000-000000000167', NULL, 10000000, 'c0000000-0000-4000-8000-000000000167', 'RUB');
INSERT INTO public.audit_log VALUES (455, '2026-12-31 02:58:18.583+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'd922b9b2-79fb-52b6-be24-f52082536fb5', 'a1000000-0000-4000-8000-000000000171', 'd0000000-0000-4000-8000-000000000171', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000171', 'RUB');
INSERT INTO public.audit_log VALUES (456, '2026-12-31 02:58:18.698+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', 'd922b9b2-79fb-52b6-be24-f52082536fb5', 'a1000000-0000-4000-8000-000000000171', 'd0000000-0000-4000-8000-000000000171', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000171', 'RUB');
INSERT INTO public.audit_log VALUES (457, '2026-12-31 02:58:18.698+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', '06da0813-1938-58e3-9a81-12fc0ed23ba9', 'a1000000-0000-4000-8000-000000000171', 'd0000000-0000-4000-8000-000000000171', 'amount', NULL, '100000.00 RUB', 'correction d922b9b2-79fb-52b6-be24-f52082536fb5', 10000000, 'c0000000-0000-4000-8000-000000000171', 'RUB');
INSERT INTO public.audit_log VALUES (458, '2026-12-31 02:58:19.271+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '7d9465e4-7f42-5dc2-b88c-0f4320985c7a', 'a1000000-0000-4000-8000-000000000172', 'd0000000-0000-4000-8000-000000000172', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000172', 'RUB');
INSERT INTO public.audit_log VALUES (459, '2026-12-31 02:58:19.497+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', '7d9465e4-7f42-5dc2-b88c-0f4320985c7a', 'a1000000-0000-4000-8000-000000000172', 'd0000000-0000-4000-8000-000000000172', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000172', 'RUB');
INSERT INTO public.audit_log VALUES (460, '2026-12-31 02:58:19.497+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', '27846420-1701-54f6-93a7-ec5cdf8687ec', 'a1000000-0000-4000-8000-000000000172', 'd0000000-0000-4000-8000-000000000172', 'amount', NULL, '100000.00 RUB', 'correction 7d9465e4-7f42-5dc2-b88c-0f4320985c7a', 10000000, 'c0000000-0000-4000-8000-000000000172', 'RUB');
INSERT INTO public.audit_log VALUES (461, '2026-12-31 02:58:19.99+00', 'ops-17', true, NULL, 'api', 'statement-imported', 'statement', '7f7a274f-5ae4-43df-b878-f055bec96f86', NULL, NULL, NULL, NULL, '4 of 4 incoming documents added', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (462, '2026-12-31 02:58:20.048+00', 'system:rewards', true, NULL, 'import', 'bank-line-matched', 'bank-line', '56c210a6-039b-56fe-b3c0-7b8b69150192', NULL, NULL, 'status', 'Waiting', 'Matched', 'By code', 1500000, 'c0000000-0000-4000-8000-000000000171', 'RUB');
INSERT INTO public.audit_log VALUES (463, '2026-12-31 02:58:20.048+00', 'system:rewards', true, NULL, 'import', 'payment-received', 'payment', 'eb685065-8b6c-5d57-b851-7a765782bb9e', NULL, 'd0000000-0000-4000-8000-000000000171', 'amount', NULL, '15000.00 RUB', '№ 41', 1500000, 'c0000000-0000-4000-8000-000000000171', 'RUB');
INSERT INTO public.audit_log VALUES (464, '2026-12-31 02:58:20.048+00', 'system:rewards', true, NULL, 'import', 'repayment-recorded', 'debt', '06da0813-1938-58e3-9a81-12fc0ed23ba9', 'a1000000-0000-4000-8000-000000000171', 'd0000000-0000-4000-8000-000000000171', 'amount', NULL, '15000.00 RUB', '№ 41', 1500000, 'c0000000-0000-4000-8000-000000000171', 'RUB');
INSERT INTO public.audit_log VALUES (465, '2026-12-31 02:58:20.308+00', 'ops-17', true, NULL, 'api', 'bank-line-matched', 'bank-line', 'bfb99469-f8e0-50cd-9e66-0ce5934ca2ff', NULL, NULL, 'status', 'Waiting', 'Matched', NULL, 1600000, 'c0000000-0000-4000-8000-000000000172', 'RUB');
INSERT INTO public.audit_log VALUES (466, '2026-12-31 02:58:20.308+00', 'ops-17', true, NULL, 'api', 'payment-received', 'payment', 'c714fafb-20bc-5059-924b-709bae8420a1', NULL, 'd0000000-0000-4000-8000-000000000172', 'amount', NULL, '16000.00 RUB', '№ 42', 1600000, 'c0000000-0000-4000-8000-000000000172', 'RUB');
INSERT INTO public.audit_log VALUES (467, '2026-12-31 02:58:20.308+00', 'ops-17', true, NULL, 'api', 'repayment-recorded', 'debt', '27846420-1701-54f6-93a7-ec5cdf8687ec', 'a1000000-0000-4000-8000-000000000172', 'd0000000-0000-4000-8000-000000000172', 'amount', NULL, '16000.00 RUB', '№ 42', 1600000, 'c0000000-0000-4000-8000-000000000172', 'RUB');
INSERT INTO public.audit_log VALUES (468, '2026-12-31 02:58:20.484+00', 'ops-17', true, NULL, 'api', 'bank-line-dismissed', 'bank-line', '6d121594-d1af-5100-a827-124ee26d122b', NULL, NULL, 'status', 'Waiting', 'Dismissed', 'No repayment', 1800000, NULL, 'RUB');
INSERT INTO public.audit_log VALUES (426, '2026-12-31 02:58:14.348+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '404b02aa-2a21-5ab9-838c-7c2d276ee7a5', 'a1000000-0000-4000-8000-000000000152', 'd0000000-0000-4000-8000-000000000152', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000152', 'RUB');
INSERT INTO public.audit_log VALUES (427, '2026-12-31 02:58:14.477+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', '404b02aa-2a21-5ab9-838c-7c2d276ee7a5', 'a1000000-0000-4000-8000-000000000152', 'd0000000-0000-4000-8000-000000000152', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000152', 'RUB');
INSERT INTO public.audit_log VALUES (428, '2026-12-31 02:58:14.477+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', 'f75d63ee-61cd-53f3-b49c-db51f3e2af3f', 'a1000000-0000-4000-8000-000000000152', 'd0000000-0000-4000-8000-000000000152', 'amount', NULL, '100000.00 RUB', 'correction 404b02aa-2a21-5ab9-838c-7c2d276ee7a5', 10000000, 'c0000000-0000-4000-8000-000000000152', 'RUB');
INSERT INTO public.audit_log VALUES (430, '2026-12-31 02:58:15.185+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', 'c922a204-6217-5909-a30c-e1af43a7ab6a', 'a1000000-0000-4000-8000-000000000161', 'd0000000-0000-4000-8000-000000000161', NULL, NULL, 'Planned, 40000.00 RUB', 'DealCancelled', 4000000, 'c0000000-0000-4000-8000-000000000161', 'RUB');
INSERT INTO public.audit_log VALUES (431, '2026-12-31 02:58:15.371+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', 'c922a204-6217-5909-a30c-e1af43a7ab6a', 'a1000000-0000-4000-8000-000000000161', 'd0000000-0000-4000-8000-000000000161', 'status', 'Planned', 'Approved', NULL, 4000000, 'c0000000-0000-4000-8000-000000000161', 'RUB');
INSERT INTO public.audit_log VALUES (432, '2026-12-31 02:58:15.371+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', '19690918-9a9f-54b6-bb08-72a8e943e8b2', 'a1000000-0000-4000-8000-000000000161', 'd0000000-0000-4000-8000-000000000161', 'amount', NULL, '40000.00 RUB', 'correction c922a204-6217-5909-a30c-e1af43a7ab6a', 4000000, 'c0000000-0000-4000-8000-000000000161', 'RUB');
INSERT INTO public.audit_log VALUES (433, '2026-12-31 02:58:15.84+00', 'ops-17', true, NULL, 'api', 'put-into-payout-order', 'line', 'b1000000-0000-4000-8000-000000000164', 'a1000000-0000-4000-8000-000000000164', 'd0000000-0000-4000-8000-000000000164', 'payoutOrder', NULL, 'f0000000-0000-4000-8000-000000000164', NULL, 10000000, 'c0000000-0000-4000-8000-000000000161', 'RUB');
INSERT INTO public.audit_log VALUES (439, '2026-12-31 02:58:16.855+00', 'ops-17', true, NULL, 'api', 'put-into-payout-order', 'line', 'b1000000-0000-4000-8000-000000000165', 'a1000000-0000-4000-8000-000000000165', 'd0000000-0000-4000-8000-000000000165', 'payoutOrder', NULL, 'f0000000-0000-4000-8000-000000000165', NULL, 10000000, 'c0000000-0000-4000-8000-000000000162', 'RUB');
INSERT INTO public.audit_log VALUES (440, '2026-12-31 02:58:16.995+00', 'ops-17', true, NULL, 'api', 'order-netted', 'payout-order', 'f0000000-0000-4000-8000-000000000165', NULL, NULL, 'maxPercent', NULL, '100', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (441, '2026-12-31 02:58:16.995+00', 'ops-17', true, NULL, 'api', 'item-netted', 'line', 'b1000000-0000-4000-8000-000000000165', 'a1000000-0000-4000-8000-000000000165', 'd0000000-0000-4000-8000-000000000165', 'withheld', '0.00 RUB', '40000.00 RUB', 'payout order f0000000-0000-4000-8000-000000000165', 10000000, 'c0000000-0000-4000-8000-000000000162', 'RUB');
INSERT INTO public.audit_log VALUES (469, '2026-12-31 02:58:20.613+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '682e152f-792e-5c0a-9173-e4f3f02f25df', 'a1000000-0000-4000-8000-000000000181', 'd0000000-0000-4000-8000-000000000181', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000181', 'RUB');
INSERT INTO public.audit_log VALUES (470, '2026-12-31 02:58:20.692+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', '682e152f-792e-5c0a-9173-e4f3f02f25df', 'a1000000-0000-4000-8000-000000000181', 'd0000000-0000-4000-8000-000000000181', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000181', 'RUB');
INSERT INTO public.audit_log VALUES (471, '2026-12-31 02:58:20.692+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', '65abd31f-d07d-50fd-ac02-ae2f465632d3', 'a1000000-0000-4000-8000-000000000181', 'd0000000-0000-4000-8000-000000000181', 'amount', NULL, '100000.00 RUB', 'correction 682e152f-792e-5c0a-9173-e4f3f02f25df', 10000000, 'c0000000-0000-4000-8000-000000000181', 'RUB');
INSERT INTO public.audit_log VALUES (472, '2026-12-31 02:58:21.074+00', 'ops-17', true, NULL, 'api', 'debt-reserved', 'debt', '65abd31f-d07d-50fd-ac02-ae2f465632d3', 'a1000000-0000-4000-8000-000000000181', 'd0000000-0000-4000-8000-000000000181', 'amount', NULL, '1000.00 RUB', 'reservation 01a2ca08-c112-743e-a7cb-c1abfd02a9b4', 100000, 'c0000000-0000-4000-8000-000000000181', 'RUB');
INSERT INTO public.audit_log VALUES (473, '2026-12-31 02:58:21.074+00', 'ops-17', true, NULL, 'api', 'deposit-created', 'deposit', '01a2ca08-c112-743e-a7cb-c1abfd02a9b4', NULL, NULL, 'status', NULL, 'PENDING', NULL, 100000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (478, '2026-12-31 02:58:22.699+00', 'ops-17', true, NULL, 'api', 'dead-letter-dismissed', 'dead-letter', '4', 'd0000000-0000-4000-8000-000000000183', 'd0000000-0000-4000-8000-000000000183', 'status', 'Open', 'Dismissed', 'The CRM sent it by mistake', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (484, '2026-12-31 02:58:23.776+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000185', NULL, 'd0000000-0000-4000-8000-000000000185', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:9c9ba593-9587-41d1-a751-411e93bbf85a', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (485, '2026-12-31 02:58:24.017+00', 'ops-17', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000185', NULL, 'd0000000-0000-4000-8000-000000000185', NULL, NULL, 'Confirmed, 100000.00 RUB, version 1', NULL, 10000000, 'c0000000-0000-4000-8000-000000000185', 'RUB');
INSERT INTO public.audit_log VALUES (487, '2026-12-31 02:58:24.541+00', 'fin-4', true, NULL, 'api', 'period-closed', 'period', '2026-11', NULL, NULL, 'digest', NULL, '7672afce654b70b4b6fbd7055cc676b850b7e72d64cba5f08faea71626133859', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (488, '2026-12-31 02:58:24.762+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '9629488a-6589-5a76-92d3-3bb2dc3926b5', 'a1000000-0000-4000-8000-000000000191', 'd0000000-0000-4000-8000-000000000191', NULL, NULL, 'Planned, 100000.00 RUB', 'DealCancelled', 10000000, 'c0000000-0000-4000-8000-000000000191', 'RUB');
INSERT INTO public.audit_log VALUES (474, '2026-12-31 02:58:21.534+00', 'system:rewards', true, NULL, 'workflow', 'repayment-recorded', 'debt', '65abd31f-d07d-50fd-ac02-ae2f465632d3', 'a1000000-0000-4000-8000-000000000181', 'd0000000-0000-4000-8000-000000000181', 'amount', NULL, '1000.00 RUB', 'reservation 01a2ca08-c112-743e-a7cb-c1abfd02a9b4', 100000, 'c0000000-0000-4000-8000-000000000181', 'RUB');
INSERT INTO public.audit_log VALUES (475, '2026-12-31 02:58:21.534+00', 'system:rewards', true, NULL, 'workflow', 'deposit-finished', 'deposit', '01a2ca08-c112-743e-a7cb-c1abfd02a9b4', NULL, NULL, 'status', 'PENDING', 'COMPLETED', NULL, 100000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (476, '2026-12-31 02:58:21.925+00', 'ops-17', true, NULL, 'api', 'debt-reserved', 'debt', '65abd31f-d07d-50fd-ac02-ae2f465632d3', 'a1000000-0000-4000-8000-000000000181', 'd0000000-0000-4000-8000-000000000181', 'amount', NULL, '2000.00 RUB', 'reservation 01a2ca08-c465-73db-ba33-bd36550de3f4', 200000, 'c0000000-0000-4000-8000-000000000181', 'RUB');
INSERT INTO public.audit_log VALUES (477, '2026-12-31 02:58:21.925+00', 'ops-17', true, NULL, 'api', 'deposit-created', 'deposit', '01a2ca08-c465-73db-ba33-bd36550de3f4', NULL, NULL, 'status', NULL, 'PENDING', NULL, 200000, 'c0000000-0000-4000-8000-000000000002', 'RUB');
INSERT INTO public.audit_log VALUES (479, '2026-12-31 02:58:23.094+00', 'ops-17', true, NULL, 'api', 'dead-letter-redrive-requested', 'dead-letter', '5', 'd0000000-0000-4000-8000-000000000184', 'd0000000-0000-4000-8000-000000000184', NULL, NULL, 'Deal d0000000-0000-4000-8000-000000000184: commission 100000.00 RUB', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (480, '2026-12-31 02:58:23.094+00', 'ops-17', true, NULL, 'api', 'dead-letter-corrected', 'dead-letter', '5', 'd0000000-0000-4000-8000-000000000184', 'd0000000-0000-4000-8000-000000000184', 'sha256', 'ab91b364cb25c86d7e91d3718edf2f6ffe497939f9bcd273885b6c95246687a0', 'dbb02b92aa06b6da3d4fb3f576d1e82b90d458e4bca559c84f0f80829d32b8e3', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (481, '2026-12-31 02:58:23.214+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000184', NULL, 'd0000000-0000-4000-8000-000000000184', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:11704af7-69f9-47ad-a780-a20e198d076a', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (482, '2026-12-31 02:58:23.214+00', 'system:rewards', true, NULL, 'message', 'accrual-cancelled', 'commission', 'a1000000-0000-4000-8000-000000000184', NULL, 'd0000000-0000-4000-8000-000000000184', 'status', 'Confirmed', 'Cancelled', 'rewards:crm-deal-cancelled:11704af7-69f9-47ad-a780-a20e198d076a', 10000000, 'c0000000-0000-4000-8000-000000000184', 'RUB');
INSERT INTO public.audit_log VALUES (483, '2026-12-31 02:58:23.365+00', 'ops-17', true, NULL, 'api', 'dead-letter-redriven', 'dead-letter', '5', 'd0000000-0000-4000-8000-000000000184', 'd0000000-0000-4000-8000-000000000184', 'status', 'Open', 'Redriven', 'accrual-cancelled, skipped-no-referral', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (486, '2026-12-31 02:58:24.186+00', 'system:rewards', true, NULL, 'late-accrual', 'accrual-cancelled', 'commission', 'a1000000-0000-4000-8000-000000000185', NULL, 'd0000000-0000-4000-8000-000000000185', 'status', 'Confirmed', 'Cancelled', 'rewards:late-accrual:b02060ab-35b8-4577-aefa-abf3f6f2d64a', 10000000, 'c0000000-0000-4000-8000-000000000185', 'RUB');
INSERT INTO public.audit_log VALUES (489, '2026-12-31 02:58:55.701+00', 'ops-17', true, NULL, 'api', 'accrual-voided', 'commission', 'a1000000-0000-4000-8000-000000000192', NULL, 'd0000000-0000-4000-8000-000000000192', 'status', 'Confirmed', 'Cancelled', 'Recorded twice', 10000000, 'c0000000-0000-4000-8000-000000000192', 'RUB');
INSERT INTO public.audit_log VALUES (490, '2026-12-31 02:58:55.683+00', 'fin-4', true, NULL, 'api', 'correction-approved', 'correction', '9629488a-6589-5a76-92d3-3bb2dc3926b5', 'a1000000-0000-4000-8000-000000000191', 'd0000000-0000-4000-8000-000000000191', 'status', 'Planned', 'Approved', NULL, 10000000, 'c0000000-0000-4000-8000-000000000191', 'RUB');
INSERT INTO public.audit_log VALUES (491, '2026-12-31 02:58:55.683+00', 'fin-4', true, NULL, 'api', 'debt-raised', 'debt', '2e77f112-2134-5c2e-b722-557d9c660a07', 'a1000000-0000-4000-8000-000000000191', 'd0000000-0000-4000-8000-000000000191', 'amount', NULL, '100000.00 RUB', 'correction 9629488a-6589-5a76-92d3-3bb2dc3926b5', 10000000, 'c0000000-0000-4000-8000-000000000191', 'RUB');


--
-- Data for Name: bank_line; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.bank_line VALUES ('deb02a55-c0d9-573c-b84f-93818e04806b', 'Waiting', '40702810100000000777', '40702810200000000888', '43', '2026-12-31', 1700000, 1, 'RUB', '2026-12-31', NULL, 'ООО «Плательщик»', 'Возврат по письму', 'ops-17', '2026-12-31 02:58:19.99+00', true, NULL, NULL, NULL, NULL);
INSERT INTO public.bank_line VALUES ('56c210a6-039b-56fe-b3c0-7b8b69150192', 'Matched', '40702810100000000777', '40702810200000000888', '41', '2026-12-31', 1500000, 1, 'RUB', '2026-12-31', NULL, 'ООО «Плательщик»', 'Возврат BKM-00003687', 'ops-17', '2026-12-31 02:58:19.99+00', true, 'eb685065-8b6c-5d57-b851-7a765782bb9e', 'system:rewards', '2026-12-31 02:58:20.048+00', 'By code');
INSERT INTO public.bank_line VALUES ('bfb99469-f8e0-50cd-9e66-0ce5934ca2ff', 'Matched', '40702810100000000777', '40702810200000000888', '42', '2026-12-31', 1600000, 1, 'RUB', '2026-12-31', NULL, 'ООО «Плательщик»', 'Возврат по письму', 'ops-17', '2026-12-31 02:58:19.99+00', true, 'c714fafb-20bc-5059-924b-709bae8420a1', 'ops-17', '2026-12-31 02:58:20.308+00', NULL);
INSERT INTO public.bank_line VALUES ('6d121594-d1af-5100-a827-124ee26d122b', 'Dismissed', '40702810100000000777', '40702810200000000888', '44', '2026-12-31', 1800000, 1, 'RUB', '2026-12-31', NULL, 'ООО «Плательщик»', 'Оплата по счёту', 'ops-17', '2026-12-31 02:58:19.99+00', true, NULL, 'ops-17', '2026-12-31 02:58:20.484+00', 'No repayment');


--
-- Data for Name: cancellation_marker; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:05.095+00', NULL, '2026-12-31 02:57:06.391+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000003', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:05.165+00', NULL, '2026-12-31 02:57:06.65+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000008', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:05.305+00', NULL, '2026-12-31 02:57:06.74+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:05.142+00', NULL, '2026-12-31 02:57:06.927+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:05.198+00', NULL, '2026-12-31 02:57:06.931+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000006', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:05.256+00', NULL, '2026-12-31 02:57:07.155+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000007', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:05.275+00', NULL, '2026-12-31 02:57:07.123+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000009', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:05.327+00', NULL, '2026-12-31 02:57:07.167+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000005', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:05.239+00', NULL, '2026-12-31 02:57:07.19+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000021', 'c0000000-0000-4000-8000-000000000001', '2026-11-20 02:57:08.787+00', NULL, '2026-11-20 02:57:08.787+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000001', '2026-12-12 02:57:10.685+00', NULL, '2026-12-12 02:57:10.685+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000023', 'c0000000-0000-4000-8000-000000000001', '2026-12-19 02:57:11.679+00', NULL, '2026-12-19 02:57:11.679+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000024', 'c0000000-0000-4000-8000-000000000001', '2026-12-26 02:57:12.805+00', NULL, '2026-12-26 02:57:12.805+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000025', 'c0000000-0000-4000-8000-000000000001', '2026-12-29 02:57:13.581+00', NULL, '2026-12-29 02:57:13.581+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000026', 'c0000000-0000-4000-8000-000000000001', '2026-12-30 02:57:14.491+00', NULL, '2026-12-30 02:57:14.491+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000102', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.007+00', NULL, '2026-12-31 02:57:23.612+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000101', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:22.977+00', NULL, '2026-12-31 02:57:23.784+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000103', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.018+00', NULL, '2026-12-31 02:57:23.79+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000105', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.061+00', NULL, '2026-12-31 02:57:23.978+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000108', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.119+00', NULL, '2026-12-31 02:57:24.537+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000104', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.049+00', NULL, '2026-12-31 02:57:24.594+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000107', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.092+00', NULL, '2026-12-31 02:57:24.616+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000111', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.163+00', NULL, '2026-12-31 02:57:24.831+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000110', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.143+00', NULL, '2026-12-31 02:57:25.733+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000121', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.188+00', NULL, '2026-12-31 02:57:25.887+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000122', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.201+00', NULL, '2026-12-31 02:57:25.905+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000112', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.178+00', NULL, '2026-12-31 02:57:26.598+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000123', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.241+00', NULL, '2026-12-31 02:57:26.603+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000106', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.078+00', NULL, '2026-12-31 02:57:26.628+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000124', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.264+00', NULL, '2026-12-31 02:57:26.638+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000131', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.284+00', NULL, '2026-12-31 02:57:26.677+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000133', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.333+00', NULL, '2026-12-31 02:57:26.681+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000132', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.312+00', NULL, '2026-12-31 02:57:26.62+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000134', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.35+00', NULL, '2026-12-31 02:57:26.714+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000152', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.569+00', NULL, '2026-12-31 02:57:26.685+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000142', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.537+00', NULL, '2026-12-31 02:57:26.784+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000136', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.413+00', NULL, '2026-12-31 02:57:26.842+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000143', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.544+00', NULL, '2026-12-31 02:57:27.054+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000135', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.366+00', NULL, '2026-12-31 02:57:26.683+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000171', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.618+00', NULL, '2026-12-31 02:57:27.183+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000151', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.555+00', NULL, '2026-12-31 02:57:28.016+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000162', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.588+00', NULL, '2026-12-31 02:57:28.161+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000138', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.448+00', NULL, '2026-12-31 02:57:28.164+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000163', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.602+00', NULL, '2026-12-31 02:57:28.2+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000140', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.505+00', NULL, '2026-12-31 02:57:28.206+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000172', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.669+00', NULL, '2026-12-31 02:57:28.211+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000191', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.696+00', NULL, '2026-12-31 02:57:28.212+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000144', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.718+00', NULL, '2026-12-31 02:57:30.67+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000109', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.712+00', NULL, '2026-12-31 02:57:30.766+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000115', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.725+00', NULL, '2026-12-31 02:57:30.869+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000181', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.677+00', NULL, '2026-12-31 02:57:30.883+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000116', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.734+00', NULL, '2026-12-31 02:57:31.142+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000117', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.759+00', NULL, '2026-12-31 02:57:32.081+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000137', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.44+00', NULL, '2026-12-31 02:57:32.085+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000139', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.48+00', NULL, '2026-12-31 02:57:32.786+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000161', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.576+00', NULL, '2026-12-31 02:57:32.86+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000141', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:57:23.53+00', NULL, '2026-12-31 02:57:33.271+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000184', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:58:22.993+00', NULL, '2026-12-31 02:58:23.214+00', NULL);
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000185', 'c0000000-0000-4000-8000-000000000001', '2026-12-31 02:58:23.681+00', NULL, '2026-12-31 02:58:23.776+00', NULL);


--
-- Data for Name: cancellation_request; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: closing_balance; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.closing_balance VALUES ('2026-11-30', 'RUB', 'Receivable', 128450000, 40000000);
INSERT INTO public.closing_balance VALUES ('2026-11-30', 'RUB', 'Corrections', 128450000, 128450000);
INSERT INTO public.closing_balance VALUES ('2026-11-30', 'RUB', 'Credit', 40000000, 40000000);
INSERT INTO public.closing_balance VALUES ('2026-11-30', 'RUB', 'Bank', 40000000, 0);
INSERT INTO public.closing_balance VALUES ('2026-11-30', 'RUB', 'DueBack', 0, 128450000);


--
-- Data for Name: commission_accrual; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000004', 'd0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 15000000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-31 02:57:04.981+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000005', 'd0000000-0000-4000-8000-000000000005', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 15000000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-31 02:57:04.981+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000006', 'd0000000-0000-4000-8000-000000000006', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 15000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000006', NULL, NULL, 'system:rewards', '2026-12-31 02:57:04.981+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000007', 'd0000000-0000-4000-8000-000000000007', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'MoneyReceived', 15000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000007', NULL, NULL, 'system:rewards', '2026-12-31 02:57:04.981+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000008', 'd0000000-0000-4000-8000-000000000008', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Paid', 15000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000008', NULL, NULL, 'system:rewards', '2026-12-31 02:57:04.981+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000010', 'd0000000-0000-4000-8000-000000000010', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 15000000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-31 02:57:04.981+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000011', 'd0000000-0000-4000-8000-000000000011', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 15000000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-31 02:57:04.981+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000012', 'd0000000-0000-4000-8000-000000000012', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 15000000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-31 02:57:04.981+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000001', 'd0000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 15000000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-31 02:57:05.095+00', 'system:rewards', '2026-12-31 02:57:06.391+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000002', 'd0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 15000000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-31 02:57:05.142+00', 'system:rewards', '2026-12-31 02:57:06.927+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000009', 'd0000000-0000-4000-8000-000000000009', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 15000000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-31 02:57:05.327+00', 'system:rewards', '2026-12-31 02:57:07.167+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'c0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000001', 'Paid', 128450000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000021', NULL, NULL, 'fin-9', '2026-11-21 05:57:08.787+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Paid', 46230000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000022', NULL, NULL, 'fin-9', '2026-12-13 05:57:10.685+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'c0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000001', 'Paid', 9675050, 'RUB', 2, 'f3000000-0000-4000-8000-000000000023', NULL, NULL, 'fin-9', '2026-12-20 05:57:11.679+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000024', 'd0000000-0000-4000-8000-000000000024', 'c0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000001', 'MoneyReceived', 73890000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000024', NULL, NULL, 'system:rewards', '2026-12-17 18:57:12.805+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000025', 'd0000000-0000-4000-8000-000000000025', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'MoneyReceived', 21504075, 'RUB', 1, 'f3000000-0000-4000-8000-000000000025', NULL, NULL, 'system:rewards', '2026-12-20 18:57:13.581+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000026', 'd0000000-0000-4000-8000-000000000026', 'c0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000001', 'Paid', 32760000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000026', NULL, NULL, 'system:rewards', '2026-12-21 18:57:14.491+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000103', 'd0000000-0000-4000-8000-000000000103', 'c0000000-0000-4000-8000-000000000103', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000103', NULL, NULL, 'fin-4', '2026-12-31 02:57:42.557+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000104', 'd0000000-0000-4000-8000-000000000104', 'c0000000-0000-4000-8000-000000000104', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000104', NULL, NULL, 'system:rewards', '2026-12-31 02:57:44.098+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000027', 'd0000000-0000-4000-8000-000000000027', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Paid', 18000000, 'RUB', 4, 'f3000000-0000-4000-8000-000000000027', NULL, NULL, 'fin-4', '2026-12-31 02:57:15.171+00', true, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000101', 'd0000000-0000-4000-8000-000000000101', 'c0000000-0000-4000-8000-000000000101', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000101', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000102', 'd0000000-0000-4000-8000-000000000102', 'c0000000-0000-4000-8000-000000000102', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000102', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000106', 'd0000000-0000-4000-8000-000000000106', 'c0000000-0000-4000-8000-000000000106', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000106', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000107', 'd0000000-0000-4000-8000-000000000107', 'c0000000-0000-4000-8000-000000000107', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000107', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000108', 'd0000000-0000-4000-8000-000000000108', 'c0000000-0000-4000-8000-000000000108', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000108', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000112', 'd0000000-0000-4000-8000-000000000112', 'c0000000-0000-4000-8000-000000000112', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000112', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000131', 'd0000000-0000-4000-8000-000000000131', 'c0000000-0000-4000-8000-000000000131', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000131', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000132', 'd0000000-0000-4000-8000-000000000132', 'c0000000-0000-4000-8000-000000000132', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000132', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000133', 'd0000000-0000-4000-8000-000000000133', 'c0000000-0000-4000-8000-000000000133', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000133', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000134', 'd0000000-0000-4000-8000-000000000134', 'c0000000-0000-4000-8000-000000000134', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000134', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000135', 'd0000000-0000-4000-8000-000000000135', 'c0000000-0000-4000-8000-000000000135', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000135', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000136', 'd0000000-0000-4000-8000-000000000136', 'c0000000-0000-4000-8000-000000000136', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000136', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000137', 'd0000000-0000-4000-8000-000000000137', 'c0000000-0000-4000-8000-000000000137', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000137', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000105', 'd0000000-0000-4000-8000-000000000105', 'c0000000-0000-4000-8000-000000000105', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000105', NULL, NULL, 'system:rewards', '2026-12-31 02:57:46.025+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000110', 'd0000000-0000-4000-8000-000000000110', 'c0000000-0000-4000-8000-000000000110', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000110', NULL, NULL, 'system:rewards', '2026-12-31 02:57:51.517+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000111', 'd0000000-0000-4000-8000-000000000111', 'c0000000-0000-4000-8000-000000000111', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000111', NULL, NULL, 'system:rewards', '2026-12-31 02:57:52.254+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000121', 'd0000000-0000-4000-8000-000000000121', 'c0000000-0000-4000-8000-000000000121', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000121', NULL, NULL, 'fin-4', '2026-12-31 02:57:54.043+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000122', 'd0000000-0000-4000-8000-000000000122', 'c0000000-0000-4000-8000-000000000122', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000122', NULL, NULL, 'fin-4', '2026-12-31 02:57:55.355+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000123', 'd0000000-0000-4000-8000-000000000123', 'c0000000-0000-4000-8000-000000000123', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000123', NULL, NULL, 'fin-4', '2026-12-31 02:57:56.895+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000124', 'd0000000-0000-4000-8000-000000000124', 'c0000000-0000-4000-8000-000000000124', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000124', NULL, NULL, 'fin-4', '2026-12-31 02:57:58.053+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000140', 'd0000000-0000-4000-8000-000000000140', 'c0000000-0000-4000-8000-000000000140', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000140', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000141', 'd0000000-0000-4000-8000-000000000141', 'c0000000-0000-4000-8000-000000000141', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000141', NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000109', 'd0000000-0000-4000-8000-000000000109', 'c0000000-0000-4000-8000-000000000109', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 10000000, 'RUB', 1, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000182', 'd0000000-0000-4000-8000-000000000182', 'c0000000-0000-4000-8000-000000000182', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 10000000, 'RUB', 1, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000183', 'd0000000-0000-4000-8000-000000000183', 'c0000000-0000-4000-8000-000000000183', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 10000000, 'RUB', 1, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:57:22.775+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000115', 'd0000000-0000-4000-8000-000000000115', 'c0000000-0000-4000-8000-000000000115', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 10000000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-31 02:57:23.725+00', 'system:rewards', '2026-12-31 02:57:30.869+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000116', 'd0000000-0000-4000-8000-000000000116', 'c0000000-0000-4000-8000-000000000116', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 10000000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-31 02:57:23.734+00', 'system:rewards', '2026-12-31 02:57:31.142+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000117', 'd0000000-0000-4000-8000-000000000117', 'c0000000-0000-4000-8000-000000000117', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 10000000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-31 02:57:23.759+00', 'system:rewards', '2026-12-31 02:57:32.081+00', false, false);
INSERT INTO public.commission_accrual VALUES ('bba87b37-90ad-5712-8d25-3cefb09e4e1c', 'd0000000-0000-4000-8000-000000000216', 'c0000000-0000-4000-8000-000000000116', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 10000000, 'RUB', 1, NULL, NULL, NULL, 'fin-4', '2026-12-31 02:57:53.531+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000138', 'd0000000-0000-4000-8000-000000000138', 'c0000000-0000-4000-8000-000000000138', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000138', NULL, NULL, 'fin-4', '2026-12-31 02:58:07.299+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000139', 'd0000000-0000-4000-8000-000000000139', 'c0000000-0000-4000-8000-000000000139', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000139', NULL, NULL, 'fin-4', '2026-12-31 02:58:08.405+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000142', 'd0000000-0000-4000-8000-000000000142', 'c0000000-0000-4000-8000-000000000142', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000142', NULL, NULL, 'system:rewards', '2026-12-31 02:58:11.101+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000143', 'd0000000-0000-4000-8000-000000000143', 'c0000000-0000-4000-8000-000000000143', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000143', NULL, NULL, 'fin-4', '2026-12-31 02:58:11.667+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000144', 'd0000000-0000-4000-8000-000000000144', 'c0000000-0000-4000-8000-000000000144', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 10000000, 'RUB', 2, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:13.085+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000151', 'd0000000-0000-4000-8000-000000000151', 'c0000000-0000-4000-8000-000000000151', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000151', NULL, NULL, 'fin-4', '2026-12-31 02:58:13.602+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000152', 'd0000000-0000-4000-8000-000000000152', 'c0000000-0000-4000-8000-000000000152', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000152', NULL, NULL, 'fin-4', '2026-12-31 02:58:14.477+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000161', 'd0000000-0000-4000-8000-000000000161', 'c0000000-0000-4000-8000-000000000161', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000161', NULL, NULL, 'fin-4', '2026-12-31 02:58:15.371+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000164', 'd0000000-0000-4000-8000-000000000164', 'c0000000-0000-4000-8000-000000000161', 'c0000000-0000-4000-8000-000000000001', 'MoneyReceived', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000164', NULL, NULL, 'ops-17', '2026-12-31 02:58:15.84+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000162', 'd0000000-0000-4000-8000-000000000162', 'c0000000-0000-4000-8000-000000000162', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000162', NULL, NULL, 'fin-4', '2026-12-31 02:58:16.378+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000166', 'd0000000-0000-4000-8000-000000000166', 'c0000000-0000-4000-8000-000000000163', 'c0000000-0000-4000-8000-000000000001', 'MoneyReceived', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000166', NULL, NULL, 'ops-17', '2026-12-31 02:58:18.083+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000167', 'd0000000-0000-4000-8000-000000000167', 'c0000000-0000-4000-8000-000000000167', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000167', NULL, NULL, 'ops-17', '2026-12-31 02:58:18.453+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000165', 'd0000000-0000-4000-8000-000000000165', 'c0000000-0000-4000-8000-000000000162', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 4, 'f3000000-0000-4000-8000-000000000165', NULL, NULL, 'ops-17', '2026-12-31 02:58:17.153+00', true, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000163', 'd0000000-0000-4000-8000-000000000163', 'c0000000-0000-4000-8000-000000000163', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000163', NULL, NULL, 'fin-4', '2026-12-31 02:58:17.645+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000171', 'd0000000-0000-4000-8000-000000000171', 'c0000000-0000-4000-8000-000000000171', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000171', NULL, NULL, 'fin-4', '2026-12-31 02:58:18.698+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000172', 'd0000000-0000-4000-8000-000000000172', 'c0000000-0000-4000-8000-000000000172', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000172', NULL, NULL, 'fin-4', '2026-12-31 02:58:19.497+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000181', 'd0000000-0000-4000-8000-000000000181', 'c0000000-0000-4000-8000-000000000181', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000181', NULL, NULL, 'fin-4', '2026-12-31 02:58:20.692+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000184', 'd0000000-0000-4000-8000-000000000184', 'c0000000-0000-4000-8000-000000000184', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 10000000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-31 02:58:22.993+00', 'system:rewards', '2026-12-31 02:58:23.214+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000185', 'd0000000-0000-4000-8000-000000000185', 'c0000000-0000-4000-8000-000000000185', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 10000000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-31 02:58:23.681+00', 'system:rewards', '2026-12-31 02:58:24.186+00', false, false);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000192', 'd0000000-0000-4000-8000-000000000192', 'c0000000-0000-4000-8000-000000000192', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 10000000, 'RUB', 2, NULL, 'Voided', '2026-12-31 02:58:55.701+00', 'ops-17', '2026-12-31 02:58:55.701+00', false, true);
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000191', 'd0000000-0000-4000-8000-000000000191', 'c0000000-0000-4000-8000-000000000191', 'c0000000-0000-4000-8000-000000000001', 'Paid', 10000000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000191', NULL, NULL, 'fin-4', '2026-12-31 02:58:55.683+00', false, false);


--
-- Data for Name: company_correction; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: company_inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.company_inbox VALUES (1, 'ce000000-0000-4000-8000-000000000003', 'c0000000-0000-4000-8000-000000000003', 1, 1, true, 1, '2026-12-31 02:57:04.423+00');
INSERT INTO public.company_inbox VALUES (2, 'ce000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000002', 0, 0, true, 1, '2026-12-31 02:57:04.436+00');
INSERT INTO public.company_inbox VALUES (3, 'ce000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000004', 1, 2, true, 1, '2026-12-31 02:57:04.479+00');
INSERT INTO public.company_inbox VALUES (4, 'ce000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000001', 1, 0, true, 1, '2026-12-31 02:57:04.493+00');
INSERT INTO public.company_inbox VALUES (5, 'd3131907-cb65-49d6-ad35-a49e99b40c50', 'c0000000-0000-4000-8000-000000000161', 2, 0, true, 1, '2026-12-31 02:57:22.303+00');
INSERT INTO public.company_inbox VALUES (6, '5de3f4ae-794d-417c-8ece-76f89254219c', 'c0000000-0000-4000-8000-000000000162', 1, 3, true, 1, '2026-12-31 02:57:22.309+00');
INSERT INTO public.company_inbox VALUES (7, 'd3c8eca6-40e8-4c55-8f3c-4255bf4fb832', 'c0000000-0000-4000-8000-000000000163', 1, 4, true, 1, '2026-12-31 02:57:22.531+00');
INSERT INTO public.company_inbox VALUES (8, 'd9429b4f-0bf6-4c21-9719-bf7ffc77c127', 'c0000000-0000-4000-8000-000000000171', 0, 1, true, 1, '2026-12-31 02:57:22.531+00');
INSERT INTO public.company_inbox VALUES (9, 'c844135a-7d2d-4ff4-9575-91a005c202df', 'c0000000-0000-4000-8000-000000000172', 1, 5, true, 1, '2026-12-31 02:57:22.602+00');


--
-- Data for Name: company_replica; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000003', 'Partner', 'Active', 'Northgate Referrals', 'northgate-referrals', NULL, NULL, NULL, NULL, NULL, NULL, 'Pin', 1, 1, NULL);
INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000002', 'Agency', 'Active', 'Агентство «Светлый этаж»', 'svetly-etazh', NULL, 'ООО «Светлый этаж»', '0000000002', '000001001', NULL, NULL, 'Pin', 1, 1, NULL);
INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000004', 'Agency', 'Active', 'Harbour Lane Realty', 'harbour-lane-realty', NULL, NULL, NULL, NULL, NULL, NULL, 'Pin', 1, 1, NULL);
INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000001', 'Developer', 'Active', 'СЗ «Речной квартал»', 'rechnoy-kvartal', NULL, NULL, NULL, NULL, NULL, NULL, 'Pin', 1, 1, NULL);
INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000161', 'Agency', 'Active', 'Agency 161', 'agency-161', NULL, NULL, NULL, NULL, NULL, NULL, 'Pin', 1, 1, NULL);
INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000162', 'Agency', 'Active', 'Agency 162', 'agency-162', NULL, NULL, NULL, NULL, NULL, NULL, 'Pin', 1, 1, NULL);
INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000163', 'Agency', 'Active', 'Agency 163', 'agency-163', NULL, NULL, NULL, NULL, NULL, NULL, 'Pin', 1, 1, NULL);
INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000171', 'Agency', 'Active', 'Agency 171', 'agency-171', NULL, NULL, NULL, NULL, NULL, NULL, 'Pin', 1, 1, NULL);
INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000172', 'Agency', 'Active', 'Agency 172', 'agency-172', NULL, NULL, NULL, NULL, NULL, NULL, 'Pin', 1, 1, NULL);


--
-- Data for Name: compensation_task; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.compensation_task VALUES ('151e3958-07ce-5d65-8093-49aa6e03ffce', 'd0000000-0000-4000-8000-000000000008', 'commission', 'a1000000-0000-4000-8000-000000000008', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:06.74+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('f8421809-9de0-57c0-a49c-4a4fc0ac3ed8', 'd0000000-0000-4000-8000-000000000006', 'commission', 'a1000000-0000-4000-8000-000000000006', 'cancel-forbidden-in-receipt', 'Open', NULL, NULL, '2026-12-31 02:57:07.155+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('12791fed-d8a6-5afb-86ec-1afd331b654a', 'd0000000-0000-4000-8000-000000000008', 'referral', 'a2000000-0000-4000-8000-000000000008', 'referral-cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:06.74+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('9971c717-c5b6-5f0b-a8ac-434d540fba39', 'd0000000-0000-4000-8000-000000000007', 'commission', 'a1000000-0000-4000-8000-000000000007', 'cancel-forbidden-money-received', 'Open', NULL, NULL, '2026-12-31 02:57:07.123+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('d36fd779-082b-5b3f-8fd0-d751b1c686a9', 'd0000000-0000-4000-8000-000000000005', 'commission', 'a1000000-0000-4000-8000-000000000005', 'cancel-forbidden-in-payout', 'Open', NULL, NULL, '2026-12-31 02:57:07.19+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('e8339a36-bdd7-5592-b0c1-00b7838efa40', 'd0000000-0000-4000-8000-000000000009', 'referral', 'a2000000-0000-4000-8000-000000000009', 'referral-cancel-forbidden-in-payout', 'Open', NULL, NULL, '2026-12-31 02:57:07.167+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('23240c52-1ac8-54fd-a45e-86aa3a5537fc', 'd0000000-0000-4000-8000-000000000021', 'commission', 'a1000000-0000-4000-8000-000000000021', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-11-20 02:57:08.787+00', NULL, '2026-12-31 02:57:10.952+00', 'fin-4', false);
INSERT INTO public.compensation_task VALUES ('fe731775-cdd6-552c-a834-d81e8f34b049', 'd0000000-0000-4000-8000-000000000181', 'commission', 'a1000000-0000-4000-8000-000000000181', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:30.883+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('368aa7e7-e577-5c64-85ca-b51b918376d5', 'd0000000-0000-4000-8000-000000000022', 'commission', 'a1000000-0000-4000-8000-000000000022', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-12 02:57:10.685+00', NULL, '2026-12-31 02:57:11.987+00', 'ops-17', false);
INSERT INTO public.compensation_task VALUES ('5d1091a1-f137-5a3e-9bca-44fa831195f6', 'd0000000-0000-4000-8000-000000000022', 'referral', 'a2000000-0000-4000-8000-000000000022', 'referral-cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-12 02:57:10.685+00', NULL, '2026-12-31 02:57:11.987+00', NULL, false);
INSERT INTO public.compensation_task VALUES ('a7e76364-f492-5f63-9c98-4c58b1ff9f9c', 'd0000000-0000-4000-8000-000000000023', 'commission', 'a1000000-0000-4000-8000-000000000023', 'cancel-forbidden-paid', 'Resolved', 'Corrected', NULL, '2026-12-19 02:57:11.679+00', '2026-12-25 08:57:11.679+00', NULL, 'fin-4', false);
INSERT INTO public.compensation_task VALUES ('d8b9434a-1497-52b0-9ffe-0b320fc0c05e', 'd0000000-0000-4000-8000-000000000025', 'commission', 'a1000000-0000-4000-8000-000000000025', 'cancel-forbidden-money-received', 'Open', NULL, NULL, '2026-12-29 02:57:13.581+00', NULL, NULL, 'ops-17', false);
INSERT INTO public.compensation_task VALUES ('e9ee4df6-3fa3-5a8a-8afe-1c8aad2d0661', 'd0000000-0000-4000-8000-000000000024', 'commission', 'a1000000-0000-4000-8000-000000000024', 'cancel-forbidden-money-received', 'Open', NULL, NULL, '2026-12-26 02:57:12.805+00', NULL, '2026-12-31 02:57:14.146+00', 'fin-4', false);
INSERT INTO public.compensation_task VALUES ('6ddd98dc-3116-5576-8845-b615a8f6b5ca', 'd0000000-0000-4000-8000-000000000026', 'commission', 'a1000000-0000-4000-8000-000000000026', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-30 02:57:14.491+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('df64eced-2582-53ea-a7fb-7b0f56297f1c', 'd0000000-0000-4000-8000-000000000026', 'referral', 'a2000000-0000-4000-8000-000000000026', 'referral-cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-30 02:57:14.491+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('948693e8-7731-5943-970d-9c03a4ab345e', 'd0000000-0000-4000-8000-000000000105', 'commission', 'a1000000-0000-4000-8000-000000000105', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:23.978+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('c330a3ed-7d1b-5a39-b544-83e7f3210964', 'd0000000-0000-4000-8000-000000000104', 'commission', 'a1000000-0000-4000-8000-000000000104', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:24.594+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('4b076b7f-b301-592b-a726-ef0ea8afdaaf', 'd0000000-0000-4000-8000-000000000111', 'commission', 'a1000000-0000-4000-8000-000000000111', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:24.831+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('acaa205b-6ec3-565e-8ed8-c8e16cd406a2', 'd0000000-0000-4000-8000-000000000110', 'commission', 'a1000000-0000-4000-8000-000000000110', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:25.733+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('9d7ddb9d-a654-557d-8053-b7b3d53c7094', 'd0000000-0000-4000-8000-000000000121', 'commission', 'a1000000-0000-4000-8000-000000000121', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:25.887+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('10022d02-53d6-533c-98cf-47c2aa6fde97', 'd0000000-0000-4000-8000-000000000122', 'commission', 'a1000000-0000-4000-8000-000000000122', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:25.905+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('245c7d56-396f-5643-bab5-bd48cfcf0d28', 'd0000000-0000-4000-8000-000000000123', 'commission', 'a1000000-0000-4000-8000-000000000123', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:26.603+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('13066178-4e4e-525f-8bf8-bdc45931d680', 'd0000000-0000-4000-8000-000000000124', 'commission', 'a1000000-0000-4000-8000-000000000124', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:26.638+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('4eecd094-e226-56c0-8c9d-2caf2c013f2a', 'd0000000-0000-4000-8000-000000000131', 'commission', 'a1000000-0000-4000-8000-000000000131', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:26.677+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('db9b0488-6686-57ef-b9e6-9b6327b06c57', 'd0000000-0000-4000-8000-000000000133', 'commission', 'a1000000-0000-4000-8000-000000000133', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:26.681+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('a69f9175-e432-536b-b983-10d69eb5e4c4', 'd0000000-0000-4000-8000-000000000132', 'commission', 'a1000000-0000-4000-8000-000000000132', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:26.62+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('9304ff08-77ed-5bd9-9e6c-a97554284067', 'd0000000-0000-4000-8000-000000000134', 'commission', 'a1000000-0000-4000-8000-000000000134', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:26.714+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('f130fd2a-a9e0-5e1d-802e-5edc2bd95d46', 'd0000000-0000-4000-8000-000000000152', 'commission', 'a1000000-0000-4000-8000-000000000152', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:26.685+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('cee3dc6b-6a81-56f7-ae3c-6552de517135', 'd0000000-0000-4000-8000-000000000142', 'commission', 'a1000000-0000-4000-8000-000000000142', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:26.784+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('c6a817ce-f9eb-5e41-8e39-9209daf763d0', 'd0000000-0000-4000-8000-000000000136', 'commission', 'a1000000-0000-4000-8000-000000000136', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:26.842+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('11f4993e-9a4b-50a4-aecc-0a50ca9f2516', 'd0000000-0000-4000-8000-000000000135', 'commission', 'a1000000-0000-4000-8000-000000000135', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:26.683+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('dfd70a6b-4d78-5616-adbe-f8b9843f18d7', 'd0000000-0000-4000-8000-000000000171', 'commission', 'a1000000-0000-4000-8000-000000000171', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:27.183+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('a5928ff2-b3f1-5797-a123-7ee2d425970e', 'd0000000-0000-4000-8000-000000000151', 'commission', 'a1000000-0000-4000-8000-000000000151', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:28.016+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('eedb1d8a-6c5d-51ac-b545-461dfd16c921', 'd0000000-0000-4000-8000-000000000162', 'commission', 'a1000000-0000-4000-8000-000000000162', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:28.161+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('8072f0b6-6581-5cae-b264-ddc88976af83', 'd0000000-0000-4000-8000-000000000138', 'commission', 'a1000000-0000-4000-8000-000000000138', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:28.164+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('c264362f-cab2-5ed6-a7f0-ed8f5cba7af7', 'd0000000-0000-4000-8000-000000000163', 'commission', 'a1000000-0000-4000-8000-000000000163', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:28.2+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('688524a8-31d3-5392-ba93-20bb38d39d1e', 'd0000000-0000-4000-8000-000000000140', 'commission', 'a1000000-0000-4000-8000-000000000140', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:28.206+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('ce98d229-8e51-5803-856a-fa2c8e37dd53', 'd0000000-0000-4000-8000-000000000172', 'commission', 'a1000000-0000-4000-8000-000000000172', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:28.211+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('ecc91732-5425-5c54-88eb-14b8fbd7f51b', 'd0000000-0000-4000-8000-000000000191', 'commission', 'a1000000-0000-4000-8000-000000000191', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:28.212+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('50ef17ac-1f11-5f59-bea8-54e43ba74262', 'd0000000-0000-4000-8000-000000000139', 'commission', 'a1000000-0000-4000-8000-000000000139', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:32.786+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('6340d10e-913d-52ba-ad9c-c808032f3ed5', 'd0000000-0000-4000-8000-000000000161', 'commission', 'a1000000-0000-4000-8000-000000000161', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:32.86+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('9c7aa9bd-cc5d-531a-9f05-45fd6e88572b', 'd0000000-0000-4000-8000-000000000141', 'commission', 'a1000000-0000-4000-8000-000000000141', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:33.271+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('ed18c90c-be2d-5757-80b4-8bc2668589c8', 'd0000000-0000-4000-8000-000000000101', 'commission', 'a1000000-0000-4000-8000-000000000101', 'cancel-forbidden-paid', 'Resolved', 'Settled', 'Netted in act 2026-101', '2026-12-31 02:57:23.784+00', '2026-12-31 02:57:40.365+00', NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('c6a68ca3-e264-5983-bc8a-5173b71e4fc9', 'd0000000-0000-4000-8000-000000000102', 'commission', 'a1000000-0000-4000-8000-000000000102', 'cancel-forbidden-paid', 'Resolved', 'Settled', 'Netted in act 2026-102', '2026-12-31 02:57:23.612+00', '2026-12-31 02:57:41.714+00', NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('7c4bc64d-8d4b-52f9-839a-f9ff49cb74f5', 'd0000000-0000-4000-8000-000000000103', 'commission', 'a1000000-0000-4000-8000-000000000103', 'cancel-forbidden-paid', 'Resolved', 'Settled', 'Netted in act 2026-103', '2026-12-31 02:57:23.79+00', '2026-12-31 02:57:43.293+00', NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('2c406b36-b573-5ea3-ac8f-495e613a1a8f', 'd0000000-0000-4000-8000-000000000106', 'commission', 'a1000000-0000-4000-8000-000000000106', 'cancel-forbidden-paid', 'Resolved', 'Settled', 'Netted in act 2026-106', '2026-12-31 02:57:26.628+00', '2026-12-31 02:57:46.709+00', NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('1ff55aa8-5881-5c4a-a329-781519accc16', 'd0000000-0000-4000-8000-000000000107', 'commission', 'a1000000-0000-4000-8000-000000000107', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-31 02:57:47.504+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('420a09ad-0d58-5dea-83be-0a6c241bd455', 'd0000000-0000-4000-8000-000000000108', 'commission', 'a1000000-0000-4000-8000-000000000108', 'cancel-forbidden-paid', 'Resolved', 'Settled', 'Netted in act 2026-108', '2026-12-31 02:57:24.537+00', '2026-12-31 02:57:48.971+00', NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('5770d90c-2501-5f63-8eaa-e1962b86c5d4', 'd0000000-0000-4000-8000-000000000109', 'commission', 'a1000000-0000-4000-8000-000000000109', 'cancel-forbidden-in-payout', 'Resolved', 'Settled', 'Netted in act 2026-109', '2026-12-31 02:57:30.766+00', '2026-12-31 02:57:50.925+00', NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('dea5e687-07c0-5f17-963f-fc2c641dbd6a', 'd0000000-0000-4000-8000-000000000112', 'commission', 'a1000000-0000-4000-8000-000000000112', 'cancel-forbidden-paid', 'Resolved', 'Settled', 'Netted in act 2026-112', '2026-12-31 02:57:26.598+00', '2026-12-31 02:57:52.981+00', NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('08828cb4-597b-5c57-a0c0-dc14c3fbb435', 'd0000000-0000-4000-8000-000000000137', 'commission', 'a1000000-0000-4000-8000-000000000137', 'cancel-forbidden-paid', 'Resolved', 'Waived', NULL, '2026-12-31 02:57:32.085+00', '2026-12-31 02:58:06.81+00', NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('a9dfef4a-7925-5f39-82a4-cf7db1af7e4a', 'd0000000-0000-4000-8000-000000000143', 'commission', 'a1000000-0000-4000-8000-000000000143', 'cancel-forbidden-paid', 'Resolved', 'Corrected', NULL, '2026-12-31 02:57:27.054+00', '2026-12-31 02:58:12.101+00', NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('58aba365-2747-513c-8ecb-aa5b23c34f2b', 'd0000000-0000-4000-8000-000000000144', 'commission', 'a1000000-0000-4000-8000-000000000144', 'cancel-forbidden-in-payout', 'Resolved', 'Waived', NULL, '2026-12-31 02:57:30.67+00', '2026-12-31 02:58:12.893+00', NULL, NULL, false);


--
-- Data for Name: console_session; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: consumer_gap; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: correction_share; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.correction_share VALUES (1, '62d0b252-c0c7-5370-a227-838c2b3e095d', 'b1000000-0000-4000-8000-000000000021', 'c0000000-0000-4000-8000-000000000004', 128450000, true);
INSERT INTO public.correction_share VALUES (2, '8c57e89a-a252-5d25-b435-4edafaadc27c', 'b1000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000002', 46230000, true);
INSERT INTO public.correction_share VALUES (3, 'e41cd5f8-80e0-585e-8730-492ea44b6111', 'b1000000-0000-4000-8000-000000000023', 'c0000000-0000-4000-8000-000000000004', 9675050, true);
INSERT INTO public.correction_share VALUES (4, '5afb4d76-449e-5d4a-92d9-21988e030906', 'b1000000-0000-4000-8000-000000000024', 'c0000000-0000-4000-8000-000000000004', 73890000, false);
INSERT INTO public.correction_share VALUES (5, 'ff3fb6a3-5b83-5644-8d4d-4579ac9d9e9e', 'b1000000-0000-4000-8000-000000000025', 'c0000000-0000-4000-8000-000000000002', 21504075, false);
INSERT INTO public.correction_share VALUES (6, 'fa71e171-495a-5cfd-a747-e64f3c763493', 'b1000000-0000-4000-8000-000000000103', 'c0000000-0000-4000-8000-000000000103', 4000000, true);
INSERT INTO public.correction_share VALUES (7, '70df8789-2d2b-58d4-a89b-2b9b9aa60eed', 'b1000000-0000-4000-8000-000000000104', 'c0000000-0000-4000-8000-000000000104', 10000000, true);
INSERT INTO public.correction_share VALUES (8, 'b6e863dd-d637-5051-b5de-0ab8036612b5', 'b1000000-0000-4000-8000-000000000105', 'c0000000-0000-4000-8000-000000000105', 10000000, true);
INSERT INTO public.correction_share VALUES (9, 'b3576927-e0f4-55d1-982f-e0941607892b', 'b1000000-0000-4000-8000-000000000108', 'c0000000-0000-4000-8000-000000000108', 10000000, true);
INSERT INTO public.correction_share VALUES (10, '6434c4b3-4117-5db5-bc64-7f8b9d06b284', 'b1000000-0000-4000-8000-000000000110', 'c0000000-0000-4000-8000-000000000110', 10000000, true);
INSERT INTO public.correction_share VALUES (11, '673380a0-e6b1-5a9e-98a6-21489fc862ee', 'b1000000-0000-4000-8000-000000000111', 'c0000000-0000-4000-8000-000000000111', 10000000, true);
INSERT INTO public.correction_share VALUES (12, 'ab9dbf9a-7849-5d70-9bac-d81916008da4', 'b1000000-0000-4000-8000-000000000121', 'c0000000-0000-4000-8000-000000000121', 10000000, true);
INSERT INTO public.correction_share VALUES (13, 'e460b361-2682-58be-8ffc-3e8ef015b3f5', 'b1000000-0000-4000-8000-000000000122', 'c0000000-0000-4000-8000-000000000122', 10000000, true);
INSERT INTO public.correction_share VALUES (14, '304c0fdf-30a0-509c-8622-f0d971ef5e1b', 'b1000000-0000-4000-8000-000000000123', 'c0000000-0000-4000-8000-000000000123', 10000000, true);
INSERT INTO public.correction_share VALUES (15, 'b3da4c3b-1f30-5313-9f1b-be4813fba2ba', 'b1000000-0000-4000-8000-000000000124', 'c0000000-0000-4000-8000-000000000124', 10000000, true);
INSERT INTO public.correction_share VALUES (16, '2ad56cd2-2992-5458-8286-3bfc64ee13eb', 'b1000000-0000-4000-8000-000000000131', 'c0000000-0000-4000-8000-000000000131', 2500000, true);
INSERT INTO public.correction_share VALUES (17, '8d639abc-5e6f-5a6a-ad3a-7800c4bb590a', 'b1000000-0000-4000-8000-000000000132', 'c0000000-0000-4000-8000-000000000132', 10000000, true);
INSERT INTO public.correction_share VALUES (18, '3faf548a-11fa-5da4-982a-ea05d2ddec2b', 'b1000000-0000-4000-8000-000000000133', 'c0000000-0000-4000-8000-000000000133', 10000000, true);
INSERT INTO public.correction_share VALUES (19, '1c0b5497-30c5-5319-8ef4-32177d9940bc', 'b1000000-0000-4000-8000-000000000134', 'c0000000-0000-4000-8000-000000000134', 10000000, true);
INSERT INTO public.correction_share VALUES (20, '2fd9b1fd-2eb5-5128-adac-7d5f52e6a3b0', 'b1000000-0000-4000-8000-000000000135', 'c0000000-0000-4000-8000-000000000135', 10000000, true);
INSERT INTO public.correction_share VALUES (21, 'eade500f-729a-5a07-8a4e-eda971c90830', 'b1000000-0000-4000-8000-000000000138', 'c0000000-0000-4000-8000-000000000138', 10000000, true);
INSERT INTO public.correction_share VALUES (22, '15d8a035-1147-571c-871e-2b0406610ffb', 'b1000000-0000-4000-8000-000000000139', 'c0000000-0000-4000-8000-000000000139', 10000000, true);
INSERT INTO public.correction_share VALUES (23, 'cb65645a-26df-5163-8af0-59bfca40af95', 'b1000000-0000-4000-8000-000000000140', 'c0000000-0000-4000-8000-000000000140', 10000000, true);
INSERT INTO public.correction_share VALUES (24, 'b0bff6c6-6908-563f-a49b-2d89c6e2cde5', 'b1000000-0000-4000-8000-000000000140', 'c0000000-0000-4000-8000-000000000140', 10000000, true);
INSERT INTO public.correction_share VALUES (25, '914003cb-0905-58ec-b386-443fc9a90dea', 'b1000000-0000-4000-8000-000000000142', 'c0000000-0000-4000-8000-000000000142', 10000000, true);
INSERT INTO public.correction_share VALUES (26, 'c35cd784-ec8e-5e58-9901-770b8edfe287', 'b1000000-0000-4000-8000-000000000143', 'c0000000-0000-4000-8000-000000000143', 10000000, true);
INSERT INTO public.correction_share VALUES (27, '9cf7f015-aaf9-549a-aca8-9809594c10c7', 'b1000000-0000-4000-8000-000000000151', 'c0000000-0000-4000-8000-000000000151', 10000000, true);
INSERT INTO public.correction_share VALUES (28, '404b02aa-2a21-5ab9-838c-7c2d276ee7a5', 'b1000000-0000-4000-8000-000000000152', 'c0000000-0000-4000-8000-000000000152', 10000000, true);
INSERT INTO public.correction_share VALUES (29, 'c922a204-6217-5909-a30c-e1af43a7ab6a', 'b1000000-0000-4000-8000-000000000161', 'c0000000-0000-4000-8000-000000000161', 4000000, true);
INSERT INTO public.correction_share VALUES (30, '6f152ea2-9705-5ae3-b5b9-3eebd27fe644', 'b1000000-0000-4000-8000-000000000162', 'c0000000-0000-4000-8000-000000000162', 4000000, true);
INSERT INTO public.correction_share VALUES (31, 'f3bbc0a1-b256-5689-bb7e-6bcee9d0bfc6', 'b1000000-0000-4000-8000-000000000163', 'c0000000-0000-4000-8000-000000000163', 4000000, true);
INSERT INTO public.correction_share VALUES (32, 'd922b9b2-79fb-52b6-be24-f52082536fb5', 'b1000000-0000-4000-8000-000000000171', 'c0000000-0000-4000-8000-000000000171', 10000000, true);
INSERT INTO public.correction_share VALUES (33, '7d9465e4-7f42-5dc2-b88c-0f4320985c7a', 'b1000000-0000-4000-8000-000000000172', 'c0000000-0000-4000-8000-000000000172', 10000000, true);
INSERT INTO public.correction_share VALUES (34, '682e152f-792e-5c0a-9173-e4f3f02f25df', 'b1000000-0000-4000-8000-000000000181', 'c0000000-0000-4000-8000-000000000181', 10000000, true);
INSERT INTO public.correction_share VALUES (35, '9629488a-6589-5a76-92d3-3bb2dc3926b5', 'b1000000-0000-4000-8000-000000000191', 'c0000000-0000-4000-8000-000000000191', 10000000, true);


--
-- Data for Name: dead_letter; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.dead_letter VALUES (1, 'deals', 'pin.crm.deal-cancelled.v1', 0, 6, '23ce3c4ea2bef1fbe0c7de517e52b04941b8e7f1b7290dc2f5338abda3d4f9b1', 0, 0, 'e0000000-0000-4000-8000-000000000011', 'd0000000-0000-4000-8000-000000000011', 'REWARDS_DEAL_EVENT_INVALID', 'CancelledAt is in year 0001, which means it was never set', '2026-12-31 02:57:06.038+00', 'Open', NULL, NULL, NULL, NULL, NULL, 'c0000000-0000-4000-8000-000000000001');
INSERT INTO public.dead_letter VALUES (2, 'deals', 'pin.crm.deal-cancelled.v1', 2, 2, 'd11f6d1be8ee3d15719f01595296ee7c56bb4bf1f907fe9fa0ab2873845afb5f', 2, 0, 'e0000000-0000-4000-8000-000000000010', 'd0000000-0000-4000-8000-000000000010', 'REWARDS_TENANT_MISMATCH', 'TenantId is not the commission accrual''s DeveloperCompanyId', '2026-12-31 02:57:08.457+00', 'Open', NULL, NULL, NULL, NULL, '2026-12-31 02:57:05.353+00', 'c0000000-0000-4000-8000-000000000009');
INSERT INTO public.dead_letter VALUES (3, 'deals', 'pin.crm.deal-cancelled.v1', 1, 14, '973d5ae3051fc2dc6ca9310b4547cf08c05e0be2e3d8408558eb0c794932dc82', 1, 0, 'cf0c2591-c3f9-4516-a549-b04ab5c99a04', 'd0000000-0000-4000-8000-000000000182', 'REWARDS_DEAL_EVENT_INVALID', 'CancelledAt is in year 0001, which means it was never set', '2026-12-31 02:58:22.129+00', 'Open', NULL, NULL, NULL, NULL, NULL, 'c0000000-0000-4000-8000-000000000001');
INSERT INTO public.dead_letter VALUES (4, 'deals', 'pin.crm.deal-cancelled.v1', 0, 30, '07e0bedbd21b23d6bef68c0ef3c5a582f9b08d09aed6a9355c234e0a6d64a7f6', 0, 1, '7c1fe5b6-2c7f-4ed1-88a4-3997f2fb1cd9', 'd0000000-0000-4000-8000-000000000183', 'REWARDS_DEAL_EVENT_INVALID', 'CancelledAt is in year 0001, which means it was never set', '2026-12-31 02:58:22.443+00', 'Dismissed', '2026-12-31 02:58:22.699+00', 'ops-17', 'The CRM sent it by mistake', NULL, NULL, 'c0000000-0000-4000-8000-000000000001');
INSERT INTO public.dead_letter VALUES (5, 'deals', 'pin.crm.deal-cancelled.v1', 1, 15, 'ab91b364cb25c86d7e91d3718edf2f6ffe497939f9bcd273885b6c95246687a0', 1, 1, '11704af7-69f9-47ad-a780-a20e198d076a', 'd0000000-0000-4000-8000-000000000184', 'REWARDS_DEAL_EVENT_INVALID', 'CancelledAt is in year 0001, which means it was never set', '2026-12-31 02:58:22.772+00', 'Redriven', '2026-12-31 02:58:23.365+00', 'ops-17', 'accrual-cancelled, skipped-no-referral', NULL, NULL, 'c0000000-0000-4000-8000-000000000001');
INSERT INTO public.dead_letter VALUES (6, 'approvals', 'pin.approvals.status-changed.v1', 1, 1, 'f26bbcb81091b34e5f705918f646a4e9208efb57c5cfa8e4ac65b0e142f27632', 1, 0, 'fb53d2e8-3bf2-439e-b69f-e10d1755a0ac', 'DOC-133', 'REWARDS_APPROVAL_EVENT_INVALID', 'Amount must be a decimal such as "1500.50", with a dot and no sign or grouping', '2026-12-31 02:58:23.453+00', 'Open', NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: deal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000001');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000002');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000003');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000004');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000005');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000006');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000007');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000008');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000009');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000010');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000011');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000012');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000021');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000022');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000023');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000024');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000025');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000026');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000027');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000101');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000102');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000103');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000104');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000105');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000106');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000107');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000108');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000109');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000110');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000111');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000112');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000115');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000116');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000117');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000121');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000122');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000123');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000124');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000131');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000132');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000133');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000134');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000135');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000136');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000137');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000138');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000139');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000140');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000141');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000142');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000143');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000144');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000151');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000152');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000161');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000162');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000163');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000164');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000165');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000166');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000167');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000171');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000172');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000181');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000182');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000183');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000184');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000191');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000192');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000215');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000216');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000217');
INSERT INTO public.deal VALUES ('d0000000-0000-4000-8000-000000000185');


--
-- Data for Name: debt; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.debt VALUES ('a4004d1e-ce1a-54a2-9adf-7413b58dfbbc', 'd0000000-0000-4000-8000-000000000021', 'commission', 'a1000000-0000-4000-8000-000000000021', 'c0000000-0000-4000-8000-000000000004', 'RUB', 128450000, 40000000, 0, 0, '2026-11-21', '2026-11-26', NULL, NULL, NULL, '2026-11-21 05:57:08.787+00', 1);
INSERT INTO public.debt VALUES ('15319c54-cc7e-530e-a134-26dc46b63c24', 'd0000000-0000-4000-8000-000000000023', 'commission', 'a1000000-0000-4000-8000-000000000023', 'c0000000-0000-4000-8000-000000000004', 'RUB', 9675050, 9675050, 0, 0, '2026-12-20', '2026-12-25', NULL, NULL, NULL, '2026-12-20 05:57:11.679+00', 4);
INSERT INTO public.debt VALUES ('d9838ef5-8741-50f8-a65b-2a1aecc4604c', 'd0000000-0000-4000-8000-000000000022', 'commission', 'a1000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000002', 'RUB', 46230000, 9000000, 0, 0, '2026-12-13', '2026-12-31', NULL, NULL, NULL, '2026-12-13 05:57:10.685+00', 3);
INSERT INTO public.debt VALUES ('210aea5b-7fe1-58c0-be8d-e42f747f8f38', 'd0000000-0000-4000-8000-000000000103', 'commission', 'a1000000-0000-4000-8000-000000000103', 'c0000000-0000-4000-8000-000000000103', 'RUB', 4000000, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:57:42.557+00', 8);
INSERT INTO public.debt VALUES ('24a2e7fb-5b60-5eaa-b631-76a108b99485', 'd0000000-0000-4000-8000-000000000104', 'commission', 'a1000000-0000-4000-8000-000000000104', 'c0000000-0000-4000-8000-000000000104', 'RUB', 10000000, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:57:44.098+00', 9);
INSERT INTO public.debt VALUES ('56efe622-604e-540d-ab31-01d1edcdc7c9', 'd0000000-0000-4000-8000-000000000105', 'commission', 'a1000000-0000-4000-8000-000000000105', 'c0000000-0000-4000-8000-000000000105', 'RUB', 10000000, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:57:46.025+00', 10);
INSERT INTO public.debt VALUES ('1f08581f-2a97-5cfa-9de1-2e4b72788113', 'd0000000-0000-4000-8000-000000000110', 'commission', 'a1000000-0000-4000-8000-000000000110', 'c0000000-0000-4000-8000-000000000110', 'RUB', 10000000, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:57:51.517+00', 11);
INSERT INTO public.debt VALUES ('22e88c98-92e9-51fe-921e-212bee5b080b', 'd0000000-0000-4000-8000-000000000111', 'commission', 'a1000000-0000-4000-8000-000000000111', 'c0000000-0000-4000-8000-000000000111', 'RUB', 10000000, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:57:52.254+00', 12);
INSERT INTO public.debt VALUES ('0bba47b9-f344-5ea3-baa3-61a77fc53dfb', 'd0000000-0000-4000-8000-000000000121', 'commission', 'a1000000-0000-4000-8000-000000000121', 'c0000000-0000-4000-8000-000000000121', 'RUB', 10000000, 3000000, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:57:54.043+00', 13);
INSERT INTO public.debt VALUES ('c68e240c-3091-5ebf-aa98-631e4dfc368d', 'd0000000-0000-4000-8000-000000000122', 'commission', 'a1000000-0000-4000-8000-000000000122', 'c0000000-0000-4000-8000-000000000122', 'RUB', 10000000, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:57:55.355+00', 15);
INSERT INTO public.debt VALUES ('ffc472de-6a3c-5e29-a71c-8107c7778fba', 'd0000000-0000-4000-8000-000000000123', 'commission', 'a1000000-0000-4000-8000-000000000123', 'c0000000-0000-4000-8000-000000000123', 'RUB', 10000000, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:57:56.895+00', 18);
INSERT INTO public.debt VALUES ('6f988947-f0b0-58e3-b976-0d7d4413d89b', 'd0000000-0000-4000-8000-000000000124', 'commission', 'a1000000-0000-4000-8000-000000000124', 'c0000000-0000-4000-8000-000000000124', 'RUB', 0, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:57:58.053+00', 19);
INSERT INTO public.debt VALUES ('bf0a150f-8f5a-5c8f-83a3-a77ed76db9c7', 'd0000000-0000-4000-8000-000000000138', 'commission', 'a1000000-0000-4000-8000-000000000138', 'c0000000-0000-4000-8000-000000000138', 'RUB', 10000000, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:58:07.299+00', 21);
INSERT INTO public.debt VALUES ('c7e7f844-00d8-5279-a9b9-e58c29432071', 'd0000000-0000-4000-8000-000000000139', 'commission', 'a1000000-0000-4000-8000-000000000139', 'c0000000-0000-4000-8000-000000000139', 'RUB', 10000000, 0, 1000000, 0, '2026-12-31', '2026-12-31', 'The agency contests it', '2026-12-31 02:58:09.343+00', 'ops-17', '2026-12-31 02:58:08.405+00', 22);
INSERT INTO public.debt VALUES ('c3ce23d8-5b8d-58c9-afa2-ac349873db3d', 'd0000000-0000-4000-8000-000000000142', 'commission', 'a1000000-0000-4000-8000-000000000142', 'c0000000-0000-4000-8000-000000000142', 'RUB', 10000000, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:58:11.101+00', 24);
INSERT INTO public.debt VALUES ('4fd78923-a9cb-5fd4-b3b3-75b79c55eb65', 'd0000000-0000-4000-8000-000000000143', 'commission', 'a1000000-0000-4000-8000-000000000143', 'c0000000-0000-4000-8000-000000000143', 'RUB', 10000000, 10000000, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:58:11.667+00', 25);
INSERT INTO public.debt VALUES ('ce318ff3-3c19-5d44-9ed6-864a613e1512', 'd0000000-0000-4000-8000-000000000151', 'commission', 'a1000000-0000-4000-8000-000000000151', 'c0000000-0000-4000-8000-000000000151', 'RUB', 10000000, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:58:13.602+00', 27);
INSERT INTO public.debt VALUES ('f75d63ee-61cd-53f3-b49c-db51f3e2af3f', 'd0000000-0000-4000-8000-000000000152', 'commission', 'a1000000-0000-4000-8000-000000000152', 'c0000000-0000-4000-8000-000000000152', 'RUB', 10000000, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:58:14.477+00', 28);
INSERT INTO public.debt VALUES ('19690918-9a9f-54b6-bb08-72a8e943e8b2', 'd0000000-0000-4000-8000-000000000161', 'commission', 'a1000000-0000-4000-8000-000000000161', 'c0000000-0000-4000-8000-000000000161', 'RUB', 4000000, 0, 0, 4000000, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:58:15.371+00', 29);
INSERT INTO public.debt VALUES ('c0302a04-e7b0-5d88-9e79-e09a8233fd85', 'd0000000-0000-4000-8000-000000000162', 'commission', 'a1000000-0000-4000-8000-000000000162', 'c0000000-0000-4000-8000-000000000162', 'RUB', 4000000, 4000000, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:58:16.378+00', 31);
INSERT INTO public.debt VALUES ('a336f580-5a58-5152-9272-a8fb2cf9ce0c', 'd0000000-0000-4000-8000-000000000163', 'commission', 'a1000000-0000-4000-8000-000000000163', 'c0000000-0000-4000-8000-000000000163', 'RUB', 4000000, 0, 0, 4000000, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:58:17.645+00', 34);
INSERT INTO public.debt VALUES ('06da0813-1938-58e3-9a81-12fc0ed23ba9', 'd0000000-0000-4000-8000-000000000171', 'commission', 'a1000000-0000-4000-8000-000000000171', 'c0000000-0000-4000-8000-000000000171', 'RUB', 10000000, 1500000, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:58:18.698+00', 36);
INSERT INTO public.debt VALUES ('27846420-1701-54f6-93a7-ec5cdf8687ec', 'd0000000-0000-4000-8000-000000000172', 'commission', 'a1000000-0000-4000-8000-000000000172', 'c0000000-0000-4000-8000-000000000172', 'RUB', 10000000, 1600000, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:58:19.497+00', 37);
INSERT INTO public.debt VALUES ('65abd31f-d07d-50fd-ac02-ae2f465632d3', 'd0000000-0000-4000-8000-000000000181', 'commission', 'a1000000-0000-4000-8000-000000000181', 'c0000000-0000-4000-8000-000000000181', 'RUB', 10000000, 100000, 0, 200000, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:58:20.692+00', 40);
INSERT INTO public.debt VALUES ('2e77f112-2134-5c2e-b722-557d9c660a07', 'd0000000-0000-4000-8000-000000000191', 'commission', 'a1000000-0000-4000-8000-000000000191', 'c0000000-0000-4000-8000-000000000191', 'RUB', 10000000, 0, 0, 0, '2026-12-31', '2026-12-31', NULL, NULL, NULL, '2026-12-31 02:58:55.683+00', 44);


--
-- Data for Name: debt_reservation; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.debt_reservation VALUES ('01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '65abd31f-d07d-50fd-ac02-ae2f465632d3', 100000, 'Settled');
INSERT INTO public.debt_reservation VALUES ('01a2ca08-c465-73db-ba33-bd36550de3f4', '65abd31f-d07d-50fd-ac02-ae2f465632d3', 200000, 'Held');


--
-- Data for Name: delayed_cancellation; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: deposit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deposit VALUES ('01a2ca07-cd04-7143-86cc-4007e0420976', 'c0000000-0000-4000-8000-000000000002', NULL, 'sandbox:hold', 60000, 'EUR', 1.0000000000, 60000, '4hBqDkn2DEz2n9NAjBH86w', 'SALom_S39nqDpA4adca_aA', NULL, NULL, 'PENDING', NULL, '2026-12-31 02:57:18.596+00', NULL);
INSERT INTO public.deposit VALUES ('01a2ca07-c7e9-737d-be82-9882c002e3ba', 'c0000000-0000-4000-8000-000000000002', NULL, 'order-1001', 2000, 'USD', 0.9505000000, 1901, 'alnSnlxR3qL2d9vHVJYqqw', 'RvcdlcQGJ-ZJyHJx5Fwt9g', NULL, NULL, 'COMPLETED', NULL, '2026-12-31 02:57:17.289+00', '2026-12-31 02:57:19.018+00');
INSERT INTO public.deposit VALUES ('01a2ca07-c882-75e2-82d1-a5cfc31d2d02', 'c0000000-0000-4000-8000-000000000002', NULL, 'order-1002', 4500000, 'RUB', 0.0102000000, 45900, 'alnSnlxR3qL2d9vHVJYqqw', 'RvcdlcQGJ-ZJyHJx5Fwt9g', NULL, NULL, 'COMPLETED', NULL, '2026-12-31 02:57:17.442+00', '2026-12-31 02:57:19.251+00');
INSERT INTO public.deposit VALUES ('01a2ca07-c91a-7601-9d68-648969059e80', 'c0000000-0000-4000-8000-000000000002', NULL, 'order-1003', 3000000, 'RUB', 0.0102000000, 30600, 'alnSnlxR3qL2d9vHVJYqqw', 'RvcdlcQGJ-ZJyHJx5Fwt9g', NULL, NULL, 'COMPLETED', NULL, '2026-12-31 02:57:17.594+00', '2026-12-31 02:57:19.995+00');
INSERT INTO public.deposit VALUES ('01a2ca07-cf33-7556-af57-e2d31a830caa', 'c0000000-0000-4000-8000-000000000002', NULL, 'order-1006', 900000, 'EUR', 1.0000000000, 900000, 'XWT62vlnnbWmATP_ZB1GNA', 'd0FmjeJqPjoCXQCcioiBBg', NULL, NULL, 'REJECTED', 'VELOCITY_LIMIT_EXCEEDED', '2026-12-31 02:57:19.155+00', '2026-12-31 02:57:19.906+00');
INSERT INTO public.deposit VALUES ('01a2ca07-ca91-7269-a4bc-6f9203d7219d', 'c0000000-0000-4000-8000-000000000002', NULL, 'sandbox:reject', 15000, 'EUR', 1.0000000000, 15000, 'ss-LkTyp-6ja3DKZOFZdRQ', '3P_Sf1ckM6qkzLldsyEO4w', NULL, NULL, 'REJECTED', 'PAYMENT_REJECTED', '2026-12-31 02:57:17.969+00', '2026-12-31 02:57:20.05+00');
INSERT INTO public.deposit VALUES ('01a2ca08-c112-743e-a7cb-c1abfd02a9b4', 'c0000000-0000-4000-8000-000000000002', '65abd31f-d07d-50fd-ac02-ae2f465632d3', 'order-181', 100000, 'RUB', 0.0102000000, 1020, 'I-W2PsxO91BG55iHJfzcrA', 'svw_Gfl0jxoO239I-vlkpQ', NULL, NULL, 'COMPLETED', NULL, '2026-12-31 02:58:21.074+00', '2026-12-31 02:58:21.556+00');
INSERT INTO public.deposit VALUES ('01a2ca08-c465-73db-ba33-bd36550de3f4', 'c0000000-0000-4000-8000-000000000002', '65abd31f-d07d-50fd-ac02-ae2f465632d3', 'sandbox:hold', 200000, 'RUB', 0.0102000000, 2040, 'I-W2PsxO91BG55iHJfzcrA', 'svw_Gfl0jxoO239I-vlkpQ', NULL, NULL, 'PENDING', NULL, '2026-12-31 02:58:21.925+00', NULL);


--
-- Data for Name: deposit_attempt; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deposit_attempt VALUES ('01a2ca07-c9d1-711a-968b-b65c573bc702', '01a2ca07-c7e9-737d-be82-9882c002e3ba', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '2026-12-31 02:57:17.697+00', '2026-12-31 02:57:18.158+00', '2026-12-31 02:57:19.018+00', 'COMPLETED', 1901, 'alnSnlxR3qL2d9vHVJYqqw', 'RvcdlcQGJ-ZJyHJx5Fwt9g', NULL, NULL);
INSERT INTO public.deposit_attempt VALUES ('01a2ca07-cad6-7740-9f73-e6b6ce1147b9', '01a2ca07-c882-75e2-82d1-a5cfc31d2d02', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '2026-12-31 02:57:17.881+00', '2026-12-31 02:57:18.624+00', '2026-12-31 02:57:19.251+00', 'COMPLETED', 45900, 'alnSnlxR3qL2d9vHVJYqqw', 'RvcdlcQGJ-ZJyHJx5Fwt9g', NULL, NULL);
INSERT INTO public.deposit_attempt VALUES ('01a2ca07-d0e7-7393-853e-9e4716b23c78', '01a2ca07-cd04-7143-86cc-4007e0420976', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '2026-12-31 02:57:19.419+00', '2026-12-31 02:57:19.915+00', NULL, 'PENDING', 60000, '4hBqDkn2DEz2n9NAjBH86w', 'SALom_S39nqDpA4adca_aA', NULL, NULL);
INSERT INTO public.deposit_attempt VALUES ('01a2ca07-cf0e-701b-a9b2-323109441739', '01a2ca07-c91a-7601-9d68-648969059e80', '01a2ca07-c434-77a6-a1ac-cee2b9838531', '2026-12-31 02:57:18.824+00', '2026-12-31 02:57:19.573+00', '2026-12-31 02:57:19.995+00', 'COMPLETED', 30600, 'alnSnlxR3qL2d9vHVJYqqw', 'RvcdlcQGJ-ZJyHJx5Fwt9g', NULL, NULL);
INSERT INTO public.deposit_attempt VALUES ('01a2ca07-d008-7377-b954-aaa0a30b9570', '01a2ca07-ca91-7269-a4bc-6f9203d7219d', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '2026-12-31 02:57:19.171+00', '2026-12-31 02:57:19.677+00', '2026-12-31 02:57:20.05+00', 'REJECTED', 15000, 'ss-LkTyp-6ja3DKZOFZdRQ', '3P_Sf1ckM6qkzLldsyEO4w', NULL, NULL);
INSERT INTO public.deposit_attempt VALUES ('01a2ca08-c1ff-7437-b5a1-ce798937e78e', '01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '2026-12-31 02:58:21.3+00', '2026-12-31 02:58:21.417+00', '2026-12-31 02:58:21.556+00', 'COMPLETED', 1020, 'I-W2PsxO91BG55iHJfzcrA', 'svw_Gfl0jxoO239I-vlkpQ', NULL, NULL);
INSERT INTO public.deposit_attempt VALUES ('01a2ca08-c5af-75e1-8e19-cbf49a0025cd', '01a2ca08-c465-73db-ba33-bd36550de3f4', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '2026-12-31 02:58:22.233+00', '2026-12-31 02:58:22.319+00', NULL, 'PENDING', 2040, 'I-W2PsxO91BG55iHJfzcrA', 'svw_Gfl0jxoO239I-vlkpQ', NULL, NULL);


--
-- Data for Name: deposit_event; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deposit_event VALUES (1, '01a2ca07-c7e9-737d-be82-9882c002e3ba', '2026-12-31 02:57:17.289+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (2, '01a2ca07-c882-75e2-82d1-a5cfc31d2d02', '2026-12-31 02:57:17.442+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (3, '01a2ca07-c91a-7601-9d68-648969059e80', '2026-12-31 02:57:17.594+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (4, '01a2ca07-c7e9-737d-be82-9882c002e3ba', '2026-12-31 02:57:17.697+00', 'VelocityCheckStarted', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (5, '01a2ca07-c7e9-737d-be82-9882c002e3ba', '2026-12-31 02:57:17.697+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4b9-7491-b9d9-e372acfdd547', 2, 3600, 0, NULL);
INSERT INTO public.deposit_event VALUES (6, '01a2ca07-c7e9-737d-be82-9882c002e3ba', '2026-12-31 02:57:17.697+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4e6-751f-9c99-8016662cfa2e', 200000, 86400, 0, NULL);
INSERT INTO public.deposit_event VALUES (7, '01a2ca07-c7e9-737d-be82-9882c002e3ba', '2026-12-31 02:57:17.697+00', 'VelocityPassed', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (8, '01a2ca07-c882-75e2-82d1-a5cfc31d2d02', '2026-12-31 02:57:17.881+00', 'VelocityCheckStarted', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (9, '01a2ca07-c882-75e2-82d1-a5cfc31d2d02', '2026-12-31 02:57:17.881+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4b9-7491-b9d9-e372acfdd547', 2, 3600, 1, NULL);
INSERT INTO public.deposit_event VALUES (10, '01a2ca07-c882-75e2-82d1-a5cfc31d2d02', '2026-12-31 02:57:17.881+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4e6-751f-9c99-8016662cfa2e', 200000, 86400, 1901, NULL);
INSERT INTO public.deposit_event VALUES (11, '01a2ca07-c882-75e2-82d1-a5cfc31d2d02', '2026-12-31 02:57:17.881+00', 'VelocityPassed', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (12, '01a2ca07-ca91-7269-a4bc-6f9203d7219d', '2026-12-31 02:57:17.969+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (13, '01a2ca07-cd04-7143-86cc-4007e0420976', '2026-12-31 02:57:18.596+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (14, '01a2ca07-c7e9-737d-be82-9882c002e3ba', '2026-12-31 02:57:19.018+00', 'ProviderAnswered', NULL, '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (15, '01a2ca07-c91a-7601-9d68-648969059e80', '2026-12-31 02:57:18.824+00', 'VelocityCheckStarted', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (16, '01a2ca07-c91a-7601-9d68-648969059e80', '2026-12-31 02:57:18.824+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4b9-7491-b9d9-e372acfdd547', 2, 3600, 2, NULL);
INSERT INTO public.deposit_event VALUES (17, '01a2ca07-c91a-7601-9d68-648969059e80', '2026-12-31 02:57:18.824+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4e6-751f-9c99-8016662cfa2e', 200000, 86400, 47801, NULL);
INSERT INTO public.deposit_event VALUES (18, '01a2ca07-c91a-7601-9d68-648969059e80', '2026-12-31 02:57:18.824+00', 'VelocityRejected', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (19, '01a2ca07-c91a-7601-9d68-648969059e80', '2026-12-31 02:57:18.824+00', 'FallbackAfterVelocityRejection', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (20, '01a2ca07-c91a-7601-9d68-648969059e80', '2026-12-31 02:57:18.824+00', 'VelocityCheckStarted', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (21, '01a2ca07-c91a-7601-9d68-648969059e80', '2026-12-31 02:57:18.824+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, '01a2ca07-c569-7555-a3be-266504b84705', 5, 86400, 0, NULL);
INSERT INTO public.deposit_event VALUES (22, '01a2ca07-c91a-7601-9d68-648969059e80', '2026-12-31 02:57:18.824+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, '01a2ca07-c599-70f2-bb42-e08863344056', 100000, 604800, 0, NULL);
INSERT INTO public.deposit_event VALUES (23, '01a2ca07-c91a-7601-9d68-648969059e80', '2026-12-31 02:57:18.824+00', 'VelocityPassed', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (24, '01a2ca07-c7e9-737d-be82-9882c002e3ba', '2026-12-31 02:57:19.018+00', 'DepositFinished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (25, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.155+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (26, '01a2ca07-c882-75e2-82d1-a5cfc31d2d02', '2026-12-31 02:57:19.251+00', 'ProviderAnswered', NULL, '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (27, '01a2ca07-ca91-7269-a4bc-6f9203d7219d', '2026-12-31 02:57:19.171+00', 'VelocityCheckStarted', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (28, '01a2ca07-ca91-7269-a4bc-6f9203d7219d', '2026-12-31 02:57:19.171+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4b9-7491-b9d9-e372acfdd547', 2, 3600, 0, NULL);
INSERT INTO public.deposit_event VALUES (29, '01a2ca07-ca91-7269-a4bc-6f9203d7219d', '2026-12-31 02:57:19.171+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4e6-751f-9c99-8016662cfa2e', 200000, 86400, 47801, NULL);
INSERT INTO public.deposit_event VALUES (30, '01a2ca07-ca91-7269-a4bc-6f9203d7219d', '2026-12-31 02:57:19.171+00', 'VelocityPassed', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (31, '01a2ca07-c882-75e2-82d1-a5cfc31d2d02', '2026-12-31 02:57:19.251+00', 'DepositFinished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (32, '01a2ca07-cd04-7143-86cc-4007e0420976', '2026-12-31 02:57:19.419+00', 'VelocityCheckStarted', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (33, '01a2ca07-cd04-7143-86cc-4007e0420976', '2026-12-31 02:57:19.419+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4b9-7491-b9d9-e372acfdd547', 2, 3600, 0, NULL);
INSERT INTO public.deposit_event VALUES (34, '01a2ca07-cd04-7143-86cc-4007e0420976', '2026-12-31 02:57:19.419+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4e6-751f-9c99-8016662cfa2e', 200000, 86400, 62801, NULL);
INSERT INTO public.deposit_event VALUES (35, '01a2ca07-cd04-7143-86cc-4007e0420976', '2026-12-31 02:57:19.419+00', 'VelocityPassed', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (36, '01a2ca07-c91a-7601-9d68-648969059e80', '2026-12-31 02:57:19.995+00', 'ProviderAnswered', NULL, '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (37, '01a2ca07-c91a-7601-9d68-648969059e80', '2026-12-31 02:57:19.995+00', 'DepositFinished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (38, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'VelocityCheckStarted', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (39, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4b9-7491-b9d9-e372acfdd547', 2, 3600, 0, NULL);
INSERT INTO public.deposit_event VALUES (40, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4e6-751f-9c99-8016662cfa2e', 200000, 86400, 122801, NULL);
INSERT INTO public.deposit_event VALUES (41, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'VelocityRejected', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (42, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'FallbackAfterVelocityRejection', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (43, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'VelocityCheckStarted', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (44, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, '01a2ca07-c569-7555-a3be-266504b84705', 5, 86400, 0, NULL);
INSERT INTO public.deposit_event VALUES (45, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', NULL, NULL, '01a2ca07-c599-70f2-bb42-e08863344056', 100000, 604800, 0, NULL);
INSERT INTO public.deposit_event VALUES (46, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'VelocityRejected', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', '01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (47, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'AllCandidatesRejectedByVelocity', '01a2ca07-c67e-7476-831a-8f5d215c7737', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (48, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'FallbackAfterVelocityRejection', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', '01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (49, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'VelocityCheckStarted', '01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (50, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'VelocityRuleEvaluated', '01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, NULL, '01a2ca07-c5c5-758e-b491-54f113749fea', 100, 86400, 0, NULL);
INSERT INTO public.deposit_event VALUES (51, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'VelocityRuleEvaluated', '01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, NULL, '01a2ca07-c5f6-75d1-838b-5874cbe34c29', 500000, 2592000, 0, NULL);
INSERT INTO public.deposit_event VALUES (52, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'VelocityRejected', '01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (53, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'AllCandidatesRejectedByVelocity', '01a2ca07-c6fc-7673-b895-1387c54ee6a2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (54, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'NoRoutingPathRemained', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (55, '01a2ca07-ca91-7269-a4bc-6f9203d7219d', '2026-12-31 02:57:20.05+00', 'ProviderAnswered', NULL, '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, 'REJECTED');
INSERT INTO public.deposit_event VALUES (56, '01a2ca07-cf33-7556-af57-e2d31a830caa', '2026-12-31 02:57:19.906+00', 'DepositFinished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'REJECTED');
INSERT INTO public.deposit_event VALUES (57, '01a2ca07-ca91-7269-a4bc-6f9203d7219d', '2026-12-31 02:57:20.05+00', 'DepositFinished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'REJECTED');
INSERT INTO public.deposit_event VALUES (58, '01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '2026-12-31 02:58:21.074+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (59, '01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '2026-12-31 02:58:21.3+00', 'VelocityCheckStarted', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (60, '01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '2026-12-31 02:58:21.3+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4b9-7491-b9d9-e372acfdd547', 2, 3600, 0, NULL);
INSERT INTO public.deposit_event VALUES (61, '01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '2026-12-31 02:58:21.3+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4e6-751f-9c99-8016662cfa2e', 200000, 86400, 107801, NULL);
INSERT INTO public.deposit_event VALUES (62, '01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '2026-12-31 02:58:21.3+00', 'VelocityPassed', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (63, '01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '2026-12-31 02:58:21.556+00', 'ProviderAnswered', NULL, '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (64, '01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '2026-12-31 02:58:21.556+00', 'DepositFinished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (65, '01a2ca08-c465-73db-ba33-bd36550de3f4', '2026-12-31 02:58:21.925+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (66, '01a2ca08-c465-73db-ba33-bd36550de3f4', '2026-12-31 02:58:22.233+00', 'VelocityCheckStarted', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (67, '01a2ca08-c465-73db-ba33-bd36550de3f4', '2026-12-31 02:58:22.233+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4b9-7491-b9d9-e372acfdd547', 2, 3600, 1, NULL);
INSERT INTO public.deposit_event VALUES (68, '01a2ca08-c465-73db-ba33-bd36550de3f4', '2026-12-31 02:58:22.233+00', 'VelocityRuleEvaluated', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, '01a2ca07-c4e6-751f-9c99-8016662cfa2e', 200000, 86400, 108821, NULL);
INSERT INTO public.deposit_event VALUES (69, '01a2ca08-c465-73db-ba33-bd36550de3f4', '2026-12-31 02:58:22.233+00', 'VelocityPassed', '01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: distribution_line; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000001', 'a1000000-0000-4000-8000-000000000001', 'c1000000-0000-4000-8000-000000000001', 9000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b2000000-0000-4000-8000-000000000001', 'a1000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000002', 6000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000004', 'a1000000-0000-4000-8000-000000000004', 'c1000000-0000-4000-8000-000000000001', 9000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b2000000-0000-4000-8000-000000000004', 'a1000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000002', 6000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000005', 'a1000000-0000-4000-8000-000000000005', 'c1000000-0000-4000-8000-000000000001', 9000000, 'f1000000-0000-4000-8000-000000000005', false);
INSERT INTO public.distribution_line VALUES ('b2000000-0000-4000-8000-000000000005', 'a1000000-0000-4000-8000-000000000005', 'c0000000-0000-4000-8000-000000000002', 6000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000006', 'a1000000-0000-4000-8000-000000000006', 'c1000000-0000-4000-8000-000000000001', 9000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b2000000-0000-4000-8000-000000000006', 'a1000000-0000-4000-8000-000000000006', 'c0000000-0000-4000-8000-000000000002', 6000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000007', 'a1000000-0000-4000-8000-000000000007', 'c1000000-0000-4000-8000-000000000001', 9000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b2000000-0000-4000-8000-000000000007', 'a1000000-0000-4000-8000-000000000007', 'c0000000-0000-4000-8000-000000000002', 6000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000008', 'a1000000-0000-4000-8000-000000000008', 'c1000000-0000-4000-8000-000000000001', 9000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b2000000-0000-4000-8000-000000000008', 'a1000000-0000-4000-8000-000000000008', 'c0000000-0000-4000-8000-000000000002', 6000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000009', 'a1000000-0000-4000-8000-000000000009', 'c1000000-0000-4000-8000-000000000001', 9000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b2000000-0000-4000-8000-000000000009', 'a1000000-0000-4000-8000-000000000009', 'c0000000-0000-4000-8000-000000000002', 6000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000010', 'a1000000-0000-4000-8000-000000000010', 'c1000000-0000-4000-8000-000000000001', 9000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b2000000-0000-4000-8000-000000000010', 'a1000000-0000-4000-8000-000000000010', 'c0000000-0000-4000-8000-000000000002', 6000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000011', 'a1000000-0000-4000-8000-000000000011', 'c1000000-0000-4000-8000-000000000001', 9000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b2000000-0000-4000-8000-000000000011', 'a1000000-0000-4000-8000-000000000011', 'c0000000-0000-4000-8000-000000000002', 6000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000012', 'a1000000-0000-4000-8000-000000000012', 'c1000000-0000-4000-8000-000000000001', 9000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b2000000-0000-4000-8000-000000000012', 'a1000000-0000-4000-8000-000000000012', 'c0000000-0000-4000-8000-000000000002', 6000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000021', 'a1000000-0000-4000-8000-000000000021', 'c0000000-0000-4000-8000-000000000004', 128450000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000022', 'a1000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000002', 46230000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000023', 'a1000000-0000-4000-8000-000000000023', 'c0000000-0000-4000-8000-000000000004', 9675050, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000024', 'a1000000-0000-4000-8000-000000000024', 'c0000000-0000-4000-8000-000000000004', 73890000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000025', 'a1000000-0000-4000-8000-000000000025', 'c0000000-0000-4000-8000-000000000002', 21504075, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000026', 'a1000000-0000-4000-8000-000000000026', 'c0000000-0000-4000-8000-000000000004', 32760000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000027', 'a1000000-0000-4000-8000-000000000027', 'c0000000-0000-4000-8000-000000000002', 18000000, '4a9e56dc-fd26-4123-a718-44c7e0d68492', true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000101', 'a1000000-0000-4000-8000-000000000101', 'c0000000-0000-4000-8000-000000000101', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000102', 'a1000000-0000-4000-8000-000000000102', 'c0000000-0000-4000-8000-000000000102', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000103', 'a1000000-0000-4000-8000-000000000103', 'c0000000-0000-4000-8000-000000000103', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000104', 'a1000000-0000-4000-8000-000000000104', 'c0000000-0000-4000-8000-000000000104', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000105', 'a1000000-0000-4000-8000-000000000105', 'c0000000-0000-4000-8000-000000000105', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000106', 'a1000000-0000-4000-8000-000000000106', 'c0000000-0000-4000-8000-000000000106', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000107', 'a1000000-0000-4000-8000-000000000107', 'c0000000-0000-4000-8000-000000000107', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000108', 'a1000000-0000-4000-8000-000000000108', 'c0000000-0000-4000-8000-000000000108', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000110', 'a1000000-0000-4000-8000-000000000110', 'c0000000-0000-4000-8000-000000000110', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000111', 'a1000000-0000-4000-8000-000000000111', 'c0000000-0000-4000-8000-000000000111', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000112', 'a1000000-0000-4000-8000-000000000112', 'c0000000-0000-4000-8000-000000000112', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000121', 'a1000000-0000-4000-8000-000000000121', 'c0000000-0000-4000-8000-000000000121', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000122', 'a1000000-0000-4000-8000-000000000122', 'c0000000-0000-4000-8000-000000000122', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000123', 'a1000000-0000-4000-8000-000000000123', 'c0000000-0000-4000-8000-000000000123', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000124', 'a1000000-0000-4000-8000-000000000124', 'c0000000-0000-4000-8000-000000000124', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000131', 'a1000000-0000-4000-8000-000000000131', 'c0000000-0000-4000-8000-000000000131', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000132', 'a1000000-0000-4000-8000-000000000132', 'c0000000-0000-4000-8000-000000000132', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000133', 'a1000000-0000-4000-8000-000000000133', 'c0000000-0000-4000-8000-000000000133', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000134', 'a1000000-0000-4000-8000-000000000134', 'c0000000-0000-4000-8000-000000000134', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000135', 'a1000000-0000-4000-8000-000000000135', 'c0000000-0000-4000-8000-000000000135', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000136', 'a1000000-0000-4000-8000-000000000136', 'c0000000-0000-4000-8000-000000000136', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000137', 'a1000000-0000-4000-8000-000000000137', 'c0000000-0000-4000-8000-000000000137', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000138', 'a1000000-0000-4000-8000-000000000138', 'c0000000-0000-4000-8000-000000000138', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000139', 'a1000000-0000-4000-8000-000000000139', 'c0000000-0000-4000-8000-000000000139', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000140', 'a1000000-0000-4000-8000-000000000140', 'c0000000-0000-4000-8000-000000000140', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000141', 'a1000000-0000-4000-8000-000000000141', 'c0000000-0000-4000-8000-000000000141', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000142', 'a1000000-0000-4000-8000-000000000142', 'c0000000-0000-4000-8000-000000000142', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000143', 'a1000000-0000-4000-8000-000000000143', 'c0000000-0000-4000-8000-000000000143', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000151', 'a1000000-0000-4000-8000-000000000151', 'c0000000-0000-4000-8000-000000000151', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000152', 'a1000000-0000-4000-8000-000000000152', 'c0000000-0000-4000-8000-000000000152', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000161', 'a1000000-0000-4000-8000-000000000161', 'c0000000-0000-4000-8000-000000000161', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000162', 'a1000000-0000-4000-8000-000000000162', 'c0000000-0000-4000-8000-000000000162', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000163', 'a1000000-0000-4000-8000-000000000163', 'c0000000-0000-4000-8000-000000000163', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000171', 'a1000000-0000-4000-8000-000000000171', 'c0000000-0000-4000-8000-000000000171', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000172', 'a1000000-0000-4000-8000-000000000172', 'c0000000-0000-4000-8000-000000000172', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000181', 'a1000000-0000-4000-8000-000000000181', 'c0000000-0000-4000-8000-000000000181', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000191', 'a1000000-0000-4000-8000-000000000191', 'c0000000-0000-4000-8000-000000000191', 10000000, NULL, true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000109', 'a1000000-0000-4000-8000-000000000109', 'c0000000-0000-4000-8000-000000000109', 10000000, 'f1000000-0000-4000-8000-000000000109', false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000115', 'a1000000-0000-4000-8000-000000000115', 'c0000000-0000-4000-8000-000000000115', 10000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000116', 'a1000000-0000-4000-8000-000000000116', 'c0000000-0000-4000-8000-000000000116', 10000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000117', 'a1000000-0000-4000-8000-000000000117', 'c0000000-0000-4000-8000-000000000117', 10000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000167', 'a1000000-0000-4000-8000-000000000167', 'c0000000-0000-4000-8000-000000000167', 10000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000182', 'a1000000-0000-4000-8000-000000000182', 'c0000000-0000-4000-8000-000000000182', 10000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000183', 'a1000000-0000-4000-8000-000000000183', 'c0000000-0000-4000-8000-000000000183', 10000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000184', 'a1000000-0000-4000-8000-000000000184', 'c0000000-0000-4000-8000-000000000184', 10000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000192', 'a1000000-0000-4000-8000-000000000192', 'c0000000-0000-4000-8000-000000000192', 10000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('9dd62dcf-989c-4701-86f8-9168c865ef39', 'bba87b37-90ad-5712-8d25-3cefb09e4e1c', 'c0000000-0000-4000-8000-000000000116', 10000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000144', 'a1000000-0000-4000-8000-000000000144', 'c0000000-0000-4000-8000-000000000144', 10000000, NULL, false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000164', 'a1000000-0000-4000-8000-000000000164', 'c0000000-0000-4000-8000-000000000161', 10000000, 'da172ae7-e1c3-4f5e-aa6f-d030fe7fd730', false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000165', 'a1000000-0000-4000-8000-000000000165', 'c0000000-0000-4000-8000-000000000162', 10000000, 'ae750e80-1891-47f6-8020-e90a4a751099', true);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000166', 'a1000000-0000-4000-8000-000000000166', 'c0000000-0000-4000-8000-000000000163', 10000000, 'c3da87be-79f7-4005-b056-784066a55690', false);
INSERT INTO public.distribution_line VALUES ('b1000000-0000-4000-8000-000000000185', 'a1000000-0000-4000-8000-000000000185', 'c0000000-0000-4000-8000-000000000185', 10000000, NULL, false);


--
-- Data for Name: eur_rate; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.eur_rate VALUES ('USD', 0.9505000000, '2026-12-31 02:57:16.111+00');
INSERT INTO public.eur_rate VALUES ('RUB', 0.0102000000, '2026-12-31 02:57:16.205+00');


--
-- Data for Name: idempotency_key; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.idempotency_key VALUES ('57cb7fa433934dcfa92b63ed01de4141bd737f6b614b68edc4ab335e47ec4383', '4cb42c707e33614f002a206efa860384fe15425d90762236fa25eacdf3f28f4b', '82cfabc4-8921-5db7-ad11-9faaa967aa15', '2026-12-31 02:57:54.641+00');
INSERT INTO public.idempotency_key VALUES ('e9c72327174187fa59ac9d69560e2a0a8bed04cd3227366c416f3eac13a2bfcf', '1c77a0ba73f1dea62546762436bf611fe4d5e1cceda33a87092c9e0549b1da29', '133b2468-f14f-5ba4-a614-9c19705fe007', '2026-12-31 02:57:55.869+00');
INSERT INTO public.idempotency_key VALUES ('36a907c45d1aa8d827bd43272ee1daf7d74d50cc764bc62296923514abba78f8', '91d37127e010e0cc7ddf1d4798174e73a8f90c8ca32eb19c954f0619f40d4f02', 'ea2d9090-2773-552e-af69-25cdbdb6f16e', '2026-12-31 02:58:12.101+00');


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000001', 'd0000000-0000-4000-8000-000000000001', 'message', 'e0000000-0000-4000-8000-000000000001', 'accrual-cancelled', 'referral-accrual-cancelled', false, '2026-12-31 02:57:06.391+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000003', 'd0000000-0000-4000-8000-000000000003', 'message', 'e0000000-0000-4000-8000-000000000003', 'skipped-no-accrual', 'skipped-no-referral', false, '2026-12-31 02:57:06.65+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000008', 'd0000000-0000-4000-8000-000000000008', 'message', 'e0000000-0000-4000-8000-000000000008', 'cancel-forbidden-paid', 'referral-cancel-forbidden-paid', true, '2026-12-31 02:57:06.74+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000002', 'd0000000-0000-4000-8000-000000000002', 'message', 'e0000000-0000-4000-8000-000000000002', 'accrual-cancelled', 'skipped-no-referral', false, '2026-12-31 02:57:06.927+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000004', 'd0000000-0000-4000-8000-000000000004', 'message', 'e0000000-0000-4000-8000-000000000004', 'skipped-already-cancelled', 'skipped-referral-already-cancelled', false, '2026-12-31 02:57:06.931+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000007', 'd0000000-0000-4000-8000-000000000007', 'message', 'e0000000-0000-4000-8000-000000000007', 'cancel-forbidden-money-received', 'referral-accrual-cancelled', true, '2026-12-31 02:57:07.123+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000006', 'd0000000-0000-4000-8000-000000000006', 'message', 'e0000000-0000-4000-8000-000000000006', 'cancel-forbidden-in-receipt', 'skipped-no-referral', true, '2026-12-31 02:57:07.155+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000009', 'd0000000-0000-4000-8000-000000000009', 'message', 'e0000000-0000-4000-8000-000000000009', 'accrual-cancelled', 'referral-cancel-forbidden-in-payout', true, '2026-12-31 02:57:07.167+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000005', 'd0000000-0000-4000-8000-000000000005', 'message', 'e0000000-0000-4000-8000-000000000005', 'cancel-forbidden-in-payout', 'referral-accrual-cancelled', true, '2026-12-31 02:57:07.19+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'message', 'e0000000-0000-4000-8000-000000000021', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-11-20 02:57:08.787+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'message', 'e0000000-0000-4000-8000-000000000022', 'cancel-forbidden-paid', 'referral-cancel-forbidden-paid', true, '2026-12-12 02:57:10.685+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'message', 'e0000000-0000-4000-8000-000000000023', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-19 02:57:11.679+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000024', 'd0000000-0000-4000-8000-000000000024', 'message', 'e0000000-0000-4000-8000-000000000024', 'cancel-forbidden-money-received', 'skipped-no-referral', true, '2026-12-26 02:57:12.805+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000025', 'd0000000-0000-4000-8000-000000000025', 'message', 'e0000000-0000-4000-8000-000000000025', 'cancel-forbidden-money-received', 'skipped-no-referral', true, '2026-12-29 02:57:13.581+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000026', 'd0000000-0000-4000-8000-000000000026', 'message', 'e0000000-0000-4000-8000-000000000026', 'cancel-forbidden-paid', 'referral-cancel-forbidden-paid', true, '2026-12-30 02:57:14.491+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:825c4b4c-e905-4225-b186-e97e896360d9', 'd0000000-0000-4000-8000-000000000102', 'message', '825c4b4c-e905-4225-b186-e97e896360d9', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:23.612+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:868ae607-d6de-4481-a533-743572301958', 'd0000000-0000-4000-8000-000000000101', 'message', '868ae607-d6de-4481-a533-743572301958', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:23.784+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:12456d35-230f-4e2c-8488-d54eaa3da878', 'd0000000-0000-4000-8000-000000000103', 'message', '12456d35-230f-4e2c-8488-d54eaa3da878', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:23.79+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:007fb366-c21b-4cdf-80cd-35afeb07d2c9', 'd0000000-0000-4000-8000-000000000105', 'message', '007fb366-c21b-4cdf-80cd-35afeb07d2c9', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:23.978+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:c42ed4df-8c88-4ea8-a866-387c9ea7bf31', 'd0000000-0000-4000-8000-000000000108', 'message', 'c42ed4df-8c88-4ea8-a866-387c9ea7bf31', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:24.537+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:f6a7e023-eb5b-4c1f-b08c-6c15e3d79817', 'd0000000-0000-4000-8000-000000000104', 'message', 'f6a7e023-eb5b-4c1f-b08c-6c15e3d79817', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:24.594+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:f95027a3-ae5e-4c34-92b5-66d53a58d96c', 'd0000000-0000-4000-8000-000000000107', 'message', 'f95027a3-ae5e-4c34-92b5-66d53a58d96c', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:24.616+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:0de87aaa-94de-4e24-8458-d2ce1a6f3d15', 'd0000000-0000-4000-8000-000000000111', 'message', '0de87aaa-94de-4e24-8458-d2ce1a6f3d15', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:24.831+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e452ac2a-07a0-414c-8052-3aeb9783edee', 'd0000000-0000-4000-8000-000000000110', 'message', 'e452ac2a-07a0-414c-8052-3aeb9783edee', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:25.733+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:45731237-4e1d-4d48-bc4a-4a473feb68f4', 'd0000000-0000-4000-8000-000000000121', 'message', '45731237-4e1d-4d48-bc4a-4a473feb68f4', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:25.887+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:d9e48239-bc13-4feb-9ddb-882fcfe116e1', 'd0000000-0000-4000-8000-000000000122', 'message', 'd9e48239-bc13-4feb-9ddb-882fcfe116e1', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:25.905+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:6802ac96-556c-4d28-9686-e6ed44862cef', 'd0000000-0000-4000-8000-000000000112', 'message', '6802ac96-556c-4d28-9686-e6ed44862cef', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:26.598+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:6ff9f89c-9b6b-442c-9791-3ec17a7a28d3', 'd0000000-0000-4000-8000-000000000123', 'message', '6ff9f89c-9b6b-442c-9791-3ec17a7a28d3', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:26.603+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:2bf98af8-9e3b-4996-bd1a-8d274c5805df', 'd0000000-0000-4000-8000-000000000106', 'message', '2bf98af8-9e3b-4996-bd1a-8d274c5805df', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:26.628+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:94b5fa5f-37c3-4fb6-8ac1-5b67751dc041', 'd0000000-0000-4000-8000-000000000124', 'message', '94b5fa5f-37c3-4fb6-8ac1-5b67751dc041', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:26.638+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:1ab3f313-590c-4fa2-88fe-0013a18432ed', 'd0000000-0000-4000-8000-000000000131', 'message', '1ab3f313-590c-4fa2-88fe-0013a18432ed', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:26.677+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:2a307f26-0a5d-4325-916d-84a53a48cbf7', 'd0000000-0000-4000-8000-000000000133', 'message', '2a307f26-0a5d-4325-916d-84a53a48cbf7', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:26.681+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:63871063-ed92-4914-8e98-9253d4ddbb82', 'd0000000-0000-4000-8000-000000000132', 'message', '63871063-ed92-4914-8e98-9253d4ddbb82', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:26.62+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:86264a7b-2a2a-406c-895f-d03486bc31f4', 'd0000000-0000-4000-8000-000000000134', 'message', '86264a7b-2a2a-406c-895f-d03486bc31f4', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:26.714+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:155cc5a8-9c2f-4b57-9a23-23e8d7ec59a4', 'd0000000-0000-4000-8000-000000000152', 'message', '155cc5a8-9c2f-4b57-9a23-23e8d7ec59a4', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:26.685+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:337ba5f8-d815-4660-8903-2fe1bbbe6e3e', 'd0000000-0000-4000-8000-000000000142', 'message', '337ba5f8-d815-4660-8903-2fe1bbbe6e3e', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:26.784+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:8e3a989b-bc87-4031-bb4d-c99936e076c2', 'd0000000-0000-4000-8000-000000000136', 'message', '8e3a989b-bc87-4031-bb4d-c99936e076c2', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:26.842+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:5310815e-4672-42c4-8db1-f6c558436b8b', 'd0000000-0000-4000-8000-000000000135', 'message', '5310815e-4672-42c4-8db1-f6c558436b8b', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:26.683+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:031c61a2-a0d7-42f7-8a16-8c83177a6783', 'd0000000-0000-4000-8000-000000000143', 'message', '031c61a2-a0d7-42f7-8a16-8c83177a6783', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:27.054+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:7252949c-b265-489e-aca7-479420ad3a91', 'd0000000-0000-4000-8000-000000000171', 'message', '7252949c-b265-489e-aca7-479420ad3a91', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:27.183+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:8176854e-4ae2-454e-a8ff-2faee49e1161', 'd0000000-0000-4000-8000-000000000109', 'message', '8176854e-4ae2-454e-a8ff-2faee49e1161', 'cancel-forbidden-in-payout', 'skipped-no-referral', true, '2026-12-31 02:57:30.766+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:4bfcdde0-27d3-4b1c-be2c-91a666ed4f53', 'd0000000-0000-4000-8000-000000000151', 'message', '4bfcdde0-27d3-4b1c-be2c-91a666ed4f53', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:28.016+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:1142c018-a3e9-4d9f-a9d8-621c21add7e8', 'd0000000-0000-4000-8000-000000000162', 'message', '1142c018-a3e9-4d9f-a9d8-621c21add7e8', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:28.161+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:d08b2c50-49ef-403b-b49f-29a0b3b9966e', 'd0000000-0000-4000-8000-000000000138', 'message', 'd08b2c50-49ef-403b-b49f-29a0b3b9966e', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:28.164+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:0d88ac23-402e-437e-b334-13f44bedfe1c', 'd0000000-0000-4000-8000-000000000163', 'message', '0d88ac23-402e-437e-b334-13f44bedfe1c', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:28.2+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:8a90d0fc-fa9b-468a-b314-518a00abfa24', 'd0000000-0000-4000-8000-000000000140', 'message', '8a90d0fc-fa9b-468a-b314-518a00abfa24', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:28.206+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:74dd7842-b50b-4256-9d64-ab61b02e9b69', 'd0000000-0000-4000-8000-000000000181', 'message', '74dd7842-b50b-4256-9d64-ab61b02e9b69', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:30.883+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:4814eff5-4f6d-49b7-ad7c-f77695e45130', 'd0000000-0000-4000-8000-000000000141', 'message', '4814eff5-4f6d-49b7-ad7c-f77695e45130', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:33.271+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:d829ef7f-7af4-48be-8dcf-15351fdec70e', 'd0000000-0000-4000-8000-000000000172', 'message', 'd829ef7f-7af4-48be-8dcf-15351fdec70e', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:28.211+00');
INSERT INTO public.inbox VALUES ('rewards:operator-retry:4f17af90-2a47-46fb-b417-539849361ccd', 'd0000000-0000-4000-8000-000000000109', 'retry', '4f17af90-2a47-46fb-b417-539849361ccd', 'cancel-forbidden-in-payout', NULL, true, '2026-12-31 02:57:50.274+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:1a12b552-4c34-4f1d-8554-b7866ac685ce', 'd0000000-0000-4000-8000-000000000191', 'message', '1a12b552-4c34-4f1d-8554-b7866ac685ce', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:28.212+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:becae7dc-c007-4e5c-ab46-7c66a8765f5b', 'd0000000-0000-4000-8000-000000000144', 'message', 'becae7dc-c007-4e5c-ab46-7c66a8765f5b', 'cancel-forbidden-in-payout', 'skipped-no-referral', true, '2026-12-31 02:57:30.67+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:4db30e08-755c-41fa-a883-34847b5c91a7', 'd0000000-0000-4000-8000-000000000115', 'message', '4db30e08-755c-41fa-a883-34847b5c91a7', 'accrual-cancelled', 'skipped-no-referral', false, '2026-12-31 02:57:30.869+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:6e8e15d4-3233-4081-8efc-0917407d4c6f', 'd0000000-0000-4000-8000-000000000139', 'message', '6e8e15d4-3233-4081-8efc-0917407d4c6f', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:32.786+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:bf546bbb-a3a1-4aa0-b2be-f3469df782f6', 'd0000000-0000-4000-8000-000000000116', 'message', 'bf546bbb-a3a1-4aa0-b2be-f3469df782f6', 'accrual-cancelled', 'skipped-no-referral', false, '2026-12-31 02:57:31.142+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:99f36be2-77ac-4ada-8b8e-0255f895a51f', 'd0000000-0000-4000-8000-000000000117', 'message', '99f36be2-77ac-4ada-8b8e-0255f895a51f', 'accrual-cancelled', 'skipped-no-referral', false, '2026-12-31 02:57:32.081+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:4cc7447f-ed98-484e-83c6-df29b4078c9b', 'd0000000-0000-4000-8000-000000000137', 'message', '4cc7447f-ed98-484e-83c6-df29b4078c9b', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:32.085+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:6ee8313e-33db-4853-b0bb-132b9af3245c', 'd0000000-0000-4000-8000-000000000161', 'message', '6ee8313e-33db-4853-b0bb-132b9af3245c', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-31 02:57:32.86+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:11704af7-69f9-47ad-a780-a20e198d076a', 'd0000000-0000-4000-8000-000000000184', 'message', '11704af7-69f9-47ad-a780-a20e198d076a', 'accrual-cancelled', 'skipped-no-referral', false, '2026-12-31 02:58:23.214+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:9c9ba593-9587-41d1-a751-411e93bbf85a', 'd0000000-0000-4000-8000-000000000185', 'message', '9c9ba593-9587-41d1-a751-411e93bbf85a', 'skipped-no-accrual', 'skipped-no-referral', false, '2026-12-31 02:58:23.776+00');
INSERT INTO public.inbox VALUES ('rewards:late-accrual:b02060ab-35b8-4577-aefa-abf3f6f2d64a', 'd0000000-0000-4000-8000-000000000185', 'late-accrual', 'b02060ab-35b8-4577-aefa-abf3f6f2d64a', 'accrual-cancelled', 'skipped-no-referral', false, '2026-12-31 02:58:24.186+00');


--
-- Data for Name: instalment; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.instalment VALUES ('1e48dbc1-895c-4200-b3dc-e84581d90d22', '2027-01-30', 29483334, NULL);
INSERT INTO public.instalment VALUES ('1e48dbc1-895c-4200-b3dc-e84581d90d22', '2027-03-01', 29483333, NULL);
INSERT INTO public.instalment VALUES ('1e48dbc1-895c-4200-b3dc-e84581d90d22', '2027-03-31', 29483333, NULL);
INSERT INTO public.instalment VALUES ('a2a4a421-e408-441c-91c0-679ea6716e84', '2027-01-31', 2500000, NULL);
INSERT INTO public.instalment VALUES ('a2a4a421-e408-441c-91c0-679ea6716e84', '2027-02-28', 2500000, NULL);
INSERT INTO public.instalment VALUES ('a2a4a421-e408-441c-91c0-679ea6716e84', '2027-03-31', 2500000, NULL);
INSERT INTO public.instalment VALUES ('a2a4a421-e408-441c-91c0-679ea6716e84', '2027-04-30', 2500000, NULL);
INSERT INTO public.instalment VALUES ('061a2ff1-9df6-4feb-976b-dd85bcb6b8b3', '2027-06-30', 2500000, NULL);
INSERT INTO public.instalment VALUES ('061a2ff1-9df6-4feb-976b-dd85bcb6b8b3', '2027-12-31', 2500000, NULL);
INSERT INTO public.instalment VALUES ('061a2ff1-9df6-4feb-976b-dd85bcb6b8b3', '2028-06-30', 2500000, NULL);
INSERT INTO public.instalment VALUES ('061a2ff1-9df6-4feb-976b-dd85bcb6b8b3', '2028-12-31', 2500000, NULL);


--
-- Data for Name: ledger_credit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ledger_credit VALUES ('71c33170-2aed-5528-9547-ad7b4a4619c1', 'c0000000-0000-4000-8000-000000000004', 'RUB', 0, '2026-11-26');
INSERT INTO public.ledger_credit VALUES ('9b8ce3b2-3e09-5e1e-942c-4a31853a2442', 'c0000000-0000-4000-8000-000000000004', 'RUB', 0, '2026-12-25');
INSERT INTO public.ledger_credit VALUES ('82cfabc4-8921-5db7-ad11-9faaa967aa15', 'c0000000-0000-4000-8000-000000000121', 'RUB', 0, '2026-12-31');
INSERT INTO public.ledger_credit VALUES ('133b2468-f14f-5ba4-a614-9c19705fe007', 'c0000000-0000-4000-8000-000000000122', 'RUB', 0, '2026-12-31');
INSERT INTO public.ledger_credit VALUES ('ea2d9090-2773-552e-af69-25cdbdb6f16e', 'c0000000-0000-4000-8000-000000000143', 'RUB', 1500000, '2026-12-31');
INSERT INTO public.ledger_credit VALUES ('eb685065-8b6c-5d57-b851-7a765782bb9e', 'c0000000-0000-4000-8000-000000000171', 'RUB', 0, '2026-12-31');
INSERT INTO public.ledger_credit VALUES ('c714fafb-20bc-5059-924b-709bae8420a1', 'c0000000-0000-4000-8000-000000000172', 'RUB', 0, '2026-12-31');
INSERT INTO public.ledger_credit VALUES ('1e4725c3-99a7-5493-8079-d50fbe485eb5', 'c0000000-0000-4000-8000-000000000181', 'RUB', 0, '2026-12-31');


--
-- Data for Name: ledger_entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ledger_entry VALUES (1, 'd4eec451-2e2b-5f1a-95bb-4b535f38eb9e', 'DebtRaised', 'Receivable', 'Corrections', 128450000, 'RUB', 'c0000000-0000-4000-8000-000000000004', '2026-11-21', 'Correction', '62d0b252-c0c7-5370-a227-838c2b3e095d', '2026-11-21', 'correction 62d0b252-c0c7-5370-a227-838c2b3e095d', 'a4004d1e-ce1a-54a2-9adf-7413b58dfbbc', 'd0000000-0000-4000-8000-000000000021', NULL, NULL, 'fin-9', '2026-11-21 05:57:08.787+00');
INSERT INTO public.ledger_entry VALUES (2, 'bd85dcb8-b177-5e1e-808e-834ee237085a', 'RefundDue', 'Corrections', 'DueBack', 128450000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-11-21', 'Correction', '62d0b252-c0c7-5370-a227-838c2b3e095d', '2026-11-21', 'correction 62d0b252-c0c7-5370-a227-838c2b3e095d', NULL, 'd0000000-0000-4000-8000-000000000021', NULL, NULL, 'fin-9', '2026-11-21 05:57:08.787+00');
INSERT INTO public.ledger_entry VALUES (3, '71c33170-2aed-5528-9547-ad7b4a4619c1', 'PaymentReceived', 'Bank', 'Credit', 40000000, 'RUB', 'c0000000-0000-4000-8000-000000000004', '2026-11-26', 'Repayment', '71c33170-2aed-5528-9547-ad7b4a4619c1', '2026-11-26', 'Payment order 1021', 'a4004d1e-ce1a-54a2-9adf-7413b58dfbbc', 'd0000000-0000-4000-8000-000000000021', '71c33170-2aed-5528-9547-ad7b4a4619c1', NULL, 'fin-4', '2026-11-26 08:57:08.787+00');
INSERT INTO public.ledger_entry VALUES (4, '503a386b-27ac-5982-87d5-b1f5ec05ed11', 'CreditApplied', 'Credit', 'Receivable', 40000000, 'RUB', 'c0000000-0000-4000-8000-000000000004', '2026-11-26', 'Repayment', '71c33170-2aed-5528-9547-ad7b4a4619c1', '2026-11-26', 'Payment order 1021', 'a4004d1e-ce1a-54a2-9adf-7413b58dfbbc', 'd0000000-0000-4000-8000-000000000021', '71c33170-2aed-5528-9547-ad7b4a4619c1', NULL, 'fin-4', '2026-11-26 08:57:08.787+00');
INSERT INTO public.ledger_entry VALUES (5, '2f78db3f-6967-5eac-955a-a06b2cf86521', 'DebtRaised', 'Receivable', 'Corrections', 46230000, 'RUB', 'c0000000-0000-4000-8000-000000000002', '2026-12-13', 'Correction', '8c57e89a-a252-5d25-b435-4edafaadc27c', '2026-12-13', 'correction 8c57e89a-a252-5d25-b435-4edafaadc27c', 'd9838ef5-8741-50f8-a65b-2a1aecc4604c', 'd0000000-0000-4000-8000-000000000022', NULL, NULL, 'fin-9', '2026-12-13 05:57:10.685+00');
INSERT INTO public.ledger_entry VALUES (6, '9794bba5-80f2-5d32-8ff7-8802c27503aa', 'RefundDue', 'Corrections', 'DueBack', 46230000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-13', 'Correction', '8c57e89a-a252-5d25-b435-4edafaadc27c', '2026-12-13', 'correction 8c57e89a-a252-5d25-b435-4edafaadc27c', NULL, 'd0000000-0000-4000-8000-000000000022', NULL, NULL, 'fin-9', '2026-12-13 05:57:10.685+00');
INSERT INTO public.ledger_entry VALUES (7, '5a19a7b7-4283-5cf9-879c-076448f6cb33', 'DebtRaised', 'Receivable', 'Corrections', 9675050, 'RUB', 'c0000000-0000-4000-8000-000000000004', '2026-12-20', 'Correction', 'e41cd5f8-80e0-585e-8730-492ea44b6111', '2026-12-20', 'correction e41cd5f8-80e0-585e-8730-492ea44b6111', '15319c54-cc7e-530e-a134-26dc46b63c24', 'd0000000-0000-4000-8000-000000000023', NULL, NULL, 'fin-9', '2026-12-20 05:57:11.679+00');
INSERT INTO public.ledger_entry VALUES (8, 'cc0a8fa3-8fe3-59ed-b481-1697dc39e204', 'RefundDue', 'Corrections', 'DueBack', 9675050, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-20', 'Correction', 'e41cd5f8-80e0-585e-8730-492ea44b6111', '2026-12-20', 'correction e41cd5f8-80e0-585e-8730-492ea44b6111', NULL, 'd0000000-0000-4000-8000-000000000023', NULL, NULL, 'fin-9', '2026-12-20 05:57:11.679+00');
INSERT INTO public.ledger_entry VALUES (9, '9b8ce3b2-3e09-5e1e-942c-4a31853a2442', 'PaymentReceived', 'Bank', 'Credit', 9675050, 'RUB', 'c0000000-0000-4000-8000-000000000004', '2026-12-25', 'Repayment', '9b8ce3b2-3e09-5e1e-942c-4a31853a2442', '2026-12-25', 'Payment order 1023', '15319c54-cc7e-530e-a134-26dc46b63c24', 'd0000000-0000-4000-8000-000000000023', '9b8ce3b2-3e09-5e1e-942c-4a31853a2442', NULL, 'fin-4', '2026-12-25 08:57:11.679+00');
INSERT INTO public.ledger_entry VALUES (10, '3cca7bf9-877c-523a-bdae-9fac46aebe07', 'CreditApplied', 'Credit', 'Receivable', 9675050, 'RUB', 'c0000000-0000-4000-8000-000000000004', '2026-12-25', 'Repayment', '9b8ce3b2-3e09-5e1e-942c-4a31853a2442', '2026-12-25', 'Payment order 1023', '15319c54-cc7e-530e-a134-26dc46b63c24', 'd0000000-0000-4000-8000-000000000023', '9b8ce3b2-3e09-5e1e-942c-4a31853a2442', NULL, 'fin-4', '2026-12-25 08:57:11.679+00');
INSERT INTO public.ledger_entry VALUES (11, '58e233db-3b65-5a8f-a6d2-0a9ab0efcb41', 'Withheld', 'Payouts', 'Receivable', 9000000, 'RUB', 'c0000000-0000-4000-8000-000000000002', '2026-12-31', 'PayoutOrder', 'f0000000-0000-4000-8000-000000000027', '2026-12-31', 'payout order f0000000-0000-4000-8000-000000000027', 'd9838ef5-8741-50f8-a65b-2a1aecc4604c', 'd0000000-0000-4000-8000-000000000022', NULL, NULL, 'fin-4', '2026-12-31 02:57:15.171+00');
INSERT INTO public.ledger_entry VALUES (12, 'cc604c9c-2a85-5c37-8106-1eae10b5820a', 'DebtRaised', 'Receivable', 'Corrections', 4000000, 'RUB', 'c0000000-0000-4000-8000-000000000103', '2026-12-31', 'Correction', 'fa71e171-495a-5cfd-a747-e64f3c763493', '2026-12-31', 'correction fa71e171-495a-5cfd-a747-e64f3c763493', '210aea5b-7fe1-58c0-be8d-e42f747f8f38', 'd0000000-0000-4000-8000-000000000103', NULL, NULL, 'fin-4', '2026-12-31 02:57:42.557+00');
INSERT INTO public.ledger_entry VALUES (13, '0342f692-b7e8-5860-ace6-23f7c0ad9718', 'RefundDue', 'Corrections', 'DueBack', 4000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', 'fa71e171-495a-5cfd-a747-e64f3c763493', '2026-12-31', 'correction fa71e171-495a-5cfd-a747-e64f3c763493', NULL, 'd0000000-0000-4000-8000-000000000103', NULL, NULL, 'fin-4', '2026-12-31 02:57:42.557+00');
INSERT INTO public.ledger_entry VALUES (14, 'b33d6a58-f4d4-57b5-82ec-0dbc53c0390a', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000104', '2026-12-31', 'Correction', '70df8789-2d2b-58d4-a89b-2b9b9aa60eed', '2026-12-31', 'correction 70df8789-2d2b-58d4-a89b-2b9b9aa60eed', '24a2e7fb-5b60-5eaa-b631-76a108b99485', 'd0000000-0000-4000-8000-000000000104', NULL, NULL, 'system:rewards', '2026-12-31 02:57:44.098+00');
INSERT INTO public.ledger_entry VALUES (15, '7e8528ed-e054-5039-959c-135c16d4502b', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', '70df8789-2d2b-58d4-a89b-2b9b9aa60eed', '2026-12-31', 'correction 70df8789-2d2b-58d4-a89b-2b9b9aa60eed', NULL, 'd0000000-0000-4000-8000-000000000104', NULL, NULL, 'system:rewards', '2026-12-31 02:57:44.098+00');
INSERT INTO public.ledger_entry VALUES (16, 'a84a719d-f077-52cf-98b2-e1090440816d', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000105', '2026-12-31', 'Correction', 'b6e863dd-d637-5051-b5de-0ab8036612b5', '2026-12-31', 'correction b6e863dd-d637-5051-b5de-0ab8036612b5', '56efe622-604e-540d-ab31-01d1edcdc7c9', 'd0000000-0000-4000-8000-000000000105', NULL, NULL, 'system:rewards', '2026-12-31 02:57:46.025+00');
INSERT INTO public.ledger_entry VALUES (17, '79441e9b-1c43-5849-a493-1f97250c120b', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', 'b6e863dd-d637-5051-b5de-0ab8036612b5', '2026-12-31', 'correction b6e863dd-d637-5051-b5de-0ab8036612b5', NULL, 'd0000000-0000-4000-8000-000000000105', NULL, NULL, 'system:rewards', '2026-12-31 02:57:46.025+00');
INSERT INTO public.ledger_entry VALUES (18, '96f57df1-f34e-5b31-b010-f8abaccfe507', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000110', '2026-12-31', 'Correction', '6434c4b3-4117-5db5-bc64-7f8b9d06b284', '2026-12-31', 'correction 6434c4b3-4117-5db5-bc64-7f8b9d06b284', '1f08581f-2a97-5cfa-9de1-2e4b72788113', 'd0000000-0000-4000-8000-000000000110', NULL, NULL, 'system:rewards', '2026-12-31 02:57:51.517+00');
INSERT INTO public.ledger_entry VALUES (19, '23d38b8e-8c08-51b0-8028-c33d3f2200ca', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', '6434c4b3-4117-5db5-bc64-7f8b9d06b284', '2026-12-31', 'correction 6434c4b3-4117-5db5-bc64-7f8b9d06b284', NULL, 'd0000000-0000-4000-8000-000000000110', NULL, NULL, 'system:rewards', '2026-12-31 02:57:51.517+00');
INSERT INTO public.ledger_entry VALUES (20, '1d10d1d6-9799-5029-8a27-64c9ed1696e1', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000111', '2026-12-31', 'Correction', '673380a0-e6b1-5a9e-98a6-21489fc862ee', '2026-12-31', 'correction 673380a0-e6b1-5a9e-98a6-21489fc862ee', '22e88c98-92e9-51fe-921e-212bee5b080b', 'd0000000-0000-4000-8000-000000000111', NULL, NULL, 'system:rewards', '2026-12-31 02:57:52.254+00');
INSERT INTO public.ledger_entry VALUES (21, '3b59929b-67bf-5707-ac4f-e228ee081bba', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', '673380a0-e6b1-5a9e-98a6-21489fc862ee', '2026-12-31', 'correction 673380a0-e6b1-5a9e-98a6-21489fc862ee', NULL, 'd0000000-0000-4000-8000-000000000111', NULL, NULL, 'system:rewards', '2026-12-31 02:57:52.254+00');
INSERT INTO public.ledger_entry VALUES (22, '3172d47e-474b-56f8-89b9-f713cb0c05cd', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000121', '2026-12-31', 'Correction', 'ab9dbf9a-7849-5d70-9bac-d81916008da4', '2026-12-31', 'correction ab9dbf9a-7849-5d70-9bac-d81916008da4', '0bba47b9-f344-5ea3-baa3-61a77fc53dfb', 'd0000000-0000-4000-8000-000000000121', NULL, NULL, 'fin-4', '2026-12-31 02:57:54.043+00');
INSERT INTO public.ledger_entry VALUES (23, '2d7762f7-4a1b-51ce-9023-2c771bfafd07', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', 'ab9dbf9a-7849-5d70-9bac-d81916008da4', '2026-12-31', 'correction ab9dbf9a-7849-5d70-9bac-d81916008da4', NULL, 'd0000000-0000-4000-8000-000000000121', NULL, NULL, 'fin-4', '2026-12-31 02:57:54.043+00');
INSERT INTO public.ledger_entry VALUES (24, '82cfabc4-8921-5db7-ad11-9faaa967aa15', 'PaymentReceived', 'Bank', 'Credit', 3000000, 'RUB', 'c0000000-0000-4000-8000-000000000121', '2026-12-31', 'Payment', '82cfabc4-8921-5db7-ad11-9faaa967aa15', '2026-12-31', 'Payment order 121', '0bba47b9-f344-5ea3-baa3-61a77fc53dfb', 'd0000000-0000-4000-8000-000000000121', '82cfabc4-8921-5db7-ad11-9faaa967aa15', NULL, 'ops-17', '2026-12-31 02:57:54.641+00');
INSERT INTO public.ledger_entry VALUES (25, 'f424d53c-851d-50e1-866b-6569430867a5', 'CreditApplied', 'Credit', 'Receivable', 3000000, 'RUB', 'c0000000-0000-4000-8000-000000000121', '2026-12-31', 'Payment', '82cfabc4-8921-5db7-ad11-9faaa967aa15', '2026-12-31', 'Payment order 121', '0bba47b9-f344-5ea3-baa3-61a77fc53dfb', 'd0000000-0000-4000-8000-000000000121', '82cfabc4-8921-5db7-ad11-9faaa967aa15', NULL, 'ops-17', '2026-12-31 02:57:54.641+00');
INSERT INTO public.ledger_entry VALUES (26, '23bb0c2a-e55c-5c46-9240-4f3b8027ee47', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000122', '2026-12-31', 'Correction', 'e460b361-2682-58be-8ffc-3e8ef015b3f5', '2026-12-31', 'correction e460b361-2682-58be-8ffc-3e8ef015b3f5', 'c68e240c-3091-5ebf-aa98-631e4dfc368d', 'd0000000-0000-4000-8000-000000000122', NULL, NULL, 'fin-4', '2026-12-31 02:57:55.355+00');
INSERT INTO public.ledger_entry VALUES (27, '1f366faf-e0c7-5e8e-aee9-dd689fa3a78a', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', 'e460b361-2682-58be-8ffc-3e8ef015b3f5', '2026-12-31', 'correction e460b361-2682-58be-8ffc-3e8ef015b3f5', NULL, 'd0000000-0000-4000-8000-000000000122', NULL, NULL, 'fin-4', '2026-12-31 02:57:55.355+00');
INSERT INTO public.ledger_entry VALUES (28, '133b2468-f14f-5ba4-a614-9c19705fe007', 'PaymentReceived', 'Bank', 'Credit', 3000000, 'RUB', 'c0000000-0000-4000-8000-000000000122', '2026-12-31', 'Payment', '133b2468-f14f-5ba4-a614-9c19705fe007', '2026-12-31', 'Payment order 122', 'c68e240c-3091-5ebf-aa98-631e4dfc368d', 'd0000000-0000-4000-8000-000000000122', '133b2468-f14f-5ba4-a614-9c19705fe007', NULL, 'ops-17', '2026-12-31 02:57:55.869+00');
INSERT INTO public.ledger_entry VALUES (29, '71d3311f-8f2e-5f6f-9a94-b7e83d41f931', 'CreditApplied', 'Credit', 'Receivable', 3000000, 'RUB', 'c0000000-0000-4000-8000-000000000122', '2026-12-31', 'Payment', '133b2468-f14f-5ba4-a614-9c19705fe007', '2026-12-31', 'Payment order 122', 'c68e240c-3091-5ebf-aa98-631e4dfc368d', 'd0000000-0000-4000-8000-000000000122', '133b2468-f14f-5ba4-a614-9c19705fe007', NULL, 'ops-17', '2026-12-31 02:57:55.869+00');
INSERT INTO public.ledger_entry VALUES (30, 'e2ddcacd-de20-5628-b93c-2165a3be5754', 'Reversal', 'Receivable', 'Credit', 3000000, 'RUB', 'c0000000-0000-4000-8000-000000000122', '2026-12-31', 'Reversal', '1e7d3311-0f0e-5722-9715-e290d2c60025', '2026-12-31', 'Payment order 122', 'c68e240c-3091-5ebf-aa98-631e4dfc368d', 'd0000000-0000-4000-8000-000000000122', '133b2468-f14f-5ba4-a614-9c19705fe007', '71d3311f-8f2e-5f6f-9a94-b7e83d41f931', 'fin-4', '2026-12-31 02:57:56.298+00');
INSERT INTO public.ledger_entry VALUES (31, '56f671d3-0911-5996-bc13-83fd4ed13c8d', 'Reversal', 'Credit', 'Bank', 3000000, 'RUB', 'c0000000-0000-4000-8000-000000000122', '2026-12-31', 'Reversal', '1e7d3311-0f0e-5722-9715-e290d2c60025', '2026-12-31', 'Payment order 122', 'c68e240c-3091-5ebf-aa98-631e4dfc368d', 'd0000000-0000-4000-8000-000000000122', '133b2468-f14f-5ba4-a614-9c19705fe007', '133b2468-f14f-5ba4-a614-9c19705fe007', 'fin-4', '2026-12-31 02:57:56.298+00');
INSERT INTO public.ledger_entry VALUES (32, '9540b144-8b58-56e6-82b2-1846511ded4d', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000123', '2026-12-31', 'Correction', '304c0fdf-30a0-509c-8622-f0d971ef5e1b', '2026-12-31', 'correction 304c0fdf-30a0-509c-8622-f0d971ef5e1b', 'ffc472de-6a3c-5e29-a71c-8107c7778fba', 'd0000000-0000-4000-8000-000000000123', NULL, NULL, 'fin-4', '2026-12-31 02:57:56.895+00');
INSERT INTO public.ledger_entry VALUES (33, 'f8a3a2ca-73aa-5daa-9b44-7294dff08bc9', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', '304c0fdf-30a0-509c-8622-f0d971ef5e1b', '2026-12-31', 'correction 304c0fdf-30a0-509c-8622-f0d971ef5e1b', NULL, 'd0000000-0000-4000-8000-000000000123', NULL, NULL, 'fin-4', '2026-12-31 02:57:56.895+00');
INSERT INTO public.ledger_entry VALUES (34, '7a2a8c3e-d532-5618-9f12-5993460bfb17', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000124', '2026-12-31', 'Correction', 'b3da4c3b-1f30-5313-9f1b-be4813fba2ba', '2026-12-31', 'correction b3da4c3b-1f30-5313-9f1b-be4813fba2ba', '6f988947-f0b0-58e3-b976-0d7d4413d89b', 'd0000000-0000-4000-8000-000000000124', NULL, NULL, 'fin-4', '2026-12-31 02:57:58.053+00');
INSERT INTO public.ledger_entry VALUES (35, 'acf00fcd-dc95-58a6-bf8d-60e97d8893b9', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', 'b3da4c3b-1f30-5313-9f1b-be4813fba2ba', '2026-12-31', 'correction b3da4c3b-1f30-5313-9f1b-be4813fba2ba', NULL, 'd0000000-0000-4000-8000-000000000124', NULL, NULL, 'fin-4', '2026-12-31 02:57:58.053+00');
INSERT INTO public.ledger_entry VALUES (36, 'd9e54d75-7b17-5eb0-b33c-7b8dcabcbae0', 'Reversal', 'DueBack', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Reversal', '6a435b50-8fb9-5f3f-a6e8-8a4c8ed9b2f9', '2026-12-31', 'correction b3da4c3b-1f30-5313-9f1b-be4813fba2ba', NULL, 'd0000000-0000-4000-8000-000000000124', NULL, 'acf00fcd-dc95-58a6-bf8d-60e97d8893b9', 'fin-4', '2026-12-31 02:57:58.679+00');
INSERT INTO public.ledger_entry VALUES (37, '2c307c91-3ac5-5089-888a-86e4aeba6a43', 'Reversal', 'Corrections', 'Receivable', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000124', '2026-12-31', 'Reversal', '6a435b50-8fb9-5f3f-a6e8-8a4c8ed9b2f9', '2026-12-31', 'correction b3da4c3b-1f30-5313-9f1b-be4813fba2ba', '6f988947-f0b0-58e3-b976-0d7d4413d89b', 'd0000000-0000-4000-8000-000000000124', NULL, '7a2a8c3e-d532-5618-9f12-5993460bfb17', 'fin-4', '2026-12-31 02:57:58.679+00');
INSERT INTO public.ledger_entry VALUES (38, 'b4d7de07-e172-5cd7-a0fb-ad74e15841dd', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000138', '2026-12-31', 'Correction', 'eade500f-729a-5a07-8a4e-eda971c90830', '2026-12-31', 'correction eade500f-729a-5a07-8a4e-eda971c90830', 'bf0a150f-8f5a-5c8f-83a3-a77ed76db9c7', 'd0000000-0000-4000-8000-000000000138', NULL, NULL, 'fin-4', '2026-12-31 02:58:07.299+00');
INSERT INTO public.ledger_entry VALUES (39, '2ab8a4ff-96a2-5534-8c27-d233119bda40', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', 'eade500f-729a-5a07-8a4e-eda971c90830', '2026-12-31', 'correction eade500f-729a-5a07-8a4e-eda971c90830', NULL, 'd0000000-0000-4000-8000-000000000138', NULL, NULL, 'fin-4', '2026-12-31 02:58:07.299+00');
INSERT INTO public.ledger_entry VALUES (40, 'd18e79a2-fc14-592b-9959-19485999a6b0', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000139', '2026-12-31', 'Correction', '15d8a035-1147-571c-871e-2b0406610ffb', '2026-12-31', 'correction 15d8a035-1147-571c-871e-2b0406610ffb', 'c7e7f844-00d8-5279-a9b9-e58c29432071', 'd0000000-0000-4000-8000-000000000139', NULL, NULL, 'fin-4', '2026-12-31 02:58:08.405+00');
INSERT INTO public.ledger_entry VALUES (41, '7af97927-3203-5b85-9eda-be13061fe6e1', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', '15d8a035-1147-571c-871e-2b0406610ffb', '2026-12-31', 'correction 15d8a035-1147-571c-871e-2b0406610ffb', NULL, 'd0000000-0000-4000-8000-000000000139', NULL, NULL, 'fin-4', '2026-12-31 02:58:08.405+00');
INSERT INTO public.ledger_entry VALUES (42, '3f79937e-5150-57e7-8a13-04b01adc6276', 'WrittenOff', 'Losses', 'Receivable', 1000000, 'RUB', 'c0000000-0000-4000-8000-000000000139', '2026-12-31', 'WriteOff', '4791f288-900e-5ab9-82e5-0f3793aa6445', '2026-12-31', 'write-off 4791f288-900e-5ab9-82e5-0f3793aa6445', 'c7e7f844-00d8-5279-a9b9-e58c29432071', 'd0000000-0000-4000-8000-000000000139', NULL, NULL, 'fin-4', '2026-12-31 02:58:09.051+00');
INSERT INTO public.ledger_entry VALUES (43, '40e5ac5d-77d4-5ce8-941d-28de3563076f', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000142', '2026-12-31', 'Correction', '914003cb-0905-58ec-b386-443fc9a90dea', '2026-12-31', 'correction 914003cb-0905-58ec-b386-443fc9a90dea', 'c3ce23d8-5b8d-58c9-afa2-ac349873db3d', 'd0000000-0000-4000-8000-000000000142', NULL, NULL, 'system:rewards', '2026-12-31 02:58:11.101+00');
INSERT INTO public.ledger_entry VALUES (44, '6291666f-52f4-5c76-91c0-e6a88d5de3e2', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', '914003cb-0905-58ec-b386-443fc9a90dea', '2026-12-31', 'correction 914003cb-0905-58ec-b386-443fc9a90dea', NULL, 'd0000000-0000-4000-8000-000000000142', NULL, NULL, 'system:rewards', '2026-12-31 02:58:11.101+00');
INSERT INTO public.ledger_entry VALUES (45, '274ea267-ee88-5707-a17b-79f5d77c462a', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000143', '2026-12-31', 'Correction', 'c35cd784-ec8e-5e58-9901-770b8edfe287', '2026-12-31', 'correction c35cd784-ec8e-5e58-9901-770b8edfe287', '4fd78923-a9cb-5fd4-b3b3-75b79c55eb65', 'd0000000-0000-4000-8000-000000000143', NULL, NULL, 'fin-4', '2026-12-31 02:58:11.667+00');
INSERT INTO public.ledger_entry VALUES (46, 'b0436114-788c-5dc9-bffe-bba04da3aa29', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', 'c35cd784-ec8e-5e58-9901-770b8edfe287', '2026-12-31', 'correction c35cd784-ec8e-5e58-9901-770b8edfe287', NULL, 'd0000000-0000-4000-8000-000000000143', NULL, NULL, 'fin-4', '2026-12-31 02:58:11.667+00');
INSERT INTO public.ledger_entry VALUES (47, 'ea2d9090-2773-552e-af69-25cdbdb6f16e', 'PaymentReceived', 'Bank', 'Credit', 12000000, 'RUB', 'c0000000-0000-4000-8000-000000000143', '2026-12-31', 'Payment', 'ea2d9090-2773-552e-af69-25cdbdb6f16e', '2026-12-31', 'Payment order 143', '4fd78923-a9cb-5fd4-b3b3-75b79c55eb65', 'd0000000-0000-4000-8000-000000000143', 'ea2d9090-2773-552e-af69-25cdbdb6f16e', NULL, 'ops-17', '2026-12-31 02:58:12.101+00');
INSERT INTO public.ledger_entry VALUES (48, '4ab8b321-f3d0-5132-9897-18eb643d589e', 'CreditApplied', 'Credit', 'Receivable', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000143', '2026-12-31', 'Payment', 'ea2d9090-2773-552e-af69-25cdbdb6f16e', '2026-12-31', 'Payment order 143', '4fd78923-a9cb-5fd4-b3b3-75b79c55eb65', 'd0000000-0000-4000-8000-000000000143', 'ea2d9090-2773-552e-af69-25cdbdb6f16e', NULL, 'ops-17', '2026-12-31 02:58:12.101+00');
INSERT INTO public.ledger_entry VALUES (49, '2c3849b8-ac05-5f82-a694-a6403f69b096', 'Refunded', 'Credit', 'Bank', 500000, 'RUB', 'c0000000-0000-4000-8000-000000000143', '2026-12-31', 'Refund', '2c3849b8-ac05-5f82-a694-a6403f69b096', '2026-12-31', 'Refund Credit 143', NULL, NULL, 'ea2d9090-2773-552e-af69-25cdbdb6f16e', NULL, 'ops-17', '2026-12-31 02:58:12.266+00');
INSERT INTO public.ledger_entry VALUES (50, '34d26b45-d0ce-54f9-b626-efd504b0187e', 'Refunded', 'DueBack', 'Bank', 5000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Refund', '34d26b45-d0ce-54f9-b626-efd504b0187e', '2026-12-31', 'Refund DueBack 143', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-31 02:58:12.542+00');
INSERT INTO public.ledger_entry VALUES (53, '81c7d494-8739-5622-b56c-0567ba98b0f3', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000152', '2026-12-31', 'Correction', '404b02aa-2a21-5ab9-838c-7c2d276ee7a5', '2026-12-31', 'correction 404b02aa-2a21-5ab9-838c-7c2d276ee7a5', 'f75d63ee-61cd-53f3-b49c-db51f3e2af3f', 'd0000000-0000-4000-8000-000000000152', NULL, NULL, 'fin-4', '2026-12-31 02:58:14.477+00');
INSERT INTO public.ledger_entry VALUES (54, '5da8a8ca-8a5d-5088-9512-614f98e3457e', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', '404b02aa-2a21-5ab9-838c-7c2d276ee7a5', '2026-12-31', 'correction 404b02aa-2a21-5ab9-838c-7c2d276ee7a5', NULL, 'd0000000-0000-4000-8000-000000000152', NULL, NULL, 'fin-4', '2026-12-31 02:58:14.477+00');
INSERT INTO public.ledger_entry VALUES (55, '7dfde0cd-1423-5f03-bf2b-f44fa666613e', 'DebtRaised', 'Receivable', 'Corrections', 4000000, 'RUB', 'c0000000-0000-4000-8000-000000000161', '2026-12-31', 'Correction', 'c922a204-6217-5909-a30c-e1af43a7ab6a', '2026-12-31', 'correction c922a204-6217-5909-a30c-e1af43a7ab6a', '19690918-9a9f-54b6-bb08-72a8e943e8b2', 'd0000000-0000-4000-8000-000000000161', NULL, NULL, 'fin-4', '2026-12-31 02:58:15.371+00');
INSERT INTO public.ledger_entry VALUES (56, '242f878a-9985-5a8b-b1cd-47de80ef9387', 'RefundDue', 'Corrections', 'DueBack', 4000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', 'c922a204-6217-5909-a30c-e1af43a7ab6a', '2026-12-31', 'correction c922a204-6217-5909-a30c-e1af43a7ab6a', NULL, 'd0000000-0000-4000-8000-000000000161', NULL, NULL, 'fin-4', '2026-12-31 02:58:15.371+00');
INSERT INTO public.ledger_entry VALUES (57, 'c4c7163e-4415-544e-a4e2-5f45fb9a444c', 'DebtRaised', 'Receivable', 'Corrections', 4000000, 'RUB', 'c0000000-0000-4000-8000-000000000162', '2026-12-31', 'Correction', '6f152ea2-9705-5ae3-b5b9-3eebd27fe644', '2026-12-31', 'correction 6f152ea2-9705-5ae3-b5b9-3eebd27fe644', 'c0302a04-e7b0-5d88-9e79-e09a8233fd85', 'd0000000-0000-4000-8000-000000000162', NULL, NULL, 'fin-4', '2026-12-31 02:58:16.378+00');
INSERT INTO public.ledger_entry VALUES (58, '12bc0f9a-8cf9-5e86-bcfe-4283381a8dcb', 'RefundDue', 'Corrections', 'DueBack', 4000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', '6f152ea2-9705-5ae3-b5b9-3eebd27fe644', '2026-12-31', 'correction 6f152ea2-9705-5ae3-b5b9-3eebd27fe644', NULL, 'd0000000-0000-4000-8000-000000000162', NULL, NULL, 'fin-4', '2026-12-31 02:58:16.378+00');
INSERT INTO public.ledger_entry VALUES (59, '15aee448-007b-5aa8-8f3e-b694e454dba6', 'Withheld', 'Payouts', 'Receivable', 4000000, 'RUB', 'c0000000-0000-4000-8000-000000000162', '2026-12-31', 'PayoutOrder', 'f0000000-0000-4000-8000-000000000165', '2026-12-31', 'payout order f0000000-0000-4000-8000-000000000165', 'c0302a04-e7b0-5d88-9e79-e09a8233fd85', 'd0000000-0000-4000-8000-000000000162', NULL, NULL, 'ops-17', '2026-12-31 02:58:17.153+00');
INSERT INTO public.ledger_entry VALUES (60, '8cafd0b9-919d-55ad-9f59-2dd506d6d9b1', 'DebtRaised', 'Receivable', 'Corrections', 4000000, 'RUB', 'c0000000-0000-4000-8000-000000000163', '2026-12-31', 'Correction', 'f3bbc0a1-b256-5689-bb7e-6bcee9d0bfc6', '2026-12-31', 'correction f3bbc0a1-b256-5689-bb7e-6bcee9d0bfc6', 'a336f580-5a58-5152-9272-a8fb2cf9ce0c', 'd0000000-0000-4000-8000-000000000163', NULL, NULL, 'fin-4', '2026-12-31 02:58:17.645+00');
INSERT INTO public.ledger_entry VALUES (61, 'e5859bf4-d0c4-5d05-bf29-0b00dd0bbe32', 'RefundDue', 'Corrections', 'DueBack', 4000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', 'f3bbc0a1-b256-5689-bb7e-6bcee9d0bfc6', '2026-12-31', 'correction f3bbc0a1-b256-5689-bb7e-6bcee9d0bfc6', NULL, 'd0000000-0000-4000-8000-000000000163', NULL, NULL, 'fin-4', '2026-12-31 02:58:17.645+00');
INSERT INTO public.ledger_entry VALUES (62, 'e3aba848-0981-57d1-8812-1793155d75d8', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000171', '2026-12-31', 'Correction', 'd922b9b2-79fb-52b6-be24-f52082536fb5', '2026-12-31', 'correction d922b9b2-79fb-52b6-be24-f52082536fb5', '06da0813-1938-58e3-9a81-12fc0ed23ba9', 'd0000000-0000-4000-8000-000000000171', NULL, NULL, 'fin-4', '2026-12-31 02:58:18.698+00');
INSERT INTO public.ledger_entry VALUES (63, '1c11e40e-84a6-54e5-8074-b18c229424fc', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', 'd922b9b2-79fb-52b6-be24-f52082536fb5', '2026-12-31', 'correction d922b9b2-79fb-52b6-be24-f52082536fb5', NULL, 'd0000000-0000-4000-8000-000000000171', NULL, NULL, 'fin-4', '2026-12-31 02:58:18.698+00');
INSERT INTO public.ledger_entry VALUES (64, 'e4152c88-c980-5a6c-95c0-ec326c59c268', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000172', '2026-12-31', 'Correction', '7d9465e4-7f42-5dc2-b88c-0f4320985c7a', '2026-12-31', 'correction 7d9465e4-7f42-5dc2-b88c-0f4320985c7a', '27846420-1701-54f6-93a7-ec5cdf8687ec', 'd0000000-0000-4000-8000-000000000172', NULL, NULL, 'fin-4', '2026-12-31 02:58:19.497+00');
INSERT INTO public.ledger_entry VALUES (65, 'e3e2b67b-802f-59fa-bd90-79f4b106e51e', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', '7d9465e4-7f42-5dc2-b88c-0f4320985c7a', '2026-12-31', 'correction 7d9465e4-7f42-5dc2-b88c-0f4320985c7a', NULL, 'd0000000-0000-4000-8000-000000000172', NULL, NULL, 'fin-4', '2026-12-31 02:58:19.497+00');
INSERT INTO public.ledger_entry VALUES (66, 'eb685065-8b6c-5d57-b851-7a765782bb9e', 'PaymentReceived', 'Bank', 'Credit', 1500000, 'RUB', 'c0000000-0000-4000-8000-000000000171', '2026-12-31', 'BankLine', '56c210a6-039b-56fe-b3c0-7b8b69150192', '2026-12-31', '№ 41', '06da0813-1938-58e3-9a81-12fc0ed23ba9', 'd0000000-0000-4000-8000-000000000171', 'eb685065-8b6c-5d57-b851-7a765782bb9e', NULL, 'system:rewards', '2026-12-31 02:58:20.048+00');
INSERT INTO public.ledger_entry VALUES (67, '1bc39764-cd6b-5c72-aa76-e380b37d79ea', 'CreditApplied', 'Credit', 'Receivable', 1500000, 'RUB', 'c0000000-0000-4000-8000-000000000171', '2026-12-31', 'BankLine', '56c210a6-039b-56fe-b3c0-7b8b69150192', '2026-12-31', '№ 41', '06da0813-1938-58e3-9a81-12fc0ed23ba9', 'd0000000-0000-4000-8000-000000000171', 'eb685065-8b6c-5d57-b851-7a765782bb9e', NULL, 'system:rewards', '2026-12-31 02:58:20.048+00');
INSERT INTO public.ledger_entry VALUES (68, 'c714fafb-20bc-5059-924b-709bae8420a1', 'PaymentReceived', 'Bank', 'Credit', 1600000, 'RUB', 'c0000000-0000-4000-8000-000000000172', '2026-12-31', 'BankLine', 'bfb99469-f8e0-50cd-9e66-0ce5934ca2ff', '2026-12-31', '№ 42', '27846420-1701-54f6-93a7-ec5cdf8687ec', 'd0000000-0000-4000-8000-000000000172', 'c714fafb-20bc-5059-924b-709bae8420a1', NULL, 'ops-17', '2026-12-31 02:58:20.308+00');
INSERT INTO public.ledger_entry VALUES (69, '4be5385b-0fef-556f-b73e-5d1947cf66c4', 'CreditApplied', 'Credit', 'Receivable', 1600000, 'RUB', 'c0000000-0000-4000-8000-000000000172', '2026-12-31', 'BankLine', 'bfb99469-f8e0-50cd-9e66-0ce5934ca2ff', '2026-12-31', '№ 42', '27846420-1701-54f6-93a7-ec5cdf8687ec', 'd0000000-0000-4000-8000-000000000172', 'c714fafb-20bc-5059-924b-709bae8420a1', NULL, 'ops-17', '2026-12-31 02:58:20.308+00');
INSERT INTO public.ledger_entry VALUES (70, '63f5db85-e73e-59cd-97d2-cefea73886ee', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000181', '2026-12-31', 'Correction', '682e152f-792e-5c0a-9173-e4f3f02f25df', '2026-12-31', 'correction 682e152f-792e-5c0a-9173-e4f3f02f25df', '65abd31f-d07d-50fd-ac02-ae2f465632d3', 'd0000000-0000-4000-8000-000000000181', NULL, NULL, 'fin-4', '2026-12-31 02:58:20.692+00');
INSERT INTO public.ledger_entry VALUES (71, 'ad7faf58-76bc-5b51-b387-a350c93e5aeb', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', '682e152f-792e-5c0a-9173-e4f3f02f25df', '2026-12-31', 'correction 682e152f-792e-5c0a-9173-e4f3f02f25df', NULL, 'd0000000-0000-4000-8000-000000000181', NULL, NULL, 'fin-4', '2026-12-31 02:58:20.692+00');
INSERT INTO public.ledger_entry VALUES (72, '1e4725c3-99a7-5493-8079-d50fbe485eb5', 'PaymentReceived', 'Bank', 'Credit', 100000, 'RUB', 'c0000000-0000-4000-8000-000000000181', '2026-12-31', 'Deposit', '01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '2026-12-31', 'reservation 01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '65abd31f-d07d-50fd-ac02-ae2f465632d3', 'd0000000-0000-4000-8000-000000000181', '1e4725c3-99a7-5493-8079-d50fbe485eb5', NULL, 'system:rewards', '2026-12-31 02:58:21.534+00');
INSERT INTO public.ledger_entry VALUES (73, 'a779919c-ae5e-540a-94aa-e0388d782441', 'CreditApplied', 'Credit', 'Receivable', 100000, 'RUB', 'c0000000-0000-4000-8000-000000000181', '2026-12-31', 'Deposit', '01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '2026-12-31', 'reservation 01a2ca08-c112-743e-a7cb-c1abfd02a9b4', '65abd31f-d07d-50fd-ac02-ae2f465632d3', 'd0000000-0000-4000-8000-000000000181', '1e4725c3-99a7-5493-8079-d50fbe485eb5', NULL, 'system:rewards', '2026-12-31 02:58:21.534+00');
INSERT INTO public.ledger_entry VALUES (51, '3870b033-e0ce-5cf5-87ab-85f8316f6348', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000151', '2026-12-31', 'Correction', '9cf7f015-aaf9-549a-aca8-9809594c10c7', '2026-12-31', 'correction 9cf7f015-aaf9-549a-aca8-9809594c10c7', 'ce318ff3-3c19-5d44-9ed6-864a613e1512', 'd0000000-0000-4000-8000-000000000151', NULL, NULL, 'fin-4', '2026-12-31 02:58:13.602+00');
INSERT INTO public.ledger_entry VALUES (52, 'ef6b7fee-918c-5039-af5d-7181c041da5b', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', '9cf7f015-aaf9-549a-aca8-9809594c10c7', '2026-12-31', 'correction 9cf7f015-aaf9-549a-aca8-9809594c10c7', NULL, 'd0000000-0000-4000-8000-000000000151', NULL, NULL, 'fin-4', '2026-12-31 02:58:13.602+00');
INSERT INTO public.ledger_entry VALUES (74, '418ef6fb-1519-5841-bc3b-0dc6e87d6a08', 'DebtRaised', 'Receivable', 'Corrections', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000191', '2026-12-31', 'Correction', '9629488a-6589-5a76-92d3-3bb2dc3926b5', '2026-12-31', 'correction 9629488a-6589-5a76-92d3-3bb2dc3926b5', '2e77f112-2134-5c2e-b722-557d9c660a07', 'd0000000-0000-4000-8000-000000000191', NULL, NULL, 'fin-4', '2026-12-31 02:58:55.683+00');
INSERT INTO public.ledger_entry VALUES (75, '69647008-08ac-5256-aa55-4fdc52d3e7d6', 'RefundDue', 'Corrections', 'DueBack', 10000000, 'RUB', 'c0000000-0000-4000-8000-000000000001', '2026-12-31', 'Correction', '9629488a-6589-5a76-92d3-3bb2dc3926b5', '2026-12-31', 'correction 9629488a-6589-5a76-92d3-3bb2dc3926b5', NULL, 'd0000000-0000-4000-8000-000000000191', NULL, NULL, 'fin-4', '2026-12-31 02:58:55.683+00');


--
-- Data for Name: ledger_period; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ledger_period VALUES ('2026-11-30', 4, '7672afce654b70b4b6fbd7055cc676b850b7e72d64cba5f08faea71626133859', 'fin-4', '2026-12-31 02:58:24.541+00');


--
-- Data for Name: lineage_rebuild; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: lineage_watermark; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.lineage_watermark VALUES ('rewards.deal-cancellations', 0, 31, 31, '2026-12-31 02:58:51.802+00');
INSERT INTO public.lineage_watermark VALUES ('rewards.deal-cancellations', 1, 17, 17, '2026-12-31 02:58:51.802+00');
INSERT INTO public.lineage_watermark VALUES ('rewards.deal-cancellations', 2, 10, 10, '2026-12-31 02:58:51.802+00');
INSERT INTO public.lineage_watermark VALUES ('rewards.approval-events', 0, 4, 4, '2026-12-31 02:58:53.565+00');
INSERT INTO public.lineage_watermark VALUES ('rewards.approval-events', 1, 2, 2, '2026-12-31 02:58:53.565+00');
INSERT INTO public.lineage_watermark VALUES ('rewards.approval-events', 2, 3, 3, '2026-12-31 02:58:53.565+00');
INSERT INTO public.lineage_watermark VALUES ('rewards.company-replica', 0, 2, 2, '2026-12-31 02:58:53.629+00');
INSERT INTO public.lineage_watermark VALUES ('rewards.company-replica', 1, 6, 6, '2026-12-31 02:58:53.629+00');
INSERT INTO public.lineage_watermark VALUES ('rewards.company-replica', 2, 1, 1, '2026-12-31 02:58:53.629+00');


--
-- Data for Name: master_mid; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.master_mid VALUES ('01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c619-7768-a73f-a399c22a87da', 'Cards', 1, true, true);
INSERT INTO public.master_mid VALUES ('01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c619-7768-a73f-a399c22a87da', 'Overflow', 2, true, false);


--
-- Data for Name: master_mid_group; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.master_mid_group VALUES ('01a2ca07-c619-7768-a73f-a399c22a87da', 'c0000000-0000-4000-8000-000000000002', 'Repayments', true);


--
-- Data for Name: operator_signal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.operator_signal VALUES ('1475e7f1-6094-4cbb-9560-0b745f14c082', 'd0000000-0000-4000-8000-000000000102', '2026-12-31 02:57:41.716+00', 'commission', 'settled', 'ops-23', NULL);
INSERT INTO public.operator_signal VALUES ('7eae0689-347b-4922-9b26-3949bf8c94b7', 'd0000000-0000-4000-8000-000000000105', '2026-12-31 02:57:45.437+00', 'commission', 'correct', 'ops-23', NULL);
INSERT INTO public.operator_signal VALUES ('653c1d75-b0f4-46a3-b144-68809326c0c2', 'd0000000-0000-4000-8000-000000000108', '2026-12-31 02:57:48.971+00', 'commission', 'settled', 'ops-23', NULL);
INSERT INTO public.operator_signal VALUES ('a8496e48-6598-41af-b2e3-37e4b3c33fbe', 'd0000000-0000-4000-8000-000000000109', '2026-12-31 02:57:50.161+00', 'commission', 'retry', 'ops-23', NULL);
INSERT INTO public.operator_signal VALUES ('b3c8a0e0-8c0f-4700-bf0b-bc307074e383', 'd0000000-0000-4000-8000-000000000132', '2026-12-31 02:57:59.989+00', 'commission', 'correct', 'ops-23', NULL);
INSERT INTO public.operator_signal VALUES ('af93d572-69b7-4b92-a434-e99497b903eb', 'd0000000-0000-4000-8000-000000000134', '2026-12-31 02:58:01.573+00', 'commission', 'correct', 'ops-23', NULL);
INSERT INTO public.operator_signal VALUES ('e5904538-f684-4f55-8a0e-6009f72e4e13', 'd0000000-0000-4000-8000-000000000135', '2026-12-31 02:58:02.961+00', 'commission', 'settled', 'ops-23', 'The signal is malformed: settled needs a reference.');
INSERT INTO public.operator_signal VALUES ('174f213b-31ac-4a0e-ae39-e466306c316b', 'd0000000-0000-4000-8000-000000000135', '2026-12-31 02:58:04.737+00', 'commission', 'correct', 'ops-23', NULL);


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outbox VALUES (1, '953fd17c-50d9-5e4b-8a62-35d51f9d5c73', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000001', 2, 'd0000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000002', 'Confirmed', 'Cancelled', 'DealCancelled', 15000000, 'RUB', '2026-12-31 02:57:05.095+00', NULL, NULL, '2026-12-31 02:57:07.062+00', '2026-12-31 02:57:08.087+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (2, '67270f15-e7f6-5e3f-b16a-5764bcb6eb17', 'ReferralStatusChanged', 'a2000000-0000-4000-8000-000000000001', 2, 'd0000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000003', 'Pending', 'Cancelled', 'DealCancelled', 500000, 'RUB', '2026-12-31 02:57:05.095+00', NULL, NULL, '2026-12-31 02:57:07.447+00', '2026-12-31 02:57:08.087+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (3, '0d6611f1-b307-5aeb-b8fa-d0c2fb4944ca', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000002', 2, 'd0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000002', 'PendingConfirmation', 'Cancelled', 'DealCancelled', 15000000, 'RUB', '2026-12-31 02:57:05.142+00', NULL, NULL, '2026-12-31 02:57:07.815+00', '2026-12-31 02:57:08.21+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (6, '958af4fe-8dcd-580c-9da5-a63247275c75', 'ReferralStatusChanged', 'a2000000-0000-4000-8000-000000000005', 2, 'd0000000-0000-4000-8000-000000000005', 'c0000000-0000-4000-8000-000000000003', 'Approved', 'Cancelled', 'DealCancelled', 500000, 'RUB', '2026-12-31 02:57:05.239+00', NULL, NULL, '2026-12-31 02:57:08.001+00', '2026-12-31 02:57:08.452+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (5, 'e292990d-8ecc-563b-af04-78e7379382d5', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000009', 2, 'd0000000-0000-4000-8000-000000000009', 'c0000000-0000-4000-8000-000000000002', 'Confirmed', 'Cancelled', 'DealCancelled', 15000000, 'RUB', '2026-12-31 02:57:05.327+00', NULL, NULL, '2026-12-31 02:57:07.994+00', '2026-12-31 02:57:08.452+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (4, '6e8cc504-7a73-5e65-9fda-32aaf0c8b2b5', 'ReferralStatusChanged', 'a2000000-0000-4000-8000-000000000007', 2, 'd0000000-0000-4000-8000-000000000007', 'c0000000-0000-4000-8000-000000000003', 'Approved', 'Cancelled', 'DealCancelled', 500000, 'RUB', '2026-12-31 02:57:05.275+00', NULL, NULL, '2026-12-31 02:57:07.969+00', '2026-12-31 02:57:08.494+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (7, '2dba2814-e896-573c-ae4e-41238236198b', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000021', 2, 'd0000000-0000-4000-8000-000000000021', 'c0000000-0000-4000-8000-000000000004', NULL, 'Paid', NULL, 128450000, 'RUB', '2026-11-21 05:57:08.787+00', NULL, NULL, '2026-12-31 02:57:09.767+00', '2026-12-31 02:57:18.862+00', '62d0b252-c0c7-5370-a227-838c2b3e095d', NULL, NULL);
INSERT INTO public.outbox VALUES (8, 'ed2cc2a7-e347-51d4-a378-1688e61a8620', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000022', 2, 'd0000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000002', NULL, 'Paid', NULL, 46230000, 'RUB', '2026-12-13 05:57:10.685+00', NULL, NULL, '2026-12-31 02:57:11.295+00', '2026-12-31 02:57:18.862+00', '8c57e89a-a252-5d25-b435-4edafaadc27c', NULL, NULL);
INSERT INTO public.outbox VALUES (9, 'f625c78f-2150-5678-b830-e8b10986fb0f', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000023', 2, 'd0000000-0000-4000-8000-000000000023', 'c0000000-0000-4000-8000-000000000004', NULL, 'Paid', NULL, 9675050, 'RUB', '2026-12-20 05:57:11.679+00', NULL, NULL, '2026-12-31 02:57:12.16+00', '2026-12-31 02:57:18.862+00', 'e41cd5f8-80e0-585e-8730-492ea44b6111', NULL, NULL);
INSERT INTO public.outbox VALUES (10, '187f5103-5ec5-5391-b79c-d9256d421b22', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000027', 4, 'd0000000-0000-4000-8000-000000000027', 'c0000000-0000-4000-8000-000000000002', 'MoneyReceived', 'Paid', NULL, 18000000, 'RUB', '2026-12-31 02:57:15.171+00', NULL, NULL, '2026-12-31 02:57:15.587+00', '2026-12-31 02:57:26.623+00', NULL, 18000000, NULL);
INSERT INTO public.outbox VALUES (12, '70de8aef-fbd5-5fc6-a7bd-84d8c3d920a7', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000116', 2, 'd0000000-0000-4000-8000-000000000116', 'c0000000-0000-4000-8000-000000000116', 'Confirmed', 'Cancelled', 'DealCancelled', 10000000, 'RUB', '2026-12-31 02:57:23.734+00', NULL, NULL, '2026-12-31 02:57:32.412+00', '2026-12-31 02:57:33.337+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (11, 'a9bbc342-0da6-51ee-bbc1-e561647a3a1c', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000115', 2, 'd0000000-0000-4000-8000-000000000115', 'c0000000-0000-4000-8000-000000000115', 'Confirmed', 'Cancelled', 'DealCancelled', 10000000, 'RUB', '2026-12-31 02:57:23.725+00', NULL, NULL, '2026-12-31 02:57:32.102+00', '2026-12-31 02:57:33.337+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (13, 'a9518d51-38e1-579a-bceb-5591f133170a', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000117', 2, 'd0000000-0000-4000-8000-000000000117', 'c0000000-0000-4000-8000-000000000117', 'Confirmed', 'Cancelled', 'DealCancelled', 10000000, 'RUB', '2026-12-31 02:57:23.759+00', NULL, NULL, '2026-12-31 02:57:33.054+00', '2026-12-31 02:57:34.003+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (14, '8331a613-438f-53a1-ba04-125cc751ad9c', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000103', 2, 'd0000000-0000-4000-8000-000000000103', 'c0000000-0000-4000-8000-000000000103', NULL, 'Paid', NULL, 4000000, 'RUB', '2026-12-31 02:57:42.557+00', NULL, NULL, '2026-12-31 02:57:42.834+00', '2026-12-31 02:57:42.927+00', 'fa71e171-495a-5cfd-a747-e64f3c763493', NULL, NULL);
INSERT INTO public.outbox VALUES (15, '6052f75c-afa4-5345-9fe5-8e312ef73c71', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000104', 2, 'd0000000-0000-4000-8000-000000000104', 'c0000000-0000-4000-8000-000000000104', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:57:44.098+00', NULL, NULL, '2026-12-31 02:57:44.315+00', '2026-12-31 02:57:44.395+00', '70df8789-2d2b-58d4-a89b-2b9b9aa60eed', NULL, NULL);
INSERT INTO public.outbox VALUES (16, 'c1f866cd-7e17-51a6-9922-02e5462ecbb6', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000105', 2, 'd0000000-0000-4000-8000-000000000105', 'c0000000-0000-4000-8000-000000000105', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:57:46.025+00', NULL, NULL, '2026-12-31 02:57:46.24+00', '2026-12-31 02:57:46.357+00', 'b6e863dd-d637-5051-b5de-0ab8036612b5', NULL, NULL);
INSERT INTO public.outbox VALUES (17, '1dc67f06-394b-575d-bd5d-e34c12d21905', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000110', 2, 'd0000000-0000-4000-8000-000000000110', 'c0000000-0000-4000-8000-000000000110', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:57:51.517+00', NULL, NULL, '2026-12-31 02:57:51.759+00', '2026-12-31 02:57:51.835+00', '6434c4b3-4117-5db5-bc64-7f8b9d06b284', NULL, NULL);
INSERT INTO public.outbox VALUES (18, 'e5506847-227a-577a-8d15-a3dd3820462a', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000111', 2, 'd0000000-0000-4000-8000-000000000111', 'c0000000-0000-4000-8000-000000000111', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:57:52.254+00', NULL, NULL, '2026-12-31 02:57:52.508+00', '2026-12-31 02:57:52.639+00', '673380a0-e6b1-5a9e-98a6-21489fc862ee', NULL, NULL);
INSERT INTO public.outbox VALUES (19, '5b157bcf-69c2-5fc8-9a0b-368e08419150', 'CommissionStatusChanged', 'bba87b37-90ad-5712-8d25-3cefb09e4e1c', 1, 'd0000000-0000-4000-8000-000000000216', 'c0000000-0000-4000-8000-000000000116', NULL, 'Confirmed', NULL, 10000000, 'RUB', '2026-12-31 02:57:53.531+00', NULL, NULL, '2026-12-31 02:57:53.578+00', '2026-12-31 02:57:53.609+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (20, 'e6adc665-4a98-539a-a06f-3c15a11e6e8f', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000121', 2, 'd0000000-0000-4000-8000-000000000121', 'c0000000-0000-4000-8000-000000000121', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:57:54.043+00', NULL, NULL, '2026-12-31 02:57:54.23+00', '2026-12-31 02:57:54.355+00', 'ab9dbf9a-7849-5d70-9bac-d81916008da4', NULL, NULL);
INSERT INTO public.outbox VALUES (21, 'e0f959cc-95e5-5dfa-b515-b5696a4c78f2', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000122', 2, 'd0000000-0000-4000-8000-000000000122', 'c0000000-0000-4000-8000-000000000122', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:57:55.355+00', NULL, NULL, '2026-12-31 02:57:55.56+00', '2026-12-31 02:57:55.688+00', 'e460b361-2682-58be-8ffc-3e8ef015b3f5', NULL, NULL);
INSERT INTO public.outbox VALUES (22, '3b8c1769-ec8e-53e2-abce-f1450bc5b269', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000123', 2, 'd0000000-0000-4000-8000-000000000123', 'c0000000-0000-4000-8000-000000000123', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:57:56.895+00', NULL, NULL, '2026-12-31 02:57:57.066+00', '2026-12-31 02:57:57.189+00', '304c0fdf-30a0-509c-8622-f0d971ef5e1b', NULL, NULL);
INSERT INTO public.outbox VALUES (23, 'f6d7c45e-a72f-5331-b0e3-c6b7f5f71a54', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000124', 2, 'd0000000-0000-4000-8000-000000000124', 'c0000000-0000-4000-8000-000000000124', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:57:58.053+00', NULL, NULL, '2026-12-31 02:57:58.282+00', '2026-12-31 02:57:58.395+00', 'b3da4c3b-1f30-5313-9f1b-be4813fba2ba', NULL, NULL);
INSERT INTO public.outbox VALUES (24, '1da4660a-4b07-593f-a1b1-38cd2cec1741', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000138', 2, 'd0000000-0000-4000-8000-000000000138', 'c0000000-0000-4000-8000-000000000138', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:58:07.299+00', NULL, NULL, '2026-12-31 02:58:07.461+00', '2026-12-31 02:58:07.585+00', 'eade500f-729a-5a07-8a4e-eda971c90830', NULL, NULL);
INSERT INTO public.outbox VALUES (25, '7b3a20f7-3c4a-5e90-b013-201a7b1c9f3e', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000139', 2, 'd0000000-0000-4000-8000-000000000139', 'c0000000-0000-4000-8000-000000000139', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:58:08.405+00', NULL, NULL, '2026-12-31 02:58:08.675+00', '2026-12-31 02:58:08.755+00', '15d8a035-1147-571c-871e-2b0406610ffb', NULL, NULL);
INSERT INTO public.outbox VALUES (26, 'ea7baa5d-9ad0-57a7-ab01-d461024bf2df', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000142', 2, 'd0000000-0000-4000-8000-000000000142', 'c0000000-0000-4000-8000-000000000142', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:58:11.101+00', NULL, NULL, '2026-12-31 02:58:11.231+00', '2026-12-31 02:58:11.324+00', '914003cb-0905-58ec-b386-443fc9a90dea', NULL, NULL);
INSERT INTO public.outbox VALUES (27, '6b62d42c-a4bd-53a4-9ee5-0e66beaef735', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000143', 2, 'd0000000-0000-4000-8000-000000000143', 'c0000000-0000-4000-8000-000000000143', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:58:11.667+00', NULL, NULL, '2026-12-31 02:58:11.925+00', '2026-12-31 02:58:11.97+00', 'c35cd784-ec8e-5e58-9901-770b8edfe287', NULL, NULL);
INSERT INTO public.outbox VALUES (28, 'ebb31260-14fe-5bfb-9143-120c72f0deef', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000151', 2, 'd0000000-0000-4000-8000-000000000151', 'c0000000-0000-4000-8000-000000000151', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:58:13.602+00', NULL, NULL, '2026-12-31 02:58:13.733+00', '2026-12-31 02:58:13.806+00', '9cf7f015-aaf9-549a-aca8-9809594c10c7', NULL, NULL);
INSERT INTO public.outbox VALUES (29, '850e901d-f487-5754-8154-c31c02a0b0ed', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000152', 2, 'd0000000-0000-4000-8000-000000000152', 'c0000000-0000-4000-8000-000000000152', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:58:14.477+00', NULL, NULL, '2026-12-31 02:58:14.585+00', '2026-12-31 02:58:14.701+00', '404b02aa-2a21-5ab9-838c-7c2d276ee7a5', NULL, NULL);
INSERT INTO public.outbox VALUES (30, '648537c5-2254-5fe8-94b3-5f465ceaa7b1', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000161', 2, 'd0000000-0000-4000-8000-000000000161', 'c0000000-0000-4000-8000-000000000161', NULL, 'Paid', NULL, 4000000, 'RUB', '2026-12-31 02:58:15.371+00', NULL, NULL, '2026-12-31 02:58:15.523+00', '2026-12-31 02:58:15.608+00', 'c922a204-6217-5909-a30c-e1af43a7ab6a', NULL, NULL);
INSERT INTO public.outbox VALUES (31, 'c5058e97-6d4f-52d9-bc47-7ec132ca76d1', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000162', 2, 'd0000000-0000-4000-8000-000000000162', 'c0000000-0000-4000-8000-000000000162', NULL, 'Paid', NULL, 4000000, 'RUB', '2026-12-31 02:58:16.378+00', NULL, NULL, '2026-12-31 02:58:16.517+00', '2026-12-31 02:58:16.656+00', '6f152ea2-9705-5ae3-b5b9-3eebd27fe644', NULL, NULL);
INSERT INTO public.outbox VALUES (32, '27e2cf3b-ef1b-5e67-a01a-1a4156acb5fa', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000165', 4, 'd0000000-0000-4000-8000-000000000165', 'c0000000-0000-4000-8000-000000000162', 'MoneyReceived', 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:58:17.153+00', NULL, NULL, '2026-12-31 02:58:17.27+00', '2026-12-31 02:58:17.413+00', NULL, 10000000, NULL);
INSERT INTO public.outbox VALUES (33, 'cee21b5d-9e76-5849-a633-1520ae1aab91', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000163', 2, 'd0000000-0000-4000-8000-000000000163', 'c0000000-0000-4000-8000-000000000163', NULL, 'Paid', NULL, 4000000, 'RUB', '2026-12-31 02:58:17.645+00', NULL, NULL, '2026-12-31 02:58:17.783+00', '2026-12-31 02:58:17.833+00', 'f3bbc0a1-b256-5689-bb7e-6bcee9d0bfc6', NULL, NULL);
INSERT INTO public.outbox VALUES (34, '8f3ad7fe-af45-53f3-b549-d3bede9956cc', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000171', 2, 'd0000000-0000-4000-8000-000000000171', 'c0000000-0000-4000-8000-000000000171', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:58:18.698+00', NULL, NULL, '2026-12-31 02:58:18.863+00', '2026-12-31 02:58:18.97+00', 'd922b9b2-79fb-52b6-be24-f52082536fb5', NULL, NULL);
INSERT INTO public.outbox VALUES (35, 'a2cc23a7-8275-5f52-8191-dc826b71e44b', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000172', 2, 'd0000000-0000-4000-8000-000000000172', 'c0000000-0000-4000-8000-000000000172', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:58:19.497+00', NULL, NULL, '2026-12-31 02:58:19.687+00', '2026-12-31 02:58:19.741+00', '7d9465e4-7f42-5dc2-b88c-0f4320985c7a', NULL, NULL);
INSERT INTO public.outbox VALUES (36, 'e2d12db9-b659-539f-92ae-f3ddde5027c4', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000181', 2, 'd0000000-0000-4000-8000-000000000181', 'c0000000-0000-4000-8000-000000000181', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:58:20.692+00', NULL, NULL, '2026-12-31 02:58:20.805+00', '2026-12-31 02:58:20.874+00', '682e152f-792e-5c0a-9173-e4f3f02f25df', NULL, NULL);
INSERT INTO public.outbox VALUES (37, 'ea93b12f-06c3-596b-94fa-469f89c4729f', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000184', 2, 'd0000000-0000-4000-8000-000000000184', 'c0000000-0000-4000-8000-000000000184', 'Confirmed', 'Cancelled', 'DealCancelled', 10000000, 'RUB', '2026-12-31 02:58:22.993+00', NULL, NULL, '2026-12-31 02:58:23.242+00', '2026-12-31 02:58:23.291+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (38, '4df8d1f8-cfb9-5e0a-b5ed-6dc074e86ee0', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000185', 2, 'd0000000-0000-4000-8000-000000000185', 'c0000000-0000-4000-8000-000000000185', 'Confirmed', 'Cancelled', 'DealCancelled', 10000000, 'RUB', '2026-12-31 02:58:23.681+00', NULL, NULL, '2026-12-31 02:58:24.219+00', '2026-12-31 02:58:24.282+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (39, 'bb56f254-e89d-53cb-9651-b29be153d349', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000192', 2, 'd0000000-0000-4000-8000-000000000192', 'c0000000-0000-4000-8000-000000000192', 'Confirmed', 'Cancelled', 'Voided', 10000000, 'RUB', '2026-12-31 02:58:55.701+00', NULL, NULL, '2026-12-31 02:58:55.751+00', NULL, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (40, '2c29a4db-6e67-58dd-b3c3-64bdf3afa5d7', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000191', 2, 'd0000000-0000-4000-8000-000000000191', 'c0000000-0000-4000-8000-000000000191', NULL, 'Paid', NULL, 10000000, 'RUB', '2026-12-31 02:58:55.683+00', NULL, NULL, '2026-12-31 02:58:55.866+00', NULL, '9629488a-6589-5a76-92d3-3bb2dc3926b5', NULL, NULL);


--
-- Data for Name: payout_company_snapshot; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.payout_company_snapshot VALUES ('4a9e56dc-fd26-4123-a718-44c7e0d68492', 'b1000000-0000-4000-8000-000000000027', 'd0000000-0000-4000-8000-000000000027', 1, '2026-12-31 02:57:15.171+00', 'identity', 'c0000000-0000-4000-8000-000000000002', 1, 'Агентство «Светлый этаж»', 'Agency', 'Active', 'Fresh', '2026-12-31 02:57:14.618+00', NULL, NULL, 'fin-4');
INSERT INTO public.payout_company_snapshot VALUES ('da172ae7-e1c3-4f5e-aa6f-d030fe7fd730', 'b1000000-0000-4000-8000-000000000164', 'd0000000-0000-4000-8000-000000000164', 1, '2026-12-31 02:58:15.84+00', 'identity', 'c0000000-0000-4000-8000-000000000161', 1, 'Agency 161', 'Agency', 'Active', 'Fresh', '2026-12-31 02:58:13.416+00', NULL, NULL, 'ops-17');
INSERT INTO public.payout_company_snapshot VALUES ('ae750e80-1891-47f6-8020-e90a4a751099', 'b1000000-0000-4000-8000-000000000165', 'd0000000-0000-4000-8000-000000000165', 1, '2026-12-31 02:58:16.855+00', 'identity', 'c0000000-0000-4000-8000-000000000162', 1, 'Agency 162', 'Agency', 'Active', 'Fresh', '2026-12-31 02:58:13.416+00', NULL, NULL, 'ops-17');
INSERT INTO public.payout_company_snapshot VALUES ('c3da87be-79f7-4005-b056-784066a55690', 'b1000000-0000-4000-8000-000000000166', 'd0000000-0000-4000-8000-000000000166', 1, '2026-12-31 02:58:18.083+00', 'identity', 'c0000000-0000-4000-8000-000000000163', 1, 'Agency 163', 'Agency', 'Active', 'Fresh', '2026-12-31 02:58:13.416+00', NULL, NULL, 'ops-17');


--
-- Data for Name: payout_order; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.payout_order VALUES ('f1000000-0000-4000-8000-000000000005', 'Open', '2026-12-31 02:57:04.979+00', NULL, NULL);
INSERT INTO public.payout_order VALUES ('f2000000-0000-4000-8000-000000000009', 'Open', '2026-12-31 02:57:04.979+00', NULL, NULL);
INSERT INTO public.payout_order VALUES ('f0000000-0000-4000-8000-000000000027', 'Paid', '2026-12-31 02:57:15.224+00', '2026-12-31 02:57:15.171+00', NULL);
INSERT INTO public.payout_order VALUES ('f1000000-0000-4000-8000-000000000109', 'Open', '2026-12-31 02:57:22.774+00', NULL, NULL);
INSERT INTO public.payout_order VALUES ('f1000000-0000-4000-8000-000000000144', 'Open', '2026-12-31 02:57:22.774+00', NULL, NULL);
INSERT INTO public.payout_order VALUES ('f0000000-0000-4000-8000-000000000164', 'Open', '2026-12-31 02:58:15.846+00', NULL, NULL);
INSERT INTO public.payout_order VALUES ('f0000000-0000-4000-8000-000000000165', 'Paid', '2026-12-31 02:58:16.855+00', '2026-12-31 02:58:17.153+00', NULL);
INSERT INTO public.payout_order VALUES ('f0000000-0000-4000-8000-000000000166', 'Sent', '2026-12-31 02:58:18.084+00', NULL, '2026-12-31 02:58:18.373+00');


--
-- Data for Name: payout_order_item; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.payout_order_item VALUES ('f1000000-0000-4000-8000-000000000005', 'f1000000-0000-4000-8000-000000000005');
INSERT INTO public.payout_order_item VALUES ('f2000000-0000-4000-8000-000000000009', 'f2000000-0000-4000-8000-000000000009');
INSERT INTO public.payout_order_item VALUES ('4a9e56dc-fd26-4123-a718-44c7e0d68492', 'f0000000-0000-4000-8000-000000000027');
INSERT INTO public.payout_order_item VALUES ('f1000000-0000-4000-8000-000000000109', 'f1000000-0000-4000-8000-000000000109');
INSERT INTO public.payout_order_item VALUES ('f1000000-0000-4000-8000-000000000144', 'f1000000-0000-4000-8000-000000000144');
INSERT INTO public.payout_order_item VALUES ('da172ae7-e1c3-4f5e-aa6f-d030fe7fd730', 'f0000000-0000-4000-8000-000000000164');
INSERT INTO public.payout_order_item VALUES ('ae750e80-1891-47f6-8020-e90a4a751099', 'f0000000-0000-4000-8000-000000000165');
INSERT INTO public.payout_order_item VALUES ('c3da87be-79f7-4005-b056-784066a55690', 'f0000000-0000-4000-8000-000000000166');


--
-- Data for Name: payout_override; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: pending_signal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pending_signal VALUES (153, 'd0000000-0000-4000-8000-000000000191', 'commission', NULL, '2026-12-31 02:58:55.905+00');


--
-- Data for Name: receipt; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000006', 'Draft', '2026-12-31 02:57:04.979+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000007', 'Registered', '2026-12-31 02:57:04.979+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000008', 'Registered', '2026-12-31 02:57:04.979+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000021', 'Registered', '2026-12-31 02:57:08.766+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000022', 'Registered', '2026-12-31 02:57:10.682+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000023', 'Registered', '2026-12-31 02:57:11.678+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000024', 'Registered', '2026-12-31 02:57:12.801+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000025', 'Registered', '2026-12-31 02:57:13.577+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000026', 'Registered', '2026-12-31 02:57:14.489+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000027', 'Registered', '2026-12-31 02:57:15.17+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000101', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000102', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000103', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000104', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000105', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000106', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000107', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000108', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000110', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000111', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000112', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000121', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000122', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000123', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000124', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000131', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000132', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000133', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000134', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000135', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000136', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000137', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000138', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000139', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000140', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000141', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000142', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000143', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000151', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000152', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000161', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000162', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000163', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000164', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000165', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000166', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000171', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000172', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000181', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000191', 'Registered', '2026-12-31 02:57:22.774+00', NULL);
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000167', 'Draft', '2026-12-31 02:58:18.454+00', NULL);


--
-- Data for Name: reconciliation_finding; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reconciliation_finding VALUES (2, 2, 'unapplied-events', 'consumer', 'deals', 'it has 3 open dead letters', 'Found', NULL, true, NULL, 'Redrive or dismiss what `rewards dlq list --consumer deals --status Open` shows.');
INSERT INTO public.reconciliation_finding VALUES (3, 2, 'unapplied-events', 'consumer', 'approvals', 'it has 1 open dead letter', 'Found', NULL, true, NULL, 'Redrive or dismiss what `rewards dlq list --consumer approvals --status Open` shows.');
INSERT INTO public.reconciliation_finding VALUES (4, 2, 'unknown-companies', 'company', 'c0000000-0000-4000-8000-000000000109', 'it cannot be paid: it has an unpaid commission, and is not in the replica', 'Found', NULL, true, NULL, 'Have the identity service send its snapshot.');
INSERT INTO public.reconciliation_finding VALUES (5, 2, 'unknown-companies', 'company', 'c0000000-0000-4000-8000-000000000116', 'it cannot be paid: it has an unpaid commission, and is not in the replica', 'Found', NULL, true, NULL, 'Have the identity service send its snapshot.');
INSERT INTO public.reconciliation_finding VALUES (6, 2, 'unknown-companies', 'company', 'c0000000-0000-4000-8000-000000000144', 'it cannot be paid: it has an unpaid commission, and is not in the replica', 'Found', NULL, true, NULL, 'Have the identity service send its snapshot.');
INSERT INTO public.reconciliation_finding VALUES (7, 2, 'unknown-companies', 'company', 'c0000000-0000-4000-8000-000000000167', 'it cannot be paid: it has an unpaid commission, and is not in the replica', 'Found', NULL, true, NULL, 'Have the identity service send its snapshot.');
INSERT INTO public.reconciliation_finding VALUES (8, 2, 'unknown-companies', 'company', 'c0000000-0000-4000-8000-000000000182', 'it cannot be paid: it has an unpaid commission, and is not in the replica', 'Found', NULL, true, NULL, 'Have the identity service send its snapshot.');
INSERT INTO public.reconciliation_finding VALUES (9, 2, 'unknown-companies', 'company', 'c0000000-0000-4000-8000-000000000183', 'it cannot be paid: it has an unpaid commission, and is not in the replica', 'Found', NULL, true, NULL, 'Have the identity service send its snapshot.');
INSERT INTO public.reconciliation_finding VALUES (10, 2, 'unknown-companies', 'company', 'c0000000-0000-4000-8000-000000000192', 'it cannot be paid: it has an unpaid commission, and is not in the replica', 'Found', NULL, true, NULL, 'Have the identity service send its snapshot.');


--
-- Data for Name: reconciliation_result; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reconciliation_result VALUES (1, 1, 'missing-search-attributes', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (2, 1, 'open-task-without-workflow', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (3, 1, 'unsent-events', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (4, 1, 'live-accrual-without-task', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (5, 1, 'failed-cancellation-requests', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (6, 1, 'unapplied-events', 1, 0, 0, NULL, 1, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (7, 1, 'company-replica-drift', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (8, 1, 'unknown-companies', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (9, 1, 'overdue-approvals', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (10, 1, 'unfinished-deposits', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (11, 1, 'overdue-deposits', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (12, 1, 'plan-without-workflow', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (13, 1, 'ledger-differs', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (14, 2, 'missing-search-attributes', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (15, 2, 'open-task-without-workflow', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (16, 2, 'unsent-events', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (17, 2, 'live-accrual-without-task', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (18, 2, 'failed-cancellation-requests', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (19, 2, 'unapplied-events', 2, 0, 0, NULL, 2, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (20, 2, 'company-replica-drift', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (21, 2, 'unknown-companies', 7, 0, 0, NULL, 7, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (22, 2, 'overdue-approvals', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (23, 2, 'unfinished-deposits', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (24, 2, 'overdue-deposits', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (25, 2, 'plan-without-workflow', 0, 0, 0, NULL, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (26, 2, 'ledger-differs', 0, 0, 0, NULL, 0, 0, NULL);


--
-- Data for Name: reconciliation_run; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reconciliation_run VALUES (1, '2026-12-31 02:57:19.519+00', '2026-12-31 02:57:20.459+00', 'ops-17');
INSERT INTO public.reconciliation_run VALUES (2, '2026-12-31 02:58:29.609+00', '2026-12-31 02:58:30.287+00', 'system:rewards');


--
-- Data for Name: reconciliation_total; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: recovery_outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.recovery_outbox VALUES (180, '418ef6fb-1519-5841-bc3b-0dc6e87d6a08', 'c0000000-0000-4000-8000-000000000191', 'pin.rewards.ledger-entry-posted', '{"EventType":"pin.rewards.ledger-entry-posted","PartyId":"c0000000-0000-4000-8000-000000000191","Amount":"100000.00","Currency":"RUB","DealId":"d0000000-0000-4000-8000-000000000191","EntryId":"418ef6fb-1519-5841-bc3b-0dc6e87d6a08","Kind":"DebtRaised","Debit":"Receivable","Credit":"Corrections","PostedOn":"2026-12-31","DocumentType":"Correction","DocumentId":"9629488a-6589-5a76-92d3-3bb2dc3926b5","DocumentDate":"2026-12-31","Reference":"correction 9629488a-6589-5a76-92d3-3bb2dc3926b5","DebtId":"2e77f112-2134-5c2e-b722-557d9c660a07","ReversesId":null}', '2026-12-31 02:58:55.683+00', '2026-12-31 02:58:55.836+00');
INSERT INTO public.recovery_outbox VALUES (181, '69647008-08ac-5256-aa55-4fdc52d3e7d6', 'c0000000-0000-4000-8000-000000000001', 'pin.rewards.ledger-entry-posted', '{"EventType":"pin.rewards.ledger-entry-posted","PartyId":"c0000000-0000-4000-8000-000000000001","Amount":"100000.00","Currency":"RUB","DealId":"d0000000-0000-4000-8000-000000000191","EntryId":"69647008-08ac-5256-aa55-4fdc52d3e7d6","Kind":"RefundDue","Debit":"Corrections","Credit":"DueBack","PostedOn":"2026-12-31","DocumentType":"Correction","DocumentId":"9629488a-6589-5a76-92d3-3bb2dc3926b5","DocumentDate":"2026-12-31","Reference":"correction 9629488a-6589-5a76-92d3-3bb2dc3926b5","DebtId":null,"ReversesId":null}', '2026-12-31 02:58:55.683+00', '2026-12-31 02:58:55.849+00');


--
-- Data for Name: referral_accrual; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000004', 'd0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000003', 'Cancelled', 500000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-31 02:57:04.981+00', false);
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000008', 'd0000000-0000-4000-8000-000000000008', 'c0000000-0000-4000-8000-000000000003', 'Paid', 500000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-31 02:57:04.981+00', false);
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000009', 'd0000000-0000-4000-8000-000000000009', 'c0000000-0000-4000-8000-000000000003', 'Approved', 500000, 'RUB', 1, 'f2000000-0000-4000-8000-000000000009', NULL, NULL, 'system:rewards', '2026-12-31 02:57:04.981+00', false);
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000012', 'd0000000-0000-4000-8000-000000000012', 'c0000000-0000-4000-8000-000000000003', 'Pending', 500000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-31 02:57:04.981+00', false);
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000001', 'd0000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000003', 'Cancelled', 500000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-31 02:57:05.095+00', 'system:rewards', '2026-12-31 02:57:06.391+00', false);
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000007', 'd0000000-0000-4000-8000-000000000007', 'c0000000-0000-4000-8000-000000000003', 'Cancelled', 500000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-31 02:57:05.275+00', 'system:rewards', '2026-12-31 02:57:07.123+00', false);
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000005', 'd0000000-0000-4000-8000-000000000005', 'c0000000-0000-4000-8000-000000000003', 'Cancelled', 500000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-31 02:57:05.239+00', 'system:rewards', '2026-12-31 02:57:07.19+00', false);
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000003', 'Paid', 1850000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-03 18:57:10.685+00', false);
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000026', 'd0000000-0000-4000-8000-000000000026', 'c0000000-0000-4000-8000-000000000003', 'Paid', 1200000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-21 18:57:14.491+00', false);


--
-- Data for Name: reissue; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reissue VALUES ('c52f0edb-223c-4162-820f-bf07f514efea', 'Planned', 'd0000000-0000-4000-8000-000000000115', 'd0000000-0000-4000-8000-000000000215', 'a1000000-0000-4000-8000-000000000115', NULL, 'Cancelled by mistake', 'ops-17', '2026-12-31 02:57:53.409+00', NULL, NULL, NULL);
INSERT INTO public.reissue VALUES ('a1323d74-1c96-490d-ab67-82d58cbaf298', 'Approved', 'd0000000-0000-4000-8000-000000000116', 'd0000000-0000-4000-8000-000000000216', 'a1000000-0000-4000-8000-000000000116', NULL, 'Cancelled by mistake', 'ops-17', '2026-12-31 02:57:53.485+00', 'fin-4', '2026-12-31 02:57:53.531+00', NULL);
INSERT INTO public.reissue VALUES ('243d1424-64ad-4d39-a8a5-88774ac2a989', 'Rejected', 'd0000000-0000-4000-8000-000000000117', 'd0000000-0000-4000-8000-000000000217', 'a1000000-0000-4000-8000-000000000117', NULL, 'Cancelled by mistake', 'ops-17', '2026-12-31 02:57:53.637+00', 'fin-4', '2026-12-31 02:57:53.708+00', 'The cancellation stands');


--
-- Data for Name: repayment_plan; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.repayment_plan VALUES ('1e48dbc1-895c-4200-b3dc-e84581d90d22', 'a4004d1e-ce1a-54a2-9adf-7413b58dfbbc', 40000000, 'fin-4', '2026-12-31 02:57:15.171+00', NULL);
INSERT INTO public.repayment_plan VALUES ('a2a4a421-e408-441c-91c0-679ea6716e84', 'ce318ff3-3c19-5d44-9ed6-864a613e1512', 0, 'ops-17', '2026-12-31 02:58:13.978+00', NULL);
INSERT INTO public.repayment_plan VALUES ('061a2ff1-9df6-4feb-976b-dd85bcb6b8b3', 'f75d63ee-61cd-53f3-b49c-db51f3e2af3f', 0, 'ops-17', '2026-12-31 02:58:14.864+00', NULL);


--
-- Data for Name: reversal; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reversal VALUES ('7fc77545-8807-5397-ab91-46cadd02deb7', 'Planned', 'Payment', '82cfabc4-8921-5db7-ad11-9faaa967aa15', NULL, 'c0000000-0000-4000-8000-000000000121', 3000000, 'RUB', 'Booked by mistake', 'ops-17', '2026-12-31 02:57:54.941+00', NULL, NULL, NULL);
INSERT INTO public.reversal VALUES ('1e7d3311-0f0e-5722-9715-e290d2c60025', 'Approved', 'Payment', '133b2468-f14f-5ba4-a614-9c19705fe007', NULL, 'c0000000-0000-4000-8000-000000000122', 3000000, 'RUB', 'Booked by mistake', 'ops-17', '2026-12-31 02:57:56.067+00', 'fin-4', '2026-12-31 02:57:56.298+00', NULL);
INSERT INTO public.reversal VALUES ('09cbba50-396b-547d-968e-54795c80b7a6', 'Planned', 'Correction', '304c0fdf-30a0-509c-8622-f0d971ef5e1b', '304c0fdf-30a0-509c-8622-f0d971ef5e1b', 'c0000000-0000-4000-8000-000000000123', 10000000, 'RUB', 'Booked by mistake', 'ops-17', '2026-12-31 02:57:57.409+00', NULL, NULL, NULL);
INSERT INTO public.reversal VALUES ('6a435b50-8fb9-5f3f-a6e8-8a4c8ed9b2f9', 'Approved', 'Correction', 'b3da4c3b-1f30-5313-9f1b-be4813fba2ba', 'b3da4c3b-1f30-5313-9f1b-be4813fba2ba', 'c0000000-0000-4000-8000-000000000124', 10000000, 'RUB', 'Booked by mistake', 'ops-17', '2026-12-31 02:57:58.553+00', 'fin-4', '2026-12-31 02:57:58.679+00', NULL);
INSERT INTO public.reversal VALUES ('26cf6489-c69c-5f5e-acd4-5ef12f79bea8', 'Planned', 'Refund', '2c3849b8-ac05-5f82-a694-a6403f69b096', NULL, 'c0000000-0000-4000-8000-000000000143', 500000, 'RUB', 'Booked by mistake', 'ops-17', '2026-12-31 02:58:12.413+00', NULL, NULL, NULL);


--
-- Data for Name: sign_off; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sign_off VALUES ('39e988d8-e54d-4a5c-b45d-8828654dd2a2', 'Settlement', 'Awaited', 'd0000000-0000-4000-8000-000000000101', 'commission', 10000000, 'RUB', 'Netted in act 2026-101', 'ops-17', true, '2026-12-31 02:57:40.365+00', NULL, NULL, NULL);
INSERT INTO public.sign_off VALUES ('29cc3559-9547-4aec-88be-b2ce3369750a', 'Settlement', 'Awaited', 'd0000000-0000-4000-8000-000000000102', 'commission', 10000000, 'RUB', 'Netted in act 2026-102', 'ops-23', false, '2026-12-31 02:57:41.714+00', NULL, NULL, NULL);
INSERT INTO public.sign_off VALUES ('0cfb8ca5-470a-4eaa-9577-9043fa4b7825', 'Settlement', 'Awaited', 'd0000000-0000-4000-8000-000000000103', 'commission', 10000000, 'RUB', 'Netted in act 2026-103', 'ops-17', true, '2026-12-31 02:57:43.293+00', NULL, NULL, NULL);
INSERT INTO public.sign_off VALUES ('9b620ce4-273f-4304-90a4-2b24c9de03bf', 'Correction', 'Awaited', 'd0000000-0000-4000-8000-000000000104', 'commission', 10000000, 'RUB', '70df8789-2d2b-58d4-a89b-2b9b9aa60eed', 'ops-17', true, '2026-12-31 02:57:44.098+00', NULL, NULL, NULL);
INSERT INTO public.sign_off VALUES ('69f170e5-5d3c-455c-bf42-dec924853db3', 'Correction', 'Awaited', 'd0000000-0000-4000-8000-000000000105', 'commission', 10000000, 'RUB', 'b6e863dd-d637-5051-b5de-0ab8036612b5', 'ops-23', false, '2026-12-31 02:57:46.025+00', NULL, NULL, NULL);
INSERT INTO public.sign_off VALUES ('41a8e79b-da32-4d51-b8ab-c634d05060b4', 'Settlement', 'Confirmed', 'd0000000-0000-4000-8000-000000000106', 'commission', 10000000, 'RUB', 'Netted in act 2026-106', 'ops-17', true, '2026-12-31 02:57:46.709+00', 'fin-4', '2026-12-31 02:57:46.971+00', 'Checked against the act');
INSERT INTO public.sign_off VALUES ('b8f58267-ca53-4c27-ab43-2deb82ba080f', 'Settlement', 'Reopened', 'd0000000-0000-4000-8000-000000000107', 'commission', 10000000, 'RUB', 'Netted in act 2026-107', 'ops-17', true, '2026-12-31 02:57:47.187+00', 'fin-4', '2026-12-31 02:57:47.504+00', 'Checked against the act');
INSERT INTO public.sign_off VALUES ('8b4d857a-5aa8-4398-9225-c31babd897b4', 'Settlement', 'Awaited', 'd0000000-0000-4000-8000-000000000108', 'commission', 10000000, 'RUB', 'Netted in act 2026-108', 'ops-23', false, '2026-12-31 02:57:48.971+00', NULL, NULL, NULL);
INSERT INTO public.sign_off VALUES ('e3be1540-feb5-4074-bc2d-5dc4ee995de2', 'Settlement', 'Awaited', 'd0000000-0000-4000-8000-000000000109', 'commission', 10000000, 'RUB', 'Netted in act 2026-109', 'ops-17', true, '2026-12-31 02:57:50.925+00', NULL, NULL, NULL);
INSERT INTO public.sign_off VALUES ('ff620714-f7ad-4d7e-97f0-82304db5133d', 'Correction', 'Confirmed', 'd0000000-0000-4000-8000-000000000110', 'commission', 10000000, 'RUB', '6434c4b3-4117-5db5-bc64-7f8b9d06b284', 'ops-17', true, '2026-12-31 02:57:51.517+00', 'fin-4', '2026-12-31 02:57:52.035+00', 'Checked against the act');
INSERT INTO public.sign_off VALUES ('9b94ee8e-22da-4037-9bd1-936c2d0e28ec', 'Correction', 'Reopened', 'd0000000-0000-4000-8000-000000000111', 'commission', 10000000, 'RUB', '673380a0-e6b1-5a9e-98a6-21489fc862ee', 'ops-17', true, '2026-12-31 02:57:52.254+00', 'fin-4', '2026-12-31 02:57:52.745+00', 'Checked against the act');
INSERT INTO public.sign_off VALUES ('e490d9df-91af-46ea-9648-e757f0bdb504', 'Settlement', 'Awaited', 'd0000000-0000-4000-8000-000000000112', 'commission', 10000000, 'RUB', 'Netted in act 2026-112', 'ops-17', true, '2026-12-31 02:57:52.981+00', NULL, NULL, NULL);


--
-- Data for Name: sub_mid; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sub_mid VALUES ('01a2ca07-c3f9-7491-9cbc-17cf590982fa', 'c0000000-0000-4000-8000-000000000002', 'Own cards (sandbox)', 'sandbox', 'Own cards', true, false, 'merchant-1', true, false);
INSERT INTO public.sub_mid VALUES ('01a2ca07-c434-77a6-a1ac-cee2b9838531', 'c0000000-0000-4000-8000-000000000002', 'Reserve cards (sandbox)', 'sandbox', 'Reserve cards', true, true, 'ops-17', false, false);
INSERT INTO public.sub_mid VALUES ('01a2ca07-c47d-70fd-a9d1-019133444a28', NULL, 'Shared pool (sandbox)', 'sandbox', 'Shared pool', true, true, 'ops-17', false, false);


--
-- Data for Name: sub_mid_group_member; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sub_mid_group_member VALUES ('01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', 0);
INSERT INTO public.sub_mid_group_member VALUES ('01a2ca07-c67e-7476-831a-8f5d215c7737', '01a2ca07-c434-77a6-a1ac-cee2b9838531', 1);
INSERT INTO public.sub_mid_group_member VALUES ('01a2ca07-c6fc-7673-b895-1387c54ee6a2', '01a2ca07-c47d-70fd-a9d1-019133444a28', 0);


--
-- Data for Name: velocity_rule; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.velocity_rule VALUES ('01a2ca07-c4b9-7491-b9d9-e372acfdd547', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', 'CountAttempts', 'userId', 2, 3600, true, false);
INSERT INTO public.velocity_rule VALUES ('01a2ca07-c569-7555-a3be-266504b84705', '01a2ca07-c434-77a6-a1ac-cee2b9838531', 'CountFailed', 'overall', 5, 86400, true, false);
INSERT INTO public.velocity_rule VALUES ('01a2ca07-c599-70f2-bb42-e08863344056', '01a2ca07-c434-77a6-a1ac-cee2b9838531', 'SumFailed', 'email', 100000, 604800, true, false);
INSERT INTO public.velocity_rule VALUES ('01a2ca07-c5c5-758e-b491-54f113749fea', '01a2ca07-c47d-70fd-a9d1-019133444a28', 'CountSuccessful', 'overall', 100, 86400, true, false);
INSERT INTO public.velocity_rule VALUES ('01a2ca07-c5f6-75d1-838b-5874cbe34c29', '01a2ca07-c47d-70fd-a9d1-019133444a28', 'SumSuccessful', 'userId', 500000, 2592000, true, false);
INSERT INTO public.velocity_rule VALUES ('01a2ca07-c4e6-751f-9c99-8016662cfa2e', '01a2ca07-c3f9-7491-9cbc-17cf590982fa', 'SumSuccessful', 'overall', 200000, 86400, true, false);


--
-- Data for Name: withholding; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.withholding VALUES ('4a9e56dc-fd26-4123-a718-44c7e0d68492', 'd9838ef5-8741-50f8-a65b-2a1aecc4604c', 9000000);
INSERT INTO public.withholding VALUES ('da172ae7-e1c3-4f5e-aa6f-d030fe7fd730', '19690918-9a9f-54b6-bb08-72a8e943e8b2', 4000000);
INSERT INTO public.withholding VALUES ('ae750e80-1891-47f6-8020-e90a4a751099', 'c0302a04-e7b0-5d88-9e79-e09a8233fd85', 4000000);
INSERT INTO public.withholding VALUES ('c3da87be-79f7-4005-b056-784066a55690', 'a336f580-5a58-5152-9272-a8fb2cf9ce0c', 4000000);


--
-- Name: approval_event_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.approval_event_id_seq', 8, true);


--
-- Name: audit_log_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_log_id_seq', 491, true);


--
-- Name: company_inbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.company_inbox_id_seq', 9, true);


--
-- Name: consumer_gap_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.consumer_gap_id_seq', 1, false);


--
-- Name: correction_share_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.correction_share_id_seq', 35, true);


--
-- Name: dead_letter_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.dead_letter_id_seq', 6, true);


--
-- Name: debt_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.debt_number_seq', 44, true);


--
-- Name: deposit_event_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.deposit_event_id_seq', 69, true);


--
-- Name: ledger_entry_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.ledger_entry_number_seq', 75, true);


--
-- Name: outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.outbox_id_seq', 40, true);


--
-- Name: pending_signal_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.pending_signal_id_seq', 153, true);


--
-- Name: reconciliation_finding_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reconciliation_finding_id_seq', 10, true);


--
-- Name: reconciliation_result_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reconciliation_result_id_seq', 26, true);


--
-- Name: reconciliation_run_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reconciliation_run_id_seq', 2, true);


--
-- Name: recovery_outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.recovery_outbox_id_seq', 181, true);


--
-- Name: _prisma_migrations _prisma_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);


--
-- Name: adjustment adjustment_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.adjustment
    ADD CONSTRAINT adjustment_pkey PRIMARY KEY (id);


--
-- Name: approval_event approval_event_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.approval_event
    ADD CONSTRAINT approval_event_pkey PRIMARY KEY (id);


--
-- Name: audit_log audit_log_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);


--
-- Name: bank_line bank_line_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bank_line
    ADD CONSTRAINT bank_line_pkey PRIMARY KEY (id);


--
-- Name: cancellation_marker cancellation_marker_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cancellation_marker
    ADD CONSTRAINT cancellation_marker_pkey PRIMARY KEY (deal_id, tenant_id);


--
-- Name: cancellation_request cancellation_request_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cancellation_request
    ADD CONSTRAINT cancellation_request_pkey PRIMARY KEY (id);


--
-- Name: closing_balance closing_balance_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.closing_balance
    ADD CONSTRAINT closing_balance_pkey PRIMARY KEY (last_day, currency, account);


--
-- Name: commission_accrual commission_accrual_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commission_accrual
    ADD CONSTRAINT commission_accrual_pkey PRIMARY KEY (id);


--
-- Name: company_correction company_correction_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.company_correction
    ADD CONSTRAINT company_correction_pkey PRIMARY KEY (key);


--
-- Name: company_inbox company_inbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.company_inbox
    ADD CONSTRAINT company_inbox_pkey PRIMARY KEY (id);


--
-- Name: company_replica company_replica_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.company_replica
    ADD CONSTRAINT company_replica_pkey PRIMARY KEY (id);


--
-- Name: compensation_task compensation_task_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.compensation_task
    ADD CONSTRAINT compensation_task_pkey PRIMARY KEY (id);


--
-- Name: console_session console_session_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.console_session
    ADD CONSTRAINT console_session_pkey PRIMARY KEY (secret_hash);


--
-- Name: consumer_gap consumer_gap_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.consumer_gap
    ADD CONSTRAINT consumer_gap_pkey PRIMARY KEY (id);


--
-- Name: correction_share correction_share_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.correction_share
    ADD CONSTRAINT correction_share_pkey PRIMARY KEY (id);


--
-- Name: dead_letter dead_letter_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dead_letter
    ADD CONSTRAINT dead_letter_pkey PRIMARY KEY (id);


--
-- Name: deal deal_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deal
    ADD CONSTRAINT deal_pkey PRIMARY KEY (id);


--
-- Name: debt debt_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.debt
    ADD CONSTRAINT debt_pkey PRIMARY KEY (id);


--
-- Name: debt_reservation debt_reservation_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.debt_reservation
    ADD CONSTRAINT debt_reservation_pkey PRIMARY KEY (id);


--
-- Name: delayed_cancellation delayed_cancellation_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.delayed_cancellation
    ADD CONSTRAINT delayed_cancellation_pkey PRIMARY KEY (partition, "offset", deal_id);


--
-- Name: deposit_attempt deposit_attempt_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit_attempt
    ADD CONSTRAINT deposit_attempt_pkey PRIMARY KEY (id);


--
-- Name: deposit_event deposit_event_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit_event
    ADD CONSTRAINT deposit_event_pkey PRIMARY KEY (id);


--
-- Name: deposit deposit_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit
    ADD CONSTRAINT deposit_pkey PRIMARY KEY (id);


--
-- Name: distribution_line distribution_line_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.distribution_line
    ADD CONSTRAINT distribution_line_pkey PRIMARY KEY (id);


--
-- Name: eur_rate eur_rate_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.eur_rate
    ADD CONSTRAINT eur_rate_pkey PRIMARY KEY (currency);


--
-- Name: idempotency_key idempotency_key_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_key
    ADD CONSTRAINT idempotency_key_pkey PRIMARY KEY (key_hash);


--
-- Name: inbox inbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (key);


--
-- Name: instalment instalment_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.instalment
    ADD CONSTRAINT instalment_pkey PRIMARY KEY (plan_id, due_on);


--
-- Name: ledger_credit ledger_credit_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger_credit
    ADD CONSTRAINT ledger_credit_pkey PRIMARY KEY (id);


--
-- Name: ledger_entry ledger_entry_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger_entry
    ADD CONSTRAINT ledger_entry_pkey PRIMARY KEY (number);


--
-- Name: ledger_period ledger_period_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger_period
    ADD CONSTRAINT ledger_period_pkey PRIMARY KEY (last_day);


--
-- Name: lineage_rebuild lineage_rebuild_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lineage_rebuild
    ADD CONSTRAINT lineage_rebuild_pkey PRIMARY KEY (lineage_id);


--
-- Name: lineage_watermark lineage_watermark_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lineage_watermark
    ADD CONSTRAINT lineage_watermark_pkey PRIMARY KEY (lineage_id, partition);


--
-- Name: master_mid_group master_mid_group_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.master_mid_group
    ADD CONSTRAINT master_mid_group_pkey PRIMARY KEY (id);


--
-- Name: master_mid master_mid_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.master_mid
    ADD CONSTRAINT master_mid_pkey PRIMARY KEY (id);


--
-- Name: operator_signal operator_signal_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.operator_signal
    ADD CONSTRAINT operator_signal_pkey PRIMARY KEY (id);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


--
-- Name: payout_company_snapshot payout_company_snapshot_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.payout_company_snapshot
    ADD CONSTRAINT payout_company_snapshot_pkey PRIMARY KEY (payout_order_item_id);


--
-- Name: payout_order_item payout_order_item_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.payout_order_item
    ADD CONSTRAINT payout_order_item_pkey PRIMARY KEY (id);


--
-- Name: payout_order payout_order_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.payout_order
    ADD CONSTRAINT payout_order_pkey PRIMARY KEY (id);


--
-- Name: payout_override payout_override_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.payout_override
    ADD CONSTRAINT payout_override_pkey PRIMARY KEY (payout_order_item_id, code, occurrence);


--
-- Name: pending_signal pending_signal_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pending_signal
    ADD CONSTRAINT pending_signal_pkey PRIMARY KEY (id);


--
-- Name: receipt receipt_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipt
    ADD CONSTRAINT receipt_pkey PRIMARY KEY (id);


--
-- Name: reconciliation_finding reconciliation_finding_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reconciliation_finding
    ADD CONSTRAINT reconciliation_finding_pkey PRIMARY KEY (id);


--
-- Name: reconciliation_result reconciliation_result_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reconciliation_result
    ADD CONSTRAINT reconciliation_result_pkey PRIMARY KEY (id);


--
-- Name: reconciliation_run reconciliation_run_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reconciliation_run
    ADD CONSTRAINT reconciliation_run_pkey PRIMARY KEY (id);


--
-- Name: reconciliation_total reconciliation_total_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reconciliation_total
    ADD CONSTRAINT reconciliation_total_pkey PRIMARY KEY (check_name);


--
-- Name: recovery_outbox recovery_outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.recovery_outbox
    ADD CONSTRAINT recovery_outbox_pkey PRIMARY KEY (id);


--
-- Name: referral_accrual referral_accrual_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.referral_accrual
    ADD CONSTRAINT referral_accrual_pkey PRIMARY KEY (id);


--
-- Name: reissue reissue_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reissue
    ADD CONSTRAINT reissue_pkey PRIMARY KEY (id);


--
-- Name: repayment_plan repayment_plan_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.repayment_plan
    ADD CONSTRAINT repayment_plan_pkey PRIMARY KEY (id);


--
-- Name: reversal reversal_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reversal
    ADD CONSTRAINT reversal_pkey PRIMARY KEY (id);


--
-- Name: sign_off sign_off_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sign_off
    ADD CONSTRAINT sign_off_pkey PRIMARY KEY (id);


--
-- Name: sub_mid_group_member sub_mid_group_member_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sub_mid_group_member
    ADD CONSTRAINT sub_mid_group_member_pkey PRIMARY KEY (master_mid_id, sub_mid_id);


--
-- Name: sub_mid sub_mid_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sub_mid
    ADD CONSTRAINT sub_mid_pkey PRIMARY KEY (id);


--
-- Name: velocity_rule velocity_rule_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.velocity_rule
    ADD CONSTRAINT velocity_rule_pkey PRIMARY KEY (id);


--
-- Name: withholding withholding_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.withholding
    ADD CONSTRAINT withholding_pkey PRIMARY KEY (item_id, debt_id);


--
-- Name: adjustment_accrual_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX adjustment_accrual_id_idx ON public.adjustment USING btree (accrual_id);


--
-- Name: adjustment_approval_id_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX adjustment_approval_id_key ON public.adjustment USING btree (approval_id);


--
-- Name: adjustment_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX adjustment_deal_id_idx ON public.adjustment USING btree (deal_id);


--
-- Name: adjustment_status_submitted_at_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX adjustment_status_submitted_at_id_idx ON public.adjustment USING btree (status, submitted_at, id);


--
-- Name: approval_event_approval_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX approval_event_approval_id_idx ON public.approval_event USING btree (approval_id);


--
-- Name: approval_event_message_id_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX approval_event_message_id_key ON public.approval_event USING btree (message_id);


--
-- Name: approval_event_received_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX approval_event_received_at_idx ON public.approval_event USING btree (received_at) WHERE (outcome = 'kept-until-submitted'::text);


--
-- Name: audit_log_company_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_log_company_id_id_idx ON public.audit_log USING btree (company_id, id) WHERE (company_id IS NOT NULL);


--
-- Name: audit_log_deal_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_log_deal_id_id_idx ON public.audit_log USING btree (deal_id, id);


--
-- Name: audit_log_entity_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_log_entity_id_id_idx ON public.audit_log USING btree (entity_id, id);


--
-- Name: audit_log_parent_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_log_parent_id_id_idx ON public.audit_log USING btree (parent_id, id) WHERE (parent_id IS NOT NULL);


--
-- Name: audit_log_released_from_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_log_released_from_idx ON public.audit_log USING btree (before) WHERE (field = ANY (ARRAY['payoutOrder'::text, 'receipt'::text]));


--
-- Name: bank_line_is_stored_once; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX bank_line_is_stored_once ON public.bank_line USING btree (account, document_date, number, payer_account, amount_minor, occurrence);


--
-- Name: bank_line_payment_id_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX bank_line_payment_id_key ON public.bank_line USING btree (payment_id);


--
-- Name: bank_line_received_on_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bank_line_received_on_id_idx ON public.bank_line USING btree (received_on, id);


--
-- Name: bank_line_status_received_on_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bank_line_status_received_on_id_idx ON public.bank_line USING btree (status, received_on, id);


--
-- Name: bank_line_unexamined_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bank_line_unexamined_idx ON public.bank_line USING btree (id) WHERE (NOT examined);


--
-- Name: cancellation_marker_cancelled_again_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cancellation_marker_cancelled_again_at_idx ON public.cancellation_marker USING btree (cancelled_again_at) WHERE (cancelled_again_at IS NOT NULL);


--
-- Name: cancellation_marker_cancelled_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cancellation_marker_cancelled_at_idx ON public.cancellation_marker USING btree (cancelled_at);


--
-- Name: cancellation_request_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cancellation_request_deal_id_idx ON public.cancellation_request USING btree (deal_id);


--
-- Name: commission_accrual_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX commission_accrual_deal_id_idx ON public.commission_accrual USING btree (deal_id);


--
-- Name: commission_accrual_developer_company_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX commission_accrual_developer_company_id_id_idx ON public.commission_accrual USING btree (developer_company_id, id);


--
-- Name: commission_accrual_receipt_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX commission_accrual_receipt_id_idx ON public.commission_accrual USING btree (receipt_id) WHERE (receipt_id IS NOT NULL);


--
-- Name: commission_accrual_tenant_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX commission_accrual_tenant_id_id_idx ON public.commission_accrual USING btree (tenant_id, id);


--
-- Name: company_inbox_company_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX company_inbox_company_id_id_idx ON public.company_inbox USING btree (company_id, id);


--
-- Name: company_inbox_key_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX company_inbox_key_key ON public.company_inbox USING btree (key);


--
-- Name: company_replica_inn_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX company_replica_inn_idx ON public.company_replica USING btree (inn) WHERE (inn IS NOT NULL);


--
-- Name: compensation_task_deal_id_branch_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX compensation_task_deal_id_branch_key ON public.compensation_task USING btree (deal_id, branch);


--
-- Name: compensation_task_opened_at_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX compensation_task_opened_at_id_idx ON public.compensation_task USING btree (opened_at, id);


--
-- Name: compensation_task_status_opened_at_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX compensation_task_status_opened_at_id_idx ON public.compensation_task USING btree (status, opened_at, id);


--
-- Name: console_session_token_hash_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX console_session_token_hash_idx ON public.console_session USING btree (token_hash);


--
-- Name: consumer_gap_topic_partition_first_offset_next_offset_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX consumer_gap_topic_partition_first_offset_next_offset_key ON public.consumer_gap USING btree (topic, partition, first_offset, next_offset);


--
-- Name: correction_share_correction_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX correction_share_correction_id_idx ON public.correction_share USING btree (correction_id);


--
-- Name: correction_share_line_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX correction_share_line_id_idx ON public.correction_share USING btree (line_id);


--
-- Name: dead_letter_aggregate_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX dead_letter_aggregate_id_idx ON public.dead_letter USING btree (aggregate_id);


--
-- Name: dead_letter_key_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX dead_letter_key_id_idx ON public.dead_letter USING btree (key_id) WHERE (key_id IS NOT NULL);


--
-- Name: dead_letter_message_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX dead_letter_message_id_idx ON public.dead_letter USING btree (message_id);


--
-- Name: dead_letter_record_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX dead_letter_record_key ON public.dead_letter USING btree (source_topic, source_partition, source_offset, sha256);


--
-- Name: dead_letter_status_consumer_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX dead_letter_status_consumer_id_idx ON public.dead_letter USING btree (status, consumer, id);


--
-- Name: deal_is_reissued_once; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX deal_is_reissued_once ON public.reissue USING btree (deal_id) WHERE (status = ANY (ARRAY['Planned'::public.reissue_status, 'Approved'::public.reissue_status]));


--
-- Name: debt_accrual_id_recipient_id_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX debt_accrual_id_recipient_id_key ON public.debt USING btree (accrual_id, recipient_id);


--
-- Name: debt_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX debt_deal_id_idx ON public.debt USING btree (deal_id);


--
-- Name: debt_has_one_plan; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX debt_has_one_plan ON public.repayment_plan USING btree (debt_id) WHERE (ended_at IS NULL);


--
-- Name: debt_number_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX debt_number_key ON public.debt USING btree (number);


--
-- Name: debt_outstanding_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX debt_outstanding_idx ON public.debt USING btree (recipient_id) WHERE (owed_minor > (repaid_minor + written_off_minor));


--
-- Name: debt_recipient_id_currency_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX debt_recipient_id_currency_idx ON public.debt USING btree (recipient_id, currency);


--
-- Name: debt_reservation_debt_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX debt_reservation_debt_id_idx ON public.debt_reservation USING btree (debt_id);


--
-- Name: delayed_cancellation_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX delayed_cancellation_deal_id_idx ON public.delayed_cancellation USING btree (deal_id);


--
-- Name: deposit_attempt_deposit_id_sub_mid_id_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX deposit_attempt_deposit_id_sub_mid_id_key ON public.deposit_attempt USING btree (deposit_id, sub_mid_id);


--
-- Name: deposit_attempt_one_provider_at_a_time; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX deposit_attempt_one_provider_at_a_time ON public.deposit_attempt USING btree (deposit_id) WHERE (status <> 'FAILED'::public.deposit_status);


--
-- Name: deposit_attempt_sub_mid_id_country_key_ended_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deposit_attempt_sub_mid_id_country_key_ended_at_idx ON public.deposit_attempt USING btree (sub_mid_id, country_key, ended_at);


--
-- Name: deposit_attempt_sub_mid_id_email_key_ended_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deposit_attempt_sub_mid_id_email_key_ended_at_idx ON public.deposit_attempt USING btree (sub_mid_id, email_key, ended_at);


--
-- Name: deposit_attempt_sub_mid_id_ended_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deposit_attempt_sub_mid_id_ended_at_idx ON public.deposit_attempt USING btree (sub_mid_id, ended_at);


--
-- Name: deposit_attempt_sub_mid_id_ip_key_ended_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deposit_attempt_sub_mid_id_ip_key_ended_at_idx ON public.deposit_attempt USING btree (sub_mid_id, ip_key, ended_at);


--
-- Name: deposit_attempt_sub_mid_id_user_id_key_ended_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deposit_attempt_sub_mid_id_user_id_key_ended_at_idx ON public.deposit_attempt USING btree (sub_mid_id, user_id_key, ended_at);


--
-- Name: deposit_company_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deposit_company_id_id_idx ON public.deposit USING btree (company_id, id);


--
-- Name: deposit_debt_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deposit_debt_id_idx ON public.deposit USING btree (debt_id) WHERE (debt_id IS NOT NULL);


--
-- Name: deposit_event_deposit_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deposit_event_deposit_id_id_idx ON public.deposit_event USING btree (deposit_id, id);


--
-- Name: deposit_status_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deposit_status_id_idx ON public.deposit USING btree (status, id);


--
-- Name: distribution_line_accrual_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX distribution_line_accrual_id_idx ON public.distribution_line USING btree (accrual_id);


--
-- Name: distribution_line_payout_order_item_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX distribution_line_payout_order_item_id_idx ON public.distribution_line USING btree (payout_order_item_id) WHERE (payout_order_item_id IS NOT NULL);


--
-- Name: idempotency_key_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idempotency_key_created_at_idx ON public.idempotency_key USING btree (created_at);


--
-- Name: inbox_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX inbox_deal_id_idx ON public.inbox USING btree (deal_id);


--
-- Name: ledger_credit_party_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ledger_credit_party_id_idx ON public.ledger_credit USING btree (party_id) WHERE (remaining_minor > 0);


--
-- Name: ledger_entry_credit_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ledger_entry_credit_id_idx ON public.ledger_entry USING btree (credit_id) WHERE (credit_id IS NOT NULL);


--
-- Name: ledger_entry_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ledger_entry_deal_id_idx ON public.ledger_entry USING btree (deal_id) WHERE (deal_id IS NOT NULL);


--
-- Name: ledger_entry_debt_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ledger_entry_debt_id_idx ON public.ledger_entry USING btree (debt_id) WHERE (debt_id IS NOT NULL);


--
-- Name: ledger_entry_document_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ledger_entry_document_id_idx ON public.ledger_entry USING btree (document_id);


--
-- Name: ledger_entry_id_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ledger_entry_id_key ON public.ledger_entry USING btree (id);


--
-- Name: ledger_entry_party_id_posted_on_number_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ledger_entry_party_id_posted_on_number_idx ON public.ledger_entry USING btree (party_id, posted_on, number);


--
-- Name: ledger_entry_posted_on_number_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ledger_entry_posted_on_number_idx ON public.ledger_entry USING btree (posted_on, number);


--
-- Name: ledger_entry_reference_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ledger_entry_reference_idx ON public.ledger_entry USING btree (lower(reference)) WHERE (kind = ANY (ARRAY['PaymentReceived'::public.entry_kind, 'Refunded'::public.entry_kind]));


--
-- Name: ledger_entry_reverses_id_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ledger_entry_reverses_id_key ON public.ledger_entry USING btree (reverses_id);


--
-- Name: master_mid_group_company_id_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX master_mid_group_company_id_key ON public.master_mid_group USING btree (company_id);


--
-- Name: master_mid_group_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX master_mid_group_id_idx ON public.master_mid USING btree (group_id);


--
-- Name: operator_signal_deal_id_received_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX operator_signal_deal_id_received_at_idx ON public.operator_signal USING btree (deal_id, received_at);


--
-- Name: outbox_accrual_id_version_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX outbox_accrual_id_version_key ON public.outbox USING btree (accrual_id, version);


--
-- Name: outbox_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_deal_id_idx ON public.outbox USING btree (deal_id) WHERE (published_at IS NULL);


--
-- Name: outbox_published_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_published_at_idx ON public.outbox USING btree (published_at) WHERE (published_at IS NOT NULL);


--
-- Name: outbox_unpublished_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_unpublished_idx ON public.outbox USING btree (id) WHERE (published_at IS NULL);


--
-- Name: payout_company_snapshot_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX payout_company_snapshot_deal_id_idx ON public.payout_company_snapshot USING btree (deal_id);


--
-- Name: payout_order_created_at_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX payout_order_created_at_id_idx ON public.payout_order USING btree (created_at, id);


--
-- Name: payout_order_item_order_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX payout_order_item_order_id_idx ON public.payout_order_item USING btree (order_id);


--
-- Name: pending_signal_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pending_signal_deal_id_idx ON public.pending_signal USING btree (deal_id);


--
-- Name: receipt_created_at_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX receipt_created_at_id_idx ON public.receipt USING btree (created_at, id);


--
-- Name: reconciliation_result_run_id_check_name_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX reconciliation_result_run_id_check_name_key ON public.reconciliation_result USING btree (run_id, check_name);


--
-- Name: referral_accrual_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX referral_accrual_deal_id_idx ON public.referral_accrual USING btree (deal_id);


--
-- Name: referral_accrual_partner_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX referral_accrual_partner_id_id_idx ON public.referral_accrual USING btree (partner_id, id);


--
-- Name: referral_accrual_payout_order_item_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX referral_accrual_payout_order_item_id_idx ON public.referral_accrual USING btree (payout_order_item_id) WHERE (payout_order_item_id IS NOT NULL);


--
-- Name: reissue_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reissue_deal_id_idx ON public.reissue USING btree (deal_id);


--
-- Name: reissue_new_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reissue_new_deal_id_idx ON public.reissue USING btree (new_deal_id);


--
-- Name: reissue_status_proposed_at_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reissue_status_proposed_at_id_idx ON public.reissue USING btree (status, proposed_at, id);


--
-- Name: repayment_plan_debt_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX repayment_plan_debt_id_idx ON public.repayment_plan USING btree (debt_id);


--
-- Name: reversal_adjustment_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reversal_adjustment_id_idx ON public.reversal USING btree (adjustment_id);


--
-- Name: reversal_status_submitted_at_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reversal_status_submitted_at_id_idx ON public.reversal USING btree (status, submitted_at, id);


--
-- Name: reversed_once; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX reversed_once ON public.reversal USING btree (target_id) WHERE (status = ANY (ARRAY['Planned'::public.adjustment_status, 'Approved'::public.adjustment_status]));


--
-- Name: sign_off_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sign_off_deal_id_idx ON public.sign_off USING btree (deal_id);


--
-- Name: sign_off_status_acted_at_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sign_off_status_acted_at_id_idx ON public.sign_off USING btree (status, acted_at, id);


--
-- Name: sub_mid_company_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sub_mid_company_id_id_idx ON public.sub_mid USING btree (company_id, id);


--
-- Name: ux_commission_accruals_deal_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ux_commission_accruals_deal_id ON public.commission_accrual USING btree (deal_id) WHERE (NOT voided);


--
-- Name: ux_referral_accruals_deal_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ux_referral_accruals_deal_id ON public.referral_accrual USING btree (deal_id) WHERE (NOT voided);


--
-- Name: velocity_rule_sub_mid_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX velocity_rule_sub_mid_id_id_idx ON public.velocity_rule USING btree (sub_mid_id, id);


--
-- Name: withholding_debt_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX withholding_debt_id_idx ON public.withholding USING btree (debt_id);


--
-- Name: adjustment adjustment_is_adopted_once; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER adjustment_is_adopted_once BEFORE UPDATE OF proposed_by ON public.adjustment FOR EACH ROW WHEN ((old.proposed_by IS NOT NULL)) EXECUTE FUNCTION public.refuse('An adjustment keeps its proposer');


--
-- Name: adjustment adjustment_is_decided_once; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER adjustment_is_decided_once BEFORE UPDATE ON public.adjustment FOR EACH ROW WHEN ((old.decided_at IS NOT NULL)) EXECUTE FUNCTION public.refuse('A decided adjustment never changes');


--
-- Name: adjustment adjustment_is_kept; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER adjustment_is_kept BEFORE DELETE OR TRUNCATE ON public.adjustment FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('Adjustments are append-only');


--
-- Name: adjustment adjustment_is_posted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER adjustment_is_posted AFTER UPDATE ON public.adjustment DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((new.status = 'Approved'::public.adjustment_status) AND (new.kind <> 'Waiver'::public.adjustment_kind))) EXECUTE FUNCTION public.require_adjustment_is_posted();


--
-- Name: adjustment adjustment_terms_are_fixed; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER adjustment_terms_are_fixed BEFORE UPDATE OF id, kind, deal_id, branch, accrual_id, amount_minor, currency, reason, approval_id, cancelled_by, debt_id, note, submitted_by, submitted_at ON public.adjustment FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('Adjustments are append-only');


--
-- Name: audit_log audit_log_is_append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER audit_log_is_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('The audit log is append-only');


--
-- Name: ledger_entry bank_line_is_booked_once; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER bank_line_is_booked_once AFTER INSERT ON public.ledger_entry FOR EACH ROW WHEN (((new.kind = 'PaymentReceived'::public.entry_kind) AND ((new.document_type)::text = 'BankLine'::text))) EXECUTE FUNCTION public.require_line_is_booked_once();


--
-- Name: bank_line bank_line_is_kept; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER bank_line_is_kept BEFORE DELETE OR TRUNCATE ON public.bank_line FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('A bank line is never deleted, or its statement could be booked again');


--
-- Name: commission_accrual cancelled_commission_is_free; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER cancelled_commission_is_free AFTER INSERT OR UPDATE ON public.commission_accrual FOR EACH ROW WHEN ((new.status = 'Cancelled'::public.commission_status)) EXECUTE FUNCTION public.require_commission_is_free();


--
-- Name: closing_balance closing_balance_is_fixed; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER closing_balance_is_fixed BEFORE DELETE OR UPDATE OR TRUNCATE ON public.closing_balance FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('A closed month never changes');


--
-- Name: commission_accrual commission_cancellation_is_final; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER commission_cancellation_is_final BEFORE DELETE OR UPDATE ON public.commission_accrual FOR EACH ROW WHEN ((old.status = 'Cancelled'::public.commission_status)) EXECUTE FUNCTION public.refuse('A cancelled accrual never changes');


--
-- Name: commission_accrual commission_money_gate; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER commission_money_gate BEFORE UPDATE ON public.commission_accrual FOR EACH ROW WHEN (((old.status = ANY (ARRAY['MoneyReceived'::public.commission_status, 'Paid'::public.commission_status])) AND (new.status = 'Cancelled'::public.commission_status))) EXECUTE FUNCTION public.refuse('An accrual past the money gate is never cancelled');


--
-- Name: adjustment correction_fits; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER correction_fits AFTER INSERT ON public.adjustment DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((new.kind = 'Correction'::public.adjustment_kind)) EXECUTE FUNCTION public.require_correction_fits();


--
-- Name: correction_share correction_share_is_append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER correction_share_is_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.correction_share FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('Adjustments are append-only');


--
-- Name: ledger_credit credit_follows_journal; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER credit_follows_journal AFTER INSERT OR UPDATE ON public.ledger_credit DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.require_projection_agrees('', 'id');


--
-- Name: debt debt_follows_journal; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER debt_follows_journal AFTER INSERT OR UPDATE ON public.debt DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.require_projection_agrees('id', '');


--
-- Name: ledger_entry due_back_is_covered; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER due_back_is_covered AFTER INSERT ON public.ledger_entry FOR EACH ROW WHEN ((new.debit = 'DueBack'::public.account)) EXECUTE FUNCTION public.require_due_back_is_covered();


--
-- Name: ledger_entry entry_is_postable; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER entry_is_postable BEFORE INSERT ON public.ledger_entry FOR EACH ROW EXECUTE FUNCTION public.require_entry_is_postable();


--
-- Name: ledger_entry entry_is_projected; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER entry_is_projected AFTER INSERT ON public.ledger_entry DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.require_projection_agrees('debt_id', 'credit_id');


--
-- Name: ledger_entry journal_is_append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER journal_is_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_entry FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('The journal is append-only');


--
-- Name: distribution_line ordered_line_is_live; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER ordered_line_is_live AFTER INSERT OR UPDATE ON public.distribution_line FOR EACH ROW WHEN ((new.payout_order_item_id IS NOT NULL)) EXECUTE FUNCTION public.require_commission_is_live();


--
-- Name: payout_company_snapshot payout_company_snapshot_is_immutable; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER payout_company_snapshot_is_immutable BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payout_company_snapshot FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('A snapshot never changes');


--
-- Name: payout_order payout_order_never_goes_back; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER payout_order_never_goes_back BEFORE UPDATE ON public.payout_order FOR EACH ROW WHEN (((new.status <> old.status) AND ((new.status = 'Open'::public.payout_order_status) OR ((old.status)::text = ANY (ARRAY['Paid'::text, 'Cancelled'::text]))))) EXECUTE FUNCTION public.refuse('A payout order that is sent, paid or cancelled never goes back');


--
-- Name: payout_override payout_override_is_immutable; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER payout_override_is_immutable BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payout_override FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('An override never changes');


--
-- Name: ledger_period period_is_never_reopened; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER period_is_never_reopened BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_period FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('A closed month never changes');


--
-- Name: commission_accrual receipt_has_one_developer; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER receipt_has_one_developer AFTER UPDATE OF receipt_id ON public.commission_accrual FOR EACH ROW WHEN (((new.receipt_id IS NOT NULL) AND (new.receipt_id IS DISTINCT FROM old.receipt_id))) EXECUTE FUNCTION public.require_one_developer();


--
-- Name: receipt receipt_leaves_draft_once; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER receipt_leaves_draft_once BEFORE UPDATE ON public.receipt FOR EACH ROW WHEN (((old.status <> 'Draft'::public.receipt_status) AND (new.status <> old.status))) EXECUTE FUNCTION public.refuse('A registered or cancelled receipt is never reversed');


--
-- Name: referral_accrual referral_cancellation_is_final; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER referral_cancellation_is_final BEFORE DELETE OR UPDATE ON public.referral_accrual FOR EACH ROW WHEN ((old.status = 'Cancelled'::public.referral_status)) EXECUTE FUNCTION public.refuse('A cancelled accrual never changes');


--
-- Name: referral_accrual referral_money_gate; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER referral_money_gate BEFORE UPDATE ON public.referral_accrual FOR EACH ROW WHEN (((old.status = 'Paid'::public.referral_status) AND (new.status = 'Cancelled'::public.referral_status))) EXECUTE FUNCTION public.refuse('An accrual past the money gate is never cancelled');


--
-- Name: reissue reissue_is_decided_once; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER reissue_is_decided_once BEFORE UPDATE ON public.reissue FOR EACH ROW WHEN (((old.status <> 'Planned'::public.reissue_status) OR (new.status = 'Planned'::public.reissue_status))) EXECUTE FUNCTION public.refuse('A reissue is only ever decided, and once');


--
-- Name: reissue reissue_is_kept; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER reissue_is_kept BEFORE DELETE OR TRUNCATE ON public.reissue FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('A reissue is never deleted');


--
-- Name: debt_reservation reservation_ends_once; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER reservation_ends_once BEFORE UPDATE ON public.debt_reservation FOR EACH ROW WHEN ((old.status <> 'Held'::public.reservation_status)) EXECUTE FUNCTION public.refuse('A settled or released reservation never changes');


--
-- Name: reversal reversal_is_decided_once; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER reversal_is_decided_once BEFORE UPDATE ON public.reversal FOR EACH ROW WHEN (((old.status <> 'Planned'::public.adjustment_status) OR (new.status = 'Planned'::public.adjustment_status))) EXECUTE FUNCTION public.refuse('A reversal is only ever decided, and once');


--
-- Name: reversal reversal_is_kept; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER reversal_is_kept BEFORE DELETE OR TRUNCATE ON public.reversal FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('A reversal is never deleted');


--
-- Name: adjustment sent_amounts_are_fixed; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER sent_amounts_are_fixed AFTER INSERT OR UPDATE ON public.adjustment FOR EACH ROW WHEN (((new.kind = 'Correction'::public.adjustment_kind) AND (new.status = 'Approved'::public.adjustment_status))) EXECUTE FUNCTION public.require_nothing_is_sent();


--
-- Name: sign_off sign_off_is_decided_once; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER sign_off_is_decided_once BEFORE UPDATE ON public.sign_off FOR EACH ROW WHEN (((old.status <> 'Awaited'::public.sign_off_status) OR (new.status = 'Awaited'::public.sign_off_status))) EXECUTE FUNCTION public.refuse('A sign-off is only ever decided, and once');


--
-- Name: sign_off sign_off_is_kept; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER sign_off_is_kept BEFORE DELETE OR TRUNCATE ON public.sign_off FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('A sign-off is never deleted');


--
-- Name: adjustment waiver_answers_one_cancellation; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER waiver_answers_one_cancellation BEFORE UPDATE OF cancelled_at ON public.adjustment FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('Adjustments are append-only');


--
-- Name: withholding withholding_is_reserved; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER withholding_is_reserved AFTER INSERT OR UPDATE ON public.withholding DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.require_projection_agrees('debt_id', '');


--
-- Name: adjustment adjustment_deal_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.adjustment
    ADD CONSTRAINT adjustment_deal_id_fkey FOREIGN KEY (deal_id) REFERENCES public.deal(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: adjustment adjustment_debt_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.adjustment
    ADD CONSTRAINT adjustment_debt_id_fkey FOREIGN KEY (debt_id) REFERENCES public.debt(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: cancellation_marker cancellation_marker_deal_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cancellation_marker
    ADD CONSTRAINT cancellation_marker_deal_id_fkey FOREIGN KEY (deal_id) REFERENCES public.deal(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: closing_balance closing_balance_last_day_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.closing_balance
    ADD CONSTRAINT closing_balance_last_day_fkey FOREIGN KEY (last_day) REFERENCES public.ledger_period(last_day) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: commission_accrual commission_accrual_deal_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commission_accrual
    ADD CONSTRAINT commission_accrual_deal_id_fkey FOREIGN KEY (deal_id) REFERENCES public.deal(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: commission_accrual commission_accrual_receipt_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commission_accrual
    ADD CONSTRAINT commission_accrual_receipt_id_fkey FOREIGN KEY (receipt_id) REFERENCES public.receipt(id) ON UPDATE CASCADE ON DELETE SET NULL;


--
-- Name: company_correction company_correction_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.company_correction
    ADD CONSTRAINT company_correction_key_fkey FOREIGN KEY (key) REFERENCES public.company_inbox(key) ON UPDATE CASCADE ON DELETE CASCADE;


--
-- Name: compensation_task compensation_task_deal_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.compensation_task
    ADD CONSTRAINT compensation_task_deal_id_fkey FOREIGN KEY (deal_id) REFERENCES public.deal(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: correction_share correction_share_correction_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.correction_share
    ADD CONSTRAINT correction_share_correction_id_fkey FOREIGN KEY (correction_id) REFERENCES public.adjustment(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: correction_share correction_share_line_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.correction_share
    ADD CONSTRAINT correction_share_line_id_fkey FOREIGN KEY (line_id) REFERENCES public.distribution_line(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: debt debt_deal_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.debt
    ADD CONSTRAINT debt_deal_id_fkey FOREIGN KEY (deal_id) REFERENCES public.deal(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: debt_reservation debt_reservation_debt_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.debt_reservation
    ADD CONSTRAINT debt_reservation_debt_id_fkey FOREIGN KEY (debt_id) REFERENCES public.debt(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: deposit_attempt deposit_attempt_deposit_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit_attempt
    ADD CONSTRAINT deposit_attempt_deposit_id_fkey FOREIGN KEY (deposit_id) REFERENCES public.deposit(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: deposit_attempt deposit_attempt_sub_mid_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit_attempt
    ADD CONSTRAINT deposit_attempt_sub_mid_id_fkey FOREIGN KEY (sub_mid_id) REFERENCES public.sub_mid(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: deposit_event deposit_event_deposit_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit_event
    ADD CONSTRAINT deposit_event_deposit_id_fkey FOREIGN KEY (deposit_id) REFERENCES public.deposit(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: deposit_event deposit_event_master_mid_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit_event
    ADD CONSTRAINT deposit_event_master_mid_id_fkey FOREIGN KEY (master_mid_id) REFERENCES public.master_mid(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: deposit_event deposit_event_next_master_mid_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit_event
    ADD CONSTRAINT deposit_event_next_master_mid_id_fkey FOREIGN KEY (next_master_mid_id) REFERENCES public.master_mid(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: deposit_event deposit_event_next_sub_mid_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit_event
    ADD CONSTRAINT deposit_event_next_sub_mid_id_fkey FOREIGN KEY (next_sub_mid_id) REFERENCES public.sub_mid(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: deposit_event deposit_event_rule_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit_event
    ADD CONSTRAINT deposit_event_rule_id_fkey FOREIGN KEY (rule_id) REFERENCES public.velocity_rule(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: deposit_event deposit_event_sub_mid_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit_event
    ADD CONSTRAINT deposit_event_sub_mid_id_fkey FOREIGN KEY (sub_mid_id) REFERENCES public.sub_mid(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: distribution_line distribution_line_accrual_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.distribution_line
    ADD CONSTRAINT distribution_line_accrual_id_fkey FOREIGN KEY (accrual_id) REFERENCES public.commission_accrual(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: distribution_line distribution_line_payout_order_item_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.distribution_line
    ADD CONSTRAINT distribution_line_payout_order_item_id_fkey FOREIGN KEY (payout_order_item_id) REFERENCES public.payout_order_item(id) ON UPDATE CASCADE ON DELETE SET NULL;


--
-- Name: instalment instalment_plan_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.instalment
    ADD CONSTRAINT instalment_plan_id_fkey FOREIGN KEY (plan_id) REFERENCES public.repayment_plan(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: ledger_credit ledger_credit_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger_credit
    ADD CONSTRAINT ledger_credit_id_fkey FOREIGN KEY (id) REFERENCES public.ledger_entry(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: ledger_entry ledger_entry_debt_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger_entry
    ADD CONSTRAINT ledger_entry_debt_id_fkey FOREIGN KEY (debt_id) REFERENCES public.debt(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: ledger_entry ledger_entry_reverses_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger_entry
    ADD CONSTRAINT ledger_entry_reverses_id_fkey FOREIGN KEY (reverses_id) REFERENCES public.ledger_entry(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: master_mid master_mid_group_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.master_mid
    ADD CONSTRAINT master_mid_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.master_mid_group(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: payout_order_item payout_order_item_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.payout_order_item
    ADD CONSTRAINT payout_order_item_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.payout_order(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: reconciliation_finding reconciliation_finding_run_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reconciliation_finding
    ADD CONSTRAINT reconciliation_finding_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.reconciliation_run(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: reconciliation_result reconciliation_result_run_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reconciliation_result
    ADD CONSTRAINT reconciliation_result_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.reconciliation_run(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: referral_accrual referral_accrual_deal_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.referral_accrual
    ADD CONSTRAINT referral_accrual_deal_id_fkey FOREIGN KEY (deal_id) REFERENCES public.deal(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: referral_accrual referral_accrual_payout_order_item_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.referral_accrual
    ADD CONSTRAINT referral_accrual_payout_order_item_id_fkey FOREIGN KEY (payout_order_item_id) REFERENCES public.payout_order_item(id) ON UPDATE CASCADE ON DELETE SET NULL;


--
-- Name: reissue reissue_deal_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reissue
    ADD CONSTRAINT reissue_deal_id_fkey FOREIGN KEY (deal_id) REFERENCES public.deal(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: repayment_plan repayment_plan_debt_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.repayment_plan
    ADD CONSTRAINT repayment_plan_debt_id_fkey FOREIGN KEY (debt_id) REFERENCES public.debt(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: reversal reversal_adjustment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reversal
    ADD CONSTRAINT reversal_adjustment_id_fkey FOREIGN KEY (adjustment_id) REFERENCES public.adjustment(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: sign_off sign_off_deal_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sign_off
    ADD CONSTRAINT sign_off_deal_id_fkey FOREIGN KEY (deal_id) REFERENCES public.deal(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: sub_mid_group_member sub_mid_group_member_master_mid_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sub_mid_group_member
    ADD CONSTRAINT sub_mid_group_member_master_mid_id_fkey FOREIGN KEY (master_mid_id) REFERENCES public.master_mid(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: sub_mid_group_member sub_mid_group_member_sub_mid_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sub_mid_group_member
    ADD CONSTRAINT sub_mid_group_member_sub_mid_id_fkey FOREIGN KEY (sub_mid_id) REFERENCES public.sub_mid(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: velocity_rule velocity_rule_sub_mid_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.velocity_rule
    ADD CONSTRAINT velocity_rule_sub_mid_id_fkey FOREIGN KEY (sub_mid_id) REFERENCES public.sub_mid(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: withholding withholding_debt_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.withholding
    ADD CONSTRAINT withholding_debt_id_fkey FOREIGN KEY (debt_id) REFERENCES public.debt(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- Name: withholding withholding_item_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.withholding
    ADD CONSTRAINT withholding_item_id_fkey FOREIGN KEY (item_id) REFERENCES public.payout_order_item(id) ON UPDATE CASCADE ON DELETE RESTRICT;


--
-- PostgreSQL database dump complete
--


