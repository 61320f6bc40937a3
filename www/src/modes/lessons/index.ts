// Lessons: screens of the other modes, with a few sentences and a prediction beside each.

import { html, nothing, type TemplateResult } from 'lit-html';
import { type State, state } from '../../app/state';
import { save, saved } from '../../app/storage';
import { viewPanel } from '../../panels';
import { codePanel } from '../../panels/code';
import { narration, sentence } from '../../panels/narration';
import { routeLine } from '../../panels/result';
import { goTo, play, stepBy } from '../../playback/clock';
import { stage } from '../../playback/stage';
import type { Track } from '../../playback/track';
import { transport } from '../../playback/transport';
import { readLink } from '../../shell/link';
import { text } from '../../text';
import type { ScreenWords } from '../../text/lesson';
import { button, type Content, focusNext, rich } from '../../ui/controls';
import { restart } from '../../worlds/lift/editing';
import { building } from '../../worlds/lift/picture';
import { counters, lane } from '../lanes';
import { checkPanel } from '../mistakes/check';
import { endSession, sessionFor, sessionTracks, sessionView } from '../practise';
import type { Screen } from '../screen';
import { chosenSearch, progressOf } from '../watch';
import { fillIn, type LessonFacts, lessonFacts } from './facts';
import { figure } from './figures';
import { options } from './options';
import { END, LESSONS, type LessonScreen } from './plan';

interface Visit {
  plan: LessonScreen;
  shown: State;
  /** The place of the option that the learner chose. */
  chosen?: number;
}

const REVEAL_SECONDS = 4;

const isSearchTaught = (): boolean => (state.lesson ?? 0) > 2;

let visit: Visit | undefined;

function currentVisit(): Visit | undefined {
  const plan = LESSONS[(state.lesson ?? 0) - 1]?.[state.screen - 1];
  if (plan && visit?.plan !== plan) {
    visit = { plan, shown: readLink(plan.link)[0] };
    state.step ||= visit.shown.step;
  }
  return plan && visit;
}

function open(lesson: number | undefined, screen = 1): void {
  visit = undefined;
  endSession();
  restart({ lesson, screen, check: undefined });
  focusNext('.lesson h2, .gallery button');
}

function complete(lesson: number): void {
  save(({ lessons }) => lessons.includes(lesson) || lessons.push(lesson));
  open(lesson < LESSONS.length ? lesson + 1 : undefined);
}

function footer(lesson: number, isReady: boolean, again: Content = nothing): TemplateResult {
  const t = text().lessons;
  const { screen } = state;
  const isLast = screen === LESSONS[lesson - 1]?.length;
  const following = t.each[lesson];
  const onward = !isLast ? t.next : following ? t.nextLesson(following.title) : t.finish;
  return html`<div class="row spread onward">${screen > 1 ? button(t.previous, () => open(lesson, screen - 1)) : button(t.all, () => open(undefined))}
    ${again}${button(onward, () => (isLast ? complete(lesson) : open(lesson, screen + 1)), isReady ? 'primary' : '')}</div>`;
}

/** Shows what the answer says, promptly. Before BFS is taught, that is the ride alone. */
function reveal({ plan: { until }, shown }: Visit): void {
  if (!until) return;
  goTo(shown.step);
  if (!isSearchTaught()) goTo(stage.length);
  else play(until === END ? REVEAL_SECONDS : undefined);
}

function question(
  current: Visit,
  { question = '', answer = '', options: written = [] }: ScreenWords,
  facts: LessonFacts,
): TemplateResult {
  const t = text().lessons;
  const worded = written.map((option) => fillIn(option, facts));
  const [choices, right] = options(current.plan, worded, facts);
  const choose = (index: number): void => {
    current.chosen = index;
    reveal(current);
    focusNext('.lesson .feedback');
  };
  const { chosen } = current;
  return html`<p id="asked"><b>${fillIn(question, facts)}</b></p>${
    chosen === undefined
      ? html`<div class="row guesses" role="group" aria-labelledby="asked">${choices.map(
          (choice, index) =>
            button(choice, () => choose(index), worded.length ? 'large' : 'large square'),
        )}</div>`
      : html`<p class="feedback ${chosen === right ? 'good' : 'bad'}" tabindex="-1">
          <b>${chosen === right ? t.right : t.wrong(choices[chosen] ?? '')}</b> ${rich(fillIn(answer, facts))}</p>`
  }`;
}

function lessonCard(
  lesson: number,
  current: Visit,
  facts: LessonFacts,
  onward: Content = nothing,
): TemplateResult {
  const t = text().lessons;
  const { title = '', screens = [] } = t.each[lesson - 1] ?? {};
  const said = screens[state.screen - 1] ?? { words: '' };
  return html`<section class="card stack lesson" aria-label=${t.lesson}>
    <div class="row spread nowrap"><h2 tabindex="-1">${lesson}. ${title}</h2><span class="quiet count">${state.screen} / ${screens.length}</span></div>
    <p>${rich(fillIn(said.words, facts))}</p>${said.question ? question(current, said, facts) : nothing}
    ${onward}</section>`;
}

function searchView(lesson: number, current: Visit): TemplateResult {
  const { shown, plan, chosen } = current;
  const [track, second] = [stage.first, stage.tracks[1]];
  const facts = lessonFacts(track, second, shown.step);
  const onward = footer(lesson, chosen !== undefined);
  const card = lessonCard(lesson, current, facts, onward);
  if (plan.figure) {
    return html`<main class="split"><div class="card scene">${figure(plan.figure)}</div><div class="side">${card}</div></main>`;
  }
  // On a phone the way on is in the transport, where it never scrolls out of sight.
  const controls = transport(stepBy, onward);
  if (second) {
    const laneOf = (each: Track) => {
      const name = text().algorithms[each.spec.algorithm];
      const words = each.frame.ending
        ? `**${routeLine(each.frame.ending.route, shown.cost)}**`
        : sentence(each);
      return lane(
        each,
        name,
        html`<h2 class="lane-name">${name}</h2>`,
        words,
        counters(each.frame.counters),
      );
    };
    return html`<main class="split wide taught"><div class="lanes">${stage.tracks.map(laneOf)}</div><div class="side">${card}</div></main>${controls}`;
  }
  const panel: Content = shown.code
    ? codePanel(track, shown.code)
    : shown.view
      ? viewPanel(track, shown.view)
      : nothing;
  const showsFrontier = isSearchTaught() && (panel === nothing || shown.view === 'tree');
  const ride =
    plan.ask === 'up' && chosen !== undefined ? [Number(facts.from), Number(facts.up)] : undefined;
  return html`<main class="split taught"><div class="card scene">${building({ track, ride })}
      ${track.frame.step && isSearchTaught() ? narration(sentence(track)) : nothing}</div>
    <div class="side">${card}${showsFrontier ? progressOf(track) : nothing}<div class="panels">${panel}</div></div></main>${controls}`;
}

function contents(): TemplateResult {
  const t = text().lessons;
  return html`<main class="gallery"><h2 class="big">${t.heading}</h2><p class="quiet">${t.intro}</p>
    <div class="tiles">${t.each.map(
      (
        { title, summary },
        index,
      ) => html`<button type="button" class="tile" @click=${() => open(index + 1)}>
        <b>${index + 1}. ${title}</b><span>${summary}</span>${saved.lessons.includes(index + 1) ? html`<small class="earned">✓ ${t.done}</small>` : nothing}</button>`,
    )}</div></main>`;
}

export const lessons: Screen = {
  tracks() {
    const shown = currentVisit()?.shown;
    if (!shown || shown.check) return [];
    const session = sessionFor(shown.exercise);
    if (session) return sessionTracks(session);
    const search = chosenSearch(shown);
    return shown.mode === 'compare' ? [search, { ...search, algorithm: shown.versus }] : [search];
  },
  view() {
    const [current, { lesson = 1 }] = [currentVisit(), state];
    if (!current) return contents();
    const session = sessionFor(current.shown.exercise);
    if (session)
      return sessionView(
        session,
        lessonCard(lesson, current, {}),
        footer(
          lesson,
          session.isOver,
          session.isOver
            ? button(text().practise.again, () => open(lesson, state.screen))
            : nothing,
        ),
      );
    if (!current.shown.check) return searchView(lesson, current);
    return html`<main class="gallery narrow">${lessonCard(lesson, current, {})}${checkPanel()}${footer(lesson, true)}</main>`;
  },
  breakpoint: () => visit?.plan.until,
};
