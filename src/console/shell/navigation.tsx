import type { JSX } from 'preact';
import { words as groups } from './groups.words.js';
import { linkTo } from './location.js';
import { GROUPS, type Section } from './sections.js';
import { words } from './shell.words.js';

/** So few are easier to find side by side. */
const MOST_UNGROUPED = 6;

/** A row of jobs, each of which leads to its first page, and under it the pages of the current job. */
export function Navigation({ sections, current }: { sections: Section[]; current?: Section }): JSX.Element {
  const isGrouped = sections.length > MOST_UNGROUPED;
  const firsts = GROUPS.flatMap((group) => sections.find((section) => section.group === group) ?? []);
  const { group: open } = current ?? firsts[0] ?? {};
  return (
    <>
      {isGrouped && (
        <nav class="jobs" aria-label={groups.jobs}>
          {firsts.map(({ group, name }) => (
            <a key={group} href={linkTo(`/${name}`)} aria-current={group === open}>
              {groups[group]}
            </a>
          ))}
        </nav>
      )}
      <nav aria-label={words.sections}>
        {sections
          .filter(({ group }) => !isGrouped || group === open)
          .map((section) => (
            <a key={section.name} href={linkTo(`/${section.name}`)} aria-current={section === current && 'page'}>
              {section.title}
            </a>
          ))}
      </nav>
    </>
  );
}
