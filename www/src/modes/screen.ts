import type { TemplateResult } from 'lit-html';
import type { TrackSpec } from '../playback/track';

/** A mode or a display: the searches that it needs, and how it draws them. */
export interface Screen {
  /** The state's algorithms that it runs on the state's building. */
  slots?: readonly ('algorithm' | 'versus')[];
  tracks(): TrackSpec[];
  view(): TemplateResult;
  /** The step at which Play stops of its own accord. */
  breakpoint?(): number | undefined;
}
