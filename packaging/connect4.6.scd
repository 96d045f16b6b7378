connect4(6)

# NAME

connect4 - Connect Four for the terminal and the browser, with a coach and an exact solver

# SYNOPSIS

*connect4* [_OPTIONS_]

*connect4* _COMMAND_ [_OPTIONS_] [_WORDS_]

# DESCRIPTION

With no options, two people take turns typing a column number until one has four
in a row. At the prompt, *help* lists what else can be typed. Each command has
its own *--help*.

_MOVES_ are the columns that were played, counted from 1, such as *4453*. A board
can be given instead, as a grid of three symbols or a printed array.

If a position can be read in two ways, you are asked which you mean. Without a
terminal it is refused, and an option must settle it: *--from-zero* or
*--from-one* says how the columns are counted, *--starter* who moved first on a
board, and *--layout* in what order an array lists its cells.

For *analyze* and *review*, *-* reads the position from standard input. *solve*,
*move* and *review* take *--input* _FILE_, a text or CSV file with one position per
line. *--column* names the CSV column that has the positions.

# OPTIONS

*--first* _NAME_, *--second* _NAME_
	The players' names.

*--level* _1..10_|auto, *--computer* first|second|both
	Play the computer, from 1 (for a child) to 10 (perfect), or at a level that
	adapts to you. By default the computer moves second.

*--warn*
	For a child: warn of a move that would lose at once.

*--spoken*
	Describe the board in sentences, for a screen reader.

*--bot* _COMMAND_, *--move-time* _SECONDS_
	Play against a program of your own. It reads a line with the moves so far, and
	answers with a column.

*--size* _8x7_
	Columns by rows, each from 4 to 9.

*--moves* _MOVES_
	Start from this position.

*--symbols* _XO_, *--labels*, *--color* auto|always|never
	How the board looks.

*--save*
	Save the game when it ends or is left.

*--file* _PATH_
	Use this saved-games file in place of the usual one.

*--seed* _N_
	Make the same random choices whenever _N_ is the same.

*--think* _SECONDS_
	About how long the computer may think on boards other than 7x6.

# COMMANDS

*play*
	The same as no command.

*tui* [*--no-animation*]
	The full-screen game. It takes the options above.

*web* [*--port* _N_] [*--listen* _ADDRESS_] [*--no-open*]
	The game in the browser, until Ctrl-C. Only those with the printed address get
	in, and only from this machine unless *--listen* says otherwise.

*host* [*--name* _NAME_] [*--port* _N_] [*--listen* _ADDRESS_] [*--code* _CODE_] [*--guest-starts*]
	Print an invitation and a link, and play the friend who takes up either. The
	traffic is not encrypted; *connect4 host --help* shows a proxy and a tunnel.

*join* _ADDRESS_[:_PORT_] _CODE_ [*--name* _NAME_]
	Take up an invitation, or its http or https link. If both seats are taken,
	watch.

*serve* [*--port* _N_] [*--listen* _ADDRESS_] [*--site* _FOLDER_] [*--trust-proxy* _ADDRESS_]
	Run rooms until Ctrl-C. Anyone who opens the printed address can invite a
	friend. It listens on loopback unless *--listen* says otherwise.

*load* [_NAME_] [_DATE_], *load --game* _N_ [*--replay*] [*--play*]
	Show a saved game, or continue an unfinished one. _NAME_ is the winner's, or
	the first player's for a tie or an unfinished game. _DATE_ is such as
	*2019-03-27* or *yesterday*; *monday* or *28 Dec* is the latest such day.

*games* [_NAME_] [_DATE_] [*--json*]
	List the saved games with their numbers. _NAME_ is either player's.

*stats* [_NAME_] [*--json*]
	Count wins, draws and losses.

*delete --game* _N_ [*--yes*]
	Remove a saved game.

*resume* [_NAME_] [_DATE_]
	Go back to an interrupted game, or to the last finished one that was not saved.
	It is saved to the file that it was played with, unless *--file* names another.

*review* _MOVES_, *review --game* _N_ [*--full*] [*--json*]
	Show step by step how a game was lost, and what to do next time. *--full* shows
	every mistake and its proof. During a game, type *threats* or *explain* to be
	told about the position on the board.

*learn* [_LESSON_]
	List the lessons, or take one.

*train* [_NAME_] [*--opening*]
	Retry the mistakes from your games, then solve puzzles at your rating. With
	*--opening*, learn the first moves that beat the perfect player.

*progress* [_NAME_] [*--json*]
	Show your rating, your recurring errors, and what to do next.

*puzzle* [*--win-in* _N_] [*--theme* _THEME_] [*--daily*] [*--mine* _NAME_] [*--for* _NAME_] [*--json*]
	Find the forced win, or the only defence. _THEME_ is two-threats,
	stacked-threats, no-safe-move, defend, odd-even or following.

*analyze* [_MOVES_] [*--time* _SECONDS_] [*--json*]
	Show which columns win, draw and lose.

*solve* [*-a*] [*-w*] [*--time* _SECONDS_] [*--no-book*] [*--threads* _N_] [*--memory* _MB_] [_MOVES_...]
	Print the exact score of each argument, or else of each line of input.

*move* [*--level* _N_] [_MOVES_...]
	Print the computer's move in each position.

*match* _A_ [_B_...] [*--names* _A,B_] [*--games* _N_] [*--openings none*] [*--no-grading*] [*--save*] [*--json*]
	Play a round robin, or measure the level of _A_ alone. A player is a level, a bot's
	command, or *kaggle:*_FILE.py_. A bot that never moves is disqualified, the others
	play on, and the status is 1. *--save* saves the games as they are played. Ctrl-C
	reports the openings that were played from both sides.

# EXAMPLES

```
connect4 --first Ann --second Bo --moves 4734536 --save
connect4 load Ann today
connect4 review 4734536
connect4 solve -a 4453
```

# ENVIRONMENT

*CONNECT4_FILE* names the saved-games file. *NO_COLOR* turns colour off.
*ESCDELAY* is how many milliseconds the full screen waits for the rest of a key.
*SSL_CERT_FILE* names the authorities that *join* trusts for an https link.

# FILES

_$XDG_DATA_HOME/connect4/games.txt_
	Saved games; under _~/.local/share_ by default.

_games.progress.txt_, beside the saved games
	Ratings, drills, lessons taken, and the full screen's settings.

_$XDG_STATE_HOME/connect4_
	Interrupted games, and the rooms of *serve*; under _~/.local/state_ by default.

# EXIT STATUS

0 on success, 1 if the command failed, and 2 if the command line was wrong.

# SEE ALSO

The full manual is in _/usr/share/doc/connect4/docs_.
