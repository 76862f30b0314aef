language-name = Español
format-decimal-mark = {"."}
format-date = { $year }-{ $month }-{ $day }
