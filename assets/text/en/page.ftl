# What the web page says by itself, outside the game's picture.

page-canvas = Batalla Naval. In a match, the arrows aim and Tab reaches the buttons.
page-crashed = The game has stopped, through a fault of its own. Reload the page to go on: a match is saved at every move.
page-picture-lost = The browser has taken the graphics away from the game. Reload the page to go on: a match is saved at every move.
page-reload = Reload
