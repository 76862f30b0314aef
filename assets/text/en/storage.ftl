## The data files, a browser's storage, and backups.

data-begun-again = { $file } was damaged, and has been begun again. The damaged file is kept beside it as { $aside }.

storage-full = This browser's storage is full. You can play on, but what is new will be lost when the page closes. Delete some recordings, or save a backup in the settings.
storage-refused = This browser will not store the game's files. You can play on, but what is new will be lost when the page closes, unless you save a backup in the settings.
storage-good-again = The browser is storing your files again, and nothing was lost.
storage-other-tab = The game is open in another tab.
storage-displaced = The game is open in another tab. This one holds files that the browser could not store. To keep them, save a backup in the settings here, and load it there.
storage-play-here = Play here

download = Download
download-recording = Download the recording
download-begun = { $file } is among your downloads.
save-also-download = It will be downloaded too.

backup = All your data
backup-save = Save a backup
backup-load = Load a backup
backup-pick-folder = Choose a folder for the backup
backup-picked-folder = Folder:
backup-saved = All your data is saved in { $file }
backup-not-saved = Left out of the backup: { $cause }
backup-too-much = No backup was made, because it would be larger than { $mib } MiB. Delete or move some recordings first.
backup-not-one = { $file } is not a backup of bnv2. Nothing was changed.
backup-too-new = { $file } is a backup from a newer bnv2. Update bnv2 to load it. Nothing was changed.
backup-damaged = { $file } is a backup that was cut short or damaged. Nothing was changed.
backup-loaded = { $recordings ->
    [0] The backup is loaded. It had no new recording.
    [one] The backup is loaded, with one new recording.
   *[other] The backup is loaded, with { $recordings } new recordings.
}
backup-left-out = { $count ->
    [one] One thing in it was left out.
   *[other] { $count } things in it were left out.
}
backup-not-loaded = Not loaded: { $cause }
backup-part-damaged = the backup's { $file } is damaged.
backup-part-too-new = the backup's { $file } is from a newer bnv2.
backup-combo = the combo { $name }. { $cause }
backup-combos-broken = the entries of the backup's combos.toml that have mistakes.

help-backup = Save all your data to one file, or load such a file
help-backup-save = Save your settings, combos, record, progress and recordings
help-backup-load = Add what a backup holds to your data, and take nothing away
