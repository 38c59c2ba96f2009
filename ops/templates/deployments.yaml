{{- range $role := list "ingest" "worker" "api" }}
{{- $own := dict "root" $ "component" $role }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $.Release.Name }}-{{ $role }}
  labels:
    {{- include "pin-rewards.labels" $own | nindent 4 }}
spec:
  replicas: {{ (get $.Values $role).replicas }}
  strategy:
    type: RollingUpdate
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      {{- include "pin-rewards.selector" $own | nindent 6 }}
  template:
    metadata:
      {{- include "pin-rewards.podMetadata" $own | nindent 6 }}
    spec:
      {{- include "pin-rewards.podSpec" $own | nindent 6 }}
      # A process takes up to 25 s to stop, and `api` waits for 5 s before that.
      terminationGracePeriodSeconds: 40
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "pin-rewards.selector" $own | nindent 14 }}
      containers:
        - args: [serve, --role, {{ $role }}]
          {{- include "pin-rewards.container" $own | nindent 10 }}
          ports:
            - { name: http, containerPort: 8080 }
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          {{- if eq $role "api" }}
          # A new pod takes requests once it can do everything. It then keeps taking them through a server's outage,
          # which all pods would report at once: the console and the reads work without Kafka and Temporal.
          startupProbe:
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 5
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          # Requests still arrive until every proxy has heard that the pod is going.
          lifecycle:
            preStop:
              sleep: { seconds: 5 }
          {{- else }}
          startupProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            periodSeconds: 2
            failureThreshold: 60
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 5
          {{- end }}
{{- end }}
