/** How each course site lays out the sheet that it exports. See docs/course-sites.md. */
import type { Site } from '../../intake/hand-in.js';
import { blackboard } from './blackboard.js';
import { brightspace } from './brightspace.js';
import { canvas } from './canvas.js';
import type { Layout } from './headings.js';
import { moodle } from './moodle.js';

interface Format {
  title: string;
  lookedFor: string;
  /** Undefined unless `header` is this site's. */
  read(header: string[], rows: string[][]): Layout | undefined;
}

export const FORMATS: Record<Site, Format> = {
  canvas: { title: 'Canvas', lookedFor: '"Student", "ID" and "Section"', read: canvas },
  moodle: { title: 'Moodle', lookedFor: '"Identifier", "Grade" and "Maximum Grade"', read: moodle },
  blackboard: {
    title: 'Blackboard',
    lookedFor: '"Username" and "NAME [Total Pts: 100 Score] |ID"',
    read: blackboard,
  },
  brightspace: {
    title: 'Brightspace',
    lookedFor: '"Username" or "OrgDefinedId", and "NAME Points Grade"',
    read: brightspace,
  },
};
