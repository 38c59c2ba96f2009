export interface Cover {
  /** Of the paper, with its number and day. */
  title: string;
  ourName: string | null;
  partyName: string | null;
  mayRepeat: boolean;
}

const REPEAT =
  'Возможно, вы уже получали этот документ или документ о том же. Это повторная отправка, а не новое требование.';

/** A name cannot begin a line of its own, or turn the text after it round. */
const inOneLine = (name: string): string => name.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();

/** In Russian, as the paper is. Sums and accounts stand only in the paper. */
export function coverOf({ title, ourName, partyName, mayRepeat }: Cover): Record<'subject' | 'text', string> {
  const sender = ourName === null ? null : inOneLine(ourName);
  const paragraphs = [
    partyName && `Кому: ${inOneLine(partyName)}`,
    'Здравствуйте!',
    `Направляем вам документ «${title}». Он приложен к этому письму.`,
    mayRepeat && REPEAT,
    'Если у вас есть вопросы или возражения, ответьте на это письмо.',
    sender,
  ];
  return {
    subject: [mayRepeat && 'Повторно:', title, sender && `— ${sender}`].filter(Boolean).join(' '),
    text: `${paragraphs.filter(Boolean).join('\n\n')}\n`,
  };
}
