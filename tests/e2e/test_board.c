/* The leaderboard that the players of one account share. */
#include "game.h"
