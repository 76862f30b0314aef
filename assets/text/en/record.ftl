## The files of the record and the rival

career-too-new = { $file } was written by a newer bnv2, and is left as it is. Update bnv2 to use it.
career-busy = Another copy of bnv2 is holding the record. Close it, or let it run.
career-restored = { $file } was damaged, and has been restored from its spare copy. The damaged file is kept beside it as { $aside }.
career-rebuilt = { $file } was damaged, and has been made again from the recordings that are left. The damaged file is kept beside it as { $aside }.
career-not-counted = This match could not be added to your record or taught to the rival yet. bnv2 will keep trying. { $cause }

## Resuming

resume-cut-too-early = { $file } cannot be resumed: it was cut off before your fleet was final, and the match went on with that fleet. A whole copy of the recording would still resume.
resume-unplayable = { $file } cannot be resumed: its shots and answers do not agree with the fleets of its match.

## The record

record-friends = Friends
record-hint = Every match that you played to its end. Practice does not count.
record-welcome = Finish a battle and it goes down here: your wins and streaks, the score against each friend, and how your aim improves.
record-to-beat = Waiting to be beaten
record-a-friend = A friend
record-challenger-friend = Invite them with six words
record-everything = All matches
record-matches =
    { $matches ->
        [one] 1 played
       *[other] { $matches } played
    }
record-ahead = You are ahead
record-even = All square
record-behind = You are behind
record-lost = Lost
record-longest-streak = Longest streak
record-recent = Latest matches
record-plot = Your judgement, match by match
record-watch-best = Watch it
record-no-recording = The recording of this match is gone. Its result still counts.
record-memory = What it knows of you
record-studied =
    { $matches ->
        [0] Nothing yet
        [one] 1 match studied
       *[other] { $matches } matches studied
    }
record-challenge = Take it on
record-forget = Make it forget
record-forget-no = No, let it remember
record-forget-yes = Yes, forget it all

## The library

match-list-turns =
    { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
match-list-today = Today, { $time }
match-list-yesterday = Yesterday, { $time }
library-empty = Every match that you play is recorded here, key by key. Watch it again, see each shot graded, or play on from any moment.
library-copy-folder = Copy the folder's path
library-folder-copied = The folder's path is copied. Paste it in your file manager.
library-practice = Practice
library-keys = Keys
library-presses =
    { $presses ->
        [one] 1 press
       *[other] { $presses } presses
    }
library-combos =
    { $combos ->
        [one] 1 combo
       *[other] { $combos } combos
    }
sample-arcade-detail = Combos that fire weapons
sample-match-detail = Three ships, one shot a turn
sample-combo-detail = Acted out in the dojo
delete-keeps-result = Your record does not change.
save-in-library = It will be among your replays, as { $file }.
