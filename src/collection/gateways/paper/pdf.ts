import pdfmake, { type Content } from 'pdfmake';
import type { Figures, Heading } from '../../domain/paper/content.js';
import { titleOf } from '../../domain/paper/title.js';
import { act } from './act.js';
import { roboto } from './font.js';
import { letter } from './letter.js';
import { date, sides } from './parts.js';
import { setOff } from './set-off.js';

// Import it only when a paper is written: its libraries take longer to load than most commands take to run.

const { sharedVirtualfs } = pdfmake as unknown as {
  sharedVirtualfs: { writeFileSync: (name: string, content: Buffer) => void };
};
sharedVirtualfs.writeFileSync('regular.ttf', roboto('Regular'));
sharedVirtualfs.writeFileSync('medium.ttf', roboto('Medium'));
pdfmake.setFonts({ Roboto: { normal: 'regular.ttf', bold: 'medium.ttf' } });
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy(() => false);

export async function writePdf(heading: Heading, figures: Figures): Promise<Buffer> {
  const { we, they, replaces } = heading;
  const title = titleOf({ ...heading, kind: figures.kind });
  const isAct = figures.kind === 'Act';
  const instead = replaces && `взамен документа № ${replaces.number} от ${date(replaces.issuedOn)}`;
  const content: Content[] = [
    sides([isAct ? 'Сторона 1' : 'От кого', we], [isAct ? 'Сторона 2' : 'Кому', they]),
    { stack: [{ text: title, bold: true, fontSize: 13 }, instead ?? []], alignment: 'center', margin: [0, 0, 0, 10] },
    await bodyOf(heading, figures),
  ];
  const footer = (page: number, pages: number): Content => ({
    text: `${title}, лист ${page} из ${pages}`,
    ...{ alignment: 'center', fontSize: 7, color: '#555555', margin: [0, 12, 0, 0] },
  });
  const document = pdfmake.createPdf({
    ...{ pageSize: 'A4', pageOrientation: isAct ? 'landscape' : 'portrait', pageMargins: [50, 40, 32, 44] },
    ...{ info: { title }, language: 'ru-RU', defaultStyle: { fontSize: 10 } },
    content,
    footer,
  });
  return document.getBuffer();
}

function bodyOf(heading: Heading, figures: Figures): Promise<Content[]> | Content[] {
  if (figures.kind === 'Act') return act(heading, figures);
  return figures.kind === 'SetOff' ? setOff(heading, figures) : letter(heading, figures);
}
