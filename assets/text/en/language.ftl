# A language is a folder of these files, named by its tag in lower case, such as `pt` or `pt-br`.
# A text that the folder lacks is said in English.

# What the language's own speakers call it.
language-name = English
format-decimal-mark = {"."}
format-date = { $year }-{ $month }-{ $day }
