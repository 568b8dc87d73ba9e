options-progress = Backup
your-progress = Your progress
back-up = Back up
restore-backup = Restore
backup-about-browser = Browsers may erase a site's data. A backup keeps your progress safe, and moves it between devices. Restoring loses nothing.
backup-about = A backup is one file with all your games and results, to keep or to take to another device. Restoring loses nothing.
restore-how = Drop the backup on this window, or type `restore FILE` in the console.
backup-incomplete = The backup lacks some files
restore-done = Backup restored
restore-partly = Partly restored
restore-failed = Not restored
console-help-restore-backup = Merge in a backup
console-help-backup = Write all your games and progress as one file
format-backup = it is a backup and not a game; merge it in with `backup load`, or with Restore in the window's Options
restore-kept = Kept { $file } as { $place }.
restore-kept-damaged = The backup's { $file } is damaged. It is kept as { $place }.
restore-kept-later = The backup's { $file } is from a later release. It is kept as { $place }; upgrade, and load the backup again.
restore-blocked = { $cause }. Then load the backup again for that part.
restore-full = There is no room for all of it ({ $cause }). Nothing is lost: free some, and load the backup again for the rest.
restore-stopped = It stopped early ({ $cause }). Nothing is lost: load the backup again for the rest.
restore-nothing-new = Everything in the backup is here already.
restore-added =
    Added { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $plays ->
        [one] { $plays } play
       *[other] { $plays } plays
    }.
restore-added-plays =
    Added { $plays ->
        [one] { $plays } play
       *[other] { $plays } plays
    }.
restore-updated =
    Updated the name, note, board or par of { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
restore-starters-deleted =
    Deleted { $games ->
        [one] { $games } unplayed starter game that the backup doesn't use. Open can restore it
       *[other] { $games } unplayed starter games that the backup doesn't use. Open can restore them
    }.
restore-damaged-game = { $cause }. Nothing was merged into it; if the backup has that game, it is here under another number.
restore-deleted =
    Added { $deleted ->
        [one] { $deleted } game
       *[other] { $deleted } games
    } to the deleted ones.
restore-merged = Updated { $subject }.
restore-renumbered = “{ $name }” was game { $old }, and is game { $new } here.
restore-renumbered-more =
    { $more ->
        [one] { $more } more game has a new number
       *[other] { $more } more games have new numbers
    }.
restore-still-deleted =
    { $games ->
        [one] { $games } game that you deleted since stays
       *[other] { $games } games that you deleted since stay
    } deleted. The console's `restore { $number }` brings back game { $number }.
backup-not-one = it is not a backup; to add games from other files, use `import`
backup-later = it is a backup from a later release (format { $version }); upgrade to load it
backup-cut-short = the backup is cut short; copy or download it again
backup-damaged = the backup is damaged: { $cause }
backup-bad-name = the backup holds { $name }, which is not a plain name inside the data folder
backup-too-much = there is more than one backup can hold, which is 16 MB when packed and 128 MB when not
backup-no-files = it needs either `files` or `packed`
backup-too-deep = it lies too deep in the folder
backup-file-too-large = it is too large for a backup
backup-left-out = { $file } is left out: it is not one of the game's files, and is too large to carry
