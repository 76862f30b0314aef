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
review-advice = A { $weapon } at { $aim } would have been better, with a { $chance }% chance to hit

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
review-column-shot = Shot
review-column-sector = Sector
review-column-answer = Answer
review-column-chance = Chance
review-column-likeliest = Likeliest
review-column-grade = Grade
review-summary-accuracy = Accuracy: { $accuracy }%
review-you = You
review-opponent = Your opponent
review-side = { $who }. { $judgement }. Hits: { $hits } of { $shots }.
review-moment = Best moment, at { $time }: { $what }
review-worst = Worst shot: number { $number }, at { $sector }
