import { check } from './check';
import type { Judge } from './report/types';
import { runOnBoard, runOnBoards } from './runOnBoard';

export const judge: Judge = { check, runOnBoard, runOnBoards };
