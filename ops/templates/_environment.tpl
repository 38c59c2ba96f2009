{{/*
A container's variables, by name. They stand in the pod itself, so a changed setting replaces the pods, and the
migration has them before Helm has created anything else.
*/}}
{{- define "pin-rewards.environment" -}}
{{- $variables := dict }}
{{- range $level := list .root.Values (get .root.Values .component) }}
  {{- range $name, $value := $level.settings }}
    {{- if regexMatch "^DATABASE_URL$|(PASSWORD|SECRET|_KEY|_TOKEN|_HEADERS)$" $name }}
      {{- fail (printf "%s is a secret. Put it into a Secret, and name that under secretSettings." $name) }}
    {{- end }}
    {{- if hasKey ($level.secretSettings | default dict) $name }}
      {{- fail (printf "%s is under both settings and secretSettings." $name) }}
    {{- end }}
    {{- /* Helm would print 1000000 as 1e+06, and Kubernetes expands $(NAME) unless the dollar is doubled. */}}
    {{- $text := kindIs "string" $value | ternary $value (toJson $value) }}
    {{- $_ := set $variables $name (dict "value" (replace "$" "$$" $text)) }}
  {{- end }}
  {{- range $name, $reference := $level.secretSettings }}
    {{- $_ := set $variables $name (dict "valueFrom" (dict "secretKeyRef" $reference)) }}
  {{- end }}
{{- end }}
{{- range $name := list "DATABASE_URL" "KAFKA_BROKERS" "TEMPORAL_ADDRESS" }}
  {{- if not (hasKey $variables $name) }}
    {{- fail (printf "%s is not set for %s, under settings or secretSettings." $name $.component) }}
  {{- end }}
{{- end }}
{{- if hasKey $variables "REWARDS_PORT" }}
  {{- fail "REWARDS_PORT cannot be set: the probes and the Service expect 8080." }}
{{- end }}
{{- $_ := set $variables "REWARDS_PORT" (dict "value" "8080") }}
{{- toYaml $variables }}
{{- end }}
