// Marks an exercise from its answers alone.

import type { Answer } from '../../app/progress';
import { rememberLast } from '../../app/remember';
import { type DriveMarking, markDrive } from './drive-marking';
import { type Exercise, KINDS } from './exercise';
import { markQuiz, type QuizMarking } from './quiz-marking';

export type Marking = DriveMarking | QuizMarking;

export const mark = rememberLast((exercise: Exercise, answers: Answer[]): Marking => {
  const algorithm = KINDS[exercise.kind];
  return algorithm ? markQuiz(exercise, algorithm, answers) : markDrive(exercise, answers);
});
