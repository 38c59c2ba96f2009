// Apart from the schemas, so that the console's bundle takes none of them.
export { OUR_ID } from '../../domain/party/party.js';
