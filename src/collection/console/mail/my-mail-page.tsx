import type { JSX } from 'preact';
import { ActionButton } from '../../../console/actions/action-button.js';
import { action, type Action } from '../../../console/actions/action.js';
import { call } from '../../../console/api/call.js';
import { Facts } from '../../../console/parts/facts.js';
import { Answered } from '../../../console/parts/loaded.js';
import { Card, Notice, Page } from '../../../console/parts/page.js';
import type { OwnMailView } from '../../contracts/mail.js';
import { words } from './mail.words.js';

const ON_OR_OFF = { on: words.on, off: words.off };
const LANGUAGES = { console: words.console, en: words.en, ru: words.ru };

const choose = ({ address, digest, assignments, language }: OwnMailView): Action =>
  action('PATCH /v1/me/mail', {
    label: words.change,
    subject: address ?? words.myMail,
    explanation: words.changeHint,
    fields: {
      digest: { label: words.digest, options: ON_OR_OFF, initial: digest },
      assignments: { label: words.assignments, options: ON_OR_OFF, initial: assignments },
      language: { label: words.language, options: LANGUAGES, initial: language },
    },
    done: words.changed,
  });

export function MyMailPage(): JSX.Element {
  return (
    <Page title={words.myMail} subtitle={words.myMailHint}>
      <Answered to={call('GET /v1/me/mail')}>
        {(mail) => (
          <Card title={words.whatYouGet} actions={<ActionButton action={choose(mail)} />}>
            {mail.obstacle && <Notice tone="warning">{mail.obstacle}</Notice>}
            <Facts
              of={[
                [words.address, mail.address],
                [words.digest, ON_OR_OFF[mail.digest]],
                [words.assignments, ON_OR_OFF[mail.assignments]],
                [words.language, LANGUAGES[mail.language]],
              ]}
            />
          </Card>
        )}
      </Answered>
    </Page>
  );
}
