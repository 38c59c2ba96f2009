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
    'DepositFinished'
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
    'Paid'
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
-- Name: reservation_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.reservation_status AS ENUM (
    'Held',
    'Settled',
    'Released'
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
    IF (SELECT sum(amount_minor) FROM adjustment
        WHERE accrual_id = NEW.accrual_id AND kind = 'Correction' AND status NOT IN ('Rejected', 'Cancelled'))
        > coalesce((SELECT amount_minor FROM commission_accrual WHERE id = NEW.accrual_id),
                   (SELECT amount_minor FROM referral_accrual WHERE id = NEW.accrual_id), 0) THEN
        RAISE EXCEPTION 'Corrections never exceed their accrual' USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
    END IF;
    IF (SELECT sum(amount_minor) FROM correction_share WHERE correction_id = NEW.id) IS DISTINCT FROM NEW.amount_minor THEN
        RAISE EXCEPTION 'The shares of a correction add up to it' USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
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
    CONSTRAINT adjustment_amount_check CHECK (((amount_minor > 0) OR ((kind = 'Waiver'::public.adjustment_kind) AND (amount_minor = 0)))),
    CONSTRAINT adjustment_approval_check CHECK ((status <> (
CASE
    WHEN (approval_id IS NULL) THEN 'InApproval'::text
    ELSE 'Planned'::text
END)::public.adjustment_status)),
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
    CONSTRAINT approval_event_outcome_check CHECK ((outcome = ANY (ARRAY['kept-until-submitted'::text, 'correction-approved'::text, 'correction-rejected'::text, 'correction-cancelled'::text, 'skipped-already-decided'::text, 'refused-other-deal'::text, 'refused-other-amount'::text, 'refused-own-approval'::text])))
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
    reason text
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
-- Name: cancellation_marker; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cancellation_marker (
    deal_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    cancelled_at timestamp(3) with time zone NOT NULL,
    correlation_id text,
    created_at timestamp(3) with time zone NOT NULL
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
    CONSTRAINT cancellation_request_trigger_check CHECK ((trigger = ANY (ARRAY['late-accrual'::text, 'retry'::text])))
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
    CONSTRAINT commission_accrual_amount_check CHECK (((amount_minor >= 0) AND (currency ~ '^[A-Z]{3}$'::text))),
    CONSTRAINT commission_accrual_cancellation_check CHECK (((status = 'Cancelled'::public.commission_status) OR ((cancel_reason IS NULL) AND (cancelled_at IS NULL)))),
    CONSTRAINT commission_accrual_version_check CHECK ((version >= 1))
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
    CONSTRAINT debt_balance_check CHECK (((LEAST(repaid_minor, written_off_minor, reserved_minor) >= 0) AND (((repaid_minor + written_off_minor) + reserved_minor) <= owed_minor)))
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
    CONSTRAINT inbox_commission_outcome_check CHECK ((commission_outcome = ANY (ARRAY['accrual-cancelled'::text, 'skipped-no-accrual'::text, 'skipped-already-cancelled'::text, 'cancel-forbidden-money-received'::text, 'cancel-forbidden-paid'::text, 'cancel-forbidden-in-payout'::text, 'cancel-forbidden-in-receipt'::text, 'tenant-mismatch'::text]))),
    CONSTRAINT inbox_referral_outcome_check CHECK ((referral_outcome = ANY (ARRAY['referral-accrual-cancelled'::text, 'skipped-no-referral'::text, 'skipped-referral-already-cancelled'::text, 'referral-cancel-forbidden-paid'::text, 'referral-cancel-forbidden-in-payout'::text, 'tenant-mismatch'::text]))),
    CONSTRAINT inbox_trigger_check CHECK ((trigger = ANY (ARRAY['message'::text, 'late-accrual'::text, 'retry'::text])))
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
-- Name: payout_order; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.payout_order (
    id uuid NOT NULL,
    status public.payout_order_status NOT NULL
);


--
-- Name: payout_order_item; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.payout_order_item (
    id uuid NOT NULL,
    order_id uuid NOT NULL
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
    status public.receipt_status NOT NULL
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
    error_code text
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
    error_code text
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
    CONSTRAINT referral_accrual_amount_check CHECK (((amount_minor >= 0) AND (currency ~ '^[A-Z]{3}$'::text))),
    CONSTRAINT referral_accrual_cancellation_check CHECK (((status = 'Cancelled'::public.referral_status) OR ((cancel_reason IS NULL) AND (cancelled_at IS NULL)))),
    CONSTRAINT referral_accrual_cancelled_is_free CHECK (((status <> 'Cancelled'::public.referral_status) OR (payout_order_item_id IS NULL))),
    CONSTRAINT referral_accrual_version_check CHECK ((version >= 1))
);


--
-- Name: repayment; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.repayment (
    id uuid NOT NULL,
    debt_id uuid NOT NULL,
    amount_minor bigint NOT NULL,
    reference text NOT NULL,
    recorded_by text NOT NULL,
    recorded_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT repayment_amount_check CHECK ((amount_minor > 0))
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
    CONSTRAINT sub_mid_aggregator_is_hidden CHECK (((company_id IS NOT NULL) OR hidden)),
    CONSTRAINT sub_mid_is_visible_to_its_creator CHECK ((NOT (created_by_merchant AND hidden)))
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
-- Name: correction_share id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.correction_share ALTER COLUMN id SET DEFAULT nextval('public.correction_share_id_seq'::regclass);


--
-- Name: dead_letter id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dead_letter ALTER COLUMN id SET DEFAULT nextval('public.dead_letter_id_seq'::regclass);


--
-- Name: deposit_event id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deposit_event ALTER COLUMN id SET DEFAULT nextval('public.deposit_event_id_seq'::regclass);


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
-- Data for Name: _prisma_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._prisma_migrations VALUES ('d92eca98-88a8-4ec8-aab4-36d43d435fcf', '12230ec299d2f052cea24d944f333069998746682ba4755d9b4dca93a283c794', '2026-12-26 08:01:59.984852+00', '20261225000000_cancellation', NULL, NULL, '2026-12-26 08:01:59.940793+00', 1);
INSERT INTO public._prisma_migrations VALUES ('d19185df-5048-41b4-81ee-96e1a193c240', '32ac24ffc20d78f47f6e64b62a3872e26ed1fa04c42ea39281dddf37c46e39a9', '2026-12-26 08:01:59.990562+00', '20261225211500_idempotency_keys', NULL, NULL, '2026-12-26 08:01:59.985393+00', 1);
INSERT INTO public._prisma_migrations VALUES ('e1320a72-f6ab-4a64-a0e3-5b518e48533b', '841fedf43110a7ce260de0398471a57f05a1523ba1ee0b39a290feaf827d77fc', '2026-12-26 08:01:59.999604+00', '20261225212500_dead_letters', NULL, NULL, '2026-12-26 08:01:59.991078+00', 1);
INSERT INTO public._prisma_migrations VALUES ('3a71c990-b653-4fdd-9328-a791c5a52c96', 'd2ca0c85a7cbc14f5a34ba028241d84506509ee331bd667979485025b54a9cb0', '2026-12-26 08:02:00.043963+00', '20261225213300_deposits', NULL, NULL, '2026-12-26 08:02:00.000299+00', 1);
INSERT INTO public._prisma_migrations VALUES ('d601f9ba-7b8a-46d1-a614-a59cc176dc29', 'f8367171452bb6a6df9eeb1286fb05a68be8d260d6a8c8454161f67a80ea0c66', '2026-12-26 08:02:00.068429+00', '20261225214500_adjustments', NULL, NULL, '2026-12-26 08:02:00.044812+00', 1);
INSERT INTO public._prisma_migrations VALUES ('d92b6e4a-c547-4c80-ad50-0d26cffc3c51', '6e3dfe230ccc282f07eafec753143f405780e2d78dd396fecfb3e0e3c7c64449', '2026-12-26 08:02:00.085388+00', '20261225214500_companies', NULL, NULL, '2026-12-26 08:02:00.06894+00', 1);


--
-- Data for Name: adjustment; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.adjustment VALUES ('59def261-7772-427b-8bb2-e064f55d7f74', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000021', 'commission', 'a1000000-0000-4000-8000-000000000021', 128450000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'fin-4', '2026-11-15 13:02:05.926+00', 'fin-4', 'fin-9', '2026-11-16 11:02:05.926+00', NULL);
INSERT INTO public.adjustment VALUES ('0d4b68be-a9fa-45ee-97d7-5d62d0730b5b', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000022', 'commission', 'a1000000-0000-4000-8000-000000000022', 46230000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'ops-17', '2026-12-07 13:02:06.557+00', 'ops-17', 'fin-9', '2026-12-08 11:02:06.557+00', NULL);
INSERT INTO public.adjustment VALUES ('cf12ce87-f805-497e-be36-e99c5ec29809', 'Correction', 'Approved', 'd0000000-0000-4000-8000-000000000023', 'commission', 'a1000000-0000-4000-8000-000000000023', 9675050, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'fin-4', '2026-12-14 13:02:06.85+00', 'fin-4', 'fin-9', '2026-12-15 11:02:06.85+00', NULL);
INSERT INTO public.adjustment VALUES ('a593d97a-4613-4276-a476-36c41c9f37c2', 'Correction', 'Planned', 'd0000000-0000-4000-8000-000000000024', 'commission', 'a1000000-0000-4000-8000-000000000024', 73890000, 'RUB', 'DealCancelled', NULL, NULL, NULL, NULL, 'fin-4', '2026-12-21 13:02:07.118+00', 'fin-4', NULL, NULL, NULL);
INSERT INTO public.adjustment VALUES ('7c349213-e25a-477b-a4e9-4f8e27dd971e', 'Correction', 'InApproval', 'd0000000-0000-4000-8000-000000000025', 'commission', 'a1000000-0000-4000-8000-000000000025', 21504075, 'RUB', 'DealCancelled', 'DOC-25', NULL, NULL, NULL, 'ops-17', '2026-12-24 13:02:07.335+00', 'ops-17', NULL, NULL, NULL);


--
-- Data for Name: approval_event; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: audit_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit_log VALUES (1, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000001', NULL, 'd0000000-0000-4000-8000-000000000001', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (2, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000002', NULL, 'd0000000-0000-4000-8000-000000000002', NULL, NULL, 'PendingConfirmation, 150000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (3, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000004', NULL, 'd0000000-0000-4000-8000-000000000004', NULL, NULL, 'Cancelled, 150000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (4, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000005', NULL, 'd0000000-0000-4000-8000-000000000005', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (5, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000006', NULL, 'd0000000-0000-4000-8000-000000000006', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (6, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000007', NULL, 'd0000000-0000-4000-8000-000000000007', NULL, NULL, 'MoneyReceived, 150000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (7, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000008', NULL, 'd0000000-0000-4000-8000-000000000008', NULL, NULL, 'Paid, 150000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (8, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000009', NULL, 'd0000000-0000-4000-8000-000000000009', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (9, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000010', NULL, 'd0000000-0000-4000-8000-000000000010', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (10, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000011', NULL, 'd0000000-0000-4000-8000-000000000011', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (11, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000012', NULL, 'd0000000-0000-4000-8000-000000000012', NULL, NULL, 'Confirmed, 150000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (12, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000001', NULL, 'd0000000-0000-4000-8000-000000000001', NULL, NULL, 'Pending, 5000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (13, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000004', NULL, 'd0000000-0000-4000-8000-000000000004', NULL, NULL, 'Cancelled, 5000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (14, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000005', NULL, 'd0000000-0000-4000-8000-000000000005', NULL, NULL, 'Approved, 5000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (15, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000007', NULL, 'd0000000-0000-4000-8000-000000000007', NULL, NULL, 'Approved, 5000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (16, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000008', NULL, 'd0000000-0000-4000-8000-000000000008', NULL, NULL, 'Paid, 5000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (17, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000009', NULL, 'd0000000-0000-4000-8000-000000000009', NULL, NULL, 'Approved, 5000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (18, '2026-12-26 08:02:04.588+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000012', NULL, 'd0000000-0000-4000-8000-000000000012', NULL, NULL, 'Pending, 5000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (19, '2026-12-26 08:02:05.299+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000003', NULL, 'd0000000-0000-4000-8000-000000000003', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000003');
INSERT INTO public.audit_log VALUES (20, '2026-12-26 08:02:05.348+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000002', NULL, 'd0000000-0000-4000-8000-000000000002', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000002');
INSERT INTO public.audit_log VALUES (21, '2026-12-26 08:02:05.348+00', 'system:rewards', true, NULL, 'message', 'accrual-cancelled', 'commission', 'a1000000-0000-4000-8000-000000000002', NULL, 'd0000000-0000-4000-8000-000000000002', 'status', 'PendingConfirmation', 'Cancelled', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000002');
INSERT INTO public.audit_log VALUES (22, '2026-12-26 08:02:05.376+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000006', NULL, 'd0000000-0000-4000-8000-000000000006', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000006');
INSERT INTO public.audit_log VALUES (23, '2026-12-26 08:02:05.376+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'b02e5620-c4ed-4cfd-8e69-9d5d59303ee2', 'a1000000-0000-4000-8000-000000000006', 'd0000000-0000-4000-8000-000000000006', 'status', NULL, 'Open', 'cancel-forbidden-in-receipt');
INSERT INTO public.audit_log VALUES (24, '2026-12-26 08:02:05.399+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000001', NULL, 'd0000000-0000-4000-8000-000000000001', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000001');
INSERT INTO public.audit_log VALUES (25, '2026-12-26 08:02:05.399+00', 'system:rewards', true, NULL, 'message', 'accrual-cancelled', 'commission', 'a1000000-0000-4000-8000-000000000001', NULL, 'd0000000-0000-4000-8000-000000000001', 'status', 'Confirmed', 'Cancelled', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000001');
INSERT INTO public.audit_log VALUES (26, '2026-12-26 08:02:05.399+00', 'system:rewards', true, NULL, 'message', 'referral-accrual-cancelled', 'referral', 'a2000000-0000-4000-8000-000000000001', NULL, 'd0000000-0000-4000-8000-000000000001', 'status', 'Pending', 'Cancelled', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000001');
INSERT INTO public.audit_log VALUES (27, '2026-12-26 08:02:05.399+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000005', NULL, 'd0000000-0000-4000-8000-000000000005', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000005');
INSERT INTO public.audit_log VALUES (28, '2026-12-26 08:02:05.399+00', 'system:rewards', true, NULL, 'message', 'referral-accrual-cancelled', 'referral', 'a2000000-0000-4000-8000-000000000005', NULL, 'd0000000-0000-4000-8000-000000000005', 'status', 'Approved', 'Cancelled', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000005');
INSERT INTO public.audit_log VALUES (29, '2026-12-26 08:02:05.399+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '58adacd6-dc4e-4e64-ac3e-f6acf4768597', 'a1000000-0000-4000-8000-000000000005', 'd0000000-0000-4000-8000-000000000005', 'status', NULL, 'Open', 'cancel-forbidden-in-payout');
INSERT INTO public.audit_log VALUES (30, '2026-12-26 08:02:05.472+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000004', NULL, 'd0000000-0000-4000-8000-000000000004', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000004');
INSERT INTO public.audit_log VALUES (31, '2026-12-26 08:02:05.446+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000007', NULL, 'd0000000-0000-4000-8000-000000000007', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000007');
INSERT INTO public.audit_log VALUES (32, '2026-12-26 08:02:05.446+00', 'system:rewards', true, NULL, 'message', 'referral-accrual-cancelled', 'referral', 'a2000000-0000-4000-8000-000000000007', NULL, 'd0000000-0000-4000-8000-000000000007', 'status', 'Approved', 'Cancelled', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000007');
INSERT INTO public.audit_log VALUES (33, '2026-12-26 08:02:05.446+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '9e21e81b-7b83-4470-bef3-8304c0560bd5', 'a1000000-0000-4000-8000-000000000007', 'd0000000-0000-4000-8000-000000000007', 'status', NULL, 'Open', 'cancel-forbidden-money-received');
INSERT INTO public.audit_log VALUES (34, '2026-12-26 08:02:05.446+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000008', NULL, 'd0000000-0000-4000-8000-000000000008', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000008');
INSERT INTO public.audit_log VALUES (35, '2026-12-26 08:02:05.446+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '316f2054-de69-4371-be03-05b47d45dca3', 'a1000000-0000-4000-8000-000000000008', 'd0000000-0000-4000-8000-000000000008', 'status', NULL, 'Open', 'cancel-forbidden-paid');
INSERT INTO public.audit_log VALUES (36, '2026-12-26 08:02:05.446+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '3b33da10-2ad4-467d-b3ce-4aff6db3925e', 'a2000000-0000-4000-8000-000000000008', 'd0000000-0000-4000-8000-000000000008', 'status', NULL, 'Open', 'referral-cancel-forbidden-paid');
INSERT INTO public.audit_log VALUES (37, '2026-12-26 08:02:05.447+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000009', NULL, 'd0000000-0000-4000-8000-000000000009', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000009');
INSERT INTO public.audit_log VALUES (38, '2026-12-26 08:02:05.447+00', 'system:rewards', true, NULL, 'message', 'accrual-cancelled', 'commission', 'a1000000-0000-4000-8000-000000000009', NULL, 'd0000000-0000-4000-8000-000000000009', 'status', 'Confirmed', 'Cancelled', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000009');
INSERT INTO public.audit_log VALUES (39, '2026-12-26 08:02:05.447+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'fc8c8875-d554-42c5-8851-3881ca86e43e', 'a2000000-0000-4000-8000-000000000009', 'd0000000-0000-4000-8000-000000000009', 'status', NULL, 'Open', 'referral-cancel-forbidden-in-payout');
INSERT INTO public.audit_log VALUES (50, '2026-12-26 08:02:06.618+00', 'system:rewards', true, NULL, 'workflow', 'task-became-overdue', 'task', '61347c1c-e9a1-4ebf-8815-471d14f46791', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (63, '2026-12-26 08:02:06.936+00', 'system:rewards', true, NULL, 'workflow', 'task-became-overdue', 'task', 'd647a48e-9c75-43c4-8532-90a089fbe53b', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (64, '2026-12-26 08:02:06.936+00', 'system:rewards', true, NULL, 'workflow', 'task-became-overdue', 'task', '3bf913a0-bc10-432b-9315-705549c38edb', 'a2000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (85, '2026-12-26 08:02:07.853+00', 'ops-17', true, NULL, 'api', 'eur-rate-created', 'eur-rate', 'USD', 'EUR', NULL, 'rate', NULL, '0.9505', NULL);
INSERT INTO public.audit_log VALUES (86, '2026-12-26 08:02:07.853+00', 'ops-17', true, NULL, 'api', 'eur-rate-created', 'eur-rate', 'USD', 'EUR', NULL, 'setAt', NULL, '2026-12-26T08:02:07.853Z', NULL);
INSERT INTO public.audit_log VALUES (87, '2026-12-26 08:02:07.884+00', 'ops-17', true, NULL, 'api', 'eur-rate-created', 'eur-rate', 'RUB', 'EUR', NULL, 'rate', NULL, '0.0102', NULL);
INSERT INTO public.audit_log VALUES (88, '2026-12-26 08:02:07.884+00', 'ops-17', true, NULL, 'api', 'eur-rate-created', 'eur-rate', 'RUB', 'EUR', NULL, 'setAt', NULL, '2026-12-26T08:02:07.884Z', NULL);
INSERT INTO public.audit_log VALUES (89, '2026-12-26 08:02:07.918+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13ae-71df-a19a-37779b975cfb', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'name', NULL, 'Own cards (sandbox)', NULL);
INSERT INTO public.audit_log VALUES (90, '2026-12-26 08:02:07.918+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13ae-71df-a19a-37779b975cfb', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'provider', NULL, 'sandbox', NULL);
INSERT INTO public.audit_log VALUES (91, '2026-12-26 08:02:07.918+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13ae-71df-a19a-37779b975cfb', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'account', NULL, 'Own cards', NULL);
INSERT INTO public.audit_log VALUES (92, '2026-12-26 08:02:07.918+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13ae-71df-a19a-37779b975cfb', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'enabled', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (93, '2026-12-26 08:02:07.918+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13ae-71df-a19a-37779b975cfb', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'companyId', NULL, 'c0000000-0000-4000-8000-000000000002', NULL);
INSERT INTO public.audit_log VALUES (94, '2026-12-26 08:02:07.918+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13ae-71df-a19a-37779b975cfb', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'hidden', NULL, 'false', NULL);
INSERT INTO public.audit_log VALUES (95, '2026-12-26 08:02:07.96+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'name', NULL, 'Reserve cards (sandbox)', NULL);
INSERT INTO public.audit_log VALUES (96, '2026-12-26 08:02:07.96+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'provider', NULL, 'sandbox', NULL);
INSERT INTO public.audit_log VALUES (97, '2026-12-26 08:02:07.96+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'account', NULL, 'Reserve cards', NULL);
INSERT INTO public.audit_log VALUES (98, '2026-12-26 08:02:07.96+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'enabled', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (99, '2026-12-26 08:02:07.96+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'companyId', NULL, 'c0000000-0000-4000-8000-000000000002', NULL);
INSERT INTO public.audit_log VALUES (100, '2026-12-26 08:02:07.96+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'hidden', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (101, '2026-12-26 08:02:07.984+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13f0-720f-bea6-4b58c1481776', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'name', NULL, 'Shared pool (sandbox)', NULL);
INSERT INTO public.audit_log VALUES (102, '2026-12-26 08:02:07.984+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13f0-720f-bea6-4b58c1481776', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'provider', NULL, 'sandbox', NULL);
INSERT INTO public.audit_log VALUES (103, '2026-12-26 08:02:07.984+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13f0-720f-bea6-4b58c1481776', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'account', NULL, 'Shared pool', NULL);
INSERT INTO public.audit_log VALUES (104, '2026-12-26 08:02:07.984+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13f0-720f-bea6-4b58c1481776', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'enabled', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (105, '2026-12-26 08:02:07.984+00', 'ops-17', true, NULL, 'api', 'sub-mid-created', 'sub-mid', '01a2b15f-13f0-720f-bea6-4b58c1481776', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'hidden', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (106, '2026-12-26 08:02:07.998+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-1401-70ba-bf56-ce3305c3bb1e', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'kind', NULL, 'CountAttempts', NULL);
INSERT INTO public.audit_log VALUES (107, '2026-12-26 08:02:07.998+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-1401-70ba-bf56-ce3305c3bb1e', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'scope', NULL, 'userId', NULL);
INSERT INTO public.audit_log VALUES (108, '2026-12-26 08:02:07.998+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-1401-70ba-bf56-ce3305c3bb1e', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'threshold', NULL, '2', NULL);
INSERT INTO public.audit_log VALUES (109, '2026-12-26 08:02:07.998+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-1401-70ba-bf56-ce3305c3bb1e', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'windowSeconds', NULL, '3600', NULL);
INSERT INTO public.audit_log VALUES (110, '2026-12-26 08:02:07.998+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-1401-70ba-bf56-ce3305c3bb1e', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'enabled', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (111, '2026-12-26 08:02:08.092+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-146c-7605-98bf-3ede87995931', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'kind', NULL, 'SumSuccessful', NULL);
INSERT INTO public.audit_log VALUES (112, '2026-12-26 08:02:08.092+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-146c-7605-98bf-3ede87995931', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'scope', NULL, 'overall', NULL);
INSERT INTO public.audit_log VALUES (113, '2026-12-26 08:02:08.092+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-146c-7605-98bf-3ede87995931', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'threshold', NULL, '1500.00', NULL);
INSERT INTO public.audit_log VALUES (114, '2026-12-26 08:02:08.092+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-146c-7605-98bf-3ede87995931', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'windowSeconds', NULL, '86400', NULL);
INSERT INTO public.audit_log VALUES (115, '2026-12-26 08:02:08.092+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-146c-7605-98bf-3ede87995931', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'enabled', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (116, '2026-12-26 08:02:08.148+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-1497-77f3-a026-acbc2ba9878b', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'kind', NULL, 'CountFailed', NULL);
INSERT INTO public.audit_log VALUES (117, '2026-12-26 08:02:08.148+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-1497-77f3-a026-acbc2ba9878b', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'scope', NULL, 'overall', NULL);
INSERT INTO public.audit_log VALUES (118, '2026-12-26 08:02:08.148+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-1497-77f3-a026-acbc2ba9878b', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'threshold', NULL, '5', NULL);
INSERT INTO public.audit_log VALUES (119, '2026-12-26 08:02:08.148+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-1497-77f3-a026-acbc2ba9878b', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'windowSeconds', NULL, '86400', NULL);
INSERT INTO public.audit_log VALUES (40, '2026-11-07 00:02:05.926+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000021', NULL, 'd0000000-0000-4000-8000-000000000021', NULL, NULL, 'Paid, 1284500.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (41, '2026-11-15 08:02:05.926+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000021', NULL, 'd0000000-0000-4000-8000-000000000021', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000021');
INSERT INTO public.audit_log VALUES (42, '2026-11-15 08:02:05.926+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '61347c1c-e9a1-4ebf-8815-471d14f46791', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'status', NULL, 'Open', 'cancel-forbidden-paid');
INSERT INTO public.audit_log VALUES (43, '2026-11-15 10:02:05.926+00', 'fin-4', true, NULL, 'api', 'task-owner-changed', 'task', '61347c1c-e9a1-4ebf-8815-471d14f46791', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'owner', NULL, 'fin-4', NULL);
INSERT INTO public.audit_log VALUES (44, '2026-11-15 13:02:05.926+00', 'fin-4', true, NULL, 'api', 'correction-proposed', 'correction', '59def261-7772-427b-8bb2-e064f55d7f74', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', NULL, NULL, 'Planned, 1284500.00 RUB', 'DealCancelled');
INSERT INTO public.audit_log VALUES (45, '2026-11-16 11:02:05.926+00', 'fin-9', true, NULL, 'api', 'correction-approved', 'correction', '59def261-7772-427b-8bb2-e064f55d7f74', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'status', 'Planned', 'Approved', NULL);
INSERT INTO public.audit_log VALUES (46, '2026-11-16 11:02:05.926+00', 'fin-9', true, NULL, 'api', 'debt-raised', 'debt', '1b49bcfc-947c-4e84-aea6-0491ee7814b8', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'amount', NULL, '1284500.00 RUB', 'correction 59def261-7772-427b-8bb2-e064f55d7f74');
INSERT INTO public.audit_log VALUES (47, '2026-11-21 14:02:05.926+00', 'fin-4', true, NULL, 'api', 'repayment-recorded', 'debt', '1b49bcfc-947c-4e84-aea6-0491ee7814b8', 'a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'amount', NULL, '400000.00 RUB', 'Payment order 1021');
INSERT INTO public.audit_log VALUES (48, '2026-11-29 00:02:06.557+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000022', NULL, 'd0000000-0000-4000-8000-000000000022', NULL, NULL, 'Paid, 462300.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (49, '2026-11-29 00:02:06.557+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000022', NULL, 'd0000000-0000-4000-8000-000000000022', NULL, NULL, 'Paid, 18500.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (51, '2026-12-07 08:02:06.557+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000022', NULL, 'd0000000-0000-4000-8000-000000000022', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000022');
INSERT INTO public.audit_log VALUES (52, '2026-12-07 08:02:06.557+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'd647a48e-9c75-43c4-8532-90a089fbe53b', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'status', NULL, 'Open', 'cancel-forbidden-paid');
INSERT INTO public.audit_log VALUES (53, '2026-12-07 08:02:06.557+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '3bf913a0-bc10-432b-9315-705549c38edb', 'a2000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'status', NULL, 'Open', 'referral-cancel-forbidden-paid');
INSERT INTO public.audit_log VALUES (54, '2026-12-07 10:02:06.557+00', 'ops-17', true, NULL, 'api', 'task-owner-changed', 'task', 'd647a48e-9c75-43c4-8532-90a089fbe53b', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'owner', NULL, 'ops-17', NULL);
INSERT INTO public.audit_log VALUES (55, '2026-12-07 13:02:06.557+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '0d4b68be-a9fa-45ee-97d7-5d62d0730b5b', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', NULL, NULL, 'Planned, 462300.00 RUB', 'DealCancelled');
INSERT INTO public.audit_log VALUES (56, '2026-12-08 11:02:06.557+00', 'fin-9', true, NULL, 'api', 'correction-approved', 'correction', '0d4b68be-a9fa-45ee-97d7-5d62d0730b5b', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'status', 'Planned', 'Approved', NULL);
INSERT INTO public.audit_log VALUES (57, '2026-12-08 11:02:06.557+00', 'fin-9', true, NULL, 'api', 'debt-raised', 'debt', 'b0e76016-c39f-463d-93cb-4141a069c127', 'a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'amount', NULL, '462300.00 RUB', 'correction 0d4b68be-a9fa-45ee-97d7-5d62d0730b5b');
INSERT INTO public.audit_log VALUES (58, '2026-12-06 00:02:06.85+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000023', NULL, 'd0000000-0000-4000-8000-000000000023', NULL, NULL, 'Paid, 96750.50 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (59, '2026-12-14 08:02:06.85+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000023', NULL, 'd0000000-0000-4000-8000-000000000023', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000023');
INSERT INTO public.audit_log VALUES (60, '2026-12-14 08:02:06.85+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'd4842dcc-f1f9-47b5-a6b1-06eca6b17f2e', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'status', NULL, 'Open', 'cancel-forbidden-paid');
INSERT INTO public.audit_log VALUES (61, '2026-12-14 10:02:06.85+00', 'fin-4', true, NULL, 'api', 'task-owner-changed', 'task', 'd4842dcc-f1f9-47b5-a6b1-06eca6b17f2e', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'owner', NULL, 'fin-4', NULL);
INSERT INTO public.audit_log VALUES (62, '2026-12-14 13:02:06.85+00', 'fin-4', true, NULL, 'api', 'correction-proposed', 'correction', 'cf12ce87-f805-497e-be36-e99c5ec29809', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', NULL, NULL, 'Planned, 96750.50 RUB', 'DealCancelled');
INSERT INTO public.audit_log VALUES (65, '2026-12-15 11:02:06.85+00', 'fin-9', true, NULL, 'api', 'correction-approved', 'correction', 'cf12ce87-f805-497e-be36-e99c5ec29809', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'status', 'Planned', 'Approved', NULL);
INSERT INTO public.audit_log VALUES (66, '2026-12-15 11:02:06.85+00', 'fin-9', true, NULL, 'api', 'debt-raised', 'debt', '7b5a7513-fba0-43a3-8eba-3cf7554f4565', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'amount', NULL, '96750.50 RUB', 'correction cf12ce87-f805-497e-be36-e99c5ec29809');
INSERT INTO public.audit_log VALUES (67, '2026-12-20 14:02:06.85+00', 'fin-4', true, NULL, 'api', 'repayment-recorded', 'debt', '7b5a7513-fba0-43a3-8eba-3cf7554f4565', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'amount', NULL, '96750.50 RUB', 'Payment order 1023');
INSERT INTO public.audit_log VALUES (68, '2026-12-20 14:02:06.85+00', 'fin-4', true, NULL, 'api', 'task-resolved', 'task', 'd4842dcc-f1f9-47b5-a6b1-06eca6b17f2e', 'a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'status', 'Open', 'Resolved', 'Corrected');
INSERT INTO public.audit_log VALUES (69, '2026-12-13 00:02:07.118+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000024', NULL, 'd0000000-0000-4000-8000-000000000024', NULL, NULL, 'MoneyReceived, 738900.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (70, '2026-12-21 08:02:07.118+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000024', NULL, 'd0000000-0000-4000-8000-000000000024', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000024');
INSERT INTO public.audit_log VALUES (71, '2026-12-21 08:02:07.118+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '7474e585-8a78-4930-a418-e5523f20f764', 'a1000000-0000-4000-8000-000000000024', 'd0000000-0000-4000-8000-000000000024', 'status', NULL, 'Open', 'cancel-forbidden-money-received');
INSERT INTO public.audit_log VALUES (72, '2026-12-21 10:02:07.118+00', 'fin-4', true, NULL, 'api', 'task-owner-changed', 'task', '7474e585-8a78-4930-a418-e5523f20f764', 'a1000000-0000-4000-8000-000000000024', 'd0000000-0000-4000-8000-000000000024', 'owner', NULL, 'fin-4', NULL);
INSERT INTO public.audit_log VALUES (73, '2026-12-21 13:02:07.118+00', 'fin-4', true, NULL, 'api', 'correction-proposed', 'correction', 'a593d97a-4613-4276-a476-36c41c9f37c2', 'a1000000-0000-4000-8000-000000000024', 'd0000000-0000-4000-8000-000000000024', NULL, NULL, 'Planned, 738900.00 RUB', 'DealCancelled');
INSERT INTO public.audit_log VALUES (74, '2026-12-16 00:02:07.335+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000025', NULL, 'd0000000-0000-4000-8000-000000000025', NULL, NULL, 'MoneyReceived, 215040.75 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (75, '2026-12-24 08:02:07.335+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000025', NULL, 'd0000000-0000-4000-8000-000000000025', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000025');
INSERT INTO public.audit_log VALUES (76, '2026-12-24 08:02:07.335+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'dd04793d-1e22-4a2d-981b-64dc4c0a15e2', 'a1000000-0000-4000-8000-000000000025', 'd0000000-0000-4000-8000-000000000025', 'status', NULL, 'Open', 'cancel-forbidden-money-received');
INSERT INTO public.audit_log VALUES (77, '2026-12-24 10:02:07.335+00', 'ops-17', true, NULL, 'api', 'task-owner-changed', 'task', 'dd04793d-1e22-4a2d-981b-64dc4c0a15e2', 'a1000000-0000-4000-8000-000000000025', 'd0000000-0000-4000-8000-000000000025', 'owner', NULL, 'ops-17', NULL);
INSERT INTO public.audit_log VALUES (78, '2026-12-24 13:02:07.335+00', 'ops-17', true, NULL, 'api', 'correction-proposed', 'correction', '7c349213-e25a-477b-a4e9-4f8e27dd971e', 'a1000000-0000-4000-8000-000000000025', 'd0000000-0000-4000-8000-000000000025', NULL, NULL, 'InApproval, 215040.75 RUB', 'DealCancelled');
INSERT INTO public.audit_log VALUES (80, '2026-12-17 00:02:07.58+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'commission', 'a1000000-0000-4000-8000-000000000026', NULL, 'd0000000-0000-4000-8000-000000000026', NULL, NULL, 'Paid, 327600.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (79, '2026-12-26 08:02:07.505+00', 'system:rewards', true, NULL, 'workflow', 'task-became-overdue', 'task', '7474e585-8a78-4930-a418-e5523f20f764', 'a1000000-0000-4000-8000-000000000024', 'd0000000-0000-4000-8000-000000000024', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (152, '2026-12-26 08:02:08.46+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'deposit-created', 'deposit', '01a2b15f-15cc-77c1-861b-c515e9040b1b', NULL, NULL, 'status', NULL, 'PENDING', NULL);
INSERT INTO public.audit_log VALUES (153, '2026-12-26 08:02:08.52+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'deposit-created', 'deposit', '01a2b15f-1608-75c2-81b4-d1ca16b451de', NULL, NULL, 'status', NULL, 'PENDING', NULL);
INSERT INTO public.audit_log VALUES (81, '2026-12-17 00:02:07.58+00', 'system:rewards', true, NULL, 'import', 'accrual-imported', 'referral', 'a2000000-0000-4000-8000-000000000026', NULL, 'd0000000-0000-4000-8000-000000000026', NULL, NULL, 'Paid, 12000.00 RUB, version 1', NULL);
INSERT INTO public.audit_log VALUES (82, '2026-12-25 08:02:07.58+00', 'system:rewards', true, NULL, 'message', 'deal-put-on-hold', 'deal', 'd0000000-0000-4000-8000-000000000026', NULL, 'd0000000-0000-4000-8000-000000000026', 'cancelledBy', NULL, 'c0000000-0000-4000-8000-000000000001', 'rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000026');
INSERT INTO public.audit_log VALUES (83, '2026-12-25 08:02:07.58+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', '67777a27-77f0-431b-a021-031855525b94', 'a1000000-0000-4000-8000-000000000026', 'd0000000-0000-4000-8000-000000000026', 'status', NULL, 'Open', 'cancel-forbidden-paid');
INSERT INTO public.audit_log VALUES (84, '2026-12-25 08:02:07.58+00', 'system:rewards', true, NULL, 'message', 'task-opened', 'task', 'a83a7bf3-11ea-4e8c-90ab-44de8ee47144', 'a2000000-0000-4000-8000-000000000026', 'd0000000-0000-4000-8000-000000000026', 'status', NULL, 'Open', 'referral-cancel-forbidden-paid');
INSERT INTO public.audit_log VALUES (120, '2026-12-26 08:02:08.148+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-1497-77f3-a026-acbc2ba9878b', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'enabled', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (121, '2026-12-26 08:02:08.192+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14c2-7619-97df-eb4f0d1c0219', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'kind', NULL, 'SumFailed', NULL);
INSERT INTO public.audit_log VALUES (122, '2026-12-26 08:02:08.192+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14c2-7619-97df-eb4f0d1c0219', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'scope', NULL, 'email', NULL);
INSERT INTO public.audit_log VALUES (123, '2026-12-26 08:02:08.192+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14c2-7619-97df-eb4f0d1c0219', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'threshold', NULL, '1000.00', NULL);
INSERT INTO public.audit_log VALUES (124, '2026-12-26 08:02:08.192+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14c2-7619-97df-eb4f0d1c0219', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'windowSeconds', NULL, '604800', NULL);
INSERT INTO public.audit_log VALUES (125, '2026-12-26 08:02:08.192+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14c2-7619-97df-eb4f0d1c0219', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, 'enabled', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (126, '2026-12-26 08:02:08.215+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14d9-76cb-8a03-a3150aa2d88b', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'kind', NULL, 'CountSuccessful', NULL);
INSERT INTO public.audit_log VALUES (127, '2026-12-26 08:02:08.215+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14d9-76cb-8a03-a3150aa2d88b', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'scope', NULL, 'overall', NULL);
INSERT INTO public.audit_log VALUES (128, '2026-12-26 08:02:08.215+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14d9-76cb-8a03-a3150aa2d88b', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'threshold', NULL, '100', NULL);
INSERT INTO public.audit_log VALUES (129, '2026-12-26 08:02:08.215+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14d9-76cb-8a03-a3150aa2d88b', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'windowSeconds', NULL, '86400', NULL);
INSERT INTO public.audit_log VALUES (130, '2026-12-26 08:02:08.215+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14d9-76cb-8a03-a3150aa2d88b', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'enabled', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (131, '2026-12-26 08:02:08.237+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14ef-752e-bdd0-19b673adc5b6', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'kind', NULL, 'SumSuccessful', NULL);
INSERT INTO public.audit_log VALUES (132, '2026-12-26 08:02:08.237+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14ef-752e-bdd0-19b673adc5b6', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'scope', NULL, 'userId', NULL);
INSERT INTO public.audit_log VALUES (133, '2026-12-26 08:02:08.237+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14ef-752e-bdd0-19b673adc5b6', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'threshold', NULL, '5000.00', NULL);
INSERT INTO public.audit_log VALUES (134, '2026-12-26 08:02:08.237+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14ef-752e-bdd0-19b673adc5b6', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'windowSeconds', NULL, '2592000', NULL);
INSERT INTO public.audit_log VALUES (135, '2026-12-26 08:02:08.237+00', 'ops-17', true, NULL, 'api', 'velocity-rule-created', 'velocity-rule', '01a2b15f-14ef-752e-bdd0-19b673adc5b6', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'enabled', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (136, '2026-12-26 08:02:08.256+00', 'ops-17', true, NULL, 'api', 'master-mid-group-created', 'master-mid-group', '01a2b15f-1500-77a7-87e2-32a45461577a', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'companyId', NULL, 'c0000000-0000-4000-8000-000000000002', NULL);
INSERT INTO public.audit_log VALUES (137, '2026-12-26 08:02:08.256+00', 'ops-17', true, NULL, 'api', 'master-mid-group-created', 'master-mid-group', '01a2b15f-1500-77a7-87e2-32a45461577a', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'name', NULL, 'Repayments', NULL);
INSERT INTO public.audit_log VALUES (138, '2026-12-26 08:02:08.256+00', 'ops-17', true, NULL, 'api', 'master-mid-group-created', 'master-mid-group', '01a2b15f-1500-77a7-87e2-32a45461577a', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'fallback', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (139, '2026-12-26 08:02:08.285+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'name', NULL, 'Cards', NULL);
INSERT INTO public.audit_log VALUES (140, '2026-12-26 08:02:08.285+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'priority', NULL, '1', NULL);
INSERT INTO public.audit_log VALUES (141, '2026-12-26 08:02:08.285+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'enabled', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (142, '2026-12-26 08:02:08.285+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'subMidGroup.fallback', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (143, '2026-12-26 08:02:08.285+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'subMidGroup.members', NULL, '01a2b15f-13ae-71df-a19a-37779b975cfb, 01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL);
INSERT INTO public.audit_log VALUES (144, '2026-12-26 08:02:08.324+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'name', NULL, 'Overflow', NULL);
INSERT INTO public.audit_log VALUES (145, '2026-12-26 08:02:08.324+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'priority', NULL, '2', NULL);
INSERT INTO public.audit_log VALUES (146, '2026-12-26 08:02:08.324+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'enabled', NULL, 'true', NULL);
INSERT INTO public.audit_log VALUES (147, '2026-12-26 08:02:08.324+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'subMidGroup.fallback', NULL, 'false', NULL);
INSERT INTO public.audit_log VALUES (148, '2026-12-26 08:02:08.324+00', 'ops-17', true, NULL, 'api', 'master-mid-created', 'master-mid', '01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-1500-77a7-87e2-32a45461577a', NULL, 'subMidGroup.members', NULL, '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL);
INSERT INTO public.audit_log VALUES (149, '2026-12-26 08:02:08.352+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'velocity-rule-changed', 'velocity-rule', '01a2b15f-146c-7605-98bf-3ede87995931', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, 'threshold', '1500.00', '2000.00', NULL);
INSERT INTO public.audit_log VALUES (150, '2026-12-26 08:02:08.38+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'deposit-created', 'deposit', '01a2b15f-157d-7480-b34d-5dbe3d7ece2d', NULL, NULL, 'status', NULL, 'PENDING', NULL);
INSERT INTO public.audit_log VALUES (151, '2026-12-26 08:02:08.415+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'deposit-created', 'deposit', '01a2b15f-159f-75d3-b26c-443e067cde2d', NULL, NULL, 'status', NULL, 'PENDING', NULL);
INSERT INTO public.audit_log VALUES (154, '2026-12-26 08:02:08.582+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'deposit-created', 'deposit', '01a2b15f-1646-7409-8198-d4ff3147aaac', NULL, NULL, 'status', NULL, 'PENDING', NULL);
INSERT INTO public.audit_log VALUES (155, '2026-12-26 08:02:08.677+00', 'merchant-1', true, 'c0000000-0000-4000-8000-000000000002', 'api', 'deposit-created', 'deposit', '01a2b15f-16a5-704e-bada-de90cae439b8', NULL, NULL, 'status', NULL, 'PENDING', NULL);
INSERT INTO public.audit_log VALUES (158, '2026-12-26 08:02:08.911+00', 'system:rewards', true, NULL, 'workflow', 'deposit-finished', 'deposit', '01a2b15f-16a5-704e-bada-de90cae439b8', NULL, NULL, 'status', 'PENDING', 'REJECTED', 'VELOCITY_LIMIT_EXCEEDED');
INSERT INTO public.audit_log VALUES (159, '2026-12-26 08:02:09.057+00', 'system:rewards', true, NULL, 'workflow', 'deposit-finished', 'deposit', '01a2b15f-1608-75c2-81b4-d1ca16b451de', NULL, NULL, 'status', 'PENDING', 'REJECTED', 'PAYMENT_REJECTED');
INSERT INTO public.audit_log VALUES (156, '2026-12-26 08:02:08.741+00', 'system:rewards', true, NULL, 'workflow', 'deposit-finished', 'deposit', '01a2b15f-157d-7480-b34d-5dbe3d7ece2d', NULL, NULL, 'status', 'PENDING', 'COMPLETED', NULL);
INSERT INTO public.audit_log VALUES (157, '2026-12-26 08:02:08.862+00', 'system:rewards', true, NULL, 'workflow', 'deposit-finished', 'deposit', '01a2b15f-159f-75d3-b26c-443e067cde2d', NULL, NULL, 'status', 'PENDING', 'COMPLETED', NULL);
INSERT INTO public.audit_log VALUES (160, '2026-12-26 08:02:09.063+00', 'system:rewards', true, NULL, 'workflow', 'deposit-finished', 'deposit', '01a2b15f-15cc-77c1-861b-c515e9040b1b', NULL, NULL, 'status', 'PENDING', 'COMPLETED', NULL);


--
-- Data for Name: cancellation_marker; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000003', 'c0000000-0000-4000-8000-000000000001', '2026-12-26 08:02:04.834+00', NULL, '2026-12-26 08:02:05.299+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', '2026-12-26 08:02:04.799+00', NULL, '2026-12-26 08:02:05.348+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000006', 'c0000000-0000-4000-8000-000000000001', '2026-12-26 08:02:04.867+00', NULL, '2026-12-26 08:02:05.376+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000001', '2026-12-26 08:02:04.757+00', NULL, '2026-12-26 08:02:05.399+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000005', 'c0000000-0000-4000-8000-000000000001', '2026-12-26 08:02:04.859+00', NULL, '2026-12-26 08:02:05.399+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000007', 'c0000000-0000-4000-8000-000000000001', '2026-12-26 08:02:04.875+00', NULL, '2026-12-26 08:02:05.446+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000008', 'c0000000-0000-4000-8000-000000000001', '2026-12-26 08:02:04.882+00', NULL, '2026-12-26 08:02:05.446+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000009', 'c0000000-0000-4000-8000-000000000001', '2026-12-26 08:02:04.889+00', NULL, '2026-12-26 08:02:05.447+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000001', '2026-12-26 08:02:04.848+00', NULL, '2026-12-26 08:02:05.472+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000021', 'c0000000-0000-4000-8000-000000000001', '2026-11-15 08:02:05.926+00', NULL, '2026-11-15 08:02:05.926+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000001', '2026-12-07 08:02:06.557+00', NULL, '2026-12-07 08:02:06.557+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000023', 'c0000000-0000-4000-8000-000000000001', '2026-12-14 08:02:06.85+00', NULL, '2026-12-14 08:02:06.85+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000024', 'c0000000-0000-4000-8000-000000000001', '2026-12-21 08:02:07.118+00', NULL, '2026-12-21 08:02:07.118+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000025', 'c0000000-0000-4000-8000-000000000001', '2026-12-24 08:02:07.335+00', NULL, '2026-12-24 08:02:07.335+00');
INSERT INTO public.cancellation_marker VALUES ('d0000000-0000-4000-8000-000000000026', 'c0000000-0000-4000-8000-000000000001', '2026-12-25 08:02:07.58+00', NULL, '2026-12-25 08:02:07.58+00');


--
-- Data for Name: cancellation_request; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: commission_accrual; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000004', 'd0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 15000000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-26 08:02:04.588+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000005', 'd0000000-0000-4000-8000-000000000005', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 15000000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-26 08:02:04.588+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000006', 'd0000000-0000-4000-8000-000000000006', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 15000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000006', NULL, NULL, 'system:rewards', '2026-12-26 08:02:04.588+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000007', 'd0000000-0000-4000-8000-000000000007', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'MoneyReceived', 15000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000007', NULL, NULL, 'system:rewards', '2026-12-26 08:02:04.588+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000008', 'd0000000-0000-4000-8000-000000000008', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Paid', 15000000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000008', NULL, NULL, 'system:rewards', '2026-12-26 08:02:04.588+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000010', 'd0000000-0000-4000-8000-000000000010', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 15000000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-26 08:02:04.588+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000011', 'd0000000-0000-4000-8000-000000000011', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 15000000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-26 08:02:04.588+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000012', 'd0000000-0000-4000-8000-000000000012', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Confirmed', 15000000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-26 08:02:04.588+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000002', 'd0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 15000000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-26 08:02:04.799+00', 'system:rewards', '2026-12-26 08:02:05.348+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000001', 'd0000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 15000000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-26 08:02:04.757+00', 'system:rewards', '2026-12-26 08:02:05.399+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000009', 'd0000000-0000-4000-8000-000000000009', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Cancelled', 15000000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-26 08:02:04.889+00', 'system:rewards', '2026-12-26 08:02:05.447+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'c0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000001', 'Paid', 128450000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000021', NULL, NULL, 'fin-9', '2026-11-16 11:02:05.926+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'Paid', 46230000, 'RUB', 2, 'f3000000-0000-4000-8000-000000000022', NULL, NULL, 'fin-9', '2026-12-08 11:02:06.557+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'c0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000001', 'Paid', 9675050, 'RUB', 2, 'f3000000-0000-4000-8000-000000000023', NULL, NULL, 'fin-9', '2026-12-15 11:02:06.85+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000024', 'd0000000-0000-4000-8000-000000000024', 'c0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000001', 'MoneyReceived', 73890000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000024', NULL, NULL, 'system:rewards', '2026-12-13 00:02:07.118+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000025', 'd0000000-0000-4000-8000-000000000025', 'c0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000001', 'MoneyReceived', 21504075, 'RUB', 1, 'f3000000-0000-4000-8000-000000000025', NULL, NULL, 'system:rewards', '2026-12-16 00:02:07.335+00');
INSERT INTO public.commission_accrual VALUES ('a1000000-0000-4000-8000-000000000026', 'd0000000-0000-4000-8000-000000000026', 'c0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000001', 'Paid', 32760000, 'RUB', 1, 'f3000000-0000-4000-8000-000000000026', NULL, NULL, 'system:rewards', '2026-12-17 00:02:07.58+00');


--
-- Data for Name: company_inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.company_inbox VALUES (1, 'ce000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000002', 0, 0, true, 1, '2026-12-26 08:02:04.422+00');
INSERT INTO public.company_inbox VALUES (2, 'ce000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000001', 1, 0, true, 1, '2026-12-26 08:02:04.424+00');
INSERT INTO public.company_inbox VALUES (3, 'ce000000-0000-4000-8000-000000000003', 'c0000000-0000-4000-8000-000000000003', 1, 1, true, 1, '2026-12-26 08:02:04.426+00');
INSERT INTO public.company_inbox VALUES (4, 'ce000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000004', 1, 2, true, 1, '2026-12-26 08:02:04.447+00');


--
-- Data for Name: company_replica; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000002', 'Agency', 'Active', 'Агентство «Светлый этаж»', 'svetly-etazh', NULL, 'ООО «Светлый этаж»', '0000000002', '000001001', NULL, NULL, 'Pin', 1, 1, NULL);
INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000001', 'Developer', 'Active', 'СЗ «Речной квартал»', 'rechnoy-kvartal', NULL, NULL, NULL, NULL, NULL, NULL, 'Pin', 1, 1, NULL);
INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000003', 'Partner', 'Active', 'Northgate Referrals', 'northgate-referrals', NULL, NULL, NULL, NULL, NULL, NULL, 'Pin', 1, 1, NULL);
INSERT INTO public.company_replica VALUES ('c0000000-0000-4000-8000-000000000004', 'Agency', 'Active', 'Harbour Lane Realty', 'harbour-lane-realty', NULL, NULL, NULL, NULL, NULL, NULL, 'Pin', 1, 1, NULL);


--
-- Data for Name: compensation_task; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.compensation_task VALUES ('b02e5620-c4ed-4cfd-8e69-9d5d59303ee2', 'd0000000-0000-4000-8000-000000000006', 'commission', 'a1000000-0000-4000-8000-000000000006', 'cancel-forbidden-in-receipt', 'Open', NULL, NULL, '2026-12-26 08:02:05.376+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('58adacd6-dc4e-4e64-ac3e-f6acf4768597', 'd0000000-0000-4000-8000-000000000005', 'commission', 'a1000000-0000-4000-8000-000000000005', 'cancel-forbidden-in-payout', 'Open', NULL, NULL, '2026-12-26 08:02:05.399+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('316f2054-de69-4371-be03-05b47d45dca3', 'd0000000-0000-4000-8000-000000000008', 'commission', 'a1000000-0000-4000-8000-000000000008', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-26 08:02:05.446+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('9e21e81b-7b83-4470-bef3-8304c0560bd5', 'd0000000-0000-4000-8000-000000000007', 'commission', 'a1000000-0000-4000-8000-000000000007', 'cancel-forbidden-money-received', 'Open', NULL, NULL, '2026-12-26 08:02:05.446+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('3b33da10-2ad4-467d-b3ce-4aff6db3925e', 'd0000000-0000-4000-8000-000000000008', 'referral', 'a2000000-0000-4000-8000-000000000008', 'referral-cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-26 08:02:05.446+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('fc8c8875-d554-42c5-8851-3881ca86e43e', 'd0000000-0000-4000-8000-000000000009', 'referral', 'a2000000-0000-4000-8000-000000000009', 'referral-cancel-forbidden-in-payout', 'Open', NULL, NULL, '2026-12-26 08:02:05.447+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('61347c1c-e9a1-4ebf-8815-471d14f46791', 'd0000000-0000-4000-8000-000000000021', 'commission', 'a1000000-0000-4000-8000-000000000021', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-11-15 08:02:05.926+00', NULL, '2026-12-26 08:02:06.618+00', 'fin-4', false);
INSERT INTO public.compensation_task VALUES ('d647a48e-9c75-43c4-8532-90a089fbe53b', 'd0000000-0000-4000-8000-000000000022', 'commission', 'a1000000-0000-4000-8000-000000000022', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-07 08:02:06.557+00', NULL, '2026-12-26 08:02:06.936+00', 'ops-17', false);
INSERT INTO public.compensation_task VALUES ('3bf913a0-bc10-432b-9315-705549c38edb', 'd0000000-0000-4000-8000-000000000022', 'referral', 'a2000000-0000-4000-8000-000000000022', 'referral-cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-07 08:02:06.557+00', NULL, '2026-12-26 08:02:06.936+00', NULL, false);
INSERT INTO public.compensation_task VALUES ('d4842dcc-f1f9-47b5-a6b1-06eca6b17f2e', 'd0000000-0000-4000-8000-000000000023', 'commission', 'a1000000-0000-4000-8000-000000000023', 'cancel-forbidden-paid', 'Resolved', 'Corrected', NULL, '2026-12-14 08:02:06.85+00', '2026-12-20 14:02:06.85+00', NULL, 'fin-4', false);
INSERT INTO public.compensation_task VALUES ('dd04793d-1e22-4a2d-981b-64dc4c0a15e2', 'd0000000-0000-4000-8000-000000000025', 'commission', 'a1000000-0000-4000-8000-000000000025', 'cancel-forbidden-money-received', 'Open', NULL, NULL, '2026-12-24 08:02:07.335+00', NULL, NULL, 'ops-17', false);
INSERT INTO public.compensation_task VALUES ('7474e585-8a78-4930-a418-e5523f20f764', 'd0000000-0000-4000-8000-000000000024', 'commission', 'a1000000-0000-4000-8000-000000000024', 'cancel-forbidden-money-received', 'Open', NULL, NULL, '2026-12-21 08:02:07.118+00', NULL, '2026-12-26 08:02:07.505+00', 'fin-4', false);
INSERT INTO public.compensation_task VALUES ('67777a27-77f0-431b-a021-031855525b94', 'd0000000-0000-4000-8000-000000000026', 'commission', 'a1000000-0000-4000-8000-000000000026', 'cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-25 08:02:07.58+00', NULL, NULL, NULL, false);
INSERT INTO public.compensation_task VALUES ('a83a7bf3-11ea-4e8c-90ab-44de8ee47144', 'd0000000-0000-4000-8000-000000000026', 'referral', 'a2000000-0000-4000-8000-000000000026', 'referral-cancel-forbidden-paid', 'Open', NULL, NULL, '2026-12-25 08:02:07.58+00', NULL, NULL, NULL, false);


--
-- Data for Name: correction_share; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.correction_share VALUES (1, '59def261-7772-427b-8bb2-e064f55d7f74', 'b1000000-0000-4000-8000-000000000021', 'c0000000-0000-4000-8000-000000000004', 128450000, true);
INSERT INTO public.correction_share VALUES (2, '0d4b68be-a9fa-45ee-97d7-5d62d0730b5b', 'b1000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000002', 46230000, true);
INSERT INTO public.correction_share VALUES (3, 'cf12ce87-f805-497e-be36-e99c5ec29809', 'b1000000-0000-4000-8000-000000000023', 'c0000000-0000-4000-8000-000000000004', 9675050, true);
INSERT INTO public.correction_share VALUES (4, 'a593d97a-4613-4276-a476-36c41c9f37c2', 'b1000000-0000-4000-8000-000000000024', 'c0000000-0000-4000-8000-000000000004', 73890000, false);
INSERT INTO public.correction_share VALUES (5, '7c349213-e25a-477b-a4e9-4f8e27dd971e', 'b1000000-0000-4000-8000-000000000025', 'c0000000-0000-4000-8000-000000000002', 21504075, false);


--
-- Data for Name: dead_letter; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.dead_letter VALUES (1, 'deals', 'pin.crm.deal-cancelled.v1', 0, 6, '23ce3c4ea2bef1fbe0c7de517e52b04941b8e7f1b7290dc2f5338abda3d4f9b1', 0, 0, 'e0000000-0000-4000-8000-000000000011', 'd0000000-0000-4000-8000-000000000011', 'REWARDS_DEAL_EVENT_INVALID', 'CancelledAt is in year 0001, which means it was never set', '2026-12-26 08:02:05.154+00', 'Open', NULL, NULL, NULL);
INSERT INTO public.dead_letter VALUES (2, 'deals', 'pin.crm.deal-cancelled.v1', 2, 2, '5341847bce35cf1f285e7d602e5fd4ce9ac3c50db0491c57faebf5581f085220', 2, 0, 'e0000000-0000-4000-8000-000000000010', 'd0000000-0000-4000-8000-000000000010', 'REWARDS_TENANT_MISMATCH', 'TenantId is not the commission accrual''s DeveloperCompanyId', '2026-12-26 08:02:05.666+00', 'Open', NULL, NULL, NULL);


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


--
-- Data for Name: debt; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.debt VALUES ('1b49bcfc-947c-4e84-aea6-0491ee7814b8', 'd0000000-0000-4000-8000-000000000021', 'commission', 'a1000000-0000-4000-8000-000000000021', 'c0000000-0000-4000-8000-000000000004', 'RUB', 128450000, 40000000, 0, 0);
INSERT INTO public.debt VALUES ('b0e76016-c39f-463d-93cb-4141a069c127', 'd0000000-0000-4000-8000-000000000022', 'commission', 'a1000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000002', 'RUB', 46230000, 0, 0, 0);
INSERT INTO public.debt VALUES ('7b5a7513-fba0-43a3-8eba-3cf7554f4565', 'd0000000-0000-4000-8000-000000000023', 'commission', 'a1000000-0000-4000-8000-000000000023', 'c0000000-0000-4000-8000-000000000004', 'RUB', 9675050, 9675050, 0, 0);


--
-- Data for Name: debt_reservation; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: deposit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deposit VALUES ('01a2b15f-1646-7409-8198-d4ff3147aaac', 'c0000000-0000-4000-8000-000000000002', NULL, 'sandbox:hold', 60000, 'EUR', 1.0000000000, 60000, 'yhMDeFT6GjHIbznZNKZNLg', 'eGl8e46k0kPKi7XkXOwfzg', NULL, NULL, 'PENDING', NULL, '2026-12-26 08:02:08.582+00', NULL);
INSERT INTO public.deposit VALUES ('01a2b15f-157d-7480-b34d-5dbe3d7ece2d', 'c0000000-0000-4000-8000-000000000002', NULL, 'order-1001', 2000, 'USD', 0.9505000000, 1901, '17cTjAVKInagvDXgMKbjtw', 'rnkId95JEyRd4dRwLaiJ9g', NULL, NULL, 'COMPLETED', NULL, '2026-12-26 08:02:08.38+00', '2026-12-26 08:02:08.765+00');
INSERT INTO public.deposit VALUES ('01a2b15f-159f-75d3-b26c-443e067cde2d', 'c0000000-0000-4000-8000-000000000002', NULL, 'order-1002', 4500000, 'RUB', 0.0102000000, 45900, '17cTjAVKInagvDXgMKbjtw', 'rnkId95JEyRd4dRwLaiJ9g', NULL, NULL, 'COMPLETED', NULL, '2026-12-26 08:02:08.415+00', '2026-12-26 08:02:08.931+00');
INSERT INTO public.deposit VALUES ('01a2b15f-16a5-704e-bada-de90cae439b8', 'c0000000-0000-4000-8000-000000000002', NULL, 'order-1006', 900000, 'EUR', 1.0000000000, 900000, 'o51n1NhbKXGry474Y_dedw', '72IoDukmtTiNKbM-8rMFkQ', NULL, NULL, 'REJECTED', 'VELOCITY_LIMIT_EXCEEDED', '2026-12-26 08:02:08.677+00', '2026-12-26 08:02:08.955+00');
INSERT INTO public.deposit VALUES ('01a2b15f-1608-75c2-81b4-d1ca16b451de', 'c0000000-0000-4000-8000-000000000002', NULL, 'sandbox:reject', 15000, 'EUR', 1.0000000000, 15000, 'SbuY_UiJOvZEaqp31l75oA', 'L7lJXwDhpx2prbfJ0miLWQ', NULL, NULL, 'REJECTED', 'PAYMENT_REJECTED', '2026-12-26 08:02:08.52+00', '2026-12-26 08:02:09.071+00');
INSERT INTO public.deposit VALUES ('01a2b15f-15cc-77c1-861b-c515e9040b1b', 'c0000000-0000-4000-8000-000000000002', NULL, 'order-1003', 3000000, 'RUB', 0.0102000000, 30600, '17cTjAVKInagvDXgMKbjtw', 'rnkId95JEyRd4dRwLaiJ9g', NULL, NULL, 'COMPLETED', NULL, '2026-12-26 08:02:08.46+00', '2026-12-26 08:02:09.086+00');


--
-- Data for Name: deposit_attempt; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deposit_attempt VALUES ('01a2b15f-15e7-73cb-b57c-40fd5db07d8e', '01a2b15f-157d-7480-b34d-5dbe3d7ece2d', '01a2b15f-13ae-71df-a19a-37779b975cfb', '2026-12-26 08:02:08.474+00', '2026-12-26 08:02:08.571+00', '2026-12-26 08:02:08.765+00', 'COMPLETED', 1901, '17cTjAVKInagvDXgMKbjtw', 'rnkId95JEyRd4dRwLaiJ9g', NULL, NULL);
INSERT INTO public.deposit_attempt VALUES ('01a2b15f-161b-765b-ae88-8f4db7252fc6', '01a2b15f-159f-75d3-b26c-443e067cde2d', '01a2b15f-13ae-71df-a19a-37779b975cfb', '2026-12-26 08:02:08.529+00', '2026-12-26 08:02:08.636+00', '2026-12-26 08:02:08.931+00', 'COMPLETED', 45900, '17cTjAVKInagvDXgMKbjtw', 'rnkId95JEyRd4dRwLaiJ9g', NULL, NULL);
INSERT INTO public.deposit_attempt VALUES ('01a2b15f-178c-762b-9547-e4e3060b55f1', '01a2b15f-1646-7409-8198-d4ff3147aaac', '01a2b15f-13ae-71df-a19a-37779b975cfb', '2026-12-26 08:02:08.837+00', '2026-12-26 08:02:09.06+00', NULL, 'PENDING', 60000, 'yhMDeFT6GjHIbznZNKZNLg', 'eGl8e46k0kPKi7XkXOwfzg', NULL, NULL);
INSERT INTO public.deposit_attempt VALUES ('01a2b15f-16d3-75d2-9a56-f75af88ebae5', '01a2b15f-1608-75c2-81b4-d1ca16b451de', '01a2b15f-13ae-71df-a19a-37779b975cfb', '2026-12-26 08:02:08.712+00', '2026-12-26 08:02:08.919+00', '2026-12-26 08:02:09.071+00', 'REJECTED', 15000, 'SbuY_UiJOvZEaqp31l75oA', 'L7lJXwDhpx2prbfJ0miLWQ', NULL, NULL);
INSERT INTO public.deposit_attempt VALUES ('01a2b15f-16a3-706c-a361-d04277d9ea21', '01a2b15f-15cc-77c1-861b-c515e9040b1b', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', '2026-12-26 08:02:08.623+00', '2026-12-26 08:02:08.914+00', '2026-12-26 08:02:09.086+00', 'COMPLETED', 30600, '17cTjAVKInagvDXgMKbjtw', 'rnkId95JEyRd4dRwLaiJ9g', NULL, NULL);


--
-- Data for Name: deposit_event; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deposit_event VALUES (1, '01a2b15f-157d-7480-b34d-5dbe3d7ece2d', '2026-12-26 08:02:08.38+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (2, '01a2b15f-159f-75d3-b26c-443e067cde2d', '2026-12-26 08:02:08.415+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (3, '01a2b15f-15cc-77c1-861b-c515e9040b1b', '2026-12-26 08:02:08.46+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (4, '01a2b15f-157d-7480-b34d-5dbe3d7ece2d', '2026-12-26 08:02:08.474+00', 'VelocityCheckStarted', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (5, '01a2b15f-157d-7480-b34d-5dbe3d7ece2d', '2026-12-26 08:02:08.474+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, '01a2b15f-1401-70ba-bf56-ce3305c3bb1e', 2, 3600, 0, NULL);
INSERT INTO public.deposit_event VALUES (6, '01a2b15f-157d-7480-b34d-5dbe3d7ece2d', '2026-12-26 08:02:08.474+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, '01a2b15f-146c-7605-98bf-3ede87995931', 200000, 86400, 0, NULL);
INSERT INTO public.deposit_event VALUES (7, '01a2b15f-157d-7480-b34d-5dbe3d7ece2d', '2026-12-26 08:02:08.474+00', 'VelocityPassed', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (8, '01a2b15f-1608-75c2-81b4-d1ca16b451de', '2026-12-26 08:02:08.52+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (9, '01a2b15f-159f-75d3-b26c-443e067cde2d', '2026-12-26 08:02:08.529+00', 'VelocityCheckStarted', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (10, '01a2b15f-159f-75d3-b26c-443e067cde2d', '2026-12-26 08:02:08.529+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, '01a2b15f-1401-70ba-bf56-ce3305c3bb1e', 2, 3600, 1, NULL);
INSERT INTO public.deposit_event VALUES (11, '01a2b15f-159f-75d3-b26c-443e067cde2d', '2026-12-26 08:02:08.529+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, '01a2b15f-146c-7605-98bf-3ede87995931', 200000, 86400, 1901, NULL);
INSERT INTO public.deposit_event VALUES (12, '01a2b15f-159f-75d3-b26c-443e067cde2d', '2026-12-26 08:02:08.529+00', 'VelocityPassed', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (13, '01a2b15f-1646-7409-8198-d4ff3147aaac', '2026-12-26 08:02:08.582+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (14, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.677+00', 'DepositCreated', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (15, '01a2b15f-15cc-77c1-861b-c515e9040b1b', '2026-12-26 08:02:08.623+00', 'VelocityCheckStarted', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (16, '01a2b15f-15cc-77c1-861b-c515e9040b1b', '2026-12-26 08:02:08.623+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, '01a2b15f-1401-70ba-bf56-ce3305c3bb1e', 2, 3600, 2, NULL);
INSERT INTO public.deposit_event VALUES (17, '01a2b15f-15cc-77c1-861b-c515e9040b1b', '2026-12-26 08:02:08.623+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, '01a2b15f-146c-7605-98bf-3ede87995931', 200000, 86400, 47801, NULL);
INSERT INTO public.deposit_event VALUES (18, '01a2b15f-15cc-77c1-861b-c515e9040b1b', '2026-12-26 08:02:08.623+00', 'VelocityRejected', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (19, '01a2b15f-15cc-77c1-861b-c515e9040b1b', '2026-12-26 08:02:08.623+00', 'FallbackAfterVelocityRejection', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (20, '01a2b15f-15cc-77c1-861b-c515e9040b1b', '2026-12-26 08:02:08.623+00', 'VelocityCheckStarted', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (21, '01a2b15f-15cc-77c1-861b-c515e9040b1b', '2026-12-26 08:02:08.623+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, NULL, '01a2b15f-1497-77f3-a026-acbc2ba9878b', 5, 86400, 0, NULL);
INSERT INTO public.deposit_event VALUES (22, '01a2b15f-15cc-77c1-861b-c515e9040b1b', '2026-12-26 08:02:08.623+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, NULL, '01a2b15f-14c2-7619-97df-eb4f0d1c0219', 100000, 604800, 0, NULL);
INSERT INTO public.deposit_event VALUES (23, '01a2b15f-15cc-77c1-861b-c515e9040b1b', '2026-12-26 08:02:08.623+00', 'VelocityPassed', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (24, '01a2b15f-1608-75c2-81b4-d1ca16b451de', '2026-12-26 08:02:08.712+00', 'VelocityCheckStarted', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (25, '01a2b15f-1608-75c2-81b4-d1ca16b451de', '2026-12-26 08:02:08.712+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, '01a2b15f-1401-70ba-bf56-ce3305c3bb1e', 2, 3600, 0, NULL);
INSERT INTO public.deposit_event VALUES (26, '01a2b15f-1608-75c2-81b4-d1ca16b451de', '2026-12-26 08:02:08.712+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, '01a2b15f-146c-7605-98bf-3ede87995931', 200000, 86400, 47801, NULL);
INSERT INTO public.deposit_event VALUES (27, '01a2b15f-1608-75c2-81b4-d1ca16b451de', '2026-12-26 08:02:08.712+00', 'VelocityPassed', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (28, '01a2b15f-157d-7480-b34d-5dbe3d7ece2d', '2026-12-26 08:02:08.765+00', 'ProviderAnswered', NULL, '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (29, '01a2b15f-157d-7480-b34d-5dbe3d7ece2d', '2026-12-26 08:02:08.765+00', 'DepositFinished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (30, '01a2b15f-1646-7409-8198-d4ff3147aaac', '2026-12-26 08:02:08.837+00', 'VelocityCheckStarted', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (31, '01a2b15f-1646-7409-8198-d4ff3147aaac', '2026-12-26 08:02:08.837+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, '01a2b15f-1401-70ba-bf56-ce3305c3bb1e', 2, 3600, 0, NULL);
INSERT INTO public.deposit_event VALUES (32, '01a2b15f-1646-7409-8198-d4ff3147aaac', '2026-12-26 08:02:08.837+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, '01a2b15f-146c-7605-98bf-3ede87995931', 200000, 86400, 62801, NULL);
INSERT INTO public.deposit_event VALUES (33, '01a2b15f-1646-7409-8198-d4ff3147aaac', '2026-12-26 08:02:08.837+00', 'VelocityPassed', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (34, '01a2b15f-159f-75d3-b26c-443e067cde2d', '2026-12-26 08:02:08.931+00', 'ProviderAnswered', NULL, '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (35, '01a2b15f-159f-75d3-b26c-443e067cde2d', '2026-12-26 08:02:08.931+00', 'DepositFinished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (36, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'VelocityCheckStarted', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (37, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, '01a2b15f-1401-70ba-bf56-ce3305c3bb1e', 2, 3600, 0, NULL);
INSERT INTO public.deposit_event VALUES (38, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, '01a2b15f-146c-7605-98bf-3ede87995931', 200000, 86400, 122801, NULL);
INSERT INTO public.deposit_event VALUES (39, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'VelocityRejected', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (40, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'FallbackAfterVelocityRejection', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (41, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'VelocityCheckStarted', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (42, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, NULL, '01a2b15f-1497-77f3-a026-acbc2ba9878b', 5, 86400, 0, NULL);
INSERT INTO public.deposit_event VALUES (43, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'VelocityRuleEvaluated', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, NULL, '01a2b15f-14c2-7619-97df-eb4f0d1c0219', 100000, 604800, 0, NULL);
INSERT INTO public.deposit_event VALUES (44, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'VelocityRejected', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', '01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (45, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'AllCandidatesRejectedByVelocity', '01a2b15f-1521-769b-a289-24bc2d86add1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (46, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'FallbackAfterVelocityRejection', '01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', '01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (47, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'VelocityCheckStarted', '01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (48, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'VelocityRuleEvaluated', '01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, NULL, '01a2b15f-14d9-76cb-8a03-a3150aa2d88b', 100, 86400, 0, NULL);
INSERT INTO public.deposit_event VALUES (49, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'VelocityRuleEvaluated', '01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, NULL, '01a2b15f-14ef-752e-bdd0-19b673adc5b6', 500000, 2592000, 0, NULL);
INSERT INTO public.deposit_event VALUES (50, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'VelocityRejected', '01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (51, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'AllCandidatesRejectedByVelocity', '01a2b15f-1547-7302-9a97-5f3afe0e7817', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (52, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'NoRoutingPathRemained', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.deposit_event VALUES (53, '01a2b15f-16a5-704e-bada-de90cae439b8', '2026-12-26 08:02:08.955+00', 'DepositFinished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'REJECTED');
INSERT INTO public.deposit_event VALUES (54, '01a2b15f-1608-75c2-81b4-d1ca16b451de', '2026-12-26 08:02:09.071+00', 'ProviderAnswered', NULL, '01a2b15f-13ae-71df-a19a-37779b975cfb', NULL, NULL, NULL, NULL, NULL, NULL, 'REJECTED');
INSERT INTO public.deposit_event VALUES (55, '01a2b15f-1608-75c2-81b4-d1ca16b451de', '2026-12-26 08:02:09.071+00', 'DepositFinished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'REJECTED');
INSERT INTO public.deposit_event VALUES (56, '01a2b15f-15cc-77c1-861b-c515e9040b1b', '2026-12-26 08:02:09.086+00', 'ProviderAnswered', NULL, '01a2b15f-13d8-735e-b236-3a86f00b7dbe', NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');
INSERT INTO public.deposit_event VALUES (57, '01a2b15f-15cc-77c1-861b-c515e9040b1b', '2026-12-26 08:02:09.086+00', 'DepositFinished', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'COMPLETED');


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


--
-- Data for Name: eur_rate; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.eur_rate VALUES ('USD', 0.9505000000, '2026-12-26 08:02:07.853+00');
INSERT INTO public.eur_rate VALUES ('RUB', 0.0102000000, '2026-12-26 08:02:07.884+00');


--
-- Data for Name: idempotency_key; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000003', 'd0000000-0000-4000-8000-000000000003', 'message', 'e0000000-0000-4000-8000-000000000003', 'skipped-no-accrual', 'skipped-no-referral', false, '2026-12-26 08:02:05.299+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000002', 'd0000000-0000-4000-8000-000000000002', 'message', 'e0000000-0000-4000-8000-000000000002', 'accrual-cancelled', 'skipped-no-referral', false, '2026-12-26 08:02:05.348+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000006', 'd0000000-0000-4000-8000-000000000006', 'message', 'e0000000-0000-4000-8000-000000000006', 'cancel-forbidden-in-receipt', 'skipped-no-referral', true, '2026-12-26 08:02:05.376+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000001', 'd0000000-0000-4000-8000-000000000001', 'message', 'e0000000-0000-4000-8000-000000000001', 'accrual-cancelled', 'referral-accrual-cancelled', false, '2026-12-26 08:02:05.399+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000005', 'd0000000-0000-4000-8000-000000000005', 'message', 'e0000000-0000-4000-8000-000000000005', 'cancel-forbidden-in-payout', 'referral-accrual-cancelled', true, '2026-12-26 08:02:05.399+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000007', 'd0000000-0000-4000-8000-000000000007', 'message', 'e0000000-0000-4000-8000-000000000007', 'cancel-forbidden-money-received', 'referral-accrual-cancelled', true, '2026-12-26 08:02:05.446+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000009', 'd0000000-0000-4000-8000-000000000009', 'message', 'e0000000-0000-4000-8000-000000000009', 'accrual-cancelled', 'referral-cancel-forbidden-in-payout', true, '2026-12-26 08:02:05.447+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000008', 'd0000000-0000-4000-8000-000000000008', 'message', 'e0000000-0000-4000-8000-000000000008', 'cancel-forbidden-paid', 'referral-cancel-forbidden-paid', true, '2026-12-26 08:02:05.446+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000004', 'd0000000-0000-4000-8000-000000000004', 'message', 'e0000000-0000-4000-8000-000000000004', 'skipped-already-cancelled', 'skipped-referral-already-cancelled', false, '2026-12-26 08:02:05.472+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000021', 'd0000000-0000-4000-8000-000000000021', 'message', 'e0000000-0000-4000-8000-000000000021', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-11-15 08:02:05.926+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'message', 'e0000000-0000-4000-8000-000000000022', 'cancel-forbidden-paid', 'referral-cancel-forbidden-paid', true, '2026-12-07 08:02:06.557+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000023', 'd0000000-0000-4000-8000-000000000023', 'message', 'e0000000-0000-4000-8000-000000000023', 'cancel-forbidden-paid', 'skipped-no-referral', true, '2026-12-14 08:02:06.85+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000024', 'd0000000-0000-4000-8000-000000000024', 'message', 'e0000000-0000-4000-8000-000000000024', 'cancel-forbidden-money-received', 'skipped-no-referral', true, '2026-12-21 08:02:07.118+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000025', 'd0000000-0000-4000-8000-000000000025', 'message', 'e0000000-0000-4000-8000-000000000025', 'cancel-forbidden-money-received', 'skipped-no-referral', true, '2026-12-24 08:02:07.335+00');
INSERT INTO public.inbox VALUES ('rewards:crm-deal-cancelled:e0000000-0000-4000-8000-000000000026', 'd0000000-0000-4000-8000-000000000026', 'message', 'e0000000-0000-4000-8000-000000000026', 'cancel-forbidden-paid', 'referral-cancel-forbidden-paid', true, '2026-12-25 08:02:07.58+00');


--
-- Data for Name: lineage_rebuild; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: lineage_watermark; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.lineage_watermark VALUES ('rewards.company-replica', 0, 1, 1, '2026-12-26 08:02:14.331+00');
INSERT INTO public.lineage_watermark VALUES ('rewards.company-replica', 1, 3, 3, '2026-12-26 08:02:14.331+00');
INSERT INTO public.lineage_watermark VALUES ('rewards.company-replica', 2, 0, 0, '2026-12-26 08:02:14.331+00');


--
-- Data for Name: master_mid; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.master_mid VALUES ('01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-1500-77a7-87e2-32a45461577a', 'Cards', 1, true, true);
INSERT INTO public.master_mid VALUES ('01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-1500-77a7-87e2-32a45461577a', 'Overflow', 2, true, false);


--
-- Data for Name: master_mid_group; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.master_mid_group VALUES ('01a2b15f-1500-77a7-87e2-32a45461577a', 'c0000000-0000-4000-8000-000000000002', 'Repayments', true);


--
-- Data for Name: operator_signal; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outbox VALUES (1, 'c92ef3bd-f900-4dfd-ac7f-b380a25eedee', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000002', 2, 'd0000000-0000-4000-8000-000000000002', 'c0000000-0000-4000-8000-000000000002', 'PendingConfirmation', 'Cancelled', 'DealCancelled', 15000000, 'RUB', '2026-12-26 08:02:04.799+00', NULL, NULL, '2026-12-26 08:02:05.413+00', '2026-12-26 08:02:05.651+00', NULL);
INSERT INTO public.outbox VALUES (3, 'ecab286f-482c-4a26-99a3-ffd6596b097a', 'ReferralStatusChanged', 'a2000000-0000-4000-8000-000000000005', 2, 'd0000000-0000-4000-8000-000000000005', 'c0000000-0000-4000-8000-000000000003', 'Approved', 'Cancelled', 'DealCancelled', 500000, 'RUB', '2026-12-26 08:02:04.859+00', NULL, NULL, '2026-12-26 08:02:05.503+00', '2026-12-26 08:02:05.72+00', NULL);
INSERT INTO public.outbox VALUES (2, '58b006b8-0a80-4654-b681-899cb87c986c', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000001', 2, 'd0000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000002', 'Confirmed', 'Cancelled', 'DealCancelled', 15000000, 'RUB', '2026-12-26 08:02:04.757+00', NULL, NULL, '2026-12-26 08:02:05.501+00', '2026-12-26 08:02:05.72+00', NULL);
INSERT INTO public.outbox VALUES (4, 'a839c318-d5c4-472f-a1f4-44bc96527f6b', 'ReferralStatusChanged', 'a2000000-0000-4000-8000-000000000001', 2, 'd0000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000003', 'Pending', 'Cancelled', 'DealCancelled', 500000, 'RUB', '2026-12-26 08:02:04.757+00', NULL, NULL, '2026-12-26 08:02:05.55+00', '2026-12-26 08:02:05.72+00', NULL);
INSERT INTO public.outbox VALUES (5, 'cbe50c77-4df9-4aaf-bfa8-d74cd0ba2b26', 'ReferralStatusChanged', 'a2000000-0000-4000-8000-000000000007', 2, 'd0000000-0000-4000-8000-000000000007', 'c0000000-0000-4000-8000-000000000003', 'Approved', 'Cancelled', 'DealCancelled', 500000, 'RUB', '2026-12-26 08:02:04.875+00', NULL, NULL, '2026-12-26 08:02:05.553+00', '2026-12-26 08:02:05.794+00', NULL);
INSERT INTO public.outbox VALUES (6, 'a5992bcb-0672-430b-bf83-f213a0d90cf8', 'CommissionStatusChanged', 'a1000000-0000-4000-8000-000000000009', 2, 'd0000000-0000-4000-8000-000000000009', 'c0000000-0000-4000-8000-000000000002', 'Confirmed', 'Cancelled', 'DealCancelled', 15000000, 'RUB', '2026-12-26 08:02:04.889+00', NULL, NULL, '2026-12-26 08:02:05.555+00', '2026-12-26 08:02:05.794+00', NULL);
INSERT INTO public.outbox VALUES (7, 'f98c8e7a-42dd-4383-bda7-074cb7c25f8b', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000021', 2, 'd0000000-0000-4000-8000-000000000021', 'c0000000-0000-4000-8000-000000000004', NULL, 'Paid', NULL, 128450000, 'RUB', '2026-11-16 11:02:05.926+00', NULL, NULL, '2026-12-26 08:02:06.288+00', '2026-12-26 08:02:13.527+00', '59def261-7772-427b-8bb2-e064f55d7f74');
INSERT INTO public.outbox VALUES (8, '391bb698-82cd-4a3c-8686-c8267e281062', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000022', 2, 'd0000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000002', NULL, 'Paid', NULL, 46230000, 'RUB', '2026-12-08 11:02:06.557+00', NULL, NULL, '2026-12-26 08:02:06.694+00', '2026-12-26 08:02:13.527+00', '0d4b68be-a9fa-45ee-97d7-5d62d0730b5b');
INSERT INTO public.outbox VALUES (9, 'faa4b2a5-43d5-4af0-8490-6bac12662825', 'AccrualCorrected', 'a1000000-0000-4000-8000-000000000023', 2, 'd0000000-0000-4000-8000-000000000023', 'c0000000-0000-4000-8000-000000000004', NULL, 'Paid', NULL, 9675050, 'RUB', '2026-12-15 11:02:06.85+00', NULL, NULL, '2026-12-26 08:02:06.96+00', '2026-12-26 08:02:13.527+00', 'cf12ce87-f805-497e-be36-e99c5ec29809');


--
-- Data for Name: payout_company_snapshot; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: payout_order; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.payout_order VALUES ('f1000000-0000-4000-8000-000000000005', 'Open');
INSERT INTO public.payout_order VALUES ('f2000000-0000-4000-8000-000000000009', 'Open');


--
-- Data for Name: payout_order_item; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.payout_order_item VALUES ('f1000000-0000-4000-8000-000000000005', 'f1000000-0000-4000-8000-000000000005');
INSERT INTO public.payout_order_item VALUES ('f2000000-0000-4000-8000-000000000009', 'f2000000-0000-4000-8000-000000000009');


--
-- Data for Name: pending_signal; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: receipt; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000006', 'Draft');
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000007', 'Registered');
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000008', 'Registered');
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000021', 'Registered');
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000022', 'Registered');
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000023', 'Registered');
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000024', 'Registered');
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000025', 'Registered');
INSERT INTO public.receipt VALUES ('f3000000-0000-4000-8000-000000000026', 'Registered');


--
-- Data for Name: reconciliation_finding; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: reconciliation_result; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reconciliation_result VALUES (1, 1, 'missing-search-attributes', 0, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (2, 1, 'open-task-without-workflow', 0, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (3, 1, 'unsent-events', 0, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (4, 1, 'live-accrual-without-task', 0, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (5, 1, 'company-replica-drift', 0, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (6, 1, 'unfinished-deposits', 0, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (7, 2, 'missing-search-attributes', 0, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (8, 2, 'open-task-without-workflow', 0, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (9, 2, 'unsent-events', 0, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (10, 2, 'live-accrual-without-task', 0, 0, 0, NULL);
INSERT INTO public.reconciliation_result VALUES (11, 2, 'company-replica-drift', 0, 0, 0, NULL);


--
-- Data for Name: reconciliation_run; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reconciliation_run VALUES (1, '2026-12-26 08:02:08.768+00', '2026-12-26 08:02:09.024+00', 'ops-17');
INSERT INTO public.reconciliation_run VALUES (2, '2026-12-26 08:02:16.034+00', '2026-12-26 08:02:16.697+00', 'os:root');


--
-- Data for Name: referral_accrual; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000004', 'd0000000-0000-4000-8000-000000000004', 'c0000000-0000-4000-8000-000000000003', 'Cancelled', 500000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-26 08:02:04.588+00');
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000008', 'd0000000-0000-4000-8000-000000000008', 'c0000000-0000-4000-8000-000000000003', 'Paid', 500000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-26 08:02:04.588+00');
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000009', 'd0000000-0000-4000-8000-000000000009', 'c0000000-0000-4000-8000-000000000003', 'Approved', 500000, 'RUB', 1, 'f2000000-0000-4000-8000-000000000009', NULL, NULL, 'system:rewards', '2026-12-26 08:02:04.588+00');
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000012', 'd0000000-0000-4000-8000-000000000012', 'c0000000-0000-4000-8000-000000000003', 'Pending', 500000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-26 08:02:04.588+00');
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000005', 'd0000000-0000-4000-8000-000000000005', 'c0000000-0000-4000-8000-000000000003', 'Cancelled', 500000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-26 08:02:04.859+00', 'system:rewards', '2026-12-26 08:02:05.399+00');
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000001', 'd0000000-0000-4000-8000-000000000001', 'c0000000-0000-4000-8000-000000000003', 'Cancelled', 500000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-26 08:02:04.757+00', 'system:rewards', '2026-12-26 08:02:05.399+00');
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000007', 'd0000000-0000-4000-8000-000000000007', 'c0000000-0000-4000-8000-000000000003', 'Cancelled', 500000, 'RUB', 2, NULL, 'DealCancelled', '2026-12-26 08:02:04.875+00', 'system:rewards', '2026-12-26 08:02:05.446+00');
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000022', 'd0000000-0000-4000-8000-000000000022', 'c0000000-0000-4000-8000-000000000003', 'Paid', 1850000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-11-29 00:02:06.557+00');
INSERT INTO public.referral_accrual VALUES ('a2000000-0000-4000-8000-000000000026', 'd0000000-0000-4000-8000-000000000026', 'c0000000-0000-4000-8000-000000000003', 'Paid', 1200000, 'RUB', 1, NULL, NULL, NULL, 'system:rewards', '2026-12-17 00:02:07.58+00');


--
-- Data for Name: repayment; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.repayment VALUES ('c356d7ba-63e9-4409-bf09-769499a1144e', '1b49bcfc-947c-4e84-aea6-0491ee7814b8', 40000000, 'Payment order 1021', 'fin-4', '2026-11-21 14:02:05.926+00');
INSERT INTO public.repayment VALUES ('e660c190-7d80-4b1a-82eb-e5d7f0a0dc81', '7b5a7513-fba0-43a3-8eba-3cf7554f4565', 9675050, 'Payment order 1023', 'fin-4', '2026-12-20 14:02:06.85+00');


--
-- Data for Name: sub_mid; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sub_mid VALUES ('01a2b15f-13ae-71df-a19a-37779b975cfb', 'c0000000-0000-4000-8000-000000000002', 'Own cards (sandbox)', 'sandbox', 'Own cards', true, false, 'merchant-1', true);
INSERT INTO public.sub_mid VALUES ('01a2b15f-13d8-735e-b236-3a86f00b7dbe', 'c0000000-0000-4000-8000-000000000002', 'Reserve cards (sandbox)', 'sandbox', 'Reserve cards', true, true, 'ops-17', false);
INSERT INTO public.sub_mid VALUES ('01a2b15f-13f0-720f-bea6-4b58c1481776', NULL, 'Shared pool (sandbox)', 'sandbox', 'Shared pool', true, true, 'ops-17', false);


--
-- Data for Name: sub_mid_group_member; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sub_mid_group_member VALUES ('01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13ae-71df-a19a-37779b975cfb', 0);
INSERT INTO public.sub_mid_group_member VALUES ('01a2b15f-1521-769b-a289-24bc2d86add1', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', 1);
INSERT INTO public.sub_mid_group_member VALUES ('01a2b15f-1547-7302-9a97-5f3afe0e7817', '01a2b15f-13f0-720f-bea6-4b58c1481776', 0);


--
-- Data for Name: velocity_rule; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.velocity_rule VALUES ('01a2b15f-1401-70ba-bf56-ce3305c3bb1e', '01a2b15f-13ae-71df-a19a-37779b975cfb', 'CountAttempts', 'userId', 2, 3600, true);
INSERT INTO public.velocity_rule VALUES ('01a2b15f-1497-77f3-a026-acbc2ba9878b', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', 'CountFailed', 'overall', 5, 86400, true);
INSERT INTO public.velocity_rule VALUES ('01a2b15f-14c2-7619-97df-eb4f0d1c0219', '01a2b15f-13d8-735e-b236-3a86f00b7dbe', 'SumFailed', 'email', 100000, 604800, true);
INSERT INTO public.velocity_rule VALUES ('01a2b15f-14d9-76cb-8a03-a3150aa2d88b', '01a2b15f-13f0-720f-bea6-4b58c1481776', 'CountSuccessful', 'overall', 100, 86400, true);
INSERT INTO public.velocity_rule VALUES ('01a2b15f-14ef-752e-bdd0-19b673adc5b6', '01a2b15f-13f0-720f-bea6-4b58c1481776', 'SumSuccessful', 'userId', 500000, 2592000, true);
INSERT INTO public.velocity_rule VALUES ('01a2b15f-146c-7605-98bf-3ede87995931', '01a2b15f-13ae-71df-a19a-37779b975cfb', 'SumSuccessful', 'overall', 200000, 86400, true);


--
-- Name: approval_event_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.approval_event_id_seq', 1, false);


--
-- Name: audit_log_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_log_id_seq', 160, true);


--
-- Name: company_inbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.company_inbox_id_seq', 4, true);


--
-- Name: correction_share_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.correction_share_id_seq', 5, true);


--
-- Name: dead_letter_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.dead_letter_id_seq', 2, true);


--
-- Name: deposit_event_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.deposit_event_id_seq', 57, true);


--
-- Name: outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.outbox_id_seq', 9, true);


--
-- Name: pending_signal_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.pending_signal_id_seq', 29, true);


--
-- Name: reconciliation_finding_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reconciliation_finding_id_seq', 1, false);


--
-- Name: reconciliation_result_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reconciliation_result_id_seq', 11, true);


--
-- Name: reconciliation_run_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.reconciliation_run_id_seq', 2, true);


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
-- Name: commission_accrual commission_accrual_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commission_accrual
    ADD CONSTRAINT commission_accrual_pkey PRIMARY KEY (id);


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
-- Name: referral_accrual referral_accrual_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.referral_accrual
    ADD CONSTRAINT referral_accrual_pkey PRIMARY KEY (id);


--
-- Name: repayment repayment_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.repayment
    ADD CONSTRAINT repayment_pkey PRIMARY KEY (id);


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
-- Name: cancellation_request_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cancellation_request_deal_id_idx ON public.cancellation_request USING btree (deal_id);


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
-- Name: debt_accrual_id_recipient_id_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX debt_accrual_id_recipient_id_key ON public.debt USING btree (accrual_id, recipient_id);


--
-- Name: debt_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX debt_deal_id_idx ON public.debt USING btree (deal_id);


--
-- Name: debt_recipient_id_currency_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX debt_recipient_id_currency_idx ON public.debt USING btree (recipient_id, currency);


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
-- Name: payout_order_item_order_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX payout_order_item_order_id_idx ON public.payout_order_item USING btree (order_id);


--
-- Name: pending_signal_deal_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pending_signal_deal_id_idx ON public.pending_signal USING btree (deal_id);


--
-- Name: reconciliation_result_run_id_check_name_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX reconciliation_result_run_id_check_name_key ON public.reconciliation_result USING btree (run_id, check_name);


--
-- Name: referral_accrual_partner_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX referral_accrual_partner_id_id_idx ON public.referral_accrual USING btree (partner_id, id);


--
-- Name: referral_accrual_payout_order_item_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX referral_accrual_payout_order_item_id_idx ON public.referral_accrual USING btree (payout_order_item_id) WHERE (payout_order_item_id IS NOT NULL);


--
-- Name: repayment_debt_id_reference_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX repayment_debt_id_reference_key ON public.repayment USING btree (debt_id, reference);


--
-- Name: sub_mid_company_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sub_mid_company_id_id_idx ON public.sub_mid USING btree (company_id, id);


--
-- Name: ux_commission_accruals_deal_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ux_commission_accruals_deal_id ON public.commission_accrual USING btree (deal_id);


--
-- Name: ux_referral_accruals_deal_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ux_referral_accruals_deal_id ON public.referral_accrual USING btree (deal_id);


--
-- Name: velocity_rule_sub_mid_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX velocity_rule_sub_mid_id_id_idx ON public.velocity_rule USING btree (sub_mid_id, id);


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
-- Name: adjustment adjustment_terms_are_fixed; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER adjustment_terms_are_fixed BEFORE UPDATE OF id, kind, deal_id, branch, accrual_id, amount_minor, currency, reason, approval_id, cancelled_by, debt_id, note, submitted_by, submitted_at ON public.adjustment FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('Adjustments are append-only');


--
-- Name: audit_log audit_log_is_append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER audit_log_is_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('The audit log is append-only');


--
-- Name: commission_accrual cancelled_commission_is_free; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER cancelled_commission_is_free AFTER INSERT OR UPDATE ON public.commission_accrual FOR EACH ROW WHEN ((new.status = 'Cancelled'::public.commission_status)) EXECUTE FUNCTION public.require_commission_is_free();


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
-- Name: distribution_line ordered_line_is_live; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER ordered_line_is_live AFTER INSERT OR UPDATE ON public.distribution_line FOR EACH ROW WHEN ((new.payout_order_item_id IS NOT NULL)) EXECUTE FUNCTION public.require_commission_is_live();


--
-- Name: payout_company_snapshot payout_company_snapshot_is_immutable; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER payout_company_snapshot_is_immutable BEFORE DELETE OR UPDATE OR TRUNCATE ON public.payout_company_snapshot FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('A snapshot never changes');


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
-- Name: repayment repayment_is_append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER repayment_is_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.repayment FOR EACH STATEMENT EXECUTE FUNCTION public.refuse('Repayments are append-only');


--
-- Name: debt_reservation reservation_ends_once; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER reservation_ends_once BEFORE UPDATE ON public.debt_reservation FOR EACH ROW WHEN ((old.status <> 'Held'::public.reservation_status)) EXECUTE FUNCTION public.refuse('A settled or released reservation never changes');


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
-- Name: repayment repayment_debt_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.repayment
    ADD CONSTRAINT repayment_debt_id_fkey FOREIGN KEY (debt_id) REFERENCES public.debt(id) ON UPDATE CASCADE ON DELETE RESTRICT;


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
-- PostgreSQL database dump complete
--


