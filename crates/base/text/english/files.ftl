### Notices about the player's files. $path is a file, and $error is the system's own account of what went wrong.

files-already-running = Another copy of Keshik is running, and has the saves.
files-waiting = Keshik is open in another window. Close that one, and this one takes over with all your progress.
# $kept is the damaged file's new name.
files-damaged = { $path } is damaged ({ $error }). It is kept as { $kept }, and the last good copy, if there is one, is in use.
files-damaged-unmovable = { $path } is damaged and cannot be moved ({ $error }). It is left alone, so changes will not be saved.
files-unreadable = { $path } cannot be read ({ $error }). It is left alone, so changes will not be saved.
files-newer = { $path } is from a newer Keshik. It is left alone, so changes will not be saved.
files-not-saves = this is not a file of exported Keshik saves
files-save-failed = { $path } could not be saved: { $error }.
files-read-failed = { $path } could not be read: { $error }.
saves-none = there are no saves here
saves-newer = these saves are from a newer Keshik, so nothing was imported
saves-too-large = The saves and their replays come to more than 1 GiB. Move some replays out of the folder first.
saves-no-import = There has been no import to undo.
ride-rules-unreadable = its rules cannot be read
