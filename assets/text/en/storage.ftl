## The data files, a browser's storage, and backups.

data-begun-again = { $file } was damaged, and has been begun again. The damaged file is kept beside it as { $aside }.
