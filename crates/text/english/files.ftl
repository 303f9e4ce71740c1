### Notices about the player's files. $path is a file, and $error is the system's own account of what went wrong.

files-already-running = Keshik is already running. That copy keeps the saves that both use, so this one will not change them.
# $kept is the damaged file's new name.
files-damaged = { $path } is damaged ({ $error }). It is kept as { $kept }, and the last good copy, if there is one, is in use.
files-damaged-unmovable = { $path } is damaged and cannot be moved ({ $error }). It is left alone, so changes will not be saved.
files-unreadable = { $path } cannot be read ({ $error }). It is left alone, so changes will not be saved.
files-newer = { $path } is from a newer Keshik. It is left alone, so changes will not be saved.
files-not-saves = this is not a file of exported Keshik saves
files-save-failed = { $path } could not be saved: { $error }.
files-read-failed = { $path } could not be read: { $error }.
