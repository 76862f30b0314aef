## The commands

help-daily = Hunt today's fleet, which is the same for everyone
help-daily-date = Hunt the fleet of this day instead
help-hunt = Hunt a hidden fleet in as few turns as you can
help-hunt-code = A friend's code or link. Without one the fleet is random.
help-hunt-hide = Hide a fleet yourself, and get a code to send

## Dates

# The three words must stay in this order, with a comma and a space between them.
hunt-near-days = yesterday, today, tomorrow
hunt-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
hunt-month-of-year = { $month } { $year }
hunt-day-of-month = { $day } { $month } { $year }
hunt-date-unreadable = write a date such as 2026-03-01 or 1 March 2026, or one of: { $words }
hunt-date-ambiguous = either number could be the month, so write the year first, as in 2026-03-01
hunt-date-no-such-day = the calendar has no such day (the order is year, month, day)
hunt-date-out-of-range = the daily hunts run from { $first } to { $last }

## Codes

hunt-code-too-long = That text is too long to look for a hunt's code in: the limit is { $limit } bytes.
hunt-code-missing = There is no hunt's code in that text. A code begins with “bnhunt”.
hunt-code-too-new = This hunt's code is from a newer version of the game. Update the game to play it.
hunt-code-cut-short = This hunt's code is cut short. Copy the whole of it again.
hunt-code-damaged = This hunt's code is damaged: part of it is missing or has been changed. Copy it again.

## Before a hunt

hunt-future-practice = That day has not come yet. This is practice, and your first shot uses up that day's first try.
hunt-auto-practice = The computer plays, so this hunt does not count. It shows you the fleet, which uses up that day's first try.
hunt-own-try-first = This code is of a daily hunt that you have already begun. Finish your own try, and then open the code again.
hunt-try-lost = Your first try at this day cannot be resumed, because its recording is gone. This one is practice.
hunt-not-noted = Your daily hunts cannot be saved, so this one may not count. { $cause }

## A hunt

hunt-title = Hunt
hunt-title-daily = Daily hunt, { $date }
hunt-title-practice = Daily hunt, { $date } (practice)
hunt-title-challenge = Challenge from { $name }
hunt-title-hidden = Fleet hidden by { $name }
hunt-ghost-of = Ghost of { $name }
hunt-ghost-of-friend = A friend's ghost
hunt-ghost-of-computer = Computer's ghost
hunt-a-friend = A friend
hunt-explain-goal = Sink the five hidden ships in as few turns as you can. Nobody fires back.
hunt-explain-turns = A hit keeps the turn. After each of your turns, the ghost takes one at the same fleet.
hunt-explain-meter = Your meter gains { $gain } a turn, and pays for weapons: { $prices }.
hunt-hide-about = Hide a fleet for a friend to hunt. You get a code to send, and the friend can play whenever they like.
hunt-ghost-finished = It has sunk the fleet.
hunt-console-race = Par is { $par } turns. You race: { $ghost }.
hunt-console-standing = Turn { $turn }, par { $par }. Meter: { $meter }/{ $full }. Sectors left to hit: you { $yours }, the ghost { $theirs }.
hunt-console-challenge = Send this to a friend, who then hunts the same fleet:

## The result

hunt-turns =
    { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
hunt-under-par = { hunt-turns }, { $difference } under par ({ $par })
hunt-at-par = { hunt-turns }, exactly par
hunt-over-par = { hunt-turns }, { $difference } over par ({ $par })
hunt-gave-up = Gave up after { hunt-turns } (par { $par })
hunt-race-won = You won the race. { $ghost }: { hunt-turns }.
hunt-race-tied = The race was a tie. { $ghost } took as many turns.
hunt-race-lost = You lost the race. { $ghost }: { hunt-turns }.
hunt-judgement-and-luck = Judgement { $judgement }/100 · Luck: { $luck }
hunt-streak =
    { $days ->
        [one] Streak: 1 day
       *[other] Streak: { $days } days
    }

## The window

hunts = Hunts
hunt-today = Today's hunt
hunt-today-go-on = Go on with today's hunt
hunt-today-again = Today's result
hunt-today-about = The same fleet for everyone. Only your first try counts.
hunt-preparing = Working out par…
hunt-new = Another hunt
hunt-hide = Hide a fleet
hunt-hide-done = HIDE IT
hunt-friends-code = A friend's challenge
hunt-friends-code-hint = Paste the code or the link
hunt-day-untried = One fleet, one try
hunt-day-open = Under way
hunt-day-spent = The first try is used up
hunt-par = par
hunt-weekdays = Mo Tu We Th Fr Sa Su
hunt-earlier = Earlier
hunt-later = Later
hunt-calendar-about = Any past day can be hunted. Your longest streak: { $days }.
hunt-turn-and-par = Turn { $turn } · par { $par }
hunt-ghost-has-won = { $ghost } has sunk the fleet in { hunt-turns }.
hunt-board-of-player = Your hunt
hunt-board-of-ghost = The ghost's hunt
hunt-resign-final = The fleet is shown, and this try is over.
hunt-review = Review
hunt-skip-race = Skip the race
hunt-watch-race = Watch the race
hunt-streak-tomorrow = { hunt-streak }. A new fleet hides tomorrow.
hunt-copy-result = Copy the result
hunt-result-copied = The result is copied. It gives no position away.
hunt-challenge = Challenge a friend
hunt-challenge-ghost = Your friend hunts the same fleet and races your ghost, whenever they like.
hunt-challenge-fleet = Your friend hunts this fleet, whenever they like.
hunt-copy-code = Copy the code
hunt-code-copied = The code is copied. Your friend can run it, or paste it under More, Hunts.
