/* The command, when a game is attached to it. */
#ifndef CLI_PLAYER_H
#define CLI_PLAYER_H

/* The licences of Slat and of the libraries in this program. The build writes them. */
extern const char PROGRAM_NOTICES[];

/* Plays the game in that program, with the words of its command line. Returns the exit status. */
int play_attached_game(const char *program, int count, char *const *words);

#endif
