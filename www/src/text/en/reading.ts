import type { Counted, Form, ReadError, ReadNotice } from '../../core';
import { count } from '../numbers';

const forms: Record<Form, string> = {
  edges: 'List of edges',
  counted: 'N and M, then edges',
  matrix: 'Adjacency matrix',
  dimacs: 'DIMACS',
  maze: 'Maze',
};

const COUNTED: Record<Counted, string> = {
  nodes: 'node',
  edges: 'edge',
  squares: 'square',
  rows: 'row',
  columns: 'column',
};

const some = (number: number, what: Counted): string =>
  `${count(number)} ${COUNTED[what]}${number === 1 ? '' : 's'}`;

function header(form: Form): string {
  if (form === 'dimacs') return 'a DIMACS file begins with “p sp N M”';
  if (form === 'maze') return 'after “type octile” come “height H”, “width W” and “map”';
  return 'this form begins with the number of nodes and the number of edges, as in 4 3';
}

function error(error: ReadError): string {
  switch (error.kind) {
    case 'empty':
      return 'there is nothing to search here. Write one edge on each line, as in A B 7, or rows of a maze, as in S.#G.';
    case 'not-text':
      return 'this is not plain text. Save it as UTF-8 text or CSV.';
    case 'long-line':
      return `this line is longer than ${count(error.limit)} bytes. Give each edge or row a line of its own.`;
    case 'garbled':
      return `the name “${error.found}” is garbled. The file may be in GBK: save it as UTF-8.`;
    case 'matrix-or-maze':
      return 'a square of 0 and 1 may be an adjacency matrix or a maze. Choose which it is.';
    case 'no-header':
      return `${header(error.form)}, but found “${error.found}”.`;
    case 'not-an-edge':
      return error.form === 'dimacs'
        ? `an arc is written as in “a 1 2 7”, but found “${error.found}”.`
        : `“${error.found}” is not an edge. Write two names and perhaps a weight, as in A B 7. If a name holds spaces, use commas: New York,Boston,7.`;
    case 'long-name':
      return `a name has at most ${error.limit} characters, but found “${error.found}”.`;
    case 'not-number':
      return `a weight is a number such as 7, −2 or 0.35, but found “${error.found}”. If this line is a title, begin it with #.`;
    case 'thousands':
      return `the comma in “${error.found}” may mark thousands or decimals. Leave it out, or write a point.`;
    case 'too-precise':
      return `a weight has at most six decimals, but found “${error.found}”. Round it.`;
    case 'too-heavy':
      return `with “${error.found}” the weights add up to more than 15 digits, decimals included, and totals would not be exact. Use smaller weights or fewer decimals.`;
    case 'too-many':
      return `this page takes at most ${some(error.limit, error.what)}, and the input has more.`;
    case 'miscount':
      return `this promises ${some(error.promised, error.what)}, but the input has ${count(error.actual)}.`;
    case 'out-of-range':
      return `the nodes are numbered ${error.first} to ${error.last}, but found “${error.found}”.`;
    case 'unknown-node':
      return `“${error.found}” is given as the start or the goal, but no node has that name.`;
    case 'ragged':
      return `this row has ${some(error.actual, 'columns')}, and should have ${count(error.expected)}.`;
    case 'not-square':
      return `a matrix has a row and a column for each node, but this one has ${some(error.rows, 'rows')} and ${some(error.columns, 'columns')}.`;
    case 'diagonal':
      return `the diagonal of a matrix holds 0 or no edge, but found “${error.found}”. To read it as a loop, choose “${forms.matrix}”.`;
    case 'misnamed':
      return `a matrix names each node once, in the same order along the top and the side, but found “${error.found}”.`;
    case 'bad-square':
      return `each square of this maze is one of ${error.allowed}, but found ${error.found ? `“${error.found}”` : 'a blank'}.`;
    case 'two-starts':
      return 'this is a second start. Keep one S.';
    case 'two-goals':
      return 'this is a second goal. G, E and T each mark the goal: keep one.';
  }
}

function notice(notice: ReadNotice): string {
  switch (notice.kind) {
    case 'also-fits':
      return `this text can also be read as “${forms[notice.form]}”. Choose that form if you meant it.`;
    case 'not-count':
      return `took “${notice.found}” as an edge. If it gives N and M, then M should be ${notice.edges}.`;
    case 'label':
      return `skipped the heading “${notice.found}”.`;
    case 'unread':
      return `the graph has ended, so nothing from “${notice.found}” on is read.`;
    case 'ends':
      return `took “${notice.found}” as the start and the goal. If it is an edge, M is one too small.`;
    case 'no-weight':
      return `“${notice.found}” has no weight, so it was taken as an edge of weight 1.`;
    case 'lone-node':
      return `took “${notice.found}” as the name of a node. If it is a title, begin it with #.`;
    case 'number-as-name':
      return `took “${notice.found}” as a node. A weight comes after two names, as in A B 7.`;
    case 'numbered-sides':
      return 'took the numbers along the top and the side as the names of the nodes.';
    case 'zero-as-no-edge':
      return 'took each 0 off the diagonal as no edge. For an edge of weight 0, write a list of edges.';
    case 'may-mean-no-edge':
      return `took “${notice.found}” as a weight. If it means that there is no edge, write ∞ or INF.`;
  }
}

export const reading = { forms, error, notice };
