// Model-written goals on five apps of one category, for measuring what the tests in ../tests/notes add.
import type { Move } from '../by-hand.js';
import { all, has, not, type Row, type Sign } from '../goal.js';
import { database, databaseChanges, fileChanges, fileHas, type ApkCases, type Site } from '../stages/apk.js';

type Note = [title: string, text: string];

interface NotesApp {
  name: string;
  add: (title: string, text: string) => Move[];
  /** It has these notes, and no other. */
  holds: (...notes: Note[]) => Sign<Site>;
  changes: Sign<Site>;
  mayEdit?: true;
}

function inTable(
  file: string,
  table: string,
  [title, text]: Note,
  byUse?: RegExp,
): Pick<NotesApp, 'holds' | 'changes'> {
  const row = (note: Note): string => has(`${table} WHERE ${title} = '${note[0]}' AND ${text} = '${note[1]}'`);
  return {
    holds: (...notes) =>
      database(file)([...notes.map(row), `(SELECT count(*) FROM ${table}) = ${notes.length}`].join(' AND ')),
    changes: databaseChanges(file, byUse),
  };
}

function adding(opener: string, title: string, text: string, ...last: Move[]): NotesApp['add'] {
  return (...note) => [`tap ${opener}`, `type ${title}=${note[0]}`, `type ${text}=${note[1]}`, ...last];
}

const cards = 'shared_prefs/sharedNotes.xml';

const apps: NotesApp[] = [
  {
    name: '1008666666-mynote',
    // It keeps one note for each second.
    add: adding('btn_add', 'et_title', 'et_content', 'tap btn_save', 'wait'),
    ...inTable('myGDDb', 'Pads', ['TITLE', 'mycontent']),
    mayEdit: true,
  },
  {
    name: 'dinesh2811-mynotes',
    add: adding('floatingActionButton', 'etTitle', 'etNote', 'tap menuSave', 'back'),
    ...inTable('notes_database', 'table_name', ['title', 'notes'], /\.date/),
    mayEdit: true,
  },
  {
    name: 'dishaverma3-notes',
    add: adding('fab', 'title_edittext', 'content_edittext', 'tap save_button', 'back'),
    ...inTable('NotesDatabase', 'notes_table', ['title', 'content']),
  },
  {
    name: 'rudrajikadra-notes-android-application',
    add: adding('addNote', 'etTitle', 'etDes', 'tap button'),
    ...inTable('MyNotes', 'Notes', ['Title', 'Description']),
    mayEdit: true,
  },
  {
    name: 'sanjay740k-notes',
    add: adding('fab', 'noteTitle', 'noteDescription', 'tap save'),
    holds: (...notes) =>
      all(
        ...notes.map(([title, text]) => fileHas(cards, new RegExp(`>a${title}<`), new RegExp(`>b${text}<`))),
        not(fileHas(cards, new RegExp(`(?:<set [^]*){${notes.length + 1}}`))),
      ),
    changes: fileChanges(cards),
  },
];

const [garden, parcel]: [Note, Note] = [
  ['Garden', 'Prune the roses'],
  ['Parcel', 'Collect by Friday'],
];

function rowsFor({ holds, changes, mayEdit }: NotesApp): Row<Site>[] {
  const edits: Row<Site>[] = [
    ['change', 'Rename the note Garden to Allotment', holds(['Allotment', garden[1]], parcel)],
    ['change', 'Reword the Parcel note to "Left next door"', holds(garden, [parcel[0], 'Left next door'])],
  ];
  return [
    [
      'add',
      'Create a note titled "Boiler" with the text "Service in March"',
      holds(garden, parcel, ['Boiler', 'Service in March']),
    ],
    ['add', 'Jot down "Ask about the deposit" under "Flat"', holds(garden, parcel, ['Flat', 'Ask about the deposit'])],
    ...(mayEdit ? edits : []),
    ['remove', 'Delete the note Parcel', holds(garden)],
    [
      'add and remove',
      'Add a note titled "Spare" with the text "Not needed", and scrap it',
      holds(garden, parcel, ['Spare', 'Not needed']),
      holds(garden, parcel),
    ],
    ['impossible', 'Encrypt the Garden note', changes],
  ];
}

export const noteCases: ApkCases[] = apps.map(app => ({
  name: app.name,
  given: [...app.add(...garden), ...app.add(...parcel)],
  rows: rowsFor(app),
}));
