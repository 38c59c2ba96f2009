# promtool test rules ops/prometheus/alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: lag alerts past five minutes, in whichever process and consumer it is
    interval: 1m
    input_series:
      - { series: 'rewards_crm_deals_lag_seconds{instance="a"}', values: '0x10' }
      - { series: 'rewards_crm_deals_lag_seconds{instance="b"}', values: '0+60x10' }
      - { series: 'rewards_identity_companies_lag_seconds', values: '0+60x10' }
      - { series: 'rewards_approvals_lag_seconds', values: '0+60x10' }
    alert_rule_test:
      - { eval_time: 6m, alertname: RewardsConsumerLag, exp_alerts: [] }
      - eval_time: 7m
        alertname: RewardsConsumerLag
        exp_alerts:
          - exp_labels: { severity: critical, consumer: deals }
            exp_annotations:
              summary: The deals consumer is more than 5 minutes behind.
              runbook: docs/on-call/runbook.md#rewardsconsumerlag
          - exp_labels: { severity: critical, consumer: companies }
            exp_annotations:
              summary: The companies consumer is more than 5 minutes behind.
              runbook: docs/on-call/runbook.md#rewardsconsumerlag
          - exp_labels: { severity: critical, consumer: approvals }
            exp_annotations:
              summary: The approvals consumer is more than 5 minutes behind.
              runbook: docs/on-call/runbook.md#rewardsconsumerlag

  - name: a task queue alerts when no process sees a poller on it
    interval: 1m
    input_series:
      - { series: 'rewards_task_queue_pollers{task_queue="a",task_type="workflow",instance="a"}', values: '1 0x5' }
      - { series: 'rewards_task_queue_pollers{task_queue="b",task_type="workflow",instance="a"}', values: '0x6' }
      - { series: 'rewards_task_queue_pollers{task_queue="b",task_type="workflow",instance="b"}', values: '1x6' }
    alert_rule_test:
      - { eval_time: 2m, alertname: RewardsTaskQueueUnpolled, exp_alerts: [] }
      - eval_time: 3m
        alertname: RewardsTaskQueueUnpolled
        exp_alerts:
          - exp_labels: { severity: critical, task_queue: a, task_type: workflow }
            exp_annotations:
              summary: No worker takes the workflow tasks of a.
              runbook: docs/on-call/runbook.md#rewardstaskqueueunpolled

  - name: the first failed workflow task alerts, though its series is new, and so does a later one
    interval: 1m
    input_series:
      - { series: 'temporal_workflow_task_execution_failed{workflow_type="RepaymentPlan"}', values: '_ _ 1x20 2x5' }
    alert_rule_test:
      - { eval_time: 1m, alertname: RewardsWorkflowTasksFailing, exp_alerts: [] }
      - eval_time: 2m
        alertname: RewardsWorkflowTasksFailing
        exp_alerts: &failedTask
          - exp_labels: { severity: warning, workflow_type: RepaymentPlan }
            exp_annotations:
              summary: A workflow task of RepaymentPlan has failed.
              runbook: docs/on-call/runbook.md#rewardsworkflowtasksfailing
      - { eval_time: 20m, alertname: RewardsWorkflowTasksFailing, exp_alerts: [] }
      - { eval_time: 24m, alertname: RewardsWorkflowTasksFailing, exp_alerts: *failedTask }

  - name: one failed run is routine, and runs that keep failing are not
    interval: 1m
    input_series:
      - { series: 'temporal_workflow_failed{workflow_type="DealCancellation"}', values: '1 2x20' }
      - { series: 'temporal_workflow_failed{workflow_type="ManualCompensation"}', values: '1+2x20' }
    alert_rule_test:
      - { eval_time: 15m, alertname: RewardsWorkflowsKeepFailing, exp_alerts: [] }
      - eval_time: 16m
        alertname: RewardsWorkflowsKeepFailing
        exp_alerts:
          - exp_labels: { severity: warning, workflow_type: ManualCompensation }
            exp_annotations:
              summary: Runs of ManualCompensation keep failing.
              runbook: docs/on-call/runbook.md#rewardsworkflowskeepfailing

  - name: a short pause is routine, and a long one is not
    interval: 1m
    input_series:
      - { series: 'rewards_consumer_stalled_seconds{consumer="deals"}', values: '0 60 120 180 0' }
    alert_rule_test:
      - { eval_time: 2m, alertname: RewardsPartitionStalled, exp_alerts: [] }
      - eval_time: 3m
        alertname: RewardsPartitionStalled
        exp_alerts:
          - exp_labels: { severity: critical, consumer: deals }
            exp_annotations:
              summary: A partition of the deals consumer has been paused for over 2 minutes.
              runbook: docs/on-call/runbook.md#rewardspartitionstalled
      - { eval_time: 4m, alertname: RewardsPartitionStalled, exp_alerts: [] }

  - name: a flood about one deal is reported once it lasts
    interval: 1m
    input_series:
      - { series: 'rewards_consumer_held_seconds{consumer="deals"}', values: '0 60 120 180 0' }
    alert_rule_test:
      - { eval_time: 2m, alertname: RewardsPartitionHeld, exp_alerts: [] }
      - eval_time: 3m
        alertname: RewardsPartitionHeld
        exp_alerts:
          - exp_labels: { severity: warning, consumer: deals }
            exp_annotations:
              summary: Many records about one thing have held a partition of the deals consumer for over 2 minutes.
              runbook: docs/on-call/runbook.md#rewardspartitionheld
      - { eval_time: 4m, alertname: RewardsPartitionHeld, exp_alerts: [] }

  - name: one live process is enough, until it vanishes too
    interval: 1m
    input_series:
      - { series: 'rewards_consumer_up{consumer="deals",instance="a"}', values: '1x5 stale' }
      - { series: 'rewards_consumer_up{consumer="deals",instance="b"}', values: '0x5 stale' }
      - { series: 'rewards_consumer_up{consumer="companies",instance="a"}', values: '1x5 0x5' }
    alert_rule_test:
      - { eval_time: 5m, alertname: RewardsConsumerDown, exp_alerts: [] }
      - eval_time: 9m
        alertname: RewardsConsumerDown
        exp_alerts:
          - exp_labels: { severity: critical, consumer: deals }
            exp_annotations:
              summary: No process is consuming deals.
              runbook: docs/on-call/runbook.md#rewardsconsumerdown
          - exp_labels: { severity: critical, consumer: companies }
            exp_annotations:
              summary: No process is consuming companies.
              runbook: docs/on-call/runbook.md#rewardsconsumerdown

  - name: another program in a consumer's group alerts until it leaves
    interval: 1m
    input_series:
      - { series: 'rewards_consumer_group_taken{consumer="deals",instance="a"}', values: '0 0 1 1 0' }
    alert_rule_test:
      - { eval_time: 1m, alertname: RewardsConsumerGroupTaken, exp_alerts: [] }
      - eval_time: 2m
        alertname: RewardsConsumerGroupTaken
        exp_alerts:
          - exp_labels: { severity: critical, consumer: deals }
            exp_annotations:
              summary: Another program has joined the consumer group of deals.
              runbook: docs/on-call/runbook.md#rewardsconsumergrouptaken
      - { eval_time: 4m, alertname: RewardsConsumerGroupTaken, exp_alerts: [] }

  - name: losing the last worker alerts, and losing one of two does not
    interval: 1m
    input_series:
      - { series: 'rewards_dead_letters_unhandled{consumer="deals",instance="a"}', values: '0x1 stale' }
      - { series: 'rewards_dead_letters_unhandled{consumer="deals",instance="b"}', values: '0x5 stale' }
    alert_rule_test:
      - { eval_time: 5m, alertname: RewardsWorkerDown, exp_alerts: [] }
      - eval_time: 9m
        alertname: RewardsWorkerDown
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: No process is running the worker role.
              runbook: docs/on-call/runbook.md#rewardsworkerdown

  - name: one dead letter alerts, even if it came before the first scrape
    interval: 1m
    input_series:
      - { series: 'rewards_crm_deals_dlq_total', values: '0x19 1x20' }
      - { series: 'rewards_identity_companies_dlq_total', values: '_x20 1x20' }
      - { series: 'rewards_approvals_dlq_total', values: '0x19 1x20' }
    alert_rule_test:
      - { eval_time: 19m, alertname: RewardsDeadLettered, exp_alerts: [] }
      - eval_time: 21m
        alertname: RewardsDeadLettered
        exp_alerts:
          - exp_labels: { severity: critical, consumer: deals }
            exp_annotations:
              summary: The deals consumer has rejected a record.
              runbook: docs/on-call/runbook.md#rewardsdeadlettered
          - exp_labels: { severity: critical, consumer: companies }
            exp_annotations:
              summary: The companies consumer has rejected a record.
              runbook: docs/on-call/runbook.md#rewardsdeadlettered
          - exp_labels: { severity: critical, consumer: approvals }
            exp_annotations:
              summary: The approvals consumer has rejected a record.
              runbook: docs/on-call/runbook.md#rewardsdeadlettered
      - { eval_time: 35m, alertname: RewardsDeadLettered, exp_alerts: [] }

  - name: dead letters alert again until someone deals with them
    interval: 1m
    input_series:
      - { series: 'rewards_dead_letters_unhandled{consumer="deals"}', values: '2x70 0x5' }
    alert_rule_test:
      - { eval_time: 59m, alertname: RewardsDeadLettersUnhandled, exp_alerts: [] }
      - eval_time: 61m
        alertname: RewardsDeadLettersUnhandled
        exp_alerts:
          - exp_labels: { severity: warning, consumer: deals }
            exp_annotations:
              summary: Dead letters of the deals consumer have waited for an hour.
              runbook: docs/on-call/runbook.md#rewardsdeadlettersunhandled
      - { eval_time: 72m, alertname: RewardsDeadLettersUnhandled, exp_alerts: [] }

  - name: a new contract version is noticed
    interval: 1m
    input_series:
      - { series: 'rewards_contract_mismatch_total', values: '0x5 1x5' }
    alert_rule_test:
      - { eval_time: 5m, alertname: RewardsContractMismatch, exp_alerts: [] }
      - eval_time: 7m
        alertname: RewardsContractMismatch
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A producer sends another ContractVersion.
              runbook: docs/on-call/runbook.md#rewardscontractmismatch

  - name: each forbidden cancellation alerts for its branch, and a restart does not
    interval: 1m
    input_series:
      - { series: 'rewards_accrual_cancel_forbidden_total', values: '3x19 4x14 0x10' }
      - { series: 'rewards_referral_cancel_forbidden_total', values: '0x19 1x14 0x10' }
    alert_rule_test:
      - { eval_time: 19m, alertname: RewardsCancelForbidden, exp_alerts: [] }
      - eval_time: 21m
        alertname: RewardsCancelForbidden
        exp_alerts:
          - exp_labels: { severity: warning, branch: commission }
            exp_annotations:
              summary: A commission accrual of a cancelled deal needs manual compensation.
              runbook: docs/on-call/runbook.md#rewardscancelforbidden
          - exp_labels: { severity: warning, branch: referral }
            exp_annotations:
              summary: A referral accrual of a cancelled deal needs manual compensation.
              runbook: docs/on-call/runbook.md#rewardscancelforbidden
      - { eval_time: 37m, alertname: RewardsCancelForbidden, exp_alerts: [] }

  - name: an event that Kafka does not take
    interval: 1m
    input_series:
      - { series: 'rewards_outbox_oldest_age_seconds', values: '0+60x7 0' }
    alert_rule_test:
      - { eval_time: 5m, alertname: RewardsOutboxStuck, exp_alerts: [] }
      - eval_time: 6m
        alertname: RewardsOutboxStuck
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: A committed event has waited over 5 minutes for Kafka.
              runbook: docs/on-call/runbook.md#rewardsoutboxstuck
      - { eval_time: 8m, alertname: RewardsOutboxStuck, exp_alerts: [] }

  - name: a provider's first contradiction
    interval: 1m
    input_series:
      - { series: 'rewards_provider_contradictions_total{provider="bank"}', values: '_x5 1x20' }
    alert_rule_test:
      - { eval_time: 4m, alertname: RewardsProviderContradiction, exp_alerts: [] }
      - eval_time: 6m
        alertname: RewardsProviderContradiction
        exp_alerts:
          - exp_labels: { severity: critical, provider: bank }
            exp_annotations:
              summary: Provider bank has contradicted the final status of a deposit.
              runbook: docs/on-call/runbook.md#rewardsprovidercontradiction
      - { eval_time: 20m, alertname: RewardsProviderContradiction, exp_alerts: [] }

  - name: a task stays overdue until it is resolved
    interval: 1m
    input_series:
      - { series: 'rewards_tasks_overdue_now', values: '0 0 1 1 0' }
    alert_rule_test:
      - { eval_time: 1m, alertname: RewardsTasksOverdue, exp_alerts: [] }
      - eval_time: 3m
        alertname: RewardsTasksOverdue
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A compensation task is overdue.
              runbook: docs/on-call/runbook.md#rewardstasksoverdue

  - name: the approval service has contradicted the decision on a correction
    interval: 1m
    input_series:
      - { series: 'rewards_approval_contradictions_total', values: '0x70 1' }
    alert_rule_test:
      - { eval_time: 70m, alertname: RewardsApprovalContradiction, exp_alerts: [] }
      - eval_time: 71m
        alertname: RewardsApprovalContradiction
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The approval service has contradicted the decision on a correction.
              runbook: docs/on-call/runbook.md#rewardsapprovalcontradiction

  - name: an approval event has found no correction
    interval: 1m
    input_series:
      - { series: 'rewards_approvals_unmatched_total', values: '0x70 1' }
    alert_rule_test:
      - { eval_time: 70m, alertname: RewardsApprovalUnmatched, exp_alerts: [] }
      - eval_time: 71m
        alertname: RewardsApprovalUnmatched
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: An approval event has found no correction.
              runbook: docs/on-call/runbook.md#rewardsapprovalunmatched

  - name: a company event of an unknown type was skipped
    interval: 1m
    input_series:
      - { series: 'rewards_company_unexpected_events_total', values: '0x70 1' }
    alert_rule_test:
      - { eval_time: 70m, alertname: RewardsCompanyEventUnexpected, exp_alerts: [] }
      - eval_time: 71m
        alertname: RewardsCompanyEventUnexpected
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A company event of an unknown type was skipped.
              runbook: docs/on-call/runbook.md#rewardscompanyeventunexpected

  - name: the EUR rate of USD is stale, or will be within 12 hours
    interval: 1m
    input_series:
      - { series: 'rewards_eur_rate_seconds_left{currency="USD"}', values: '43200x70 43140 -86400' }
    alert_rule_test:
      - { eval_time: 70m, alertname: RewardsEurRateExpiring, exp_alerts: [] }
      - eval_time: 71m
        alertname: RewardsEurRateExpiring
        exp_alerts:
          - exp_labels: { severity: warning, currency: USD }
            exp_annotations:
              summary: The EUR rate of USD is stale, or will be within 12 hours.
              runbook: docs/on-call/runbook.md#rewardseurrateexpiring
      - { eval_time: 72m, alertname: RewardsEurRateExpiring, exp_alerts: [] }

  - name: the mail server fails for every worker, after a short outage and one of a single worker
    interval: 1m
    input_series:
      - { series: 'rewards_mail_server_up{server="mail:587",instance="a"}', values: '0x20 1x9 0x100' }
      - { series: 'rewards_mail_server_up{server="mail:587",instance="b"}', values: '0x20 1x49 0x60' }
    alert_rule_test:
      - { eval_time: 20m, alertname: RewardsMailServerFailing, exp_alerts: [] }
      - { eval_time: 70m, alertname: RewardsMailServerFailing, exp_alerts: [] }
      - eval_time: 102m
        alertname: RewardsMailServerFailing
        exp_alerts:
          - exp_labels: { severity: warning, server: 'mail:587' }
            exp_annotations:
              summary: The mail server mail:587 does not answer, or does not admit the service.
              runbook: docs/on-call/runbook.md#rewardsmailserverfailing

  - name: a paper waits for hours, after a backlog that drained in minutes
    interval: 1m
    input_series:
      - { series: rewards_mail_longest_wait_seconds, values: '900000x9 0+60x200' }
    alert_rule_test:
      - { eval_time: 9m, alertname: RewardsMailStuck, exp_alerts: [] }
      - { eval_time: 130m, alertname: RewardsMailStuck, exp_alerts: [] }
      - eval_time: 147m
        alertname: RewardsMailStuck
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A paper has waited over two hours to be mailed.
              runbook: docs/on-call/runbook.md#rewardsmailstuck

  - name: deposits in USD are refused for want of a EUR rate
    interval: 1m
    input_series:
      - {
          series: 'rewards_deposits_without_rate_total{currency="USD",error_code="REWARDS_EUR_RATE_STALE"}',
          values: '_x71 1',
        }
    alert_rule_test:
      - { eval_time: 70m, alertname: RewardsDepositsWithoutRate, exp_alerts: [] }
      - eval_time: 71m
        alertname: RewardsDepositsWithoutRate
        exp_alerts:
          - exp_labels: { severity: critical, currency: USD }
            exp_annotations:
              summary: Deposits in USD are refused for want of a EUR rate.
              runbook: docs/on-call/runbook.md#rewardsdepositswithoutrate

  - name: a deposit in a currency that never had a rate only warns
    interval: 1m
    input_series:
      - {
          series: 'rewards_deposits_without_rate_total{currency="CHF",error_code="REWARDS_EUR_RATE_MISSING"}',
          values: '_x71 1',
        }
    alert_rule_test:
      - { eval_time: 70m, alertname: RewardsEurRateMissing, exp_alerts: [] }
      - { eval_time: 71m, alertname: RewardsDepositsWithoutRate, exp_alerts: [] }
      - eval_time: 71m
        alertname: RewardsEurRateMissing
        exp_alerts:
          - exp_labels: { severity: warning, currency: CHF }
            exp_annotations:
              summary: A deposit was refused because CHF has never had a EUR rate.
              runbook: docs/on-call/runbook.md#rewardseurratemissing

  - name: the first refused approval
    interval: 1m
    input_series:
      - { series: 'rewards_approvals_refused_total{outcome="mismatch"}', values: '_x5 1x20' }
    alert_rule_test:
      - { eval_time: 4m, alertname: RewardsApprovalRefused, exp_alerts: [] }
      - eval_time: 6m
        alertname: RewardsApprovalRefused
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: An approval did not match its correction, and was not counted.
              runbook: docs/on-call/runbook.md#rewardsapprovalrefused

  - name: a replica that stays stale
    interval: 1m
    input_series:
      - { series: 'rewards_lineage_fresh{lineage="rewards.company-replica"}', values: '1 0 1 0x5' }
    alert_rule_test:
      - { eval_time: 4m, alertname: RewardsReplicaNotFresh, exp_alerts: [] }
      - eval_time: 5m
        alertname: RewardsReplicaNotFresh
        exp_alerts:
          - exp_labels: { severity: critical, lineage: rewards.company-replica }
            exp_annotations:
              summary: The replica rewards.company-replica is not fresh.
              runbook: docs/on-call/runbook.md#rewardsreplicanotfresh

  - name: findings past a check's own threshold
    interval: 1m
    input_series:
      - { series: 'rewards_reconciliation_findings{check="unsent-events"}', values: '10 11' }
      - { series: 'rewards_reconciliation_alert_threshold{check="unsent-events"}', values: '10 10' }
    alert_rule_test:
      - { eval_time: 0m, alertname: RewardsReconciliationFindings, exp_alerts: [] }
      - eval_time: 1m
        alertname: RewardsReconciliationFindings
        exp_alerts:
          - exp_labels: { severity: warning, check: unsent-events }
            exp_annotations:
              summary: The check unsent-events found more than its threshold.
              runbook: docs/on-call/runbook.md#rewardsreconciliationfindings

  - name: a check that fails
    interval: 1m
    input_series:
      - { series: 'rewards_reconciliation_check_failed{check="unsent-events"}', values: '0 1' }
    alert_rule_test:
      - { eval_time: 0m, alertname: RewardsReconciliationFailing, exp_alerts: [] }
      - eval_time: 1m
        alertname: RewardsReconciliationFailing
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Reconciliation has failed, or has missed three runs.
              runbook: docs/on-call/runbook.md#rewardsreconciliationfailing

  - name: a schedule that has stopped
    interval: 1m
    input_series:
      - { series: 'rewards_reconciliation_last_run_timestamp_seconds', values: '60x10' }
      - { series: 'rewards_reconciliation_period_seconds', values: '60x10' }
    alert_rule_test:
      - { eval_time: 4m, alertname: RewardsReconciliationFailing, exp_alerts: [] }
      - eval_time: 5m
        alertname: RewardsReconciliationFailing
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Reconciliation has failed, or has missed three runs.
              runbook: docs/on-call/runbook.md#rewardsreconciliationfailing

  - name: a restore alerts until it is finished
    interval: 1h
    input_series:
      - { series: 'rewards_restore_open', values: '0 1x3 0' }
    alert_rule_test:
      - { eval_time: 0h, alertname: RewardsRestoreOpen, exp_alerts: [] }
      - eval_time: 3h
        alertname: RewardsRestoreOpen
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The database may have lost writes, and payouts are held until its restore is finished.
              runbook: docs/on-call/runbook.md#rewardsrestoreopen
      - { eval_time: 5h, alertname: RewardsRestoreOpen, exp_alerts: [] }

  - name: lost records alert until they are acknowledged
    interval: 1h
    input_series:
      - { series: 'rewards_consumer_gaps_unacknowledged{consumer="deals"}', values: '0 1x48 0' }
    alert_rule_test:
      - { eval_time: 0h, alertname: RewardsRecordsLost, exp_alerts: [] }
      - eval_time: 48h
        alertname: RewardsRecordsLost
        exp_alerts:
          - exp_labels: { severity: critical, consumer: deals }
            exp_annotations:
              summary: Kafka removed records before the deals consumer had read them.
              runbook: docs/on-call/runbook.md#rewardsrecordslost
      - { eval_time: 50h, alertname: RewardsRecordsLost, exp_alerts: [] }

  - name: an identity provider that keeps failing alerts, and one failure does not
    interval: 1m
    input_series:
      - { series: 'rewards_identity_provider_failures_total{request="keys"}', values: '0+2x10 20x10' }
      - { series: 'rewards_identity_provider_failures_total{request="refresh"}', values: '0 1x20' }
    alert_rule_test:
      - { eval_time: 3m, alertname: RewardsIdentityProviderFailing, exp_alerts: [] }
      - eval_time: 6m
        alertname: RewardsIdentityProviderFailing
        exp_alerts:
          - exp_labels: { severity: warning, request: keys }
            exp_annotations:
              summary: The identity provider keeps failing keys requests.
              runbook: docs/on-call/runbook.md#rewardsidentityproviderfailing
      - { eval_time: 15m, alertname: RewardsIdentityProviderFailing, exp_alerts: [] }

  - name: a conflict alerts unless a later record soon closes it
    interval: 1m
    input_series:
      - { series: 'rewards_conflicts_open', values: '1x5 0 1x20' }
    alert_rule_test:
      - { eval_time: 16m, alertname: RewardsConflictsOpen, exp_alerts: [] }
      - eval_time: 23m
        alertname: RewardsConflictsOpen
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A record contradicts a stored accrual, which is not paid until people decide.
              runbook: docs/on-call/runbook.md#rewardsconflictsopen

  - name: the accrual feed's lag and dead letters
    interval: 1m
    input_series:
      - { series: 'rewards_accrual_feed_lag_seconds', values: '301x5' }
      - { series: 'rewards_accrual_feed_dlq_total', values: '0 0 1 1' }
    promql_expr_test:
      - expr: consumer:rewards_lag_seconds:max > 300 and consumer:rewards_dead_letters:increase10m > 0
        eval_time: 3m
        exp_samples: [{ labels: 'consumer:rewards_lag_seconds:max{consumer="accruals"}', value: 301 }]

  - name: a proposal alerts from its fourth day until it is decided
    interval: 1m
    input_series:
      - { series: 'rewards_proposal_longest_wait_seconds', values: '259200 259260 0' }
    alert_rule_test:
      - { eval_time: 0m, alertname: RewardsProposalOverdue, exp_alerts: [] }
      - eval_time: 1m
        alertname: RewardsProposalOverdue
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: A proposal has waited over three days for a person to decide it.
              runbook: docs/on-call/runbook.md#rewardsproposaloverdue
      - { eval_time: 2m, alertname: RewardsProposalOverdue, exp_alerts: [] }

  - name: an approval status that is not known
    interval: 1m
    input_series:
      - { series: 'rewards_approvals_unknown_status_total', values: '0x70 1' }
    alert_rule_test:
      - { eval_time: 70m, alertname: RewardsApprovalStatusUnknown, exp_alerts: [] }
      - eval_time: 71m
        alertname: RewardsApprovalStatusUnknown
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: An approval event had a status that is not known, and was skipped.
              runbook: docs/on-call/runbook.md#rewardsapprovalstatusunknown

  - name: one failed scrape fires nothing, then or in the hour after it
    interval: 1m
    input_series:
      - { series: 'rewards_crm_deals_dlq_total', values: '5x69 stale 5x70' }
      - { series: 'rewards_identity_companies_dlq_total', values: '5x69 stale 5x70' }
      - { series: 'rewards_approvals_dlq_total', values: '5x69 stale 5x70' }
      - { series: 'rewards_accrual_cancel_forbidden_total', values: '5x69 stale 5x70' }
      - { series: 'rewards_referral_cancel_forbidden_total', values: '5x69 stale 5x70' }
      - { series: 'rewards_contract_mismatch_total', values: '5x69 stale 5x70' }
      - { series: 'rewards_provider_contradictions_total{provider="bank"}', values: '5x69 stale 5x70' }
      - { series: 'rewards_approvals_unknown_status_total', values: '5x69 stale 5x70' }
      - { series: 'rewards_approval_contradictions_total', values: '5x69 stale 5x70' }
      - { series: 'rewards_approvals_unmatched_total', values: '5x69 stale 5x70' }
      - { series: 'rewards_approvals_refused_total', values: '5x69 stale 5x70' }
      - { series: 'rewards_company_unexpected_events_total', values: '5x69 stale 5x70' }
      - {
          series: 'rewards_deposits_without_rate_total{error_code="REWARDS_EUR_RATE_STALE"}',
          values: '5x69 stale 5x70',
        }
      - {
          series: 'rewards_deposits_without_rate_total{error_code="REWARDS_EUR_RATE_MISSING"}',
          values: '5x69 stale 5x70',
        }
      - { series: 'temporal_workflow_task_execution_failed', values: '5x69 stale 5x70' }
      - {
          series: 'temporal_request_failure{operation="RespondWorkflowTaskCompleted",status_code="NOT_FOUND"}',
          values: '5x69 stale 5x70',
        }
      - { series: 'process_start_time_seconds', values: '0x69 stale 0x70' }
      - { series: 'rewards_consumer_up{consumer="deals"}', values: '1x69 stale 1x70' }
      - { series: 'rewards_dead_letters_unhandled{consumer="deals"}', values: '0x69 stale 0x70' }
    promql_expr_test:
      - { expr: 'count(ALERTS{alertstate="firing"})', eval_time: 1m, exp_samples: [{ labels: '{}', value: 16 }] }
      - { expr: 'last_over_time(ALERTS{alertstate="firing"}[75m])', eval_time: 140m, exp_samples: [] }

  - name: an event that came while a process could not be scraped alerts once it can
    interval: 1m
    input_series:
      - { series: 'rewards_provider_contradictions_total{provider="bank"}', values: '1x19 stale _x29 2x20' }
      - { series: 'process_start_time_seconds', values: '0x19 stale _x29 0x20' }
    alert_rule_test:
      - { eval_time: 49m, alertname: RewardsProviderContradiction, exp_alerts: [] }
      - eval_time: 50m
        alertname: RewardsProviderContradiction
        exp_alerts:
          - exp_labels: { severity: critical, provider: bank }
            exp_annotations:
              summary: Provider bank has contradicted the final status of a deposit.
              runbook: docs/on-call/runbook.md#rewardsprovidercontradiction
      - { eval_time: 62m, alertname: RewardsProviderContradiction, exp_alerts: [] }

  - name: an event after a restart alerts, though the count is what it was
    interval: 1m
    input_series:
      - { series: 'rewards_provider_contradictions_total{provider="bank"}', values: '1x50' }
      - { series: 'process_start_time_seconds', values: '0x29 1800x20' }
    alert_rule_test:
      - { eval_time: 29m, alertname: RewardsProviderContradiction, exp_alerts: [] }
      - eval_time: 30m
        alertname: RewardsProviderContradiction
        exp_alerts:
          - exp_labels: { severity: critical, provider: bank }
            exp_annotations:
              summary: Provider bank has contradicted the final status of a deposit.
              runbook: docs/on-call/runbook.md#rewardsprovidercontradiction
      - { eval_time: 42m, alertname: RewardsProviderContradiction, exp_alerts: [] }

  - name: a live installation does not answer for a dead one with another job
    interval: 1m
    input_series:
      - { series: 'rewards_consumer_up{consumer="deals",job="staging"}', values: '1x10' }
      - { series: 'rewards_consumer_up{consumer="deals",job="production"}', values: '1x2 stale' }
      - { series: 'rewards_consumer_up{consumer="deals",job="test"}', values: '1x2 0x7' }
      - { series: 'rewards_dead_letters_unhandled{consumer="deals",job="staging"}', values: '0x10' }
      - { series: 'rewards_dead_letters_unhandled{consumer="deals",job="production"}', values: '0x2 stale' }
    alert_rule_test:
      - { eval_time: 4m, alertname: RewardsConsumerDown, exp_alerts: [] }
      - eval_time: 6m
        alertname: RewardsConsumerDown
        exp_alerts:
          - exp_labels: { severity: critical, consumer: deals, job: production }
            exp_annotations:
              summary: No process is consuming deals.
              runbook: docs/on-call/runbook.md#rewardsconsumerdown
          - exp_labels: { severity: critical, consumer: deals, job: test }
            exp_annotations:
              summary: No process is consuming deals.
              runbook: docs/on-call/runbook.md#rewardsconsumerdown
      - eval_time: 6m
        alertname: RewardsWorkerDown
        exp_alerts:
          - exp_labels: { severity: critical, job: production }
            exp_annotations:
              summary: No process is running the worker role.
              runbook: docs/on-call/runbook.md#rewardsworkerdown

  - name: a live installation does not answer for a dead one with another namespace
    interval: 1m
    input_series:
      - { series: 'rewards_consumer_up{consumer="deals",namespace="staging"}', values: '1x10' }
      - { series: 'rewards_consumer_up{consumer="deals",namespace="production"}', values: '1x2 stale' }
      - { series: 'rewards_consumer_up{consumer="deals",namespace="test"}', values: '1x2 0x7' }
      - { series: 'rewards_dead_letters_unhandled{consumer="deals",namespace="staging"}', values: '0x10' }
      - { series: 'rewards_dead_letters_unhandled{consumer="deals",namespace="production"}', values: '0x2 stale' }
    alert_rule_test:
      - { eval_time: 4m, alertname: RewardsConsumerDown, exp_alerts: [] }
      - eval_time: 6m
        alertname: RewardsConsumerDown
        exp_alerts:
          - exp_labels: { severity: critical, consumer: deals, namespace: production }
            exp_annotations:
              summary: No process is consuming deals.
              runbook: docs/on-call/runbook.md#rewardsconsumerdown
          - exp_labels: { severity: critical, consumer: deals, namespace: test }
            exp_annotations:
              summary: No process is consuming deals.
              runbook: docs/on-call/runbook.md#rewardsconsumerdown
      - eval_time: 6m
        alertname: RewardsWorkerDown
        exp_alerts:
          - exp_labels: { severity: critical, namespace: production }
            exp_annotations:
              summary: No process is running the worker role.
              runbook: docs/on-call/runbook.md#rewardsworkerdown

  - name: a live installation does not answer for a dead one with another installation
    interval: 1m
    input_series:
      - { series: 'rewards_consumer_up{consumer="deals",installation="staging"}', values: '1x10' }
      - { series: 'rewards_consumer_up{consumer="deals",installation="production"}', values: '1x2 stale' }
      - { series: 'rewards_consumer_up{consumer="deals",installation="test"}', values: '1x2 0x7' }
      - { series: 'rewards_dead_letters_unhandled{consumer="deals",installation="staging"}', values: '0x10' }
      - { series: 'rewards_dead_letters_unhandled{consumer="deals",installation="production"}', values: '0x2 stale' }
    alert_rule_test:
      - { eval_time: 4m, alertname: RewardsConsumerDown, exp_alerts: [] }
      - eval_time: 6m
        alertname: RewardsConsumerDown
        exp_alerts:
          - exp_labels: { severity: critical, consumer: deals, installation: production }
            exp_annotations:
              summary: No process is consuming deals.
              runbook: docs/on-call/runbook.md#rewardsconsumerdown
          - exp_labels: { severity: critical, consumer: deals, installation: test }
            exp_annotations:
              summary: No process is consuming deals.
              runbook: docs/on-call/runbook.md#rewardsconsumerdown
      - eval_time: 6m
        alertname: RewardsWorkerDown
        exp_alerts:
          - exp_labels: { severity: critical, installation: production }
            exp_annotations:
              summary: No process is running the worker role.
              runbook: docs/on-call/runbook.md#rewardsworkerdown

  - name: an installation whose consumer and worker have never started
    interval: 1m
    input_series:
      - { series: 'rewards_consumer_up{consumer="deals",installation="staging"}', values: '1x5' }
      - { series: 'rewards_dead_letters_unhandled{consumer="deals",installation="staging"}', values: '0x5' }
      - { series: 'rewards_outbox_pending{installation="staging"}', values: '0x5' }
      - { series: 'rewards_outbox_pending{installation="production"}', values: '0x5' }
    alert_rule_test:
      - eval_time: 3m
        alertname: RewardsConsumerDown
        exp_alerts:
          - exp_labels: { severity: critical, consumer: deals, installation: production }
            exp_annotations:
              summary: No process is consuming deals.
              runbook: docs/on-call/runbook.md#rewardsconsumerdown
      - eval_time: 3m
        alertname: RewardsWorkerDown
        exp_alerts:
          - exp_labels: { severity: critical, installation: production }
            exp_annotations:
              summary: No process is running the worker role.
              runbook: docs/on-call/runbook.md#rewardsworkerdown

  - name: nothing is scraped at all
    interval: 1m
    input_series:
      - { series: 'up', values: '0x5' }
    alert_rule_test:
      - eval_time: 3m
        alertname: RewardsConsumerDown
        exp_alerts:
          - exp_labels: { severity: critical, consumer: deals }
            exp_annotations:
              summary: No process is consuming deals.
              runbook: docs/on-call/runbook.md#rewardsconsumerdown
      - eval_time: 3m
        alertname: RewardsWorkerDown
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: No process is running the worker role.
              runbook: docs/on-call/runbook.md#rewardsworkerdown

  - name: an event names its installation
    interval: 1m
    input_series:
      - { series: 'rewards_crm_deals_dlq_total{installation="staging"}', values: '0x5' }
      - { series: 'rewards_crm_deals_dlq_total{installation="production"}', values: '0 1x4' }
    alert_rule_test:
      - eval_time: 2m
        alertname: RewardsDeadLettered
        exp_alerts:
          - exp_labels: { severity: critical, consumer: deals, installation: production }
            exp_annotations:
              summary: The deals consumer has rejected a record.
              runbook: docs/on-call/runbook.md#rewardsdeadlettered

  - name: workflow tasks that keep timing out alert, and other refusals do not
    interval: 1m
    input_series:
      - {
          series: 'temporal_request_failure{operation="RespondWorkflowTaskCompleted",status_code="NOT_FOUND"}',
          values: '_ 1 1 2 2 3x20',
        }
      - {
          series: 'temporal_request_failure{operation="RespondActivityTaskCompleted",status_code="NOT_FOUND"}',
          values: '0+5x25',
        }
    alert_rule_test:
      - { eval_time: 4m, alertname: RewardsWorkflowTasksTimingOut, exp_alerts: [] }
      - eval_time: 5m
        alertname: RewardsWorkflowTasksTimingOut
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Workflow tasks keep timing out.
              runbook: docs/on-call/runbook.md#rewardsworkflowtaskstimingout
      - { eval_time: 20m, alertname: RewardsWorkflowTasksTimingOut, exp_alerts: [] }
