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

## The arena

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
