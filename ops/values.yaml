# See docs/on-call/kubernetes.md.

# The image that the Dockerfile builds, with its tag or digest. Required.
image: ''

# Any of the service's settings, by name. KAFKA_BROKERS and TEMPORAL_ADDRESS are required.
settings:
  # All of the pod's addresses. In an IPv6 cluster, write '::'.
  REWARDS_HOST: 0.0.0.0
  # These three switch mail on, and every role needs them. See docs/on-call/mail.md.
  # REWARDS_SMTP_URL: smtp://mail.example.com:587
  # REWARDS_MAIL_FROM: Finance <finance@example.com>
  # REWARDS_CONSOLE_URL: https://rewards.example.com

# Settings that are read from a Secret, as `NAME: { name: SECRET, key: KEY }`. DATABASE_URL is required.
# So is REWARDS_SMTP_PASSWORD, if the mail server has one.
secretSettings: {}

# Folders under /etc/rewards, as `FOLDER: { secret: NAME }` or `FOLDER: { configMap: NAME }`.
files: {}

# Each role and the migration may add `settings` and `secretSettings` of its own, which win over those above.
# The requests are explained in docs/contributor/performance.md.
ingest:
  replicas: 2
  resources:
    requests: { cpu: 200m, memory: 640Mi }
worker:
  replicas: 2
  resources:
    requests: { cpu: 200m, memory: 704Mi }
api:
  replicas: 2
  resources:
    requests: { cpu: 100m, memory: 576Mi }
migration:
  resources:
    requests: { cpu: 100m, memory: 512Mi }

# For every pod. The names are those of Kubernetes.
pod:
  labels: {}
  annotations: {}
  imagePullSecrets: []
  serviceAccountName: ''
  priorityClassName: ''
  nodeSelector: {}
  tolerations: []
  affinity: {}

# The most that a pod may keep in /tmp: uploads, and the rows of an import while they are sorted.
temporaryFolderLimit: 4Gi

# Both need the Prometheus Operator.
prometheus:
  # A PodMonitor for the three roles.
  scrape: false
  # A PrometheusRule with the alerts. They cover every installation, so one release for each Prometheus turns them on.
  rules: false
  # The label that tells this installation's alerts from another's. By default NAMESPACE/RELEASE.
  installation: ''
  # Those by which your Prometheus selects the two.
  labels: {}
