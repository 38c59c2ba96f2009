import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { inheritedEnvironment } from '../../app/settings/dev.js';
import { runToEnd } from '../child.js';
import { installOnce, type Attendance } from './cache.js';
import { findProgram } from './find.js';

const KAFKA_VERSION = '4.2.0';
const COPY_DEPENDENCIES = [
  'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies',
  '-DoutputDirectory=libs',
  '-DincludeScope=runtime',
];

/** Without an SLF4J binding the broker logs nothing. */
const POM = `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>pin.rewards</groupId><artifactId>local-kafka</artifactId><version>1</version><packaging>pom</packaging>
  <dependencies>
    <dependency><groupId>org.apache.kafka</groupId><artifactId>kafka_2.13</artifactId><version>${KAFKA_VERSION}</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>1.7.36</version></dependency>
  </dependencies>
</project>
`;

/** The class path of Apache Kafka's broker. conda-forge has no Kafka, so it comes from Maven Central. */
export async function findKafkaLibraries(java: string, attendance: Attendance): Promise<string> {
  const installed = await installOnce(`kafka-${KAFKA_VERSION}`, attendance, async (folder, log) => {
    const maven = await findProgram('mvn', attendance);
    attendance.onProgress?.(`Installing Apache Kafka ${KAFKA_VERSION} from Maven Central (once)`);
    const pom = join(folder, 'pom.xml');
    // Maven's own choice ignores HOME, and may be a folder that this user cannot write to.
    const downloads = join(folder, 'downloads');
    await mkdir(folder);
    await writeFile(pom, POM);
    await runToEnd(
      'fetch Apache Kafka',
      {
        command: [maven, '-B', '-ntp', '-f', pom, `-Dmaven.repo.local=${downloads}`, ...COPY_DEPENDENCIES],
        // Maven does not look for Java in our cache folder.
        environment: { ...inheritedEnvironment(), ...(isAbsolute(java) && { JAVA_HOME: dirname(dirname(java)) }) },
        log,
      },
      attendance.signal,
    );
    await rm(downloads, { recursive: true });
  });
  return join(installed, 'libs', '*');
}
