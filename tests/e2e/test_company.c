/* Players on one host, who see each other. */
#include "game.h"
