import kafkajs, { type MemberDescription } from 'kafkajs';
import { errorCodes } from '../../telemetry/error-code.js';
import { CLIENT_ID, withAdmin, type Kafka } from './client.js';

/**
 * The client IDs of members that are not this service reading this topic. kafkajs cannot share a group with them: it
 * assigns only its own topics (tulios/kafkajs#1040), under a protocol that librdkafka does not speak (#463).
 */
export async function foreignMembers(kafka: Kafka, groupId: string, topic: string): Promise<string[]> {
  const { groups } = await withAdmin(kafka, (admin) => admin.describeGroups([groupId]));
  const foreign = groups.flatMap(({ members }) => members).filter((member) => !isOurs(member, topic));
  return [...new Set(foreign.map(({ clientId }) => clientId))];
}

function isOurs({ clientId, memberMetadata }: MemberDescription, topic: string): boolean {
  if (clientId !== CLIENT_ID) return false;
  // The broker does not tell subscriptions during a rebalance.
  if (memberMetadata.length === 0) return true;
  return kafkajs.AssignerProtocol.MemberMetadata.decode(memberMetadata)?.topics.join() === topic;
}

/** The client IDs of the members, of any kind, that read this topic. During a rebalance that may be any of them. */
export async function membersReading(kafka: Kafka, groupId: string, topic: string): Promise<string[]> {
  const { groups } = await withAdmin(kafka, (admin) => admin.describeGroups([groupId]));
  const isReading = ({ memberMetadata }: MemberDescription): boolean =>
    memberMetadata.length === 0 ||
    Boolean(kafkajs.AssignerProtocol.MemberMetadata.decode(memberMetadata)?.topics.includes(topic));
  return [...new Set(groups.flatMap(({ members }) => members.filter(isReading)).map(({ clientId }) => clientId))];
}

const COORDINATOR_STARTING = [
  'KafkaJSGroupCoordinatorNotFound',
  'GROUP_COORDINATOR_NOT_AVAILABLE',
  'GROUP_LOAD_IN_PROGRESS',
  'NOT_COORDINATOR_FOR_GROUP',
];

/** Routine for the first consumer on a new or restarted broker. */
export function isCoordinatorStarting(error: unknown): boolean {
  return errorCodes(error).some((code) => COORDINATOR_STARTING.includes(code));
}
