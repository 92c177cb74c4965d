/** Works out from how folders lie whose each thing is. */
import { resolve } from 'node:path';
import { quote } from '../../text.js';
import { PATH_LENGTH } from './disk.js';
import { type Owner, sortDownload } from './downloads.js';
import type { NotGraded } from './hand-in.js';
import { type Folder, foldersAmong, isFolder, isOpen, type Item } from './items.js';
import { leavesOf } from './items.js';
import { kindOf, stemOf } from './kinds.js';
import { whyNotGraded } from './leftovers.js';
import type { Recogniser } from './recognise.js';
import { groupsAmong, holdsDownload, isClass } from './shapes.js';

export class Layout {
  readonly owners: Owner[] = [];
  /** What lies among the students and is none of theirs. */
  readonly strays: NotGraded[] = [];
  readonly notes: string[] = [];

  constructor(
    private readonly top: Folder,
    private readonly files: Recogniser,
  ) {
    const [labelled] = sortDownload([top]).owners;
    // Canvas makes no folders, and the name of a course can look like one of its labels.
    if (labelled !== undefined && labelled.label?.site !== 'canvas') this.owners.push(labelled);
    else if (isClass(top, files)) this.addClass(top);
    else if (this.isNobodys(top)) this.addStrays(top.children());
    else this.addStudent(top, top.children());
  }

  addStrays(items: Item[]): void {
    for (const item of leavesOf(items)) {
      const isOwnerless =
        !isFolder(item) && this.files.isProgram(item) && this.files.exerciseOf(item);
      const why = isOwnerless ? 'nothing says whose it is' : whyNotGraded(item, this.files);
      this.strays.push({ file: item.path, why });
      if (isOwnerless) this.notes.push(`${shown(item)} counts for nobody: ${why}`);
    }
  }

  /** A file that was given by its path makes no student unless it is a program. */
  private isNobodys(top: Folder): boolean {
    const isGiven = top.children().some((item) => !isFolder(item) && item.isGiven);
    return isGiven && this.files.programsUnder(top.children()).length === 0;
  }

  private addClass(folder: Folder): void {
    const { owners, rest } = sortDownload(folder.children());
    this.owners.push(...owners);
    const isStudents = (item: Item): boolean => {
      if (!isOpen(item)) return false;
      if (owners.length > 0) return isFolder(item) && this.hasWork(item);
      if (isFolder(item))
        return !item.isZip || this.files.couldBePerson(item) || this.hasWork(item);
      return kindOf(item.name) === 'archive' && this.files.couldBePerson(item);
    };
    const members = new Set(rest.filter(isStudents));
    const groups = new Set(groupsAmong([...members].filter(isFolder), folder, this.files));
    for (const member of members) {
      if (isFolder(member) && groups.has(member)) this.addGroup(member);
      else this.addStudent(member, isFolder(member) ? member.children() : [member]);
    }

    const loose = rest.filter((item) => !members.has(item));
    const isNamed = this.files.programsUnder(loose).some(({ file }) => this.files.exerciseOf(file));
    if (owners.length > 0 || !isNamed) return this.addStrays(loose);
    this.addStudent(folder, loose);
    this.notes.push(
      `the programs that lie loose in ${shown(folder)} are in no student's folder, and are graded apart`,
    );
  }

  private addGroup(folder: Folder): void {
    const before = this.owners.length;
    this.addClass(folder);
    const names = new Set(foldersAmong(folder.children()).map(placeOf));
    const students = this.owners.slice(before).filter(({ place = '' }) => names.has(place));
    if (students.length === 0) return;
    this.notes.push(`each folder in ${shown(folder)} is taken for a student`);
  }

  /** A student's folder keeps its name as the key, even if a site's labels are in it. */
  private addStudent(item: Item, items: Item[]): void {
    const { owners, rest } = sortDownload(items);
    const own = owners.length === 1 ? [...owners[0].items, ...rest] : items;
    this.owners.push({
      place: placeOf(item),
      label: owners[0]?.label,
      items: own,
      isTop: item === this.top,
      isGuessed: true,
    });
  }

  private hasWork(folder: Folder): boolean {
    return this.files.worksUnder([folder]).length > 0 || holdsDownload(folder);
  }
}

/** ana, ana.zip and ana.rar are one student. */
function placeOf(item: Item): string {
  const isArchive = !isFolder(item) || item.isZip;
  return resolve(isArchive ? stemOf(item.path) : item.path);
}

function shown({ path }: Item): string {
  return quote(path, PATH_LENGTH);
}
