## The review

grade-best = Best
grade-good = Good
grade-wasteful = Wasteful
grade-blunder = Blunder
luck-even = Luck neither helped nor hurt you
luck-saved =
    { $shots ->
        [one] Luck saved you about 1 shot
       *[other] Luck saved you about { $shots } shots
    }
luck-cost =
    { $shots ->
        [one] Luck cost you about 1 shot
       *[other] Luck cost you about { $shots } shots
    }
luck-even-theirs = Luck neither helped nor hurt your opponent
luck-saved-theirs =
    { $shots ->
        [one] Luck saved your opponent about 1 shot
       *[other] Luck saved your opponent about { $shots } shots
    }
luck-cost-theirs =
    { $shots ->
        [one] Luck cost your opponent about 1 shot
       *[other] Luck cost your opponent about { $shots } shots
    }
judgement = Judgement
judgement-hint = Judgement is how well the shots were chosen, whether they hit or missed.
review-score = { $judgement }: { $score } out of 100
luck-figure-even = 0 shots
luck-figure-saved =
    { $shots ->
        [one] saved 1 shot
       *[other] saved { $shots } shots
    }
luck-figure-cost =
    { $shots ->
        [one] cost 1 shot
       *[other] cost { $shots } shots
    }
review-turns-lost =
    { $turns ->
        [0] Your choices cost less than a turn in all.
        [one] Your choices cost about 1 turn in all.
       *[other] Your choices cost about { $turns } turns in all.
    }
meter-overflowed =
    { $points ->
        [one] Your meter was full, and lost 1 point.
       *[other] Your meter was full, and lost { $points } points.
    } Fire a weapon before it fills.
meter-unspent = You lost with { $points } still on your meter: enough for a weapon.
lead-title = Who was ahead, in shots
lead-you = You
lead-them = Them
lead-level = You were level
lead-ahead =
    { $shots ->
        [one] You were about 1 shot ahead
       *[other] You were about { $shots } shots ahead
    }
lead-behind =
    { $shots ->
        [one] You were about 1 shot behind
       *[other] You were about { $shots } shots behind
    }

## One decision

decision-salvo = Salvo of { $shots }
decision-hits =
    { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    }
decision-sunk = { $hits }, { $sunk } sunk
decision-cost = { $better } That cost about { $turns } turns.
better-sector = Sector { $sector } was likelier: { $chance }% against { $own }%.
better-no-ship = No ship could be there. { $sector } was the likeliest.
better-in-salvo = Sector { $sector }, at { $chance }%, was better than { $replaces }.
better-weapon = A { $weapon } at { $sector } was better.
better-full-meter = Your meter was full: a { $weapon } at { $sector } was better.
better-keep-meter = A plain shot at { $sector } was better, to save the meter for later.

## The result

moment-hit = A hit that had a { $chance }% chance
moment-streak = { $hits } hits in a row
moment-weapon =
    { $hits ->
        [one] A { $weapon } that found its mark
       *[other] { $hits } hits with one { $weapon }
    }
moment-salvo =
    { $hits ->
        [one] A salvo that found its mark
       *[other] { $hits } hits with one salvo
    }
moment-last-blow = The last blow, with your own fleet almost gone
margin-yours =
    { $left ->
        [one] You won with just 1 of your { $of } sectors unhit
       *[other] You won with { $left } of your { $of } sectors unhit
    }
margin-theirs =
    { $left ->
        [one] You were just 1 hit from winning
       *[other] You were { $left } hits from winning
    }

## The record

help-standings = Show your wins, streaks and best matches
record-title = Your record
record-empty = No finished match yet. Play one with: bnv2 solo
record-rules = Rules
record-opponent = Opponent
record-people = People
record-won = Won
record-streak = Streak
record-longest = Longest
record-best = Best match
record-trend = Judgement, latest last
record-best-match =
    { $turns ->
        [one] 1 turn, { $shots } shots
       *[other] { $turns } turns, { $shots } shots
    }

## The rival

help-rival = Show what the rival has learnt about you
help-forget = Make it forget
rival-learnt =
    { $matches ->
        [0] The rival knows nothing about you yet. It learns from each solo match that you finish.
        [one] The rival has learnt from 1 match.
       *[other] The rival has learnt from your last { $matches } matches.
    }
rival-ships = Where you put your ships
rival-openings = Where you fire first
rival-map = { $title } (% of matches)
rival-forgot = The rival has forgotten all it knew about you.

## The arena

help-against = Play whole matches against this level
help-handicap = Deny that opponent its weapons
help-placing = How the fleets that --level fires at are placed (default: random)
arena-no-weapons = --handicap needs rules with weapons, such as --rules arcade.
arena-handicapped = { $level }, without weapons
arena-matches =
    Against:             { $against }
    Wins:                { $wins }%
    First mover's wins:  { $first }%
    Winner's turns:      { $turns }
arena-weapons = Weapons fired:       { $shares }
arena-no-seed = The system gave no random seed ({ $cause }). Give one with --seed.
arena-report =
    Level:               { $level }
    Fleet:               { $fleet }
    Games:               { $games } (seed { $seed })
    Mean shots:          { $mean } ± { $error } (standard error)
    Median:              { $median }
    Standard deviation:  { $deviation }
    Range:               { $least } to { $most }
    Time for a move:     { $time } ms (99th percentile)

## replay review

review-no-match = { $file } holds no match, so there are no shots to review.
review-no-shots = The match in { $file } has no answered shots to review.
review-column-decision = Decision
review-column-answer = Answer
review-column-chance = Chance
review-column-grade = Grade
review-column-turns-lost = Turns lost
review-column-better = Better
review-plain-shot = { $sector }, with no weapon
review-you = You
review-opponent = Your opponent
review-side = { $who }. { $judgement }. Hits: { $hits } of { $shots }.
review-moment = Best moment, at { $time }: { $what }.
review-explained = Decision { $number } ({ $choice }): { $why }

## The review in the window

theatre-decision = Decision { $number } of { $total }
review-tab-summary = Summary
review-tab-decisions = Decisions
review-to-worst = Worst choice
review-column-turns = Turns
review-comment = Your choice: { $choice }. { $verdict }
review-nothing-better = Nothing was better.
review-good-search = Sector { $sector } was likelier to hit, but yours is as good a way to search.
lead-you-ahead = Ahead
lead-you-behind = Behind

## Export

help-moment = Only your best moment, as a clip under 2 MB
export-no-moment = { $file } holds no hit of yours, so it has no best moment. Leave out --moment to export all of it.
export-question = What do you want to save?
export-best = Your best moment
export-best-detail = { $what }. Under 2 MB.
export-here = This moment
export-here-detail = A few seconds at { $time }. Under 2 MB.
export-loop = The loop
export-loop-detail = From { $start } to { $end }.
export-whole = The whole replay
export-whole-detail = Up to { $length }. A match takes many megabytes.
export-saved = The GIF is saved: { $megabytes } MB.
