# The chart is this whole folder, so that it reads prometheus/alerts.yml itself and needs no copy.
apiVersion: v2
name: pin-rewards
description: Cancels the commissions of cancelled property deals, and helps people recover money that has already moved.
type: application
version: 0.1.0
# For the `sleep` action of a container's stop.
kubeVersion: '>=1.30.0-0'
