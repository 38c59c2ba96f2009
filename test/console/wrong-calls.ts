// Never run. The console's type check fails as soon as it would let one of these through.
import { action, actionWithBody } from '../../src/console/actions/action.js';
import { call } from '../../src/console/api/call.js';
import { send } from '../../src/console/api/client.js';
import { wordsOf } from '../../src/console/words/language.js';

const params = { id: 'an ID' };
const offer = { label: '', explanation: '', done: '', params } as const;
const field = { label: '' };

// @ts-expect-error There is no such path.
call('GET /v1/task');
// @ts-expect-error The path has no such method.
call('DELETE /v1/tasks');
// @ts-expect-error The path needs its ID.
call('GET /v1/tasks/{id}');
// @ts-expect-error There is no such filter.
call('GET /v1/tasks', { query: { status: 'Open', state: 'Open' } });
// @ts-expect-error There is no such status.
call('GET /v1/tasks', { query: { status: 'Shut' } });
// @ts-expect-error The query is required.
call('GET /v1/search');
// @ts-expect-error The body's field is text.
call('POST /v1/tasks/{id}/settle', { params, body: { reference: 1 } });
// @ts-expect-error The answer has no such field.
void send(call('GET /v1/tasks/{id}', { params })).then((task) => task.title);

// @ts-expect-error The body has no such field.
action('POST /v1/tasks/{id}/settle', { ...offer, fields: { reference: field, note: field } });
// @ts-expect-error The route takes no body.
action('POST /v1/tasks/{id}/retry', { ...offer, fields: { note: field } });
// @ts-expect-error The body needs its reference.
action('POST /v1/tasks/{id}/settle', offer);
// @ts-expect-error There is no such reason.
action('POST /v1/tasks/{id}/corrections', { ...offer, fields: { reason: { ...field, options: { Whim: '' } } } });
// @ts-expect-error The answer has no such field.
action('POST /v1/tasks/{id}/retry', { ...offer, effect: ({ result }) => result.title });
// @ts-expect-error The owner is text.
actionWithBody('POST /v1/tasks/{id}/assign', { ...offer, body: () => ({ owner: 1 }) });

// @ts-expect-error The message has no Russian.
wordsOf({ title: { en: 'Tasks' } });
// @ts-expect-error The Russian lacks a value.
wordsOf({ owner: { en: 'Owner: {name}', ru: 'Ответственный' } });
// @ts-expect-error The Russian lacks a tag.
wordsOf({ see: { en: 'See <link>the deal</link>', ru: 'См. сделку' } });
const words = wordsOf({ late: { en: '{name}: {count, number}', ru: '{name}: {count, number}' } });
// @ts-expect-error A value is not given.
words.late({ count: 1 });
// @ts-expect-error A count is a number.
words.late({ name: '', count: '1' });
