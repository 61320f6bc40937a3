import type { LessonWords } from '../lesson';
import { beyondTheLift } from './lessons-beyond';

export const lessons = {
  heading: 'Shortest paths in twelve lessons',
  intro:
    'Take them as they stand here, whatever their numbers. Each takes about ten minutes: you predict, and then the search shows whether you were right.',
  lesson: 'Lesson',
  all: 'All lessons',
  previous: 'Previous',
  next: 'Next',
  nextLesson: (title: string) => `Next lesson: ${title}`,
  finish: 'Finish',
  done: 'Done',
  question: 'Question',
  askedAt: (step: number) => `Asked at step ${step}`,
  resumesAt: (screen: number, screens: number) => `Go on from ${screen} / ${screens}`,
  backToSkipped: (screen: number) => `Answer screen ${screen}`,
  startOver: 'Start the lesson over',
  right: 'Right.',
  wrong: (said: string) => `You said “${said}”. Not quite.`,
  parts: ['The lift and BFS', 'Mazes and puzzles', 'Weights', 'Harder cases'],
  toProgram: 'Open Your program',
  each: [
    {
      title: 'The strange lift',
      summary: 'The puzzle, and why heading for the goal fails.',
      screens: [
        {
          words:
            'This lift has just two buttons. Each floor shows a number beside two small arrows: its **jump**. UP goes that many floors up, and DOWN that many down.',
          question: 'The lift is on floor {from}, which shows {jump}. Where does UP take it?',
          answer: 'It goes up by {jump}, to floor {up}. There, a different jump applies.',
        },
        {
          words: 'The lift never leaves the building, and it never stops short.',
          question: 'What does DOWN do on floor {from}?',
          answer: 'There is no floor that far down, so the button does nothing.',
          options: ['It goes to the top floor', 'Nothing', 'It goes to a cellar'],
        },
        {
          words:
            'The puzzle asks for the **fewest presses** from a start to a goal. Follow the jumps with your finger.',
          question: 'How few presses take the lift from floor {from} to floor {to}?',
          answer: 'It takes {total}: {route}. Soon you will see how a computer finds that.',
        },
        {
          words:
            'It is tempting to press whichever button gets closer to the goal. Here the goal is floor {to}, above the lift.',
          question: 'Which button begins the shortest route?',
          answer:
            'Floor {up} is closer, but it is a dead end. The route is {route}, which starts by going away. We need a method that overlooks nothing.',
          options: ['UP, to floor {up}', 'DOWN, to floor {down}'],
        },
        { words: 'Now you drive. Look ahead before you press: the nearer floor may be a trap.' },
      ],
    },
    {
      title: 'A building is a graph',
      summary: 'Floors are nodes, and presses are edges.',
      screens: [
        {
          words:
            'Forget the walls, and keep what leads where. Each floor becomes a **node**, and each press an arrow, or **edge**. That is a graph. Point at a floor to find it in both pictures.',
          question: 'How many edges leave one node?',
          answer:
            'There is one for each button that works, so a graph of N floors has at most twice N edges.',
          options: ['One for each floor', 'Exactly two', 'At most two'],
        },
        {
          words: 'Floor {from} has an edge to floor {up}.',
          question: 'Is there an edge straight back?',
          answer:
            'The way back depends on the jump of floor {up}, and that is another number. Edges go one way: the graph is **directed**.',
          options: ['Yes, every press can be undone', 'No'],
        },
        {
          words:
            'A program can keep the same graph as a **matrix**. A row is where you are, a column is where you go, and a cell holds the cost of that one move.',
          question: 'What does the matrix of a very tall building look like?',
          answer:
            'A row has N cells and at most two moves. Remember all those empty cells: some programs read every one.',
          options: ['Nearly empty', 'Half full', 'Nearly full'],
        },
        {
          words:
            'A route is a **path** along the arrows. So the puzzle asks for a shortest path, and any shortest-path method will solve it.',
          question: 'In the graph, how many edges has the shortest path from {from} to {to}?',
          answer: 'It has {total}: {route}. The same route lights up in the building.',
        },
        {
          words:
            'Drive again, and think in arrows. It often helps to work backwards: which floors have an edge into the goal?',
        },
      ],
    },
    {
      title: 'Breadth-first search',
      summary: 'Why the first arrival is the shortest.',
      screens: [
        {
          words:
            'Breadth-first search (BFS) finds every floor that is one press away, then every floor that is two away, and so on. Floors wait their turn in a **queue**: first in, first out. To **take** a floor is to remove it from the queue and try its buttons.',
          question: 'The queue holds {queue}. Which floor is taken next?',
          answer:
            'Floor {next} has waited longest. The new floors that it leads to join at the back.',
        },
        {
          words:
            'The floors that are equally many presses away form a **layer**. The queue holds the rest of one layer, and the beginning of the next.',
          question: 'The queue holds {queue}. Which floor is taken next?',
          answer:
            'It is floor {next}. The queue finishes a layer before it begins the next, so floors come out nearest first.',
        },
        {
          words: 'DOWN from floor {node} leads to floor {next}, which has been reached before.',
          question: 'What should happen to its count of presses?',
          answer:
            'Its count is {known}, and this way would make it {offered}. Floors come out nearest first, so a later arrival is never shorter.',
          options: ['Replace it with the new count', 'Leave it alone'],
        },
        {
          words:
            'The search has just reached the goal for the first time. The queue holds {queue}.',
          question: 'Could a waiting floor still give a shorter route?',
          answer:
            'Every waiting floor is already at least {nearest} presses away, and would need one more. So {total} is the fewest: **the first arrival is the shortest**.',
          options: ['Yes, we must try them to know', 'No'],
        },
        {
          words: 'Here is the whole method. Step through it, and watch the marked line.',
          question: 'How often can one floor join the queue?',
          answer:
            'Only a new floor joins. Each is taken once and tries two buttons, so the work grows in step with the height: **linear time**.',
          options: ['Once', 'Twice', 'Once for each way to it'],
        },
        { words: 'Now be the algorithm. The next step is hidden, and you supply it.' },
      ],
    },
    {
      title: 'The route, or proof of none',
      summary: 'Reading the route back, and knowing when to give up.',
      screens: [
        {
          words:
            'BFS stores no routes. For each floor it only notes the floor that it **came from**. Look at the table.',
          question: 'Which floor comes just before the goal, floor {to}?',
          answer: 'The goal came from floor {offered}. That floor came from another, and so on.',
        },
        {
          words: 'Keep following “came from” until you reach the start, which came from nowhere.',
          question: 'In what order does that give the floors?',
          answer:
            'It runs backwards, so we turn it round: {route}. One number for each floor holds a shortest route to every floor.',
          options: ['Goal first', 'Start first'],
        },
        {
          words:
            'Sometimes there is no route. Here the lift starts on floor {from}, and should reach floor {to}.',
          question: 'How many floors can it reach, counting the start?',
          answer:
            'It reaches {reached} floors. Then the queue runs empty, and the goal is not among them.',
        },
        {
          words:
            'The search has ended, and its “no” is certain. Look where the edges from the reached floors end.',
          question: 'Why does an empty queue prove that there is no route?',
          answer:
            'Every move from a reached floor ends on a reached floor. No run of presses, however long, can get out of that set.',
          options: [
            'It has tried for long enough',
            'No edge leads into the goal',
            'No edge leaves the reached floors',
          ],
        },
        {
          words:
            'Drive once more. This time you may have to declare that it can’t be done. Be sure before you do.',
        },
      ],
    },
    {
      title: 'When moves cost differently',
      summary: 'Dijkstra, with a heap and on a matrix.',
      screens: [
        {
          words:
            'Now we pay for every **floor ridden**, so a long jump costs more than a short one. BFS still counts presses. Dijkstra’s algorithm counts cost.',
          question: 'How few floors can you ride from floor {from} to floor {to}?',
          answer:
            'Dijkstra rides {total2}: {route2}. BFS rides {total}, because its first arrival is no longer the cheapest.',
        },
        {
          words:
            'Dijkstra changes one rule: take the **cheapest** waiting floor, not the oldest. A **heap** keeps that floor on top. A cost marked ≤ may still fall.',
          question: 'Which floor is taken next?',
          answer:
            'Floor {next}. Any other way to it passes a floor that costs at least as much, and moves only add. So its cost is final.',
        },
        {
          words:
            'UP from floor {node} leads to floor {next}, which is already waiting with a cost of {known}.',
          question: 'What is the total by this new way?',
          answer:
            'The total is {offered}, which is less, so the floor improves. That never happens in BFS.',
        },
        {
          words:
            'An improved floor gets a second entry in the heap. The old entry for floor {node} has now come to the top.',
          question: 'What should happen to it?',
          answer:
            'The floor was already taken for less. Dropping a **stale** entry now is easier than digging it out earlier.',
          options: ['Try its buttons again', 'Drop it'],
        },
        {
          words:
            'Many published solutions use a matrix and no heap. They scan every cost for the cheapest floor, and then look for its moves in its row.',
          question: 'How many cells of the row do they read?',
          answer:
            'They can’t know which are empty. Each round scans {nodes} costs and reads {nodes} cells, so the work grows as N². Here it is {cells} reads.',
          options: ['Just the filled ones', 'Half of them', 'All of them'],
        },
        { words: 'Be Dijkstra. Watch for a floor that improves. On a tie, either floor is right.' },
      ],
    },
    {
      title: 'When a move pays you back',
      summary: 'Where Dijkstra fails and Bellman–Ford doesn’t.',
      screens: [
        {
          words:
            'This lift uses two units of **energy** for each floor up, and recovers one for each floor down.',
          question: 'What does DOWN from floor {from} cost?',
          answer: 'It costs {offered}. A move can now make the total smaller.',
        },
        {
          words:
            'Dijkstra is about to call floor {next} final, because it is the cheapest waiting floor.',
          question: 'Can we be sure that there is no cheaper way to it?',
          answer:
            'The dearer floor may lead on to moves that pay back. Here that way reaches floor {next} at a cost of {possible}, not {kept}. So Dijkstra ends with {total} for the goal, where {least} is possible.',
          options: ['Yes, as before', 'No'],
        },
        {
          words:
            'Bellman–Ford calls nothing final. It uses a plain queue, and a floor that improves waits in it again. Floor {next} has a cost of {known} so far.',
          question: 'What is its total by DOWN from floor {node}?',
          answer:
            'It is {offered}, and the saving will be passed on. The search ends only when nothing improves.',
        },
        {
          words:
            'That caution can cost many repeats. It always ends here, because no round trip has a negative total.',
          question: 'What is the least energy from floor {from} to floor {to}?',
          answer: 'Bellman–Ford finds {total2}: {route2}. Dijkstra stopped at {total}.',
        },
        { words: 'Be Bellman–Ford. Take floors in queue order, and carry on past the goal.' },
      ],
    },
    {
      title: 'Searching less',
      summary: 'A*, and searching from both ends.',
      screens: [
        {
          words:
            'Dijkstra spreads in all directions. A* adds an **estimate** of the rest of the way, here the distance to the goal on floor {to}, and takes the least sum.',
          question: 'Both waiting floors cost the same so far. Which does A* take?',
          answer:
            'Floor {next} has the smaller estimate. Unlike a greedy driver, A* keeps the other floor in case this one disappoints.',
        },
        {
          words:
            'No move lowers this estimate by more than the move costs, so A* still finds the cheapest route. Here Dijkstra takes {taken} floors out of its heap.',
          question: 'How many will A* take out?',
          answer:
            'Only {taken2} here, or {takenByTies} as ties may fall, and its route is just as cheap. A better estimate saves more.',
        },
        {
          words:
            'Another saving needs no estimate: search from the start and from the goal, until the two sides meet.',
          question: 'Which floors should the goal’s side look at?',
          answer:
            'Edges go one way, so this side must follow them backwards. Floor {next} is one such floor.',
          options: [
            'Those that the goal’s buttons lead to',
            'Those whose buttons lead to the goal',
          ],
        },
        {
          words:
            'A layer can be twice as big as the one before it, so the last layers are most of the work.',
          question: 'Which search takes fewer floors here?',
          answer:
            'Two shallow searches take {taken2}, and one deep search takes {taken}. In a big graph the gap is huge.',
          options: ['Plain BFS', 'BFS from both ends'],
        },
        { words: 'Be A*. Choose by cost so far plus estimate, but record only the cost.' },
      ],
    },
    {
      title: 'Your turn',
      summary: 'Find the lift in other puzzles, then write your own program.',
      screens: [
        {
          words:
            'Many puzzles are this one in disguise. Ask two things: what are its **floors**, the situations that you can be in? And what are its **buttons**?',
          question: 'In a maze, what is a floor?',
          answer:
            'A square is all that you need to know about where you are. The start and the exit are two of them.',
          options: ['A wall', 'A square that you can stand on', 'A whole path'],
        },
        {
          words: 'A wall plays the part of the roof: it makes a button do nothing.',
          question: 'What are the buttons, and which search finds the fewest steps?',
          answer:
            'Every step costs the same, so BFS is enough: here it finds {total}. Steps of different costs need Dijkstra, in a later lesson.',
          options: [
            'The four directions; BFS',
            'The four directions; only Dijkstra',
            'The squares; BFS',
          ],
        },
        {
          words:
            'You have two unmarked jugs and a tap, and must measure out an exact amount in the fewest moves.',
          question: 'What is a floor here?',
          answer:
            'A floor need not be a place. It is whatever decides what you can do next, and here that takes both amounts.',
          options: ['One jug', 'The total amount of water', 'The pair of amounts in the jugs'],
        },
        {
          words: 'Nobody has to draw this graph. The search discovers it by pressing buttons.',
          question: 'What are the buttons?',
          answer:
            'Each of them leads from one pair of amounts to another. Mark the pairs that you have seen, and BFS does the rest: {total} moves.',
          options: [
            'Pour in any amount that you like',
            'Fill a jug, empty one, or pour one into the other',
          ],
        },
        {
          words:
            'Now write the lift program yourself, in any language. Read N, A and B, then N jumps. Print the fewest presses, or −1. Look at this one only if you are stuck.',
          question: 'When should a floor be marked as seen?',
          answer:
            'If you wait until it is taken, a longer way can overwrite its count. The Mistakes page shows this slip and many more.',
          options: ['When it joins the queue', 'When it leaves the queue'],
        },
        {
          words:
            '**Your program** runs C, C++ or Python, and finds a tiny building on which it goes wrong. For another language, use the check below.',
        },
      ],
    },
    ...beyondTheLift,
  ] as LessonWords[],
};
