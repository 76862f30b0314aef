## Any file

file-unreadable = Cannot read { $file }: { $cause }.
file-unwritable = Cannot write { $file }: { $cause }.
file-too-large = { $file } is larger than the limit of { $mib } MiB.
file-exists = { $file } already exists. Choose another name, or replace it with --force.
cause-not-found = there is no such file or folder
cause-permission = permission denied
cause-folder = it is a folder
cause-not-folder = part of its path is not a folder
cause-exists = a file is in the way
cause-disk-full = the disk is full
cause-read-only = the disk is read-only
cause-foreign-address = this computer does not have that address
