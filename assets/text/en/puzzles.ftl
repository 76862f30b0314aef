## Learning from mistakes

puzzles = Your mistakes
puzzles-about = The choices that cost you most in your last matches come back as puzzles. Choose again, and see what was best.
puzzles-of-match = Try your mistakes again
puzzles-none-in-match = You made no costly mistake in this match.
puzzles-searching = Looking through your last matches…
puzzles-due =
    { $count ->
        [one] 1 puzzle is ready.
       *[other] { $count } puzzles are ready.
    }
puzzles-waiting =
    { $count ->
        [one] 1 that you missed comes back tomorrow.
       *[other] { $count } that you missed come back tomorrow.
    }
puzzles-none-yet = There are no puzzles yet. Finish a match, and its costliest choices will be here.
puzzles-none-left = No puzzle is left for today. Finish another match to get more.
puzzles-score = You solved { $solved } of { $answered }.
puzzles-start = Start
puzzles-more = Try more
puzzles-play = Play a match

## One puzzle

puzzle-number = Puzzle { $number } of { $total }
puzzle-from-hunt = A hunt
puzzle-task = You made a costly choice here. Find the best one.
puzzle-task-again = You missed this one before. Find the best choice.
puzzle-fires-nothing = A puzzle asks where to fire, and { $weapon } fires nothing.
puzzle-give-up = Show the answer
puzzle-solved = Solved!
puzzle-close = Good, but not the best
puzzle-missed = Missed
puzzle-given-up = The answer
puzzle-now = Now you chose { $choice } ({ $grade }). { $why }
puzzle-then = In the match you chose { $choice } ({ $grade }). { $why }
puzzle-nothing-better = It had a { $chance }% chance to hit, and nothing was better.
puzzle-weapon-odds = The chance of a hit was { $own }%, and could have been { $chance }%.
puzzle-returns = This puzzle comes back tomorrow.
puzzle-legend = Each number is the chance of a hit. The choice is framed in white, and a better one in gold.
puzzle-show-then = Old choice
puzzle-next = Next
puzzle-finish = Finish

## In the console

help-puzzles = Choose again where your own choices cost you most
help-puzzles-file = Take the puzzles from this recording, and not from your last matches
puzzles-unfinished = { $file } holds no finished match, so it gives no puzzles.
puzzles-console-offer = To try your mistakes again: bnv2 puzzles
puzzles-console-more = To go on: bnv2 puzzles
puzzle-console-afloat = Still afloat: { $ships }.
puzzle-console-ship = { $ship } ({ $length })
puzzle-console-ship-hit = { $ship } ({ $length }, hit at { $sectors })
puzzle-console-meter = Meter: { $meter }/{ $full }.
puzzle-console-ask = Where do you fire (x,y)? Or type /answer.
puzzle-console-chances = Each sector's chance of a hit, in percent. The choice is in (), and a better one in [].
puzzle-console-next = Press Enter for the next puzzle.
puzzle-console-help =
    x,y          fire at that sector
    WEAPON x,y   fire that weapon there
    /undo        begin a salvo again
    /answer      give up, and see the answer
    /rules       the rules of that match
    /quit        leave, and keep the other puzzles
