{{- $own := dict "root" . "component" "api" }}
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}-api
  labels:
    {{- include "pin-rewards.labels" $own | nindent 4 }}
spec:
  type: ClusterIP
  selector:
    {{- include "pin-rewards.selector" $own | nindent 4 }}
  ports:
    - { name: http, port: 8080, targetPort: http }
