{{- /* With Worker Versioning, an open cancellation can end only on the build that began it, which a rollout would stop. */}}
{{- $running := lookup "apps/v1" "Deployment" .Release.Namespace (printf "%s-ingest" .Release.Name) }}
{{- if dig "spec" "replicas" 0 $running }}
  {{- $wanted := include "pin-rewards.environment" (dict "root" . "component" "ingest") | fromYaml }}
  {{- range $container := $running.spec.template.spec.containers }}
    {{- range $container.env }}
      {{- if and (eq .name "TEMPORAL_WORKER_BUILD_ID") .value (ne .value (dig .name "value" "" $wanted)) }}
        {{- fail (printf "Cancellations may be pinned to build %s, which this upgrade would stop. Install the new build as another release: see docs/on-call/kubernetes.md." .value) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
