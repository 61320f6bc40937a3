// Marks faulty lines. A mark stays with its line as the text is edited.

import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

export const setFaults = StateEffect.define<number[]>();

const mark = Decoration.line({ class: 'cm-fault' });

export const faultMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const faults = effects.find((effect) => effect.is(setFaults))?.value as number[] | undefined;
    if (!faults) return marks.map(changes);
    const lines = [...new Set(faults)].filter((line) => line >= 1 && line <= newDoc.lines);
    return Decoration.set(
      lines.map((line) => mark.range(newDoc.line(line).from)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
