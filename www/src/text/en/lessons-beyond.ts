// The lessons that leave the lift, from the ninth on.

import type { LessonWords } from '../lesson';

export const beyondTheLift: LessonWords[] = [
  {
    title: 'A wave in a maze',
    summary: 'BFS spreads everywhere, and A* heads for the flag.',
    screens: [
      {
        words:
          'In a maze, BFS spreads like a **wave**. A move goes up, right, down or left, and each lit square shows its moves from the start.',
        question: 'What shape do the squares two moves away make?',
        answer: 'A diamond: a diagonal neighbour takes two moves, just like a square two along.',
        options: ['A box', 'A diamond', 'A cross'],
      },
      {
        words: 'The wave knows nothing of the flag. At a wall, it flows round both ends.',
        question: 'How few moves reach the flag?',
        answer: 'It takes {total}. To be sure of that, BFS took {taken} squares from its queue.',
      },
      {
        words:
          'A* **estimates** the rest of the way: the rows plus the columns to the flag, as if there were no walls. It takes the square with the least sum of moves and estimate.',
        question: 'Which neighbour of the start does it take first?',
        answer: 'All have cost one move, and the one to the right has the least estimate.',
        options: ['Above', 'To the right', 'Below'],
      },
      {
        words: 'That leads A* straight at the wall. The squares that it passed over still wait.',
        question: 'Will its route be longer than the wave’s?',
        answer:
          'Both need {total2} moves, but A* takes {taken2} squares and BFS {taken}. Walls only add moves, so the estimate is **never too high**.',
        options: ['Yes', 'No'],
      },
      {
        words:
          'Mud costs more to enter than clear ground. To hurry A*, we now **triple** its estimate.',
        question: 'Is it still sure to find the cheapest route?',
        answer:
          'It wades through for {total}, where {least} is possible. Too high an estimate makes the good way round look bad.',
        options: ['Yes', 'No'],
      },
      { words: 'Be A*, with an honest estimate.' },
    ],
  },
  {
    title: 'Dijkstra on paper',
    summary: 'A textbook graph, and the table that exams ask for.',
    screens: [
      {
        words:
          'Each edge now has a **weight**, its cost. The table has a row for each **round**: take one node, and note the best costs so far, with where they came from.',
        question: 'Which node does the next round take?',
        answer: '{next} is the cheapest waiting node. No weight is negative, so its cost is final.',
      },
      {
        words:
          'To **relax** an edge is to ask whether it gives a cheaper way. {next} costs {known} so far.',
        question: 'What does {next} cost by way of {node}?',
        answer: 'It is {offered}, which is less. The new row notes that, with {node} in brackets.',
      },
      {
        words: '{node} is now final. Both of its edges lead to nodes that already have a cost.',
        question: 'How many of those costs will fall?',
        answer: 'Both fall: by way of {node}, each is cheaper. A first cost is only an offer.',
        options: ['Neither', 'One', 'Both'],
      },
      {
        words:
          'The table holds the routes too. Read the last bracket in the column of {to}, go to that node’s column, and so on back to {from}.',
        question: 'Which is the cheapest route to {to}?',
        answer: 'It is {route}, for {total}. More edges can cost less.',
        options: ['A → B → E', 'A → C → B → E', '{route}'],
      },
      { words: 'Be Dijkstra on a new graph.' },
      { words: 'Now write the table yourself, as in an exam.' },
    ],
  },
  {
    title: 'Passes and negative cycles',
    summary: 'Bellman–Ford as the books have it.',
    screens: [
      {
        words:
          'Bellman–Ford needs no queue. In each **pass** it relaxes every edge from a reached node, in a fixed order. {next} costs {known} so far.',
        question: 'What does {next} cost by way of {node}?',
        answer:
          'It is {offered}. The edge out of {next} has had its turn, so the news waits for a pass.',
      },
      {
        words:
          'Each pass makes at least one more edge of every cheapest route right. This graph has {nodes} nodes, in an unlucky order.',
        question: 'How many passes can it take to get every cost right?',
        answer:
          'One fewer than the nodes: a cheapest route need not repeat a node, so it has no more edges than that. Here the last cost falls in pass {longest}.',
        options: ['Two', 'One fewer than the nodes', 'One for each edge'],
      },
      {
        words: 'In this graph an edge leads back to {next}, which costs {known} so far.',
        question: 'What does {next} cost after one trip round?',
        answer:
          'It is {offered}. The weights of the trip add up to {lap}: it is a **negative cycle**.',
      },
      {
        words: 'The way from {from} to {to} touches that cycle.',
        question: 'What is the least cost of reaching {to}?',
        answer:
          'There is none: one more trip round is always cheaper. Watch the costs fall in every pass.',
        options: ['Its cost now', 'Zero', 'There is no least'],
      },
      {
        words: 'After {longest} passes the costs should be right. The program makes one more.',
        question: 'What proves that there is a negative cycle?',
        answer:
          'Only such a cycle can make a cost fall now. The predecessors give the cycle: {cycle}.',
        options: ['A cost is below zero', 'A cost still falls'],
      },
      {
        words:
          'A queue skips the edges that can’t have changed. Run that version on the lift, where no cycle is negative.',
      },
    ],
  },
  {
    title: 'Floyd, and which to choose',
    summary: 'Every pair at once, and an algorithm for each problem.',
    screens: [
      {
        words:
          'Floyd finds the least cost between **every pair** of nodes. It begins with the matrix: a row is where you are, and a column is where you go.',
        question: 'What does an empty cell mean at this point?',
        answer:
          'No direct edge: only single edges count so far. Here every empty cell will get a route later.',
        options: ['No route', 'No direct edge'],
      },
      {
        words:
          'Now routes may pass through {middle}. Each cell asks: is it cheaper to go to {middle} first, and on from there?',
        question: 'What does {node} → {middle} → {next} cost?',
        answer:
          'It is {offered}: row {node}, column {middle}, plus row {middle}, column {next}. It fills the empty cell.',
      },
      {
        words: 'Each node has a turn in the middle. That makes three loops, one inside another.',
        question: 'Which loop must be outermost?',
        answer:
          'The middle: each turn builds on the whole table of the turn before. The work is N³: {cells} cells for {nodes} nodes, and too many for a big graph.',
        options: ['The row', 'The column', 'The middle node'],
      },
      {
        words:
          'To choose an algorithm, look at the costs. A knight wants the fewest leaps to the flag.',
        question: 'Which is the simplest that is sure to be right?',
        answer: 'BFS, as every leap costs the same. It finds {total} leaps.',
        options: ['BFS', 'Dijkstra', 'Floyd'],
      },
      {
        words: 'A van drives from {from} to {to}. Roads cost money, but on one a delivery pays.',
        question: 'Which is the simplest that is sure to be right?',
        answer:
          'A negative cost needs **Bellman–Ford**. With none, use **Dijkstra** or A*; with equal costs, **BFS**; for every pair in a small graph, **Floyd**.',
        options: ['BFS', 'Dijkstra', 'Bellman–Ford'],
      },
      { words: 'Last, complete Floyd’s program for the lift.' },
    ],
  },
];
